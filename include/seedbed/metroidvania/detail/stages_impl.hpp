#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/metroidvania/detail/level_builder.hpp>
#include <seedbed/metroidvania/detail/settle_locks.hpp>
#include <seedbed/metroidvania/stages.hpp>
#include <seedbed/mission/check.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

namespace seedbed::metroidvania {

namespace detail {

/// What a passage asks for that a view from the side does not have. Empty if nothing.
inline std::string_view unfit_part(const plan& drawn, int edge) {
    const mission::passage& way = drawn.cells.edge(edge);
    if (steps_between(drawn.cell_of(drawn.cells.from(edge)), drawn.cell_of(drawn.cells.to(edge))) != 1)
        return "a passage between cells that are not neighbors";
    if (way.label == "secret" || way.label == "window") return "a secret or a window";
    if (!is_locked(way.kind())) return {};
    const mission::room& holder = drawn.cells.node(way.key);
    if (holder.label == "start" || holder.label == "goal") return "a key in the start or the goal";
    return way.second_key >= 0 || way.shuts != 0 ? "a lock with second_key or shuts" : "";
}

inline fault check_plan(const plan& drawn) {
    if (auto wrong = validate(outline{drawn.columns, drawn.rows}, "plan")) return wrong;
    if (drawn.cells.node_ids() != drawn.columns * drawn.rows)
        return bad_input("the plan does not have one node for each cell; add void nodes for those that are unused");
    if (const fault flaw = mission::check_plan(drawn.cells)) return bad_input("there is ", flaw->message);
    for (int edge = 0; edge < drawn.cells.edge_ids(); ++edge) {
        const std::string_view unfit = drawn.cells.is_passage(edge) ? unfit_part(drawn, edge) : "";
        if (!unfit.empty()) return failure("the plan has ", unfit, ", which cannot be built; change its rules");
    }
    return {};
}

/// A theme for each region. None comes again until all have been used, and then not beside itself if that can be.
inline vector_of<int> pick_themes(const catalog& content, const plan& drawn, const progress& played, seed from) {
    vector_of<int> themes;
    std::uint64_t used = 0;
    for (int region = 0; region < played.regions; ++region) {
        const auto pick_but = [&](std::uint64_t barred) {
            return content.any_theme.pick(from.child(region), [&](int theme) { return (barred >> theme & 1U) == 0; });
        };
        int theme = pick_but(used);
        if (theme < 0) {
            std::uint64_t beside = 0;
            for (const int node : played.order) {
                for (const auto link : drawn.cells.links(node)) {
                    const int other = played.region[link.other];
                    if (played.region[node] == region && other >= 0 && other < region)
                        beside |= std::uint64_t{1} << themes[other];
                }
            }
            theme = pick_but(beside);
        }
        themes.push_back(theme < 0 ? pick_but(0) : theme);
        used |= std::uint64_t{1} << themes.back();
    }
    return themes;
}

} // namespace detail

SEEDBED_FUNC result<plan> plan_mission::operator()(const outline& shape, seed from, context& run) const {
    if (auto wrong = validate(shape, "metroidvania")) return *wrong;
    result<mission::plan<>> cells =
        (*content->planner)({.columns = shape.columns, .rows = shape.rows, .pattern = shape.pattern}, from, run);
    if (!cells) return cells.error();
    return plan{shape.columns, shape.rows, *std::move(cells)};
}

SEEDBED_FUNC result<level> build_rooms::operator()(plan drawn, seed from, context& run) const {
    if (auto wrong = detail::check_plan(drawn)) return *wrong;
    const point cell = content->cell();
    if (auto wrong = run.spend(std::int64_t{drawn.columns} * drawn.rows * cell.x * cell.y)) return *wrong;
    const result<detail::progress> played = detail::play_plan(drawn.cells);
    if (!played) return played.error();
    detail::face_locks(drawn.cells, *played);
    const vector_of<int> themes = detail::pick_themes(*content, drawn, *played, from.child("themes"));
    detail::room_fitter fitter(*content, drawn, *played, themes, from.child("templates"));
    if (auto wrong = detail::lock_settler(*content, drawn, fitter, *played).settle(from.child("locks"), run))
        return *wrong;
    fitter.fill();
    return detail::level_builder(*content, drawn, *played, fitter, run).build(themes, from.child("contents"));
}

SEEDBED_FUNC result<level> populate_regions::operator()(level map, seed from, context& run) const {
    const auto theme_at = [&](point at) -> std::string_view {
        const int room = map.room_of.get(at, -1);
        const int region = room >= 0 && room < count_of(map.rooms) ? map.rooms[room].region : -1;
        return region >= 0 && region < count_of(map.regions) ? map.regions[region].theme : std::string_view();
    };
    // The spawner works for one theme, so it is shown one run of markers at a time.
    const span_of<const marker> markers(map.markers);
    for (int first = 0, end = 0; first < count_of(markers); first = end) {
        const std::string_view theme = theme_at(markers[first].at);
        while (end < count_of(markers) && theme_at(markers[end].at) == theme) ++end;
        const spawn::site region{{map.tiles.width(), map.tiles.height()},
                                 markers.subspan(first, end - first),
                                 map.rooms,
                                 map.entities,
                                 theme,
                                 map.room_of.empty() ? nullptr : &map.room_of};
        const auto chosen = content->spawner->choose(region, {}, from.child(first), run);
        if (!chosen) return chosen.error();
        for (const spawn::placement& each : *chosen) {
            const marker& mark = region.markers[each.marker];
            const bool is_enemy = mark.holds == entity_role::enemy;
            const spawn::creature& kind =
                (is_enemy ? content->spawner->enemies() : content->spawner->traps())[each.entry];
            entity& made = map.add(mark.holds, mark.at, kind.name, mark.facing);
            made.cost = kind.cost;
            made.data = kind.data;
        }
    }
    return map;
}

} // namespace seedbed::metroidvania
