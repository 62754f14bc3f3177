#pragma once

#include <seedbed/carve/bit_grid.hpp>
#include <seedbed/carve/regions.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

// Every narrow place is cut, and then the cuts that part too little are taken back.

namespace seedbed::carve::detail {

/// A possible chokepoint, in places.
struct cut {
    int first = 0;
    int width = 0;
    int along = 0;  ///< The step from one of its tiles to the next.
    int across = 0; ///< The step through it.
    int before = 0; ///< The piece of ground on each side.
    int after = 0;
};

/// The lines from wall to wall that are open on both sides, listed by width.
inline vector_of<vector_of<cut>> narrow_places(const bit_grid& open, int max_width, step_meter& meter) {
    vector_of<vector_of<cut>> by_width(max_width + 1);
    const auto measure = [&](int first, int along, int across) {
        int width = 1;
        for (int place = first + along; open.has(place); place += along) {
            if (++width > max_width || !open.has(place - across) || !open.has(place + across)) return;
        }
        meter.make_room(by_width[width], by_width[width].empty() ? 32 : 1);
        by_width[width].push_back({first, width, along, across});
    };
    for (int index = open.first_word(); index < open.end_word() && meter.spend(64); ++index) {
        const bit_row own = open.word(index);
        for (const int column : (own & open.north(index) & open.south(index)) - open.west(index))
            measure(index * bit_row::width + column, 1, open.pitch());
        for (const int column : (own & open.west(index) & open.east(index)) - open.north(index))
            measure(index * bit_row::width + column, open.pitch(), 1);
    }
    return by_width;
}

/// Takes cuts out of `ground`, the narrowest first. None touches the side of another, or lies on one of the `ends`.
inline vector_of<cut> make_cuts(bit_grid& ground, int max_width, std::pair<int, int> ends, step_meter& meter) {
    vector_of<cut> made;
    made.reserve(256);
    for (const vector_of<cut>& list : narrow_places(ground, max_width, meter)) {
        meter.repeat(count_of(list), 8, [&](int index) {
            const cut& each = list[index];
            const int end = each.first + each.width * each.along;
            for (int place = each.first; place < end; place += each.along) {
                if (!ground.has(place) || !ground.has(place - each.across) || !ground.has(place + each.across)) return;
                if (place == ends.first || place == ends.second) return;
            }
            for (int place = each.first; place < end; place += each.along) ground.drop(place);
            meter.make_room(made, 16);
            made.push_back(each);
        });
    }
    return made;
}

/// The order in which cuts are taken back: the widest first, and those at the mouth of a large piece last.
inline vector_of<int> merge_order(span_of<const cut> cuts, span_of<const int> sizes, stream& source,
                                  step_meter& meter) {
    // A counting sort, which can be cancelled at any point.
    constexpr int classes = 32 * 4;
    const auto class_of = [&](const cut& each) {
        const int larger = greater(sizes[each.before], sizes[each.after]);
        return (32 - each.width) * 4 + int{larger > 3} + int{larger > 8} + int{larger > 24};
    };
    array_of<int, classes + 1> starts{};
    meter.repeat(count_of(cuts), 2, [&](int index) { ++starts[class_of(cuts[index]) + 1]; });
    for (int i = 0; i < classes; ++i) starts[i + 1] += starts[i];
    vector_of<int> order(cuts.size());
    array_of<int, classes + 1> ends = starts;
    meter.repeat(count_of(cuts), 8, [&](int index) {
        const int own = class_of(cuts[index]);
        const int slot_taken = ends[own]++;
        order[slot_taken] = index;
        std::swap(order[slot_taken], order[source.between(starts[own], slot_taken)]);
    });
    return order;
}

/// Merges pieces until each has `min_area` tiles. The pieces of the two `ends` stay apart.
inline disjoint_sets merge_small(span_of<const cut> cuts, vector_of<int> sizes, int min_area, std::pair<int, int> ends,
                                 stream& source, step_meter& meter) {
    disjoint_sets sets(count_of(sizes));
    const vector_of<int> order = merge_order(cuts, sizes, source, meter);
    // Small pieces pair up first. Otherwise one large area would swallow them all.
    for (const bool both_small : {true, false}) {
        meter.repeat(count_of(order), 16, [&](int index) {
            const cut& each = cuts[order[index]];
            const int a = sets.root_of(each.before);
            const int b = sets.root_of(each.after);
            if (a == b || (both_small ? greater(sizes[a], sizes[b]) : lesser(sizes[a], sizes[b])) >= min_area) return;
            const int start = sets.root_of(ends.first);
            const int goal = sets.root_of(ends.second);
            if ((a == start && b == goal) || (a == goal && b == start)) return;
            sets.join(a, b);
            sizes[lesser(a, b)] = sizes[a] + sizes[b] + each.width;
        });
    }
    return sets;
}

} // namespace seedbed::carve::detail
