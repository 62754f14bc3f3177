#pragma once

#include <seedbed/carve/canvas.hpp>
#include <seedbed/carve/chart.hpp>
#include <seedbed/carve/detail/cuts.hpp>
#include <seedbed/carve/detail/flood.hpp>
#include <seedbed/carve/regions.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace seedbed::carve {

namespace detail {

/// The first place of a random run, or -1 if there is none.
inline int any_run_in(const bit_grid& open, stream& source) {
    const auto starts = [&](int index) { return open.word(index) - open.west(index); };
    int count = 0;
    for (int index = open.first_word(); index < open.end_word(); ++index) count += starts(index).count();
    if (count == 0) return -1;
    for (int index = open.first_word(), skipped = source.below(count);; ++index) {
        for (const int column : starts(index)) {
            if (skipped-- == 0) return index * bit_row::width + column;
        }
    }
}

/// Spreads `reach` from a random place in the largest region.
inline fault spread_in_largest(const bit_grid& open, bool diagonals, flood& reach, stream& source, step_meter& meter) {
    const int drawn = any_run_in(open, source);
    if (drawn < 0) return failure("the grid has no open tile; carve it first");
    // Most grids are in one piece, and then no regions are needed.
    if (!reach.spread_from(drawn) || 2 * reach.count() > open.count()) return meter.stopped();
    const regions found = regions_of(open, diagonals, meter);
    if (meter.is_over()) return meter.stopped();
    int run = 0;
    while (found.runs[run].first != drawn) ++run;
    for (const int largest = found.largest(); found.runs[run].region != largest;)
        run = (run + 1) % count_of(found.runs);
    reach.spread_from(found.runs[run].first);
    return meter.stopped();
}

/// Settles the start and the goal, and leaves `reach` spread from the start.
inline fault find_ends(const survey& asked, const bit_grid& open, flood& reach, chart& made, stream& source,
                       step_meter& meter) {
    for (const auto& [name, at] : {std::pair{"start", asked.start}, std::pair{"goal", asked.goal}}) {
        if (at && !open.has(*at))
            return bad_input("the ", name, " at ", at->x, ',', at->y, " is on no open tile; move it");
    }
    if (asked.start && asked.start == asked.goal) return bad_input("the start and the goal are one tile; move one");
    if (!asked.start && !asked.goal) {
        if (auto wrong = spread_in_largest(open, asked.diagonals, reach, source, meter)) return wrong;
    } else if (!asked.start && !reach.spread_from(open.place_of(*asked.goal))) {
        return meter.stopped();
    }
    const int start = asked.start ? open.place_of(*asked.start) : reach.farthest();
    if (!reach.measure_from(start)) return meter.stopped();
    made.start = open.point_at(start);
    const int farthest = asked.goal_among ? reach.farthest_among(*asked.goal_among) : reach.farthest();
    made.goal = asked.goal.value_or(open.point_at(farthest));
    if (made.goal == made.start)
        return failure("no step leads on from ", made.start.x, ',', made.start.y, "; open more tiles");
    if (reach.reached(open.place_of(made.goal))) return {};
    return failure("no way leads from the start at ", made.start.x, ',', made.start.y, " to the goal at ", made.goal.x,
                   ',', made.goal.y, "; join the regions first");
}

/// Turns the pieces between cuts into the areas of a chart.
class area_drawer {
public:
    area_drawer(const bit_grid& open, const flood& reach, chart& made, step_meter& meter)
        : open_(open), reach_(reach), made_(made), meter_(meter) {}

    /// `piece_at` is the pieces by place.
    void add_areas(const regions& pieces, span_of<const int> piece_at, disjoint_sets& sets) {
        const vector_of<extent> extents = extents_of(pieces);
        node_of_.assign(pieces.sizes.size(), -1);
        meter_.repeat(count_of(extents), 16, [&](int piece) {
            const extent& own = extents[piece];
            if (!reach_.reached(own.place)) return;
            int& node = node_of_[sets.root_of(piece)];
            if (node < 0) node = add_area(own.least);
            node_of_[piece] = node;
            widen(node, spanning(own.least, own.most), pieces.sizes[piece]);
        });

        // A wall's place has 0, and a piece's a number below that.
        vector_of<std::int16_t> nodes(node_of_.size() + 1, -1);
        std::int16_t* const node_at = &nodes.back();
        meter_.repeat(count_of(node_of_),
                      [&](int piece) { node_at[~piece] = static_cast<std::int16_t>(node_of_[piece]); });
        made_.area_of = {open_.width(), open_.height()};
        meter_.repeat(open_.height(), open_.width(), [&](int y) {
            const int* place = &piece_at[open_.place_of({0, y})];
            SEEDBED_UNROLL
            for (std::int16_t& each : made_.area_of.row(y)) each = node_at[*place++];
        });
    }

    void add_chokepoints(span_of<const cut> cuts) {
        meter_.repeat(count_of(cuts), 16, [&](int index) {
            const cut& each = cuts[index];
            const int from = node_of_[each.before];
            if (from < 0) return;
            const point first = open_.point_at(each.first);
            const bool is_row = each.along == 1;
            const rect tiles{first.x, first.y, is_row ? each.width : 1, is_row ? 1 : each.width};
            claim(from, tiles);
            if (from != node_of_[each.after])
                link(from, node_of_[each.after], tiles, is_row ? direction::south : direction::east);
        });
    }

