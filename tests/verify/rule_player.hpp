#pragma once

// Every rule of both views, played tile by tile with no cleverness, to hold the proof against.

#include <seedbed/level.hpp>
#include <seedbed/verify/report.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace every_rule {

using namespace seedbed;
using enum entity_role;

struct state {
    int x = 0;
    int y = 0;
    int floor = 0;
    std::uint32_t used = 0; ///< By fixture: keys taken, doors opened, goals met.
    std::uint32_t on = 0;   ///< By the letter of a lever's id.

    point at() const { return {x, y}; }
    friend auto operator<=>(const state&, const state&) = default;
};

/// A player on a level of up to 32 fixtures. A `bold` one finds secrets, and takes falls that hurt.
class player {
public:
    player(const level& map, bool bold) : map_(map), bold_(bold) {
        for (int floor = 0; floor < map.floor_count(); ++floor) {
            for (const entity& each : map.floor(floor).entities) {
                if (is_fixture(each)) fixtures_.push_back({&each, floor, 1U << fixtures_.size()});
                if (each.role == start) first_ = {each.at.x, each.at.y, floor};
            }
        }
    }

    state first() const { return first_; }
    bool can_stand() const { return fits(first_, first_.at()) && rests(first_, first_.at()); }

    bool won(const state& now) const {
        const auto is_met = [&](const fixture& each) { return each.thing->role == goal && (now.used & each.bit) != 0; };
        return std::ranges::any_of(fixtures_, is_met) &&
               at(now.floor, now.at()).thing->role == (map_.round_trip ? start : goal);
    }

    std::set<state> moves(const state& now) const {
        std::set<state> next;
        if (won(now)) return next;
        const entity& here = *at(now.floor, now.at()).thing;
        if (here.role == lever && !(here.once && is_on(now, here))) {
            state flipped = now;
            flipped.on ^= 1U << (here.id[0] - 'a');
            if (map_.hero) fall(flipped, now.at(), next);
            else next.insert(flipped);
        }
        if (map_.hero) add_side_moves(now, next);
        else add_steps(now, here, next);
        return next;
    }

    /// Every state that play can get to, with whether it can still be won.
    std::map<state, bool> explore() const {
        std::map<state, std::vector<state>> sources{{first_, {}}};
        std::vector<state> winning;
        for (std::vector<state> open{first_}; !open.empty();) {
            const state now = open.back();
            open.pop_back();
            if (won(now)) winning.push_back(now);
            for (const state& next : moves(now)) {
                if (!sources.contains(next)) open.push_back(next);
                sources[next].push_back(now);
            }
        }
        std::map<state, bool> can_win;
        for (const auto& each : sources) can_win[each.first] = false;
        while (!winning.empty()) {
            const state now = winning.back();
            winning.pop_back();
            if (!std::exchange(can_win[now], true))
                winning.insert(winning.end(), sources[now].begin(), sources[now].end());
        }
        return can_win;
    }

    /// Where a report's walk ends, if it keeps to the rules.
    std::optional<state> replay(const verify::report& walk) const {
        std::optional<state> now = first_;
        const auto go = [&](int i, bool flips, std::uint32_t opens) {
            const std::optional<state> before = std::exchange(now, std::nullopt);
            for (const state& next : before ? moves(*before) : std::set<state>{}) {
                const bool is_there =
                    next.at() == walk.path[i] && next.floor == (walk.floors.empty() ? 0 : walk.floors[i]);
                const bool opens_right =
                    opens != 0 ? (next.used ^ before->used) == opens : !map_.hero || flips || next.at() != before->at();
                if (is_there && opens_right && (next.on != before->on) == flips) now = next;
            }
        };
        for (int i = 0; i < count_of(walk.path); ++i) {
            const auto flips = std::ranges::count(walk.flips, i);
            for (auto left = flips; left > 0 && !map_.hero; --left) go(i, true, 0);
            const auto opening = std::ranges::find(walk.openings, i, &door_opening::step);
            if (i + 1 == count_of(walk.path)) break;
            go(i + 1, map_.hero && flips > 0, opening == walk.openings.end() ? 0 : at(0, opening->door).bit);
        }
        return !walk.path.empty() && walk.path[0] == first_.at() ? now : std::nullopt;
    }

private:
    struct fixture {
        const entity* thing = nullptr;
        int floor = 0;
        std::uint32_t bit = 0;
    };

    fixture at(int floor, point tile) const {
        for (const fixture& each : fixtures_) {
            if (each.floor == floor && each.thing->at == tile) return each;
        }
        return {&nothing_};
    }

    static bool is_on(const state& now, const entity& thing) { return (now.on >> (thing.id[0] - 'a') & 1U) != 0; }

