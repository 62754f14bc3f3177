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
    const auto cell_of = [&](int node) { return point{node % drawn.columns, node / drawn.columns}; };
    if (steps_between(cell_of(drawn.cells.from(edge)), cell_of(drawn.cells.to(edge))) != 1)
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
    if (const fault flaw = mission::check(drawn.cells)) return bad_input("there is ", flaw->message);
    for (int edge = 0; edge < drawn.cells.edge_ids(); ++edge) {
        const std::string_view unfit = drawn.cells.is_passage(edge) ? unfit_part(drawn, edge) : "";
        if (!unfit.empty()) return failure("the plan has ", unfit, ", which cannot be built; change its rules");
    }
    return {};
}

/// A theme for each region. None comes again until all have been used, and then not beside itself if that can be.
inline vector_of<int> pick_themes(const catalog& content, const progress& played, seed from) {
    vector_of<int> themes;
    std::uint64_t used = 0;
    for (const int parent : played.parents) {
        const seed own = from.child(count_of(themes));
        const auto is_new = [&](int theme) { return (used >> theme & 1U) == 0; };
        int theme = content.any_theme.pick(own, is_new);
        if (theme < 0) {
            used = std::uint64_t{1} << themes[parent];
            theme = content.any_theme.pick(own, is_new);
        }
        themes.push_back(theme < 0 ? themes[parent] : theme);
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
    const vector_of<int> themes = detail::pick_themes(*content, *played, from.child("themes"));
    detail::room_fitter fitter(*content, drawn, *played, themes, from.child("templates"));
    if (auto wrong = detail::lock_settler(*content, drawn.cells, fitter, *played).settle(from.child("locks"), run))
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
    // The spawner fills a level's markers for one theme, so it is shown those of one theme at a time.
    vector_of<marker> left = std::exchange(map.markers, {});
    vector_of<marker> done;
    done.reserve(left.size());
    const std::string own_theme = map.theme;
    for (int first = 0, end = 0; first < count_of(left); first = end) {
        map.theme = theme_at(left[first].at);
        while (end < count_of(left) && theme_at(left[end].at) == map.theme)
            map.markers.push_back(std::move(left[end++]));
        if (auto wrong = content->spawner->fill(map, {}, from.child(first), run)) return *wrong;
        for (marker& each : map.markers) done.push_back(std::move(each));
        map.markers.clear();
    }
    map.markers = std::move(done);
    map.theme = own_theme;
    return map;
}

} // namespace seedbed::metroidvania
