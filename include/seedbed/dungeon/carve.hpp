#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/detail/barriers.hpp>
#include <seedbed/dungeon/detail/blueprint.hpp>
#include <seedbed/dungeon/detail/bodies.hpp>
#include <seedbed/dungeon/detail/doorways.hpp>
#include <seedbed/dungeon/detail/excavate.hpp>
#include <seedbed/dungeon/detail/furnish.hpp>
#include <seedbed/dungeon/detail/patrols.hpp>
#include <seedbed/dungeon/detail/plots.hpp>
#include <seedbed/dungeon/detail/river.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/random/shuffle.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::dungeon {

namespace detail {

inline blueprint draft(const catalog& parts, const plan& layout, seed from) {
    const std::size_t theme = slot(index_named(parts.source.themes, layout.brief.theme));
    stream goals(from.child("goal"));
    blueprint print{parts, layout, parts.source.themes[theme], parts.kits[theme],
                    one_of(parts.source.themes[theme].goals, goals)};
    print.sites.resize(layout.cells.node_ids());
    for (int node = 0; node < layout.cells.node_ids(); ++node) {
        const plan_room& cell = layout.cells.node(node);
        site& place = print.sites[node];
        if (cell.used()) place.room = print.rooms++;
        if (cell.design >= 0) place.drawing = &parts.stencils[cell.design].poses[cell.turn];
    }
    print.doorways.reserve(layout.cells.edge_ids());
    for (int edge = 0; edge < layout.cells.edge_ids(); ++edge) {
        if (!layout.cells.edge(edge).used()) continue;
        const doorway& door = print.doorways.emplace_back(doorway_for(parts, layout, edge));
        for (const int node : {door.from, door.to}) {
            const auto side = static_cast<unsigned>(door.leaving(node));
            print.sites[node].doorways[side] = count_of(print.doorways) - 1;
            print.sites[node].sides |= 1U << side;
        }
    }
    cut_plots(print, from.child("plots"));
    place_rooms(print, from.child("rooms"));
    place_doorways(print, from.child("doorways"));
    return print;
}

inline level solid_rock(const blueprint& print) {
    level map{.theme = print.theme.name,
              .legend = print.supplies.legend,
              .tiles = {print.size.x, print.size.y, print.parts.tiles.rock},
              .decor_legend = print.parts.decor_legend,
              .decor = {print.size.x, print.size.y},
              .room_of = {print.size.x, print.size.y, -1},
              .rooms = std::vector<room>(slot(print.rooms)),
              .passages = std::vector<passage>(print.doorways.size()),
              .cycles = print.layout.cycles,
              .round_trip = print.layout.brief.round_trip,
              .theme_data = print.theme.data};
    const auto& patterns = print.parts.source.patterns;
    if (const int index = index_named(patterns, print.layout.brief.pattern); index >= 0) {
        map.pattern_data = patterns[index].data;
    }
    map.markers.reserve(4 * print.sites.size());
    map.entities.reserve(6 * print.sites.size());
    return map;
}

inline void describe_room(const blueprint& print, int node, rect bounds, point center, room& made) {
    const plan_room& cell = print.layout.cells.node(node);
    const room_shape shape = print.sites[node].shape;
    const room_template* design = cell.design < 0 ? nullptr : &print.parts.source.templates[cell.design];
    const std::string_view role = shape == room_shape::corridor ? "corridor" : cell.role();
    made.bounds = bounds;
    made.center = center;
    made.danger = clamped(cell.danger, 0, 3);
    made.role.append(design == nullptr || design->role.empty() ? role : design->role);
    made.kind.append(design == nullptr ? name_of(shape) : design->name);
    const json_text* data =
        design == nullptr ? print.supplies.shape_data[static_cast<std::size_t>(shape)] : &design->data;
    if (data != nullptr) made.data = *data;
}

/// Adds the room graph, with each room's cycle and its distance from the start.
inline void add_passages(const blueprint& print, level& map) {
    for (std::size_t i = 0; i < print.doorways.size(); ++i) {
        const doorway& door = print.doorways[i];
        const passage& added = map.passages[i] = {print.sites[door.from].room, print.sites[door.to].room, door.kind,
                                                  door.middle(), print.layout.cells.edge(door.edge).cycle};
        for (const int index : {added.from, added.to}) {
            int& cycle = map.rooms[index].cycle;
            if (added.cycle >= 0 && (cycle < 0 || added.cycle < cycle)) cycle = added.cycle;
        }
    }
    int start = 0;
    while (print.layout.cells.node(start).label != "start") ++start;
    const auto reach = fewest_steps(count_of(print.sites), start, [&](int node, auto visit) {
        print.for_doorways(print.sites[node], [&](const doorway& door, direction) {
            if (door.kind == passage_kind::window || (door.kind == passage_kind::valve && door.to == node)) return;
            visit(door.from + door.to - node);
        });
    });
    for (const int node : reach.order) map.rooms[print.sites[node].room].distance = reach.cost[node];
}

inline selection treasures_called(const std::vector<std::string>& names, const std::vector<treasure_kind>& all) {
    if (names.empty()) return {};
    return {all, [&](const treasure_kind& each) { return is_listed(names, each.name); }};
}

} // namespace detail

/// The stage that turns a plan, with its locks resolved, into tiles, entities and markers.
struct carve {
    shared_catalog parts;

    result<level> operator()(const plan& layout, seed from, context& run) const {
        if (auto over = run.spend(std::int64_t{200} * layout.cells.node_ids())) return *over;
        for (int edge = 0; edge < layout.cells.edge_ids(); ++edge) {
            const plan_link& link = layout.cells.edge(edge);
            if (link.locked() && layout.cells.node(link.key).lock < 0) {
                return bad_input("a lock is still a placeholder; pass the plan through dungeon::resolve_locks first");
            }
        }
        const detail::blueprint print = detail::draft(*parts, layout, from);
        level map = detail::solid_rock(print);
        const bool has_river = stream(from.child("river chance")).chance(print.theme.river_chance);
        const detail::river water = has_river ? detail::river(print, from.child("river")) : detail::river();
        detail::lay_river(print, water, map);

        const selection loot = detail::treasures_called(layout.brief.loot, parts->source.treasures);
        const selection& treasures = loot.indices().empty() ? print.supplies.treasures : loot;
        detail::patroller patrols(print, map);
        for (int node = 0; node < count_of(print.sites); ++node) {
            if (print.sites[node].room < 0) continue;
            detail::excavation dug(print, node, map, from.child(node, 0));
            dug.dig(water);
            const point center = detail::furnisher(print, treasures, node, dug, map, from.child(node, 1)).furnish();
            detail::describe_room(print, node, dug.bounds, center, map.rooms[print.sites[node].room]);
            patrols.survey(node, dug.dry);
        }
        for (const detail::doorway& door : print.doorways) detail::cut_through(print, door, map);
        detail::add_passages(print, map);
        detail::add_barriers(print, map);
        patrols.add_all();
        for (std::size_t i = 0; run.counting() && i < map.entities.size(); ++i) {
            if (map.entities[i].role == entity_role::treasure) run.count_use("treasures", map.entities[i].kind);
        }
        return map;
    }
};

} // namespace seedbed::dungeon
