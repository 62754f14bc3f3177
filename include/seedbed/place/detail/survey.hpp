#pragma once

#include <seedbed/core/path.hpp>
#include <seedbed/place/detail/setting.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <cstdint>

// Divides the land into bands, across and down. The precinct takes a block in the middle, water takes whole bands,
// and each other crossing of two bands is a cell of the plan.

namespace seedbed::place::detail {

enum class band_use : std::uint8_t { open, river, sea };

struct band {
    int size = 0;
    band_use use = band_use::open;
    bool in_block = false;
    int from = 0;
};

inline constexpr int usual_band = 8;
inline constexpr int side_river_band = 11;

/// How many tiles the sea takes on one side. A jetty needs more.
inline int sea_band(const outline& brief, direction side) {
    if (brief.landing == side) return 11;
    return brief.coast == side ? 9 : 0;
}

class survey {
public:
    /// `block` is the size of the precinct with its walls.
    survey(const outline& brief, const setting& with, point block, stream& source) {
        array_of<int, 4> depths{{1, 1, 1, 1}};
        for (int extra = 0; extra < with.style.surround; ++extra) {
            // The first sets the focal point back from the start. The others keep the map wider than it is high.
            const int across = block.x + usual_band * (depths[1] + depths[3]);
            const int down = block.y + usual_band * (depths[0] + depths[2]);
            const direction side =
                turned(across < down + usual_band ? direction::east : direction::north, 2 * source.below(2));
            ++depths[static_cast<std::size_t>(extra == 0 ? brief.routes.front() : side)];
        }
        for (const direction last : {direction::east, direction::south}) {
            auto& line = bands_[is_horizontal(last) ? 0 : 1];
            line.reserve(16);
            add_side(line, brief, with, opposite(last), depths, source);
            std::reverse(line.begin(), line.end());
            const bool split = is_astride(with) && is_horizontal(*brief.river) == is_horizontal(last);
            add_block(line, is_horizontal(last) ? block.x : block.y, split);
            add_side(line, brief, with, last, depths, source);
            for (std::size_t i = 1; i < line.size(); ++i) line[i].from = line[i - 1].from + line[i - 1].size;
        }
    }

    static bool is_astride(const setting& with) { return with.style.river && with.precinct.astride; }

    const vector_of<band>& columns() const { return bands_[0]; }
    const vector_of<band>& rows() const { return bands_[1]; }

    /// The band of the river or of the sea, which lies toward `side`.
    const band& water(band_use use, direction side) const {
        const vector_of<band>& line = is_horizontal(side) ? columns() : rows();
        if (use == band_use::river) return *std::ranges::find(line, use, &band::use);
        return side == direction::east || side == direction::south ? line.back() : line.front();
    }

    point size() const {
        return {columns().back().from + columns().back().size, rows().back().from + rows().back().size};
    }

    point block_corner() const {
        return {std::ranges::find_if(columns(), &band::in_block)->from,
                std::ranges::find_if(rows(), &band::in_block)->from};
    }

    /// Adds the cells to a plan, with the edges between them.
    void add_cells(plan_graph& plan) {
        nodes_ = grid<int>(count_of(columns()), count_of(rows()), -1);
        for (int y = 0; y < nodes_.height(); ++y) {
            for (int x = 0; x < nodes_.width(); ++x) {
                const band& column = columns()[x];
                const band& row = rows()[y];
                if (column.use != band_use::open || row.use != band_use::open || (column.in_block && row.in_block))
                    continue;
                const rect bounds{column.from, row.from, column.size, row.size};
                nodes_[{x, y}] = plan.add_node();
                plan.node(nodes_[{x, y}]).bounds = bounds;
                plan.node(nodes_[{x, y}]).anchor = bounds.center();
                join(plan, {x, y}, {1, 0}, x > 0 && columns()[x - 1].use == band_use::river);
                join(plan, {x, y}, {0, 1}, y > 0 && rows()[y - 1].use == band_use::river);
            }
        }
    }

    /// The first cell on the way from a tile in the block toward a side, or -1 if that way runs down the river.
    int cell_beyond(point from, direction side) const {
        for (point at{band_at(columns(), from.x), band_at(rows(), from.y)}; nodes_.contains(at); at = at + step(side)) {
            if (nodes_[at] >= 0) return nodes_[at];
        }
        return -1;
    }

    /// A cell on one edge of the land, and not in its corner if that can be helped.
    int cell_on_edge(direction side, stream& source) const {
        const point end = size() - point{1, 1};
        for (;;) {
            const int along = is_horizontal(side) ? end.y : end.x;
            const int at = source.between(along / 6, along - along / 6);
            const point edge = is_horizontal(side) ? point{side == direction::west ? 0 : end.x, at}
                                                   : point{at, side == direction::north ? 0 : end.y};
            if (const int cell = cell_beyond(edge, opposite(side)); cell >= 0) return cell;
        }
    }

private:
    static int band_at(const vector_of<band>& line, int at) {
        int index = 0;
        while (index + 1 < count_of(line) && line[index + 1].from <= at) ++index;
        return index;
    }

    /// Adds the bands of one side, from the block outward.
    static void add_side(vector_of<band>& line, const outline& brief, const setting& with, direction side,
                         const array_of<int, 4>& depths, stream& source) {
        const bool has_river = brief.river == side && !is_astride(with);
        const bool crossed = has_river && with.style.river;
        for (int i = 0; i < greater(depths[static_cast<std::size_t>(side)], crossed ? 2 : 1); ++i) {
            if (crossed && i == 1) line.push_back({15, band_use::river});
            line.push_back({crossed && i == 0 ? 6 : source.between(usual_band - 1, usual_band + 1)});
        }
        if (has_river && !crossed) line.push_back({side_river_band, band_use::river});
        if (const int size = sea_band(brief, side); size > 0) line.push_back({size, band_use::sea});
    }

    static void add_block(vector_of<band>& line, int size, bool split) {
        if (split) {
            const int bank = greater(6, (size - 14) / 2);
            line.insert(
                line.end(),
                {{bank, band_use::open, true}, {size - 2 * bank, band_use::river, true}, {bank, band_use::open, true}});
            return;
        }
        const int count = (size + usual_band / 2) / usual_band;
        for (int i = 0; i < count; ++i)
            line.push_back({size * (i + 1) / count - size * i / count, band_use::open, true});
    }

    void join(plan_graph& plan, point cell, point way, bool wet) const {
        const int before = nodes_.get(cell - way * (wet ? 2 : 1), -1);
        if (before < 0) return;
        plan_link link(wet ? grammar::label("river") : grammar::label("gap"));
        link.wet = wet;
        plan.add_edge(before, nodes_[cell], link);
    }

    array_of<vector_of<band>, 2> bands_;
    grid<int> nodes_;
};

/// Sets a field of each cell to its distance from the nearest of some cells.
inline void measure_from(plan_graph& plan, span_of<const int> starts, int plan_node::* distance) {
    const path_tree<int> tree = fewest_steps(plan.node_ids(), starts, [&](int node, auto visit) {
        for (const auto link : plan.links(node)) {
            if (link.other >= first_cell) visit(link.other);
        }
    });
    for (const int node : tree.order) plan.node(node).*distance = tree.cost[node];
}

} // namespace seedbed::place::detail
