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

#include <cstdint>
#include <string>

namespace seedbed::dungeon {

namespace detail {

inline blueprint lay_out(const catalog& parts, int theme, const plan& layout, seed from) {
    const content& all = parts.source;
    stream goals(from.child("goal"));
    blueprint draft{all,
                    parts.index(),
                    layout,
                    all.themes[theme],
                    parts.index().themes[theme],
                    one_of(all.themes[theme].goals, goals)};
    draft.sites.resize(layout.cells.node_ids());
    for (int node = 0; node < layout.cells.node_ids(); ++node) {
        site& place = draft.sites[node];
        if (layout.cells.node(node).used()) place.room = draft.rooms++;
        const room_design design = layout.design_of(node);
        if (design.template_index < 0) continue;
        place.design = &draft.index.templates[design.template_index];
        place.drawing = &place.design->poses[design.pose];
    }
    draft.doorways.reserve(layout.cells.edge_ids());
    for (int edge = 0; edge < layout.cells.edge_ids(); ++edge) {
        if (!layout.cells.is_passage(edge)) continue;
        const doorway& door = draft.doorways.emplace_back(doorway_for(draft, edge));
        for (const int node : {door.from, door.to}) {
            const auto side = static_cast<int>(door.leaving(node));
            draft.sites[node].doorways[side] = count_of(draft.doorways) - 1;
            draft.sites[node].sides |= 1U << side;
        }
    }
    cut_plots(draft, from.child("plots"));
    place_rooms(draft, from.child("rooms"));
    place_doorways(draft, from.child("doorways"));
    return draft;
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
    const auto& patterns = draft.all.patterns;
    if (const int index = index_named(patterns, draft.layout.brief.pattern); index >= 0) {
        map.pattern_data = patterns[index].data;
    }
    map.icons = draft.all.icons;
    map.markers.reserve(4 * draft.sites.size());
    map.entities.reserve(6 * draft.sites.size());
    return map;
}

inline void describe_room(const blueprint& draft, int node, room& made) {
    if (const int index = draft.layout.design_of(node).template_index; index >= 0) {
        const room_template& design = draft.all.templates[index];
        if (!design.role.empty()) made.role = design.role;
        made.kind = design.name;
        made.data = design.data;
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
    mission::link_locks(map);
}

} // namespace detail

SEEDBED_FUNC result<level> carve::operator()(const plan& layout, seed from, context& run) const {
    const result<int> theme = detail::check_plan(parts, layout, detail::plan_locks::resolved);
    if (!theme) return theme.error();
    if (auto over = run.spend(std::int64_t{200} * layout.cells.node_ids())) return *over;
    const detail::blueprint draft = detail::lay_out(*parts, *theme, layout, from);
    level map = detail::solid_rock(draft);
    int passed = 0; // the doorways are in the order of their edges
    mission::add_room_graph(map, layout.cells, [&](int /*edge*/) { return draft.doorways[passed++].middle(); });

    const bool has_river = stream(from.child("river chance")).chance(draft.theme.river_chance);
    const detail::river water = has_river ? detail::river(draft, from.child("river")) : detail::river();
    detail::lay_river(draft, water, map);
    detail::patroller patrols(draft, map);
    detail::dig_rooms(draft, water, patrols, map, from);
    for (const detail::doorway& door : draft.doorways) detail::cut_through(draft, door, map);
    detail::add_barriers(draft, map);
    patrols.add_all();
    for (int i = 0; run.counting() && i < count_of(map.entities); ++i) {
        if (map.entities[i].role == entity_role::treasure) run.count_use("treasures", map.entities[i].kind);
    }
    return map;
}

} // namespace seedbed::dungeon
