#pragma once

#include <seedbed/carve/bit_grid.hpp>
#include <seedbed/carve/chart.hpp>
#include <seedbed/classic/detail/catalog.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/random/stream.hpp>

#include <string_view>

namespace seedbed::classic::detail {

/// Gives each room of a charted level its danger, its treasure and its markers.
class furnisher {
public:
    furnisher(const content& all, const themed_lists& lists, const carve::chart& chart, level& map, seed from)
        : all_(all), lists_(lists), chart_(chart), map_(map), from_(from),
          taken_(map.tiles.width(), map.tiles.height()) {
        for (const entity& each : map.entities) take(each.at);
        for (const room& each : map.rooms) farthest_ = greater(farthest_, each.distance);
        map.markers.reserve(8 * count_of(map.rooms));
        map.entities.reserve(count_of(map.entities) + 4 * count_of(map.rooms));
    }

    /// Only the goal of the last floor has a boss.
    void furnish(int node, bool is_last_floor, const context& run) {
        const carve::area& ground = chart_.plan.node(node);
        room& made = map_.rooms[node];
        stream source(from_.child(node));
        made.bounds = ground.bounds;
        made.center = ground.center;
        if (ground.label == "start") {
            // Where nothing parts the map, the start's room is all of it.
            made.danger = ground.size >= large_room ? 1 : 0;
        } else if (ground.label == "goal") {
            made.danger = is_last_floor ? 3 : 2;
            if (is_last_floor) add_guard(chart_.goal, all_.boss_tag);
        } else if (ground.label == "key") {
            made.danger = 2;
        } else {
            made.danger = ground.size >= large_room ? 2 : 1;
        }
        if (ground.label != "key" && ground.nook && add_treasure(node, *ground.nook, source, run) &&
            ground.label == "room")
            made.role = "reward";
        if (made.danger == 0) return;
        scatter(node, entity_role::enemy, clamped(ground.size / 16, 2, 8), source);
        scatter(node, entity_role::trap, clamped(ground.size / 48, 1, 3), source);
    }

private:
    static constexpr int large_room = 200;

    void take(point at) { taken_.add(taken_.place_of(at)); }

    bool is_vacant(point at) const {
        return map_.tiles.contains(at) && map_.room_of[at] >= 0 && !taken_.has(at) && map_.kind_at(at).needs.empty();
    }

    /// The best treasure lies in dead ends far from the start.
    bool add_treasure(int node, point at, stream& source, const context& run) {
        int ways = 0;
        for ([[maybe_unused]] const auto link : chart_.plan.links(node)) ++ways;
        const bool is_aside = ways == 1 && chart_.plan.node(node).label == "room";
        if (source.below(decimal::unit) >= all_.treasure_chance.millionths() * (is_aside ? 3 : 1)) return false;
        const int tier = is_aside ? 2 + int{3 * map_.rooms[node].distance > 2 * farthest_} : 1;
        const int kind = pick_treasure(all_.treasures, lists_.treasures, tier, from_.child("treasure").child(node));
        if (kind < 0) return false;
        const treasure_kind& prize = all_.treasures[kind];
        map_.add(entity_role::treasure, at, prize.name).data = prize.data;
        run.count_use("treasures", prize.name);
        take(at);
        return true;
    }

    void add_guard(point post, std::string_view tag) {
        for (const direction side : directions) {
            const point at = post + step(side);
            if (!is_vacant(at)) continue;
            map_.markers.push_back({at, entity_role::enemy, true, std::string(tag), side});
            return take(at);
        }
    }

    void scatter(int node, entity_role holds, int count, stream& source) {
        const rect bounds = map_.rooms[node].bounds;
        for (int tries = 6 * count; count > 0 && tries > 0; --tries) {
            const int x = bounds.x + source.below(bounds.width);
            const point at{x, bounds.y + source.below(bounds.height)};
            if ((int{map_.room_of[at] != node} | int{taken_.has(taken_.place_of(at))}) != 0) continue;
            if (!map_.kind_at(at).needs.empty()) continue;
            marker& added = add_default(map_.markers);
            added.at = at;
            added.holds = holds;
            take(at);
            --count;
        }
    }

    const content& all_;
    const themed_lists& lists_;
    const carve::chart& chart_;
    level& map_;
    seed from_;
    carve::bit_grid taken_;
    int farthest_ = 0;
};

} // namespace seedbed::classic::detail
