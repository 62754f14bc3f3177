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
            made.borders[count++] = {whole.in_units(shape.corner(each.from)), each.neighbor};
        }
        made.firsts[id + 1] = count;
    }
    made.borders.resize(count);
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

inline bool on_rim(const cell& own) {
    for (const border& each : own.borders) {
        if (each.neighbor < 0) return true;
    }
    return false;
}

template <class Visit> void for_neighbors(const map& land, int id, Visit visit) {
    for (const border& each : land.cells[id].borders) {
        if (each.neighbor >= 0) visit(each.neighbor);
    }
}

/// Numbers the groups of cells that hang together where `joined(a, b)` holds, in the order of their lowest cells.
template <class Joined> std::vector<int> groups_of(const map& land, Joined joined) {
    return connected_groups(count_of(land.cells), [&](int id, auto visit) {
        for_neighbors(land, id, [&](int next) {
            if (joined(id, next)) visit(next);
        });
    });
}

/// How many cells each cell lies from the sea.
inline std::vector<int> steps_inland(const map& land) {
    std::vector<int> sea;
    for (int id = 0; id < count_of(land.cells); ++id) {
        if (land.cells[id].is_sea()) sea.push_back(id);
    }
    return fewest_steps(count_of(land.cells), sea, [&](int id, auto visit) { for_neighbors(land, id, visit); }).cost;
}

} // namespace seedbed::world::detail
