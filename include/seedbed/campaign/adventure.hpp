#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/dungeon/outline.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/spawn/bestiary.hpp>

#include <optional>
#include <string>

namespace seedbed::campaign {

/// One line of the outline: all that one level is made from, but for a seed.
struct line {
    int number = 1;
    dungeon::outline brief{}; ///< Its size, theme, pattern, loot and set pieces.
    spawn::orders orders{};   ///< Its monsters, difficulty and quota of traps.
    int decor = 0;            ///< Its quota, beside those that set pieces bring.
    std::string boss{};       ///< The one of its monsters that ends an act, if any.
    vector_of<std::string>
        sure_monsters{};  ///< Those of its monsters that appear whatever the budgets, as the boss does.
    int spare_pieces = 0; ///< How many set pieces, from the end of its list, may be left out if no level can hold them.
    json_text data{};

    friend bool operator==(const line&, const line&) = default;
};

/// Which levels to build: the input of the pipeline. A level is the same in every range that holds it.
struct range {
    int first = 1;
    std::optional<int> count{}; ///< Left out, all the rest.
};

/// A level that has been built.
struct chapter {
    int number = 1;
    std::string seed{}; ///< With its line, this gives the level again.
    level map{};

    friend bool operator==(const chapter&, const chapter&) = default;
};

/// A campaign: its whole outline, and the levels that were asked for.
struct adventure {
    vector_of<line> outline{};
    range wanted{};
    vector_of<chapter> levels{};
};

} // namespace seedbed::campaign
