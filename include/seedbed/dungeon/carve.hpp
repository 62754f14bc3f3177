#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/barriers.hpp>
#include <seedbed/dungeon/blueprint.hpp>
#include <seedbed/dungeon/bodies.hpp>
#include <seedbed/dungeon/doorways.hpp>
#include <seedbed/dungeon/excavate.hpp>
#include <seedbed/dungeon/furnish.hpp>
#include <seedbed/dungeon/patrols.hpp>
#include <seedbed/dungeon/plots.hpp>
#include <seedbed/dungeon/river.hpp>
#include <seedbed/level/level.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::dungeon {

namespace detail {

inline blueprint draft(const catalog& parts, const plan& layout, seed from) {
    const std::size_t theme = slot(index_named(parts.source.themes, layout.brief.theme));
    blueprint print{parts, layout, parts.source.themes[theme], parts.kits[theme]};
    print.sites.resize(slot(layout.cells.node_ids()));
    for (int node = 0, rooms = 0; node < layout.cells.node_ids(); ++node) {
        const plan_room& cell = layout.cells.node(node);
        site& place = print.sites[slot(node)];
        if (cell.used()) place.room = rooms++;
        if (cell.design < 0) continue;
        place.design = &parts.stencils[slot(cell.design)];
        place.drawing = &place.design->poses[slot(cell.turn)];
    }
    print.doorways.reserve(slot(layout.cells.edge_ids()));
    for (int edge = 0; edge < layout.cells.edge_ids(); ++edge) {
        if (!layout.cells.edge(edge).used()) continue;
        const doorway& door = print.doorways.emplace_back(doorway_for(parts, layout, edge));
        for (const int node : {door.from, door.to}) {
            print.sites[slot(node)].doorways[static_cast<std::size_t>(door.leaving(node))] =
                count_of(print.doorways) - 1;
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
              .cycles = print.layout.cycles,
              .round_trip = print.layout.brief.round_trip,
              .theme_data = print.theme.data};
    const std::vector<cycle_pattern>& patterns = print.parts.source.patterns;
    if (const int index = index_named(patterns, print.layout.brief.pattern); index >= 0) {
        map.pattern_data = patterns[slot(index)].data;
    }
    map.rooms.reserve(print.sites.size());
    map.passages.reserve(print.doorways.size());
    map.markers.reserve(4 * print.sites.size());
    map.entities.reserve(6 * print.sites.size());
    return map;
}

inline room room_for(const blueprint& print, int node, rect bounds, point center) {
    const plan_room& cell = print.layout.cells.node(node);
    const room_shape shape = print.sites[slot(node)].shape;
    room made{bounds, center, std::string(shape == room_shape::corridor ? "corridor" : cell.role()),
              std::string(name_of(shape))};
    made.danger = clamped(cell.danger, 0, 3);
    if (cell.design < 0) {
        const int listed = index_named(print.theme.shapes, made.kind);
        if (listed >= 0) made.data = print.theme.shapes[slot(listed)].data;
        return made;
    }
    const room_template& design = print.parts.source.templates[slot(cell.design)];
    made.kind = design.name;
    made.data = design.data;
    if (!design.role.empty()) made.role = design.role;
    return made;
}

/// Adds the room graph, with each room's cycle and its distance from the start.
inline void add_passages(const blueprint& print, level& map) {
    for (const doorway& door : print.doorways) {
        const passage& added =
            map.passages.emplace_back(passage{print.sites[slot(door.from)].room, print.sites[slot(door.to)].room,
                                              door.kind, door.middle(), print.layout.cells.edge(door.edge).cycle});
        for (const int index : {added.from, added.to}) {
            int& cycle = map.rooms[slot(index)].cycle;
            if (added.cycle >= 0 && (cycle < 0 || added.cycle < cycle)) cycle = added.cycle;
        }
    }
    int start = 0;
    while (print.layout.cells.node(start).label != "start") ++start;
    const auto reach = fewest_steps(count_of(print.sites), start, [&](int node, auto visit) {
        print.for_doorways(print.sites[slot(node)], [&](const doorway& door, direction) {
            if (door.kind == passage_kind::window || (door.kind == passage_kind::valve && door.to == node)) return;
            visit(door.from == node ? door.to : door.from);
        });
    });
    for (const int node : reach.order) map.rooms[slot(print.sites[slot(node)].room)].distance = reach.cost[slot(node)];
}

inline selection treasures_called(const std::vector<std::string>& names, const std::vector<treasure_kind>& all) {
    if (names.empty()) return {};
    return {all, [&](const treasure_kind& each) { return lists(names, each.name); }};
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

        const detail::selection loot = detail::treasures_called(layout.brief.loot, parts->source.treasures);
        const detail::selection& treasures = loot.indices().empty() ? print.supplies.treasures : loot;
        detail::patroller patrols(print, map);
        for (int node = 0; node < count_of(print.sites); ++node) {
            if (print.sites[slot(node)].room < 0) continue;
            detail::excavation dug(print, node, map, from.child(node, 0));
            dug.dig(water);
            const point center = detail::furnisher(print, treasures, node, dug, map, from.child(node, 1)).furnish();
            map.rooms.push_back(detail::room_for(print, node, dug.bounds, center));
            patrols.survey(node, dug.dry);
        }
        for (const detail::doorway& door : print.doorways) detail::cut_through(print, door, map);
        detail::add_passages(print, map);
        detail::add_barriers(print, map);
        patrols.add_all();
        for (std::size_t i = 0; run.counting() && i < map.entities.size(); ++i) {
            if (map.entities[i].role == entity_role::treasure) run.count("treasures/" + map.entities[i].kind);
        }
        return map;
    }
};

} // namespace seedbed::dungeon
