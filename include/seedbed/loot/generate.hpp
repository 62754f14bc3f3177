#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/loot/content.hpp>
#include <seedbed/loot/drop_table.hpp>
#include <seedbed/loot/forge.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/pipeline/pipeline.hpp>

#include <string>
#include <utility>
#include <vector>

namespace seedbed::loot {

/// An item as content names it.
struct listed_item {
    std::string name{};
    json_text data{}; ///< That of the entry that dropped it.

    friend bool operator==(const listed_item&, const listed_item&) = default;
};

/// All that some rolls gave, in order.
using haul = std::vector<crafted<listed_item>>;

using generator = seedbed::generator<request, haul>;

namespace detail {

inline result<drop_table<listed_item>> tables_of(std::vector<table> tables, int edition) {
    const auto listed = [](const entry& each) { return listed_item{each.item, each.data}; };
    return drop_table<listed_item>::make(std::move(tables), listed, edition);
}

/// An affix that fits a misspelt tag would never appear. Built-in tags count even if their items were removed.
inline fault check_fits(const gear& given) {
    std::vector<std::string> tags;
    for (const std::vector<base_item>& items : {given.items, read_rows<base_item>(builtin::items)}) {
        for (const base_item& each : items) tags.insert(tags.end(), each.tags.begin(), each.tags.end());
    }
    const vocabulary known(std::move(tags));
    first_fault checks;
    for (const affix& each : given.affixes) {
        checks.note(known.check_known(each.fits, entry_path("loot.affixes", each.name) + ".fits", "item with the tag"));
    }
    return checks.wrong;
}

} // namespace detail

/// The stages are "drops" and "forge".
inline result<generator> make(content given, int edition = latest_edition) {
    request wanted{given.table, given.level, given.rolls};
    if (auto wrong = validate(wanted, "loot")) return *wrong;
    const auto tables = detail::tables_of(std::move(given.tables), edition);
    if (!tables) return tables.error();
    if (auto wrong = tables->check_request(wanted)) return *wrong;
    if (auto wrong = detail::check_fits(given.gear)) return *wrong;
    const auto smith = forge::make(std::move(given.gear), edition);
    if (!smith) return smith.error();
    return generator(std::move(wanted), pipeline<request>{}.then("drops", *tables).then("forge", *smith));
}

/// The odds of one roll of the content's `table`, at its `level`.
inline result<table_odds> odds(content given, int edition = latest_edition) {
    const auto tables = detail::tables_of(std::move(given.tables), edition);
    if (!tables) return tables.error();
    return tables->odds(given.table, given.level);
}

/// One built-in chest.
inline result<haul> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::loot
