#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/loot/fraction.hpp>

#include <string>

namespace seedbed::loot {

/// What one roll gives of one item, by every way through the nested tables.
struct item_odds {
    std::string name{};
    fraction chance{};         ///< Of at least one, while no pity is due.
    fraction mean{};           ///< How many on average, while no pity is due.
    double mean_with_pity = 0; ///< How many on average in the long run, for a player with pity counters.
};

/// The odds of one roll of a table.
struct table_odds {
    std::string table{};
    int level = 1;
    vector_of<item_odds> items{}; ///< By name.
    fraction nothing{};           ///< The chance that no item drops.
};

} // namespace seedbed::loot
