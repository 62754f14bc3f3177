#pragma once

// The top-down rules, played tile by tile with no cleverness, to hold the proof against.

#include <seedbed/level.hpp>
#include <seedbed/verify/report.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace brute {

using namespace seedbed;

struct state {
    int x = 0;
    int y = 0;
    std::uint64_t used = 0;    ///< By entity: keys taken, doors opened, the goal met.
    std::uint64_t flipped = 0; ///< By entity: levers flipped an odd number of times.

    friend auto operator<=>(const state&, const state&) = default;
};

/// One player on a level of up to 64 entities.
class player {
public:
    player(const level& map, bool finds_secrets)
        : map_(map), finds_secrets_(finds_secrets), fixtures_(map.tiles.width(), map.tiles.height(), -1) {
        for (int i = 0; i < count_of(map.entities); ++i) {
            if (is_fixture(map.entities[i].role)) fixtures_[map.entities[i].at] = i;
        }
    }

    state first() const { return {map_.find(entity_role::start)->at.x, map_.find(entity_role::start)->at.y}; }

    bool won(const state& now) const {
        const point goal = map_.find(entity_role::goal)->at;
        const point end = map_.round_trip ? map_.find(entity_role::start)->at : goal;
        return point{now.x, now.y} == end && (now.used & bit_at(goal)) != 0;
    }

    std::optional<state> flip(state now) const {
        if (role_at({now.x, now.y}) != entity_role::lever) return std::nullopt;
        now.flipped ^= bit_at({now.x, now.y});
        return now;
    }

    std::optional<state> move(const state& now, direction way) const {
        const point from{now.x, now.y};
        const point to = from + step(way);
        if (won(now) || !map_.tiles.contains(to) || !map_.kind_at(to).walk) return std::nullopt;
        if (!holds(now, map_.kind_at(to).needs)) return std::nullopt;
        for (const point at : {from, to}) {
            if (role_at(at) == entity_role::valve && thing_at(at).facing != way) return std::nullopt;
        }
        const entity_role role = role_at(to);
        if (role == entity_role::block || (role == entity_role::secret && !finds_secrets_)) return std::nullopt;
        if (role == entity_role::gate && is_on(now, thing_at(to).id) != thing_at(to).open_when) return std::nullopt;
        if (role == entity_role::door && (now.used & bit_at(to)) == 0 && !holds(now, thing_at(to).needs)) {
            return std::nullopt;
        }
        const bool marks = role == entity_role::key || role == entity_role::door || role == entity_role::goal;
        return state{to.x, to.y, now.used | (marks ? bit_at(to) : 0), now.flipped};
    }

    /// Every state that play can get to, with whether it can still be won.
    std::map<state, bool> explore() const {
        std::map<state, std::vector<state>> sources{{first(), {}}};
        std::vector<state> open{first()};
        std::vector<state> winning;
        while (!open.empty()) {
            const state now = open.back();
            open.pop_back();
            if (won(now)) winning.push_back(now);
            for (const auto& next : {flip(now), move(now, direction::north), move(now, direction::east),
                                     move(now, direction::south), move(now, direction::west)}) {
                if (!next) continue;
                if (!sources.contains(*next)) open.push_back(*next);
                sources[*next].push_back(now);
            }
        }
        std::map<state, bool> can_win;
        for (const auto& each : sources) can_win[each.first] = false;
        while (!winning.empty()) {
            const state now = winning.back();
            winning.pop_back();
            if (std::exchange(can_win[now], true)) continue;
            winning.insert(winning.end(), sources[now].begin(), sources[now].end());
        }
        return can_win;
    }

    /// Where a walk ends, if it keeps to the rules.
    std::optional<state> replay(const std::vector<point>& path, const std::vector<int>& flips) const {
        std::optional<state> now = first();
        if (path.empty() || path[0] != point{now->x, now->y}) return std::nullopt;
        std::size_t flipped = 0;
        for (std::size_t i = 0; i < path.size() && now; ++i) {
            if (i > 0 && steps_between(path[i - 1], path[i]) != 1) return std::nullopt;
            if (i > 0) now = move(*now, heading(path[i - 1], path[i]));
            for (; now && flipped < flips.size() && std::cmp_equal(flips[flipped], i); ++flipped) now = flip(*now);
        }
        return flipped == flips.size() ? now : std::nullopt;
    }

    entity_role role_at(point at) const { return fixtures_[at] < 0 ? entity_role::prop : thing_at(at).role; }

private:
    const entity& thing_at(point at) const { return map_.entities[fixtures_[at]]; }
    std::uint64_t bit_at(point at) const { return std::uint64_t{1} << fixtures_[at]; }

