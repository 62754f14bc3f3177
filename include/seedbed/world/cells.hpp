#pragma once

#include <seedbed/core/integer.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/geometry/diagram.hpp>
#include <seedbed/geometry/lattice.hpp>
#include <seedbed/world/map.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

// What the stages share: the way between a map and its diagrams, and searches over its cells.

namespace seedbed::world::detail {

using geometry::distance_between;
using geometry::squared_distance;

/// A map's box as a lattice, which has a whole number of steps to the unit.
class frame {
public:
    explicit frame(const map& land)
        : box_(*geometry::lattice::make(land.width, land.height)),
          shift_(std::countr_zero(static_cast<unsigned>(box_.extent().x / land.width))) {}

    const geometry::lattice& box() const { return box_; }

    /// The nearest point of the map.
    point in_units(point steps) const {
        const int half = 1 << shift_ >> 1;
        return {(steps.x + half) >> shift_, (steps.y + half) >> shift_};
    }

    /// The diagram of the places of some cells, which lie on the map.
    template <class Cell> geometry::diagram diagram_of(const std::vector<Cell>& cells) const {
        std::vector<point> points(cells.size());
        for (std::size_t i = 0; i < cells.size(); ++i) points[i] = cells[i].at * (1 << shift_);
        return *geometry::diagram::make(box_, std::move(points));
    }

private:
    geometry::lattice box_;
    int shift_;
};

/// The outlines of a map's fine cells.
inline fine_outlines outlines_of(const map& land) {
    const frame whole(land);
    const geometry::diagram shape = whole.diagram_of(land.detail);
    fine_outlines made{std::vector<border>(2 * slot(shape.edge_count())), std::vector<int>(land.detail.size() + 1)};
    int count = 0;
    for (int id = 0; id < shape.cell_count(); ++id) {
        for (const geometry::side each : shape.sides(id)) {
            made.borders[slot(count++)] = {whole.in_units(shape.corner(each.from)), each.neighbor};
        }
        made.firsts[slot(id + 1)] = count;
    }
    made.borders.resize(slot(count));
    return made;
}

/// How far a map has come.
enum class progress : std::uint8_t { cells, ends, biomes };

/// A fault if a stage comes too early, as in a pipeline that has lost one.
inline fault needs(const map& land, progress wanted) {
    const auto lacks = [](const char* what, const char* stage) {
        return bad_input("the map has no ", what, " yet; put this stage after \"", stage, "\"");
    };
    if (land.cells.empty()) return lacks("cells", "cells");
    if (wanted >= progress::ends && (land.start < 0 || land.goal < 0)) return lacks("start or no goal", "ends");
    if (wanted < progress::biomes) return {};
    for (const cell& each : land.cells) {
        if (each.biome < 0) return lacks("biome in some cells", "regions");
    }
    return {};
}

/// Where the border number `index` of a cell ends.
inline point border_end(const cell& own, std::size_t index) {
    return own.borders[index + 1 == own.borders.size() ? 0 : index + 1].corner;
}

inline bool on_rim(const cell& own) {
    for (const border& each : own.borders) {
        if (each.neighbor < 0) return true;
    }
    return false;
}

constexpr bool is_sea(const cell& own) { return own.elevation < 0; }
constexpr bool is_peak(const cell& own) { return !own.passable && !is_sea(own); }

template <class Visit> void for_neighbors(const map& land, int id, Visit visit) {
    for (const border& each : land.cells[slot(id)].borders) {
        if (each.neighbor >= 0) visit(each.neighbor);
    }
}

/// Walks from the cell `from` to the one that holds a point.
inline int cell_holding(const map& land, point at, int from) {
    std::int64_t least = squared_distance(land.cells[slot(from)].at, at);
    for (int last = -1; last != from;) {
        last = from;
        for_neighbors(land, last, [&](int next) {
            const std::int64_t distance = squared_distance(land.cells[slot(next)].at, at);
            from = distance < least ? next : from;
            least = lesser(least, distance);
        });
    }
    return from;
}

/// Numbers the groups of cells that hang together where `joined(a, b)` holds, in the order of their lowest cells.
template <class Joined> std::vector<int> groups_of(const map& land, Joined joined) {
    std::vector<int> groups(land.cells.size(), -1);
    std::vector<int> open;
    int count = 0;
    for (int first = 0; first < count_of(groups); ++first) {
        if (groups[slot(first)] >= 0) continue;
        groups[slot(first)] = count++;
        for (open.push_back(first); !open.empty();) {
            const int id = open.back();
            open.pop_back();
            for_neighbors(land, id, [&](int next) {
                if (groups[slot(next)] >= 0 || !joined(id, next)) return;
                groups[slot(next)] = groups[slot(id)];
                open.push_back(next);
            });
        }
    }
    return groups;
}

/// How many cells each cell lies from the sea.
inline std::vector<int> steps_inland(const map& land) {
    std::vector<int> sea;
    for (int id = 0; id < count_of(land.cells); ++id) {
        if (is_sea(land.cells[slot(id)])) sea.push_back(id);
    }
    return fewest_steps(count_of(land.cells), sea, [&](int id, auto visit) { for_neighbors(land, id, visit); }).cost;
}

} // namespace seedbed::world::detail
