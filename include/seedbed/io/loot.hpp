#pragma once

#include <seedbed/core/sorting.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/terminal.hpp>
#include <seedbed/loot/generate.hpp>

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::io {

/// The members of a `loot` document.
inline void write_loot(json_writer& out, const loot::haul& all) {
    out.objects("items", all, [&](const loot::crafted<loot::listed_item>& each) {
        out.member("name", each.item.name).member("title", each.title).member("count", each.count);
        out.member_if_any("rarity", each.rarity).key("affixes").begin_list();
        for (const loot::effect& held : each.affixes) out.value(held.affix);
        out.end_list();
        if (!each.affixes.empty()) {
            out.objects("effects", each.affixes, [&](const loot::effect& held) {
                out.member("affix", held.affix).member("category", held.category).member("value", held.value);
                out.member("text", held.text).data(held.data);
            });
        }
        if (each.named) out.member("named", true).member("powers", each.powers).member_if_any("lore", each.lore);
        out.data(each.item.data).member_if_any("item_data", each.item_data);
        out.member_if_any("rarity_data", each.rarity_data).member_if_any("named_data", each.named_data);
    });
}

/// Each item, with a line for each thing that it does. Plain items that are alike make one pile.
inline void print_loot(text_writer& out, const loot::haul& all) {
    const auto is_plain = [](const auto& item) { return item.rarity.empty() && item.affixes.empty(); };
    if (all.empty()) out.line("nothing");
    std::map<std::string_view, std::int64_t> piles;
    for (const auto& each : all) {
        if (is_plain(each)) piles[each.title] += each.count;
    }
    for (const auto& each : all) {
        const std::int64_t count = is_plain(each) ? std::exchange(piles[each.title], 0) : each.count;
        if (count == 0) continue;
        if (count > 1) out.add(concat(count, " x "));
        out.add(each.title, {.fill = draw::color_from(each.color, {}), .bold = !each.rarity.empty()});
        if (!each.rarity.empty()) out.add(concat("  (", each.rarity, ' ', each.item.name, ')'), faint_text);
        out.end_line();
        for (const loot::effect& held : each.affixes) {
            out.add(concat("    ", held.affix, held.text.empty() ? "" : ": "), faint_text).line(held.text);
        }
        for (const std::string& power : each.powers) out.line("    " + power);
        if (!each.lore.empty()) out.line(concat("    \"", each.lore, '"'), faint_text);
    }
}

/// A table's odds as one JSON document. Each number has its exact fraction beside it, where that fits.
inline std::string odds_json(const loot::table_odds& odds) {
    json_writer out;
    const auto number = [&](std::string_view key, const loot::fraction& value) {
        out.member(key, value.value()).member_if_any(concat(key, "_exact"), value.text());
    };
    out.begin_object().member("kind", "odds").member("format", json_writer::document_format);
    out.member("table", odds.table).member("level", odds.level);
    number("nothing", odds.nothing);
    out.objects("items", odds.items, [&](const loot::item_odds& each) {
        out.member("name", each.name);
        number("chance", each.chance);
        number("mean", each.mean);
        out.member("mean_with_pity", each.mean_with_pity);
    });
    return out.end_object().take() + '\n';
}

/// A table's odds for people, the likeliest item first.
inline std::string odds_text(const loot::table_odds& odds) {
    std::vector<loot::item_odds> items = odds.items;
    sort_stably(items, [](const auto& a, const auto& b) { return a.chance.value() > b.chance.value(); });
    if (odds.nothing.value() > 0) items.push_back({"(nothing)", odds.nothing});
    text_writer out;
    out.line(concat("One roll of \"", odds.table, "\" at level ", odds.level));
    out.line(
        fmt::format("{:>11} {:>11} {:>11}  {:<26} {}", "chance", "mean count", "with pity", "item", "exact chance"));
    for (const loot::item_odds& each : items) {
        out.add(fmt::format("{:>10.6g}% {:>11.6g} {:>11.6g}  ", 100 * each.chance.value(), each.mean.value(),
                            each.mean_with_pity));
        out.line(each.chance.exact() ? fmt::format("{:<26} {}", each.name, each.chance.text()) : each.name);
    }
    return out.take();
}

} // namespace seedbed::io
