#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/loot/builtin/affixes.hpp>
#include <seedbed/loot/builtin/items.hpp>
#include <seedbed/loot/builtin/tables.hpp>
#include <seedbed/loot/gear.hpp>
#include <seedbed/loot/table.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::loot {

namespace detail {

/// "short sword" as "Short Sword".
inline std::string in_title_case(std::string_view name) {
    constexpr std::string_view minor[] = {"a", "an", "from", "of", "that", "the", "to", "with"};
    std::vector<std::string> words = words_of(name);
    for (std::string& word : words) {
        if (!is_listed(minor, word)) word[0] = ascii_upper(word[0]);
    }
    return joined(words, " ");
}

inline std::vector<table> builtin_tables() {
    vector_of<table> all = read_rows<table>(builtin::tables);
    const text_row* row = builtin::entries;
    for (entry& each : read_rows<entry>(builtin::entries)) {
        all[index_named(all, row++->name)].entries.push_back(std::move(each));
    }
    return all;
}

inline void add_affixes(gear& all, std::string_view category, std::span<const text_row> rows) {
    for (affix& each : read_rows<affix>(rows, "effect")) {
        each.category = category;
        each.title = each.name.starts_with("of ") ? "{item} " + each.name : each.name + " {item}";
        all.affixes.push_back(std::move(each));
    }
}

inline gear builtin_gear() {
    gear all{.items = read_rows<base_item>(builtin::items),
             .rarities = read_rows<rarity>(builtin::rarities),
             .categories = read_rows<category>(builtin::categories),
             .names = read_rows<name_list>(builtin::names, "parts")};
    for (const entry& each : read_rows<entry>(builtin::entries)) {
        if (!each.item.empty() && index_named(all.items, each.item) < 0) all.items.push_back({each.item});
    }
    for (base_item& each : all.items) each.title = in_title_case(each.name);
    add_affixes(all, "material", builtin::material_affixes);
    add_affixes(all, "magic", builtin::magic_affixes);
    add_affixes(all, "make", builtin::make_affixes);
    add_affixes(all, "blessing", builtin::blessing_affixes);
    for (const builtin::named_row& row : builtin::named_items) {
        const std::vector<std::string_view> powers = split(row.powers, '|');
        all.named_items.push_back(
            {std::string(row.name), std::string(row.item), {powers.begin(), powers.end()}, std::string(row.lore)});
    }
    return all;
}

} // namespace detail

/// What to roll, and from what. In JSON, the members of `gear` stand beside the others.
struct content {
    std::string table = "chest";
    int level = 1;
    int rolls = 1;
    vector_of<loot::table> tables = detail::builtin_tables();
    loot::gear gear = detail::builtin_gear();

    static void fields(auto& self, auto& field) {
        request::fields(self, field);
        field("tables", self.tables, "Weighted tables, which may include each other.", not_empty);
        loot::gear::fields(self.gear, field);
    }
};

} // namespace seedbed::loot
