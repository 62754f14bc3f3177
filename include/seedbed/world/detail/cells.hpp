#pragma once

// What the stages share: the way between a map and its diagrams, and searches over its cells.

#include <seedbed/core/context.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/geometry/diagram.hpp>
#include <seedbed/geometry/lattice.hpp>
#include <seedbed/world/detail/check_map.hpp>
#include <seedbed/world/map.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::world::detail {

using geometry::distance_between;
using geometry::squared_distance;

/// What a loop books for one cell, corner or route, so that cancelling is polled after some thousands of them.
inline constexpr std::int64_t item_steps = 8;

/// A map's box as a lattice, which has a whole number of steps to the unit.
class frame {
public:
    explicit frame(point size)
        : box_(*geometry::lattice::make(size.x, size.y)),
          shift_(std::countr_zero(static_cast<unsigned>(box_.extent().x / size.x))) {}

    explicit frame(const map& land) : frame(point{land.width, land.height}) {}

    const geometry::lattice& box() const { return box_; }

    /// The nearest point of the map.
    point in_units(point steps) const {
        const int half = 1 << shift_ >> 1;
        return {(steps.x + half) >> shift_, (steps.y + half) >> shift_};
    }

    /// The diagram of the places of some cells, which lie on the map.
    template <class Cells> result<geometry::diagram> diagram_of(const Cells& cells, context& run) const {
        std::vector<point> points(cells.size());
        for (std::size_t i = 0; i < cells.size(); ++i) points[i] = cells[i].at * (1 << shift_);
        return geometry::diagram::make(box_, std::move(points), run);
    }

private:
    geometry::lattice box_;
    int shift_;
};

/// How far a map has come.
enum class progress : std::uint8_t { cells, ends, biomes };

/// The error for a stage that runs before the one that adds `what`.
inline error too_early(std::string_view what, std::string_view stage) {
    return bad_input("the map has no ", what, " yet; put this stage after \"", stage, "\"");
}

/// A fault if a stage comes too early, as in a pipeline that has lost one, or is given a damaged map.
inline fault needs(const map& land, progress wanted, context& run) {
    if (land.cells.empty()) return too_early("cells", "cells");
    if (auto wrong = map_checker(land, false, run).first_fault()) {
        return wrong->code == error_code::failed ? bad_input("the map is damaged: ", wrong->message) : *wrong;
    }
    if (wanted >= progress::ends && (land.start < 0 || land.goal < 0)) return too_early("start or no goal", "ends");
    if (wanted < progress::biomes) return {};
    for (const cell& each : land.cells) {
        if (each.biome < 0) return too_early("biome in some cells", "regions");
    }
    return {};
}

inline bool on_rim(const cell& own) { return own.border_with(-1) >= 0; }

inline void sink(cell& own, int biome, int depth) {
    own.biome = biome;
    own.passable = false;
    own.elevation = -depth;
}

/// Whether a border is too short for a way to lead through it with ease.
inline bool is_narrow(const cell& own, std::size_t index) {
    return squared_distance(own.borders[index].corner, own.border_end(index)) <
           std::int64_t{cell_span} * cell_span / 12;
}

/// How many cells each of some groups has.
inline vector_of<int> sizes_of(const vector_of<int>& groups) {
    vector_of<int> sizes(groups.size());
    for (const int group : groups) ++sizes[group];
    return sizes;
}

/// Numbers the groups of cells that hang together where `joined(a, b)` holds, in the order of their lowest cells.
/// A run that is over joins no more.
template <class Joined> std::vector<int> groups_of(const map& land, step_meter& meter, Joined joined) {
    return connected_groups(count_of(land.cells), [&](int id, auto visit) {
        if (!meter.spend(item_steps)) return;
        land.for_neighbors(id, [&](int next) {
            if (joined(id, next)) visit(next);
        });
    });
}

/// Sorts items that all differ, in pieces between which cancelling is polled. A run that is over leaves them unsorted.
template <class Item> void sort_in_steps(vector_of<Item>& items, step_meter& meter) {
    constexpr int piece = 4096;
    const auto at = [&](int index) { return items.begin() + lesser(index, count_of(items)); };
    for (int first = 0; first < count_of(items) && meter.spend(lesser(piece, count_of(items))); first += piece)
        std::sort(at(first), at(first + piece));
    for (int size = piece; size < count_of(items); size *= 2) {
        vector_of<Item> merged;
        merged.reserve(items.size());
        for (int first = 0; first < count_of(items); first += 2 * size) {
            if (!meter.spend(size)) return;
            std::merge(at(first), at(first + size), at(first + size), at(first + 2 * size), std::back_inserter(merged));
        }
        items = std::move(merged);
    }
}

/// How many cells each cell lies from the sea or a lake.
inline std::vector<int> steps_inland(const map& land, step_meter& meter) {
    std::vector<int> sea;
    for (int id = 0; id < count_of(land.cells); ++id) {
        if (land.cells[id].is_water()) sea.push_back(id);
    }
    const auto neighbors = [&](int id, auto visit) {
        if (meter.spend(item_steps)) land.for_neighbors(id, visit);
    };
    return fewest_steps(count_of(land.cells), sea, neighbors).cost;
}

} // namespace seedbed::world::detail
