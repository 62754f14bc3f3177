#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace seedbed::history {

inline constexpr int days_per_season = 90;
inline constexpr int days_per_year = 4 * days_per_season;

/// The calendar ends here, after more than two million years.
inline constexpr int last_day = 900'000'000;

/// The year of a day, from 1.
constexpr int year_of(int day) { return day / days_per_year + 1; }

constexpr std::string_view season_of(int day) {
    constexpr array_of<std::string_view, 4> seasons{"spring", "summer", "autumn", "winter"};
    return seasons[day / days_per_season % 4];
}

namespace detail {

/// With room for days that are still to come.
inline constexpr limits any_day{0, 1'000'000'000};
inline constexpr limits any_length{.longest = 1'000'000'000};

} // namespace detail

/// What an event is about.
enum class topic : std::uint8_t {
    set_out,   ///< A wayfarer leaves the start.
    fell,      ///< A wayfarer dies.
    resolved,  ///< A wayfarer ends an encounter.
    came,      ///< A story begins at a place.
    left,      ///< It ends of itself, or its leader's band does.
    grew,      ///< A band gains a leader with a name.
    routed,    ///< One band, or a faction, defeats such a band.
    ruled,     ///< Who holds what at first.
    claimed,   ///< A faction takes a site that nobody held.
    taken,     ///< A faction takes a site from another.
    sacked,    ///< It ruins the site instead.
    held,      ///< It is beaten off.
    spread,    ///< A faction has all of a region.
    ruined,    ///< A site is ruined by no faction.
    rebuilt,   ///< A ruin stands again.
    succeeded, ///< A faction has a new ruler.
    rose,      ///< A new faction takes a site that nobody held.
    revolted,  ///< A new faction takes a site from another.
    collapsed, ///< A faction ends with its ruler.
    vanished,  ///< A faction has lost its last site.
    took,      ///< A wayfarer takes up the main story's item.
    found,     ///< A wayfarer finds one of its keys.
    won,       ///< A wayfarer brings the item to the goal.
    dropped,   ///< A death leaves the item in the world.
    offered,   ///< A new quest arises.
    moved,     ///< Its giver flees to another site.
    lapsed,    ///< It ends because a site has fallen or been rebuilt.
    finished,  ///< A wayfarer finishes it.
};

constexpr std::array<std::string_view, 28> names_of(topic /*tag*/) {
    return {"set_out", "fell",      "resolved", "came",     "left",      "grew",     "routed",
            "ruled",   "claimed",   "taken",    "sacked",   "held",      "spread",   "ruined",
            "rebuilt", "succeeded", "rose",     "revolted", "collapsed", "vanished", "took",
            "found",   "won",       "dropped",  "offered",  "moved",     "lapsed",   "finished"};
}

/// Whether a topic is about a wayfarer's own doings.
constexpr bool is_personal(topic about) {
    return about <= topic::resolved || (about >= topic::took && about <= topic::dropped) || about == topic::finished;
}

/// One line of the chronicle.
struct event {
    int day = 0;
    history::topic topic = history::topic::set_out;
    int cell = 0;
    std::string faction{};
    std::string text{};
    int quest = -1;

    static void fields(auto& self, auto& field) {
        field("day", self.day, "When it happened.", limits{0, last_day});
        field("topic", self.topic, "What it is about.");
        field("cell", self.cell, "Where it happened.");
        field("faction", self.faction, "The name of the faction that acted, if any.");
        field("text", self.text, "What the player reads.");
        field("quest", self.quest, "The quest that it is about; -1 for none.");
    }

    friend bool operator==(const event&, const event&) = default;
};

} // namespace seedbed::history