    bool holds(const state& now, const std::vector<std::string>& needs) const {
        return std::ranges::all_of(needs, [&](const std::string& id) {
            auto left = std::ranges::count(map_.carried, id);
            for (const fixture& each : fixtures_) {
                if ((now.used & each.bit) == 0) continue;
                if (each.thing->role == key && each.thing->id == id) ++left;
                if (each.thing->role == door && each.thing->consumes) left -= std::ranges::count(each.thing->needs, id);
            }
            return left >= std::ranges::count(needs, id);
        });
    }

    static bool is_shut(const state& now, const fixture& each) {
        const entity& thing = *each.thing;
        return thing.role == block || (thing.role == door && (now.used & each.bit) == 0) ||
               (thing.role == gate && is_on(now, thing) != thing.open_when);
    }

    state entered(const state& now, int floor, point tile) const {
        const fixture met = at(floor, tile);
        const bool marks = met.thing->role == key || met.thing->role == goal || met.thing->role == door;
        return {tile.x, tile.y, floor, now.used | (marks ? met.bit : 0), now.on};
    }

    void add_steps(const state& now, const entity& here, std::set<state>& next) const {
        const auto try_tile = [&](int floor, point to, point stride) {
            const level& own = map_.floor(floor);
            if (!own.tiles.contains(to) || !own.kind_at(to).walk || !holds(now, own.kind_at(to).needs)) return;
            const fixture ahead = at(floor, to);
            for (const entity* each : {&here, ahead.thing}) {
                if (each->role == valve && step(each->facing) != stride) return;
            }
            if (is_shut(now, ahead) && (ahead.thing->role != door || !holds(now, ahead.thing->needs))) return;
            if (ahead.thing->role != secret || bold_) next.insert(entered(now, floor, to));
        };
        for_each_point({-1, -1, 3, 3}, [&](point stride) {
            const int length = steps_between({}, stride);
            if (length == 1 || (length == 2 && map_.diagonals)) try_tile(now.floor, now.at() + stride, stride);
        });
        for (const fixture& each : fixtures_) {
            if (here.role == portal && each.thing->role == portal && each.thing->id == here.to)
                try_tile(each.floor, each.thing->at, {});
        }
    }

    tile_physics physics(const state& now, point tile) const {
        for (const fixture& each : fixtures_) {
            const int up = each.thing->at.y - tile.y;
            if (each.thing->at.x == tile.x && up >= 0 && up < each.thing->height && is_shut(now, each))
                return tile_physics::solid;
        }
        return map_.tiles.contains(tile) ? map_.kind_at(tile).physics : tile_physics::solid;
    }

    bool fits(const state& now, point feet) const {
        for (int up = 0; up < map_.hero->height; ++up) {
            const tile_physics met = physics(now, feet - point{0, up});
            if (met == tile_physics::solid || met == tile_physics::hazard) return false;
        }
        return true;
    }

    bool rests(const state& now, point feet) const {
        const tile_physics below = physics(now, feet + point{0, 1});
        return physics(now, feet) == tile_physics::ladder || below == tile_physics::solid ||
               below == tile_physics::platform || below == tile_physics::ladder;
    }

    void fall(const state& now, point top, std::set<state>& next) const {
        point end = top;
        while (fits(now, end) && !rests(now, end)) ++end.y;
        if (fits(now, end) && (bold_ || end.y - top.y <= map_.hero->safe_fall)) next.insert(entered(now, 0, end));
    }

    void add_jumps(const state& now, const vector_of<int>& jumps, std::set<state>& next) const {
        for (int rise = 1; rise <= count_of(jumps) && fits(now, {now.x, now.y - rise}); ++rise) {
            for (const int side : {-1, 1}) {
                for (int run = 0; run <= jumps[rise - 1] && fits(now, {now.x + side * run, now.y - rise}); ++run) {
                    fall(now, {now.x + side * run, now.y - rise}, next);
                }
            }
        }
    }

    void add_side_moves(const state& now, std::set<state>& next) const {
        for (const point stride : {point{-1, 0}, point{1, 0}, point{0, 1}}) {
            fall(now, now.at() + stride, next);
            const fixture beside = at(0, now.at() + stride);
            if (stride.y != 0 || beside.thing->role != door || !is_shut(now, beside)) continue;
            if (holds(now, beside.thing->needs)) fall({now.x, now.y, 0, now.used | beside.bit, now.on}, now.at(), next);
        }
        add_jumps(now, map_.hero->jumps, next);
        for (const hero_ability& each : map_.hero->abilities) {
            if (holds(now, {each.key})) add_jumps(now, each.jumps, next);
        }
    }

    const level& map_;
    bool bold_;
    entity nothing_;
    std::vector<fixture> fixtures_;
    state first_;
};

} // namespace every_rule
