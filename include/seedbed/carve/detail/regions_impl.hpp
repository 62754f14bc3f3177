#pragma once

#include <seedbed/carve/regions.hpp>
#include <seedbed/core/disjoint_sets.hpp>

#include <algorithm>
#include <utility>

namespace seedbed::carve {

SEEDBED_FUNC int regions::largest() const {
    return static_cast<int>(std::max_element(sizes.begin(), sizes.end()) - sizes.begin());
}

SEEDBED_FUNC vector_of<int> regions::by_place(int places, step_meter& meter) const {
    // Most runs are short, and their lengths cannot be predicted. So this writes too much, and then clears that.
    constexpr int batch = 16;
    const auto write = [](int* first, int value) {
        for (int i = 0; i < batch; ++i) first[i] = value;
    };
    vector_of<int> map;
    if (!meter.grow_to(map, places)) return {};
    meter.repeat(count_of(runs), 8, [&](int index) {
        const tile_run run = runs[index];
        for (int place = run.first; place < run.end; place += batch) write(&map[place], ~run.region);
        write(&map[run.end], 0);
    });
    return map;
}

namespace detail {

/// The runs of a set, with no regions yet. Empty if the run is over.
inline vector_of<tile_run> runs_of(const bit_grid& tiles, step_meter& meter) {
    int count = 0;
    for (int index = tiles.first_word(); index < tiles.end_word(); ++index)
        count += (tiles.word(index) - tiles.west(index)).count();
    vector_of<tile_run> runs;
    if (!meter.grow_to(runs, count)) return {};
    constexpr array_of<int tile_run::*, 2> ends{{&tile_run::first, &tile_run::end}};
    for (int index = tiles.first_word(), edge = 0; index < tiles.end_word(); ++index) {
        if (!meter.spend(16)) return {};
        for (const int column : tiles.word(index) ^ tiles.west(index)) {
            runs[edge >> 1].*ends[edge & 1] = index * bit_row::width + column;
            ++edge;
        }
    }
    return runs;
}

} // namespace detail

SEEDBED_FUNC regions regions_of(const bit_grid& tiles, bool diagonals, step_meter& meter) {
    regions found{detail::runs_of(tiles, meter)};
    vector_of<tile_run>& runs = found.runs;
    const int reach = int{diagonals};
    const int pitch = tiles.pitch();
    // A run takes the label of the first that it lies under, or else a new one. Labels that meet are joined.
    disjoint_sets sets(count_of(runs));
    int labels = 0;
    int above = 0; // the first run that does not end before the tiles above the present one
    meter.repeat(count_of(runs), 4, [&](int own) {
        const int first = runs[own].first - pitch - reach;
        const int end = runs[own].end - pitch + reach;
        above += int{runs[above].end <= first}; // mostly enough, and it needs no branch
        while (runs[above].end <= first) ++above;
        const int is_new = int{runs[above].first >= end} | int{above == own};
        runs[own].region = labels;
        runs[own].region = runs[above + is_new * (own - above)].region;
        labels += is_new;
        for (int other = above + 1; other < own && runs[other].first < end; ++other)
            sets.join(runs[own].region, runs[other].region);
    });

    vector_of<int> region_of(labels);
    int count = 0;
    meter.repeat(labels, 2, [&](int label) {
        const int root = sets.root_of(label);
        region_of[label] = root == label ? count++ : region_of[root];
    });
    found.sizes.resize(count);
    meter.repeat(count_of(runs), 2, [&](int index) {
        runs[index].region = region_of[runs[index].region];
        found.sizes[runs[index].region] += runs[index].length();
    });
    return found;
}

} // namespace seedbed::carve
