#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/loot/builtin.hpp>
#include <seedbed/loot/gear.hpp>
#include <seedbed/loot/table.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace seedbed::loot {

namespace detail {

inline std::optional<int> above(int most, int least) { return most > least ? std::optional(most) : std::nullopt; }

/// "short sword" as "Short Sword".
inline std::string in_title_case(std::string_view name) {
    std::string title(name);
    for (std::size_t i = 0; i < title.size(); ++i) {
        const bool starts_word = i == 0 || title[i - 1] == ' ';
        if (starts_word && !name.substr(i).starts_with("of ")) title[i] = ascii_upper(title[i]);
    }
    return title;
}

inline std::vector<table> builtin_tables() {
    std::vector<table> all;
    for (const builtin::table_row& row : builtin::tables) {
        all.push_back({std::string(row.name), {}, row.picks, above(row.max_picks, row.picks)});
    }
    for (const builtin::entry_row& row : builtin::entries) {
        entry next{.nothing = row.gives.empty(), .weight = greater(row.weight, 1), .count = row.count};
        if (row.gives.starts_with('>')) next.table = row.gives.substr(1);
        else next.item = row.gives;
        next.max_count = above(row.max_count, row.count);
        next.always = row.weight == builtin::always;
        next.min_level = row.min_level;
        next.pity = above(row.pity, 0);
        all[slot(index_named(all, row.table))].entries.push_back(std::move(next));
    }
    return all;
}

inline gear builtin_gear() {
    gear all;
    for (const builtin::entry_row& row : builtin::entries) {
        if (row.gives.empty() || row.gives.starts_with('>') || index_named(all.items, row.gives) >= 0) continue;
        all.items.push_back({std::string(row.gives), in_title_case(row.gives), words_of(row.tags)});
    }
    all.rarities = {{.name = "common", .weight = 34, .affixes = 1},
                    {.name = "fine", .weight = 32, .affixes = 2, .color = "#4fb04f"},
                    {.name = "rare", .weight = 18, .affixes = 3, .color = "#4f8fe8"},
                    {.name = "storied", .weight = 11, .names = "name", .color = "#b06fe0"},
                    {.name = "fabled", .weight = 5, .named = true, .color = "#e8982f"}};
    all.categories = {{"material", 1, 3}, {"magic", 2, 2}, {"make", 3, 3}, {"blessing", 4, 2}};
    for (const builtin::affix_row& row : builtin::affixes) {
        const bool after = row.title.starts_with("of ");
        const std::string title = after ? concat("{item} ", row.title) : concat(row.title, " {item}");
        all.affixes.push_back({std::string(row.title), std::string(row.category), title, std::string(row.effect),
                               row.least, above(row.most, row.least), words_of(row.fits), words_of(row.traits),
                               words_of(row.attracts), words_of(row.excludes), row.weight, row.min_level});
    }
    for (const builtin::named_row& row : builtin::named_items) {
        const std::vector<std::string_view> powers = split(row.powers, '|');
        all.named_items.push_back(
            {std::string(row.name), std::string(row.item), {powers.begin(), powers.end()}, std::string(row.lore)});
    }
    for (const builtin::names_row& row : builtin::names) all.names.push_back(name_list_of(row.name, row.parts));
    return all;
}

} // namespace detail

/// The `loot` section. In JSON, the members of `wanted` and `gear` stand directly in it.
struct content {
    request wanted{.table = "chest"};
    std::vector<table> tables = detail::builtin_tables();
    loot::gear gear = detail::builtin_gear();

    static void fields(auto& self, auto& field) {
        request::fields(self.wanted, field);
        field("tables", self.tables, "Weighted tables, which may include each other.", not_empty);
        loot::gear::fields(self.gear, field);
    }
};

} // namespace seedbed::loot
