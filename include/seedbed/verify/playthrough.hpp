#pragma once

// The rules of the top-down proof, one move at a time, for a game to play by.

#include <seedbed/core/result.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/verify/detail/sanity.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::verify {

/// What keeps the hero from a step.
enum class obstacle : std::uint8_t {
    none,
    ground, ///< The tile is not walkable, or off the map.
    gear,   ///< The hero lacks what the tile `needs`.
    valve,  ///< One is entered or left against its direction.
    door,
    gate,
    secret, ///< A secret door that has not been found.
    block,
    won, ///< Play has ended.
};

/// A level seen from above, with a hero in it. A game that moves its hero by this plays by the rules that the level
/// was proved under. A copy is a snapshot.
class playthrough {
public:
    /// Puts the hero on the start. The error is for a level that cannot be played from above.
    static result<playthrough> begin(level map) {
        if (map.hero) return bad_input("the level is seen from the side; a playthrough is for those seen from above");
        if (auto wrong = detail::unknown_tile(map.tiles, count_of(map.legend))) return *wrong;
        const result<detail::cast> found = detail::cast_of(map.tiles.bounds(), map.entities);
        if (!found) return found.error();
        return playthrough(std::move(map));
    }

    const level& map() const { return map_; }
    point hero() const { return hero_; }
    bool has_met_goal() const { return has_met_goal_; }
    bool is_won() const { return has_met_goal_ && (!map_.round_trip || hero_ == start_); }

    /// How many keys of each id the hero holds. No count is 0.
    const std::map<std::string, int, std::less<>>& keys() const { return keys_; }

    /// Whether the levers of an id are on.
    bool is_on(std::string_view lever_id) const { return levers_on_.contains(lever_id); }

    /// The fixture on a tile, or null.
    const entity* fixture_at(point at) const {
        const int index = fixtures_.get(at, -1);
        return index < 0 ? nullptr : &map_.entities[index];
    }

    /// Whether a key or the goal has been taken, a door opened, or a secret door found, or a gate is open now.
    bool is_cleared(const entity& fixture) const {
        if (fixture.role == entity_role::gate) return is_on(fixture.id) == fixture.open_when;
        return is_fixture(fixture.role) && cleared_.get(fixture.at, 0) != 0;
    }

    /// What would keep the hero from a step.
    obstacle obstacle_to(direction way) const {
        const point to = hero_ + step(way);
        if (is_won()) return obstacle::won;
        if (!map_.tiles.contains(to) || !map_.kind_at(to).walk) return obstacle::ground;
        if (!holds(map_.kind_at(to).needs)) return obstacle::gear;
        const entity* ahead = fixture_at(to);
        for (const entity* each : {fixture_at(hero_), ahead}) {
            if (each != nullptr && each->role == entity_role::valve && each->facing != way) return obstacle::valve;
        }
        if (ahead == nullptr || is_cleared(*ahead)) return obstacle::none;
        switch (ahead->role) {
        case entity_role::door: return holds(ahead->needs) ? obstacle::none : obstacle::door;
        case entity_role::gate: return obstacle::gate;
        case entity_role::secret: return obstacle::secret;
        case entity_role::block: return obstacle::block;
        default: return obstacle::none;
        }
    }

    /// Takes a step, and with it the key or the door that is there. If it returns an obstacle, nothing has changed.
    obstacle walk(direction way) {
        if (const obstacle stop = obstacle_to(way); stop != obstacle::none) return stop;
        hero_ = hero_ + step(way);
        const entity* met = fixture_at(hero_);
        if (met != nullptr && !is_cleared(*met)) clear(*met);
        return obstacle::none;
    }

    /// Flips the lever underfoot. False if there is none.
    bool flip() {
        const entity* lever = fixture_at(hero_);
        if (lever == nullptr || lever->role != entity_role::lever) return false;
        if (levers_on_.erase(lever->id) == 0) levers_on_.insert(lever->id);
        return true;
    }

    /// Lets the hero through the secret door on a tile from now on. False if none is hidden there. The game decides
    /// what it takes to find one.
    bool uncover(point at) {
        const entity* door = fixture_at(at);
        return door != nullptr && door->role == entity_role::secret &&
               std::exchange(cleared_[at], std::uint8_t{1}) == 0;
    }

private:
    explicit playthrough(level map)
        : map_(std::move(map)), fixtures_(map_.tiles.width(), map_.tiles.height(), -1),
          cleared_(map_.tiles.width(), map_.tiles.height()), start_(map_.find(entity_role::start)->at), hero_(start_) {
        for (int i = 0; i < count_of(map_.entities); ++i) {
            if (is_fixture(map_.entities[i].role)) fixtures_[map_.entities[i].at] = i;
        }
    }

    /// An id that is listed twice asks for two keys.
    bool holds(const std::vector<std::string>& ids) const {
        return std::all_of(ids.begin(), ids.end(), [&](const std::string& id) {
            const auto held = keys_.find(id);
            return held != keys_.end() && held->second >= std::count(ids.begin(), ids.end(), id);
        });
    }

    void clear(const entity& met) {
        if (met.role != entity_role::goal && met.role != entity_role::key && met.role != entity_role::door) return;
        cleared_[met.at] = 1;
        if (met.role == entity_role::goal) has_met_goal_ = true;
        if (met.role == entity_role::key) ++keys_[met.id];
        if (met.role != entity_role::door || !met.consumes) return;
        for (const std::string& id : met.needs) {
            if (--keys_[id] == 0) keys_.erase(id);
        }
    }

    level map_;
    grid<int> fixtures_; ///< Indices into the entities, or -1.
    grid<std::uint8_t> cleared_;
    point start_;
    point hero_;
    bool has_met_goal_ = false;
    std::map<std::string, int, std::less<>> keys_;
    std::set<std::string, std::less<>> levers_on_;
};

} // namespace seedbed::verify
