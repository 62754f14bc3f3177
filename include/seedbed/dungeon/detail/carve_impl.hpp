#pragma once

#include <seedbed/core/lookup.hpp>
#include <seedbed/dungeon/carve.hpp>
#include <seedbed/dungeon/detail/blueprint.hpp>
#include <seedbed/dungeon/detail/bodies.hpp>
#include <seedbed/dungeon/detail/check_input.hpp>
#include <seedbed/dungeon/detail/doorways.hpp>
#include <seedbed/dungeon/detail/excavate.hpp>
#include <seedbed/dungeon/detail/furnish.hpp>
#include <seedbed/dungeon/detail/patrols.hpp>
#include <seedbed/dungeon/detail/plots.hpp>
#include <seedbed/dungeon/detail/river.hpp>
#include <seedbed/mission/fixtures.hpp>
#include <seedbed/mission/room_graph.hpp>
#include <seedbed/random/shuffle.hpp>
#include <seedbed/verify/sight.hpp>

#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>

namespace seedbed::dungeon {

namespace detail {

inline void add_sites(blueprint& draft) {
    const plan& layout = draft.layout;
    const bool has_anchors = layout.brief.floors > 1 || layout.brief.is_pinned();
    draft.sites.assign(layout.brief.columns * layout.brief.rows, {});
    draft.doorways.reserve(2 * draft.sites.size());
    for (int node = 0; node < count_of(draft.sites); ++node) {
        site& place = draft.sites[node];
        if (draft.cell(node).used()) place.room = draft.rooms++;
        if (has_anchors && layout.is_centered(draft.first + node)) place.anchor.emplace();
        if (const room_design design = draft.design_of(node); design.template_index >= 0) {
            place.design = &draft.index.templates[design.template_index];
            place.drawing = &place.design->poses[design.pose];
        }
        place.flooded = draft.cell(node).flooded && place.room >= 0 && place.drawing == nullptr;
        place.needs = needs_of(draft, place);
    }
}

inline void add_doorway(blueprint& draft, int edge) {
    const doorway& door = draft.doorways.emplace_back(doorway_for(draft, edge));
    for (const int node : {door.from, door.to}) {
        const auto side = static_cast<int>(door.leaving(node));
        draft.sites[node].doorways[side] = count_of(draft.doorways) - 1;
        draft.sites[node].sides |= 1U << side;
    }
}

inline vector_of<blueprint> lay_out(const catalog& parts, int theme, const plan& layout, seed from) {
    const content& all = parts.source;
    const mission::plan<>& cells = layout.cells;
    stream goals(from.child("goal"));
    const std::string_view goal = one_of(all.themes[theme].goals, goals);
    vector_of<blueprint> drafts;
    drafts.reserve(layout.brief.floors);
    for (int floor = 0; floor < layout.brief.floors; ++floor) {
        drafts.push_back({all, parts.index(), layout, all.themes[theme], parts.index().themes[theme], goal, floor,
                          floor * layout.brief.columns * layout.brief.rows});
        add_sites(drafts.back());
    }
    for (int edge = 0; edge < cells.edge_ids(); ++edge) {
        if (cells.is_passage(edge) && !layout.are_stacked(cells.from(edge), cells.to(edge)))
            add_doorway(drafts[layout.floor_of(cells.from(edge))], edge);
    }
    layout.for_sight_lines([&](int node, int edge) {
        blueprint& draft = drafts[layout.floor_of(node)];
        site& place = draft.sites[node - draft.first];
        place.clear = true;
        doorway& door = draft.doorways[place.doorways[static_cast<int>(
            layout.side(node, cells.from(edge) + cells.to(edge) - node))]];
        if (door.viewer < 0) door.viewer = node - draft.first;
    });
    const grid_lines columns(drafts, direction::east);
    const grid_lines rows(drafts, direction::south);
    for (blueprint& draft : drafts) {
        const seed own = seed_of_floor(from, draft.floor);
        cut_plots(draft, columns, rows, own.child("plots"));
        place_rooms(draft, own.child("rooms"));
        place_doorways(draft, own.child("doorways"));
    }
    return drafts;
}

inline level solid_rock(const blueprint& draft) {
    level map{.theme = draft.theme.name,
              .legend = draft.themed.legend,
              .tiles = {draft.size.x, draft.size.y, draft.index.tiles.rock},
              .decor_legend = draft.index.decor_legend,
              .decor = {draft.size.x, draft.size.y},
              .room_of = {draft.size.x, draft.size.y, -1},
              .round_trip = draft.layout.brief.round_trip,
              .theme_data = draft.theme.data};
    const vector_of<std::string>& cycles = draft.layout.cells.cycles;
    const std::string& pattern =
        draft.floor > 0 && draft.floor < count_of(cycles) ? cycles[draft.floor] : draft.layout.brief.pattern;
    if (const int index = index_named(draft.all.patterns, pattern); index >= 0)
        map.pattern_data = draft.all.patterns[index].data;
    map.floor_number = draft.floor;
    map.difficulty = draft.layout.brief.difficulty;
    map.icons = draft.index.icons;
    map.markers.reserve(4 * draft.sites.size());
    map.entities.reserve(6 * draft.sites.size());
    map.stamps.reserve(draft.sites.size() / 4);
    return map;
}

inline void describe_room(const blueprint& draft, int node, room& made) {
    if (const int index = draft.design_of(node).template_index; index >= 0) {
        const room_template& design = draft.all.templates[index];
        if (!design.role.empty()) made.role = design.role;
        made.kind = design.name;
        made.data = design.data;
        const rooms::pose& pose = draft.sites[node].design->prefab[draft.sites[node].drawing->index];
        made.turns = pose.turns;
        made.mirrored = pose.mirrored;
        return;
    }
    if (draft.sites[node].flooded) {
        made.kind = "lake";
        return;
    }
    const room_shape shape = draft.sites[node].shape;
    if (shape == room_shape::corridor) made.role = name_of(shape);
    made.kind.append(name_of(shape));
    const json_text& data = draft.themed.shape_data[static_cast<int>(shape)];
    if (!data.text.empty()) made.data = data;
}

/// Digs and furnishes each room, and takes note of the ground that patrols walk.
inline void dig_rooms(const blueprint& draft, const river& water, patroller& patrols, level& map, seed from) {
    const vector_of<std::string>& names = draft.layout.brief.loot;
    selection loot;
    if (!names.empty())
        loot = {draft.all.treasures, [&](const treasure_kind& each) { return is_listed(names, each.name); }};
    const selection& treasures = names.empty() ? draft.themed.treasures : loot;
    for (int node = 0; node < count_of(draft.sites); ++node) {
        if (draft.sites[node].room < 0) continue;
        excavation dug(draft, node, map, from.child(node, 0));
        dug.dig(water);
        room& made = map.rooms[draft.sites[node].room];
        made.bounds = dug.bounds;
        made.center = furnisher(draft, treasures, node, dug, map, from.child(node, 1)).furnish();
        describe_room(draft, node, made);
        if (const site& place = draft.sites[node]; place.drawing != nullptr && place.drawing_area() != made.bounds)
            map.stamps.push_back({made.kind, place.drawing_area(), made.turns, made.mirrored});
        patrols.survey(node, dug.dry);
    }
}

inline void add_barriers(const blueprint& draft, level& map) {
    const theme_style& theme = draft.theme;
    for (const doorway& door : draft.doorways) {
        if (door.kind == passage_kind::open) continue;
        mission::add_barrier(
            map, draft.layout.cells, door.edge, draft.all.locks,
            {door.middle(), door.way, door.threshold(door.from), theme.valve, theme.secret, theme.hint});
    }
}

inline void dig_floor(const blueprint& draft, level& map, seed from, const context& run) {
    const bool has_river = stream(from.child("river chance")).chance(draft.theme.river_chance);
    const river water = has_river ? river(draft, from.child("river")) : river();
    lay_river(draft, water, map);
    patroller patrols(draft, map);
    dig_rooms(draft, water, patrols, map, from);
    for (const doorway& door : draft.doorways) cut_through(draft, door, map);
    add_barriers(draft, map);
    patrols.add_all();
    for (int i = 0; run.counting() && i < count_of(map.entities); ++i) {
        if (map.entities[i].role == entity_role::treasure) run.count_use("treasures", map.entities[i].kind);
    }
}

/// Renumbers the parts of the promises by floor, while the first floor still has the whole room graph. Stairs and
/// chutes are no passages of a level, so what is promised of them is left out.
inline void part_promises(const vector_of<blueprint>& drafts, point between_floors, level& map) {
    const auto floor_of = [&](int& index) {
        int floor = 0;
        for (; index >= drafts[floor].rooms; ++floor) index -= drafts[floor].rooms;
        return floor;
    };
    vector_of<level_part> passages;
    array_of<int, most_floors> passed{};
    for (passage way : map.passages) {
        const int floor = floor_of(way.from);
        passages.push_back(way.at == between_floors ? level_part{} : level_part{-1, passed[floor]++, floor});
    }
    for (promise& each : map.promises) {
        each.for_parts([&](level_part& part) {
            if (part.room >= 0) part.floor = floor_of(part.room);
            else part = passages[part.passage];
            if (!part.is_set()) each.what = {};
        });
    }
    std::erase_if(map.promises, [](const promise& each) { return !each.what.is_set(); });
}

/// A template that had to stand in a line of sight, or bars that cannot be seen through, come before the promise.
inline void waive_sight(const blueprint& draft, level& map) {
    bool is_hidden = false;
    for (const doorway& door : draft.doorways) {
        if (door.viewer < 0) continue;
        const int tile = door.is_shore() ? door.terrain : draft.index.tiles.bars;
        is_hidden = is_hidden || (door.kind == passage_kind::window && verify::is_opaque(draft.themed.legend[tile]));
        for (const int node : {door.from, door.to})
            is_hidden = is_hidden || (draft.sites[node].clear && draft.sites[node].drawing != nullptr);
    }
    for (promise& each : map.promises) {
        if (is_hidden && each.kind == promise_kind::seen) each.required = false;
    }
}

/// Gives each floor its part of the room graph. Stairs and chutes are entities, and no passages.
inline void add_room_graphs(const vector_of<blueprint>& drafts, level& map) {
    const plan& layout = drafts[0].layout;
    constexpr point between_floors{-1, -1};
    array_of<int, most_floors> passed{}; // each floor's doorways are in the order of their edges
    mission::add_room_graph(map, layout.cells, [&](int edge) {
        if (layout.are_stacked(layout.cells.from(edge), layout.cells.to(edge))) return between_floors;
        const int floor = layout.floor_of(layout.cells.from(edge));
        return drafts[floor].doorways[passed[floor]++].middle();
    });
    if (map.floor_count() == 1) return;
    part_promises(drafts, between_floors, map);
    std::erase_if(map.passages, [&](const passage& way) { return way.at == between_floors; });
    for (int floor = map.floor_count() - 1; floor > 0; --floor) {
        level& own = map.floor(floor);
        const int first = count_of(map.rooms) - drafts[floor].rooms;
        own.rooms.assign(std::make_move_iterator(map.rooms.begin() + first), std::make_move_iterator(map.rooms.end()));
        map.rooms.resize(first);
        own.passages.reserve(drafts[floor].doorways.size());
        for (const passage& way : map.passages) {
            if (way.from >= first)
                own.passages.push_back({way.from - first, way.to - first, way.kind, way.at, way.cycle});
        }
        std::erase_if(map.passages, [&](const passage& way) { return way.from >= first; });
    }
}

} // namespace detail

SEEDBED_FUNC result<level> carve::operator()(const plan& layout, seed from, context& run) const {
    const result<int> theme = detail::check_plan(parts, layout, detail::plan_locks::resolved);
    if (!theme) return theme.error();
    const vector_of<detail::blueprint> drafts = detail::lay_out(*parts, *theme, layout, from);
    level map = detail::solid_rock(drafts[0]);
    map.more_floors.reserve(drafts.size() - 1);
    for (int floor = 1; floor < count_of(drafts); ++floor) map.more_floors.push_back(detail::solid_rock(drafts[floor]));
    detail::add_room_graphs(drafts, map);
    for (const detail::blueprint& draft : drafts) {
        if (auto over = run.spend(std::int64_t{200} * count_of(draft.sites))) return *over;
        detail::waive_sight(draft, map);
        detail::dig_floor(draft, map.floor(draft.floor), seed_of_floor(from, draft.floor), run);
    }
    mission::link_locks(map);
    return map;
}

} // namespace seedbed::dungeon
