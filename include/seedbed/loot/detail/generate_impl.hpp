#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/loot/detail/gear_index.hpp>
#include <seedbed/loot/generate.hpp>

#include <utility>

namespace seedbed::loot {

namespace detail {

inline result<drop_table<listed_item>> tables_of(std::vector<table> tables, int edition) {
    if (tables.empty())
        return bad_input("loot.tables: has no entries; give at least one table, and name it in loot.table");
    const auto listed = [](const entry& each) { return listed_item{each.item, each.data}; };
    return drop_table<listed_item>::make(std::move(tables), listed, edition);
}

/// An affix that fits a misspelt tag would never appear.
inline fault check_fits(const gear& given, std::vector<std::string> tags) {
    for (const base_item& each : given.items) tags.insert(tags.end(), each.tags.begin(), each.tags.end());
    const vocabulary known(std::move(tags));
    first_fault checks;
    for (const affix& each : given.affixes) {
        checks.note(known.check_known(each.fits, entry_path("loot.affixes", each.name) + ".fits", "item with the tag"));
    }
    return checks.wrong;
}

} // namespace detail

SEEDBED_FUNC result<generator> make(content given, int edition) {
    request wanted{given.table, given.level, given.rolls};
    if (auto wrong = validate(wanted, "loot")) return *wrong;
    const auto tables = detail::tables_of(std::move(given.tables), edition);
    if (!tables) return tables.error();
    if (auto wrong = tables->check_request(wanted)) return *wrong;
    if (auto wrong = detail::check_fits(given.gear, std::move(given.spare_tags))) return *wrong;
    const auto finisher = crafter::make(std::move(given.gear), edition);
    if (!finisher) return finisher.error();
    return generator(std::move(wanted), pipeline<request>{}.then("drops", *tables).then("forge", *finisher));
}

SEEDBED_FUNC result<table_odds> odds(content given, int edition) {
    const auto tables = detail::tables_of(std::move(given.tables), edition);
    if (!tables) return tables.error();
    return tables->odds(given.table, given.level);
}

} // namespace seedbed::loot
