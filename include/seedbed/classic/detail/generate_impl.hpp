#pragma once

#include <seedbed/carve/chart.hpp>
#include <seedbed/carve/locks.hpp>
#include <seedbed/classic/detail/catalog.hpp>
#include <seedbed/classic/detail/dig.hpp>
#include <seedbed/classic/detail/furnish.hpp>
#include <seedbed/classic/detail/stairs.hpp>
#include <seedbed/classic/generate.hpp>
#include <seedbed/mission/resolve_locks.hpp>
#include <seedbed/mission/room_graph.hpp>
#include <seedbed/pipeline/pipeline.hpp>
#include <seedbed/spawn/populate.hpp>
#include <seedbed/verify/prove.hpp>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace seedbed::classic {

namespace detail {

inline result<carve::bit_grid> open_ground_of(const level& map) {
    if (!map.entities.empty() || !map.markers.empty() || map.hero)
        return bad_input(
            "this stage takes bare tiles, seen from above, and at most a start; add other entities after it");
    if (auto wrong = carve::check_size(map.tiles.width(), map.tiles.height())) return *wrong;
    const int kinds = lesser(count_of(map.legend), most_tile_kinds);
    if (carve::bit_grid::of(map.tiles, [=](tile_id id) { return id >= kinds; }).count() > 0)
        return bad_input("the level has a tile that is not in its legend");
    carve::bit_grid open(map.tiles.width(), map.tiles.height());
    for (int kind = 0; kind < kinds; ++kind) {
        if (!map.legend[kind].walk || !map.legend[kind].needs.empty()) continue;
        const auto wanted = static_cast<tile_id>(kind);
        open = carve::bit_grid::of(map.tiles, [=](tile_id id) { return id == wanted; }) | open;
    }
    return open;
}

inline result<vector_of<carve::bit_grid>> open_floors_of(const level& map) {
    vector_of<carve::bit_grid> floors;
    for (int number = 0; number < map.floor_count(); ++number) {
        if (map.floor(number).tiles.bounds() != map.tiles.bounds())
            return bad_input("floor ", number, " has another size than the first; give all floors the same");
        result<carve::bit_grid> open = open_ground_of(map.floor(number));
        if (!open) return open.error();
        floors.push_back(*std::move(open));
    }
    return floors;
}

/// The stage that finds the rooms, and adds the start, the goal, the stairs, the locks, the treasure and the markers.
struct find_rooms {
    std::shared_ptr<const catalog> parts;

    result<level> operator()(level map, seed from, context& run) const {
        std::optional<point> start;
        if (count_of(map.entities) == 1 && map.entities[0].role == entity_role::start)
            start = std::exchange(map.entities, {})[0].at;
        const result<vector_of<carve::bit_grid>> open = open_floors_of(map);
        if (!open) return open.error();
        std::vector<level> later = std::exchange(map.more_floors, {});
        vector_of<mission::key> keys;
        for (int number = 0; number < count_of(*open); ++number) {
            level& floor = number == 0 ? map : later.begin()[number - 1];
            floor.floor_number = 0; // until it is added again
            carve::survey asked = survey_for(method_of(floor), map.diagonals);
            asked.start = start;
            if (number + 1 < count_of(*open)) asked.goal_among = landings_between((*open)[number], (*open)[number + 1]);
            if (auto wrong = fill_floor(floor, (*open)[number], asked, keys, seed_of_floor(from, number), run))
                return *wrong;
            start = floor.find(entity_role::goal)->at;
            if (number > 0) add_below(map, std::move(floor), parts->source);
        }
        return map;
    }

private:
    carver method_of(const level& floor) const {
        return value_named<carver>(floor.theme).value_or(parts->source.method);
    }

    /// `keys` are those of all floors so far, since each must open only its own lock.
    fault fill_floor(level& map, const carve::bit_grid& open, const carve::survey& asked, vector_of<mission::key>& keys,
                     seed from, context& run) const {
        const carver method = method_of(map);
        const themed_lists& lists = parts->themes[static_cast<int>(method)];
        result<carve::chart> chart = asked.chart_of(open, from.child("areas"), run);
        if (!chart) return chart.error();
        if (auto wrong = check_has_lock(*parts, method)) return wrong;
        if (auto wrong = add_fixtures(*chart, lists, keys, map, from, run)) return wrong;
        keys.insert(keys.end(), chart->plan.keys.begin(), chart->plan.keys.end());
        mission::add_room_graph(map, chart->plan, [&](int edge) { return chart->plan.edge(edge).tiles.center(); });
        map.room_of = std::move(chart->area_of);
        furnisher rooms(parts->source, lists, *chart, map, from.child("things"));
        step_meter meter(run);
        meter.repeat(count_of(map.rooms), 128, [&](int node) { rooms.furnish(node, !asked.goal_among, run); });
        return meter.stopped();
    }

    carve::survey survey_for(carver method, bool diagonals) const {
        const content& all = parts->source;
        if (method != carver::partition) return {all.min_area, greater(all.max_door_width, 8), diagonals};
        // A line across a room would pass for a wide chokepoint.
        return {all.partition.min_room * all.partition.min_room, 1, diagonals};
    }

    fault add_fixtures(carve::chart& chart, const themed_lists& lists, span_of<const mission::key> earlier, level& map,
                       seed from, context& run) const {
        const content& all = parts->source;
        if (all.max_locks > 0) {
            const carve::plan_locks planner{all.max_locks, all.max_door_width};
            if (auto wrong = planner.apply(chart, from.child("locks"), run)) return wrong;
            const mission::lock_choices choices{.kinds = all.locks,
                                                .key_names = all.key_names,
                                                .among = &lists.locks,
                                                .tiles = map.legend,
                                                .earlier = earlier};
            if (auto wrong = mission::resolve_locks(chart.plan, choices, from.child("keys"), run)) return wrong;
        }
        result<vector_of<entity>> fixtures = carve::fixtures_of(chart, all.locks);
        if (!fixtures) return fixtures.error();
        map.entities = *std::move(fixtures);
        map.entities[0].kind = all.start;
        map.entities[1].kind = all.goal;
        for (int edge = 0; edge < chart.plan.edge_ids(); ++edge) {
            const mission::key* held = chart.plan.key_in(chart.plan.edge(edge).key);
            if (held == nullptr || held->type != mission::lock_type::terrain) continue;
            map.tiles.fill(chart.plan.edge(edge).tiles,
                           static_cast<tile_id>(index_named(map.legend, all.locks[held->lock].name)));
        }
        return {};
    }
};

} // namespace detail

SEEDBED_FUNC result<generator> make(content given, int edition) {
    const auto monsters = spawn::populate::make(given.bestiary, edition, "classic.bestiary");
    result<detail::catalog> made = detail::make_catalog(std::move(given), edition);
    if (!made) return made.error();
    if (!monsters) return monsters.error();
    const auto parts = std::make_shared<const detail::catalog>(*std::move(made));
    return generator(parts->source.usual_outline(), pipeline<outline>{}
                                                        .then("tiles", detail::dig{parts}, {.attempts = 8})
                                                        .then("rooms", detail::find_rooms{parts})
                                                        .then("monsters", *monsters)
                                                        .then("proof", verify::prove));
}

} // namespace seedbed::classic
