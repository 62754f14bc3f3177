#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/level/level.hpp>

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

namespace seedbed::verify {

/// A level with a hero in it, and what the hero has done so far. Both kinds of playthrough are one.
class play_state {
public:
    const level& map() const { return map_; }
    point hero() const { return hero_; }
    /// The floor that the hero is on. `fixture_at` and `is_cleared` are about that floor.
    int floor() const { return floor_; }
    bool has_met_goal() const { return has_met_goal_; }
    bool is_won() const;

    /// How many keys of each id the hero holds. No count is 0.
    const std::map<std::string, int, std::less<>>& keys() const { return keys_; }

    /// Whether the hero holds some keys. An id that is listed twice asks for two.
    bool holds(span_of<const std::string> ids) const;

    /// Whether the levers of an id are on.
    bool is_on(std::string_view lever_id) const { return levers_on_.contains(lever_id); }

    /// The fixture on a tile, or null.
    const entity* fixture_at(point at) const { return fixture_on(floor_, at); }

    /// Whether a key or a goal has been taken, a door opened, or a secret door found, or a gate is open now.
    bool is_cleared(const entity& fixture) const { return is_cleared_on(floor_, fixture); }

protected:
    /// Puts the hero on the start of a level that can be played.
    explicit play_state(level map);

    const entity* fixture_on(int floor, point at) const;
    bool is_cleared_on(int floor, const entity& fixture) const;

    /// Puts the hero on a tile, and takes the key, the goal or the door that is there.
    void enter(point at, int floor);

    /// Takes, opens or finds a fixture of the hero's floor, unless that has been done.
    void clear(const entity& fixture);

    /// The lever underfoot, if it can be flipped. Or null.
    const entity* lever_at_hand() const;
    void toggle(const entity& lever);

private:
    struct fixture_state {
        int index = -1; ///< Into the floor's entities.
        bool is_cleared = false;
    };

    level map_;
    vector_of<grid<fixture_state>> fixtures_; ///< By floor.
    point hero_;
    int floor_ = 0;
    bool has_met_goal_ = false;
    std::map<std::string, int, std::less<>> keys_;
    std::set<std::string, std::less<>> levers_on_;
};

} // namespace seedbed::verify

#if SEEDBED_HEADER_ONLY
#include <seedbed/verify/detail/play_state_impl.hpp>
#endif
