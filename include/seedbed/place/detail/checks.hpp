#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/mission/check.hpp>
#include <seedbed/place/detail/tables.hpp>
#include <seedbed/place/draft.hpp>

#include <algorithm>
#include <string_view>

namespace seedbed::place::detail {

/// The smallest side of a map that the stages can work on.
inline constexpr int shortest_map_side = 16;

inline tile_id highest_tile(span_of<const tile_id> tiles) {
    // Blocks of a known length are vectorised.
    constexpr int block = 32;
    array_of<tile_id, block> highest{};
    int at = 0;
    for (; at + block <= count_of(tiles); at += block) {
        for (int i = 0; i < block; ++i) highest[i] = greater(highest[i], tiles[at + i]);
    }
    for (; at < count_of(tiles); ++at) highest[0] = greater(highest[0], tiles[at]);
    return *std::ranges::max_element(highest);
}

inline fault check_tiles(const level& map) {
    if (!map.tiles.empty() && highest_tile(map.tiles.tiles()) < count_of(map.legend) &&
        count_of(map.legend) <= most_tile_kinds)
        return {};
    return bad_input("the place has no tiles, or a tile that is not in its legend; keep the two in step");
}

inline std::string_view flaw_in_plan(const draft& work) {
    const plan_graph& plan = work.plan;
    const rect map = work.zones.bounds();
    if (plan.node_ids() <= first_cell) return "its plan has no cells";
    for (int id = 0; id < plan.node_ids(); ++id) {
        if (!plan.has_node(id)) return "a node was removed from its plan";
        if (!map.contains(plan.node(id).anchor)) return "a node of its plan lies off the map";
    }
    for (int id = 0; id < plan.edge_ids(); ++id) {
        if (!plan.has_edge(id)) return "an edge was removed from its plan";
        if (!map.contains(plan.edge(id).at)) return "an edge of its plan lies off the map";
    }
    const rect yard = plan.node(yard_node).bounds;
    if (yard.inset(1).empty() || yard.clipped(map) != yard) return "its yard does not lie on the map";
    const auto is_cell = [&](int id) { return id >= first_cell && id < plan.node_ids(); };
    if (work.entries.empty() || work.entries.size() != work.brief.routes.size() ||
        !std::ranges::all_of(work.entries, is_cell))
        return "it does not have a cell for each route";
    return {};
}

inline std::string_view flaw_in_draft(const content& all, const draft& work) {
    const auto has = [](const auto& list, int index) { return index >= 0 && index < count_of(list); };
    if (!has(all.templates, work.style) || !has(all.biomes, work.biome) ||
        (work.is_ring() ? !has(all.precincts, work.precinct) : !has(all.structures, work.structure)))
        return "its template, biome, precinct or structure is not in the catalog";
    const rect map = work.zones.bounds();
    if (lesser(map.width, map.height) < shortest_map_side) return "its map is too small";
    if (work.map.tiles.bounds() != map || work.map.decor.bounds() != map || work.taken.bounds() != map ||
        (!work.is_ring() && work.sketched.bounds() != map))
        return "its grids differ in size";
    if (work.map.legend.size() < all.tiles.size()) return "its legend is not the catalog's";
    const auto is_on_map = [&](point at) { return map.contains(at); };
    if (!is_on_map(work.heart_entry) || !std::ranges::all_of(work.prize_spots, is_on_map))
        return "a spot lies off the map";
    return flaw_in_plan(work);
}

/// Checks what every stage counts on, since a game's own stage may have changed the draft.
inline fault check_draft(const shared_catalog& parts, const draft& work) {
    if (auto wrong = check_catalog(parts)) return wrong;
    const std::string_view flaw = flaw_in_draft(parts->source, work);
    if (flaw.empty()) return check_tiles(work.map);
    return bad_input("the draft cannot be built on: ", flaw, "; start from one that the stage \"site\" made");
}

/// For the stages that need the plan's rules to have run.
inline fault check_settled(const draft& work) {
    const plan_graph& plan = work.plan;
    if (!plan.is_room(yard_node) || !plan.is_room(heart_node) || !plan.is_room(vault_node))
        return bad_input("the draft's plan lacks its yard, heart or vault; label none of them \"wild\"");
    const fault wrong = mission::check_plan(plan);
    return wrong ? bad_input("the draft has ", wrong->message, ", or run the stage \"plan\" first") : fault{};
}

} // namespace seedbed::place::detail
