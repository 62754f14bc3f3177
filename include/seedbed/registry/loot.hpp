#pragma once

#include <seedbed/io/loot.hpp>
#include <seedbed/loot.hpp>
#include <seedbed/registry/row.hpp>

#include <cstdint>
#include <string>

namespace seedbed::registry {

inline row loot_row() {
    const auto items = [](const loot::haul& all) -> std::int64_t { return count_of(all); };
    const auto affixes = [](const loot::haul& all) {
        std::int64_t count = 0;
        for (const auto& each : all) count += count_of(each.affixes);
        return count;
    };
    const auto named = [](const loot::haul& all) {
        std::int64_t count = 0;
        for (const auto& each : all) count += each.named ? 1 : 0;
        return count;
    };
    row made = row_from<loot::generator>({
        .name = "loot",
        .summary = "Items from nested tables, with affixes and names",
        .sections = {io::section_of<loot::content>("loot")},
        .make = [](const io::content_set& all,
                   int edition) { return loot::make(all.get<loot::content>("loot"), edition); },
        .json = io::write_loot,
        .text = io::print_loot,
        .metrics = {{"items", items}, {"affixes", affixes}, {"named", named}},
    });
    made.odds = [](const io::content_set& all, int edition, format as) -> result<std::string> {
        const auto odds = loot::odds(all.get<loot::content>("loot"), edition);
        if (!odds) return odds.error();
        return as == format::json ? io::odds_json(*odds) : io::odds_text(*odds);
    };
    return made;
}

} // namespace seedbed::registry
