#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/terminal.hpp>
#include <seedbed/waves/generate.hpp>

#include <fmt/format.h>

#include <string_view>

namespace seedbed::io {

/// The members of a `waves` document.
inline void write_waves(json_writer& out, const waves::schedule<>& all) {
    out.objects("waves", all, [&](const spawn::wave<spawn::enemy>& wave) {
        out.member("number", wave.number).member("budget", wave.budget).member("spent", wave.spent);
        out.member("character", wave.character).member_if_any("swapped", wave.swapped);
        out.member_if_any("character_data", wave.character_data);
        out.objects("spawns", wave.spawns, [&](const spawn::group<spawn::enemy>& each) {
            out.member("name", each.enemy.name).member("cost", each.cost).member("count", each.count);
            if (each.elite) out.member("elite", true);
            out.data(each.enemy.data);
        });
    });
}

/// A line for each wave.
inline void print_waves(text_writer& out, const waves::schedule<>& all) {
    std::size_t numbers = 0;
    std::size_t budgets = 0;
    std::size_t characters = 0;
    for (const auto& wave : all) {
        numbers = greater(numbers, concat(wave.number).size());
        budgets = greater(budgets, concat(wave.budget).size());
        characters = greater(characters, lesser<std::size_t>(wave.character.size(), 20));
    }
    for (const auto& wave : all) {
        out.add(fmt::format("Wave {:>{}}", wave.number, numbers), {.bold = true});
        out.add(fmt::format("  {:>{}} points  {:<{}}  ", wave.budget, budgets, wave.character, characters), faint_text);
        std::string_view before;
        for (const auto& each : wave.spawns) {
            out.add(concat(before, each.count, " x "));
            if (each.elite) out.add("elite ", {.fill = draw::rgb(0xd7a000)});
            out.add(each.enemy.name);
            before = ", ";
        }
        if (wave.spawns.empty()) out.add("nothing");
        if (!wave.swapped.empty()) out.add(concat(" (small ones in place of one ", wave.swapped, ')'), faint_text);
        if (wave.spent < wave.budget) out.add(concat(" (", wave.budget - wave.spent, " unspent)"), faint_text);
        out.end_line();
    }
}

} // namespace seedbed::io