    bool is_on(const state& now, const std::string& id) const {
        bool on = false;
        for (std::size_t i = 0; i < map_.entities.size(); ++i) {
            if ((now.flipped >> i & 1) != 0 && map_.entities[i].id == id) on = !on;
        }
        return on;
    }

    bool holds(const state& now, const std::vector<std::string>& needs) const {
        return std::ranges::all_of(needs, [&](const std::string& id) {
            std::ptrdiff_t left = 0;
            for (std::size_t i = 0; i < map_.entities.size(); ++i) {
                const entity& each = map_.entities[i];
                if ((now.used >> i & 1) == 0) continue;
                if (each.role == entity_role::key && each.id == id) ++left;
                if (each.role == entity_role::door && each.consumes) left -= std::ranges::count(each.needs, id);
            }
            return left >= std::ranges::count(needs, id);
        });
    }

    const level& map_;
    bool finds_secrets_;
    grid<int> fixtures_;
};

/// Both players' games, played out.
struct games {
    explicit games(const level& map)
        : plain(map, false), finder(map, true), plain_states(plain.explore()), finder_states(finder.explore()) {}

    verify::verdict verdict() const {
        const auto all_win = [](const auto& states) {
            return std::ranges::all_of(states, [](const auto& each) { return each.second; });
        };
        if (!plain_states.at(plain.first())) return verify::verdict::unwinnable;
        return all_win(plain_states) && all_win(finder_states) ? verify::verdict::safe : verify::verdict::losable;
    }

    /// Whether a report's walk is what its verdict promises.
    bool bears_out(const verify::report& found) const {
        const auto end = plain.replay(found.path, found.flips);
        if (found.verdict == verify::verdict::safe) return end && plain.won(*end);
        if (found.verdict != verify::verdict::losable) return found.path.empty();
        const auto secret_end = finder.replay(found.path, found.flips);
        return (end && !plain_states.at(*end)) || (secret_end && !finder_states.at(*secret_end));
    }

    player plain;
    player finder;
    std::map<state, bool> plain_states;
    std::map<state, bool> finder_states;
};

inline bool visits(const std::map<state, bool>& states, point at) {
    return std::ranges::any_of(states, [&](const auto& each) { return point{each.first.x, each.first.y} == at; });
}

/// Whether a diagonal step between two barriers joins tiles that like ground does not.
inline bool has_corner_gap(const level& map) {
    const player rules(map, true);
    const auto open = [&](point at) { return map.kind_at(at).walk && rules.role_at(at) != entity_role::block; };
    const auto is_bare = [&](point at) {
        return open(at) && std::ranges::none_of(map.entities, [&](const entity& each) {
                   return each.at == at && is_fixture(each.role);
               });
    };
    const auto joined = [&](point a, point b) {
        std::vector<point> patch{a};
        for (std::size_t i = 0; i < patch.size() && is_bare(a); ++i) {
            for (const direction way : directions) {
                const point next = patch[i] + step(way);
                if (map.tiles.contains(next) && is_bare(next) && map.kind_at(next).needs == map.kind_at(a).needs &&
                    std::ranges::count(patch, next) == 0) {
                    patch.push_back(next);
                }
            }
        }
        return std::ranges::count(patch, b) > 0;
    };
    const auto bars = [&](point at, point a, point b) {
        const entity_role role = rules.role_at(at);
        const auto lacks = [&](const std::string& key) {
            return std::ranges::count(map.kind_at(a).needs, key) + std::ranges::count(map.kind_at(b).needs, key) == 0;
        };
        return !open(at) || role == entity_role::door || role == entity_role::valve || role == entity_role::secret ||
               role == entity_role::gate || std::ranges::any_of(map.kind_at(at).needs, lacks);
    };
    for (int i = 0; i < count_of(map.tiles.tiles()); ++i) {
        const point a = map.tiles.point_at(i);
        for (const point b : {a + point{-1, 1}, a + point{1, 1}}) {
            if (!map.tiles.contains(b) || !open(a) || !open(b)) continue;
            if (bars({a.x, b.y}, a, b) && bars({b.x, a.y}, a, b) && !joined(a, b)) return true;
        }
    }
    return false;
}

/// Whether a level is all that a generated one must be.
inline bool is_sound(const level& map, const games& played) {
    if (played.verdict() != verify::verdict::safe || has_corner_gap(map)) return false;
    return std::ranges::all_of(map.entities, [&](const entity& each) {
        if (each.role == entity_role::key || each.role == entity_role::lever || each.role == entity_role::treasure) {
            return visits(played.finder_states, each.at);
        }
        if (each.role != entity_role::arrival) return true;
        level moved = map;
        std::ranges::find(moved.entities, entity_role::start, &entity::role)->at = each.at;
        return visits(played.plain_states, each.at) && games(moved).verdict() == verify::verdict::safe;
    });
}

} // namespace brute