    /// Centers lie in the pieces, and so never on a chokepoint.
    void find_centers(const regions& pieces) {
        // For each area, the least gap above the first place that has it.
        vector_of<std::int64_t> best(made_.plan.node_ids(), INT64_MAX);
        vector_of<point> middles(best.size());
        for (int node = 0; node < count_of(best); ++node) middles[node] = made_.plan.node(node).bounds.center();
        for_each_run(pieces, [&](const tile_run& run, point first) {
            const int node = node_of_[run.region];
            if (node < 0) return;
            const int along = clamped(middles[node].x - first.x, 0, run.length() - 1);
            const std::int64_t gap = steps_between(first + point{along, 0}, middles[node]);
            best[node] = lesser(best[node], gap << 32 | (run.first + along));
        });
        for (int node = 0; node < count_of(best) && !meter_.is_over(); ++node)
            made_.plan.node(node).center = open_.point_at(static_cast<int>(best[node] & INT32_MAX));
    }

    void find_nooks(const bit_grid& uncut) {
        reach_.for_each_dead_end([&](int place) {
            if (!uncut.has(place)) return;
            const point at = open_.point_at(place);
            if (at != made_.goal && at != made_.start) made_.plan.node(made_.area_of[at]).nook = at;
        });
    }

    void label_ends() {
        const int start = made_.area_of[made_.start];
        if (start == made_.area_of[made_.goal]) {
            const int goal = add_area(made_.goal);
            --made_.plan.node(start).size;
            if (made_.plan.node(start).center == made_.goal) made_.plan.node(start).center = made_.start;
            claim(goal, spanning(made_.goal, made_.goal));
            link(start, goal, {made_.goal.x, made_.goal.y, 0, 0}, heading(made_.start, made_.goal));
        }
        made_.plan.node(start).label = "start";
        made_.plan.node(made_.area_of[made_.goal]).label = "goal";
    }

private:
    /// The corners of a piece's bounds, and one of its places.
    struct extent {
        point least{INT32_MAX, INT32_MAX};
        point most{};
        int place = 0;
    };

    /// Calls `visit(run, its first tile)` for each run.
    template <class Visit> void for_each_run(const regions& pieces, Visit visit) {
        meter_.repeat(count_of(pieces.runs), 8,
                      [&](int index) { visit(pieces.runs[index], open_.point_at(pieces.runs[index].first)); });
    }

    vector_of<extent> extents_of(const regions& pieces) {
        vector_of<extent> all(pieces.sizes.size());
        for_each_run(pieces, [&](const tile_run& run, point first) {
            extent& own = all[run.region];
            own.least = {lesser(own.least.x, first.x), lesser(own.least.y, first.y)};
            own.most = {greater(own.most.x, first.x + run.length() - 1), first.y};
            own.place = run.first;
        });
        return all;
    }

    int add_area(point first) {
        area added;
        added.label = "room";
        added.bounds = spanning(first, first);
        added.center = first;
        return made_.plan.add_node(added);
    }

    void widen(int node, rect bounds, int tiles) {
        area& own = made_.plan.node(node);
        own.bounds = joined_bounds(own.bounds, bounds);
        own.size += tiles;
    }

    void claim(int node, rect tiles) {
        widen(node, tiles, tiles.width * tiles.height);
        made_.area_of.fill(tiles, static_cast<std::int16_t>(node));
    }

    void link(int from, int to, rect tiles, direction facing) {
        chokepoint way;
        way.label = "path";
        way.tiles = tiles;
        way.facing = facing;
        made_.plan.add_edge(from, to, way);
    }

    const bit_grid& open_;
    const flood& reach_;
    chart& made_;
    step_meter& meter_;
    vector_of<int> node_of_; ///< For each piece, or -1 if it is out of reach.
};

} // namespace detail

SEEDBED_FUNC result<chart> survey::chart_of(const bit_grid& open, seed from, context& run) const {
    if (auto wrong = validate(*this, "survey")) return *wrong;
    if (auto wrong = check_size(open.width(), open.height())) return *wrong;
    step_meter meter(run);
    stream source(from);
    chart made;
    detail::flood reach(open, diagonals, meter);
    if (auto wrong = detail::find_ends(*this, open, reach, made, source, meter)) return *wrong;

    const std::pair ends{open.place_of(made.start), open.place_of(made.goal)};
    bit_grid uncut = open;
    vector_of<detail::cut> cuts = detail::make_cuts(uncut, max_width, ends, meter);
    const regions pieces = regions_of(uncut, diagonals, meter);
    const vector_of<int> piece_at = pieces.by_place(open.places(), meter);
    meter.repeat(count_of(cuts), 8, [&](int index) {
        detail::cut& each = cuts[index];
        each.before = ~piece_at[each.first - each.across];
        each.after = ~piece_at[each.first + each.across];
    });
    if (const fault& over = meter.stopped()) return *over;

    // A level numbers its rooms in 16 bits, so those of a huge one are larger.
    const int least = greater(min_area, reach.count() / 32'000 + 1);
    disjoint_sets sets =
        detail::merge_small(cuts, pieces.sizes, least, {~piece_at[ends.first], ~piece_at[ends.second]}, source, meter);
    if (const fault& over = meter.stopped()) return *over;

    detail::area_drawer drawer(open, reach, made, meter);
    made.plan.reserve(lesser(count_of(pieces.sizes), 64), lesser(count_of(cuts), 128));
    drawer.add_areas(pieces, piece_at, sets);
    drawer.add_chokepoints(cuts);
    drawer.find_centers(pieces);
    drawer.find_nooks(uncut);
    if (const fault& over = meter.stopped()) return *over;
    drawer.label_ends();
    return made;
}

} // namespace seedbed::carve
