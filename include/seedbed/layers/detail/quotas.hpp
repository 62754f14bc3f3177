#pragma once

// What kinds of room ask of a map, and whether it can give that.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/sorting.hpp>
#include <seedbed/layers/room_kind.hpp>
#include <seedbed/level/check_color.hpp>

#include <string>
#include <string_view>

namespace seedbed::layers::detail {

inline std::string path_of(const room_kind& kind, std::string_view key) {
    return concat(entry_path("layers.room_kinds", kind.name), '.', key);
}

/// The depths at which the seed may put a kind.
struct depth_range {
    int first = 1;
    int last = 1;

    depth_range(const room_kind& kind, int depths)
        : first(depth_from_start(kind.min_depth, depths)), last(depth_from_start(kind.max_depth, depths)) {}

    bool contains(int depth) const { return depth >= first && depth <= last; }
};

inline fault check_kind(const room_kind& kind) {
    if (!kind.type && !value_named<room_type>(kind.name))
        return bad_input(path_of(kind, "type"), ": is missing; write one of ", joined(names_of(room_type{})));
    if (kind.min_count > kind.max_count.value_or(most_rooms))
        return bad_input(path_of(kind, "min_count"), ": ", kind.min_count, " is above max_count; lower it");
    if (kind.min_depth == 0 || kind.max_depth == 0)
        return bad_input(path_of(kind, kind.min_depth == 0 ? "min_depth" : "max_depth"),
                         ": depth 0 is the start; count from 1, or back from -1");
    if ((kind.min_depth < 0) == (kind.max_depth < 0) && kind.min_depth > kind.max_depth)
        return bad_input(path_of(kind, "min_depth"), ": ", kind.min_depth, " is after max_depth; lower it");
    return kind.color.empty() ? fault{} : check_color(kind.color, path_of(kind, "color"));
}

/// For each depth from 0 to `depths`, the kind that is fixed there, or -1.
inline result<vector_of<int>> fixed_kinds(span_of<const room_kind> kinds, int depths) {
    vector_of<int> fixed(depths + 1, -1);
    for (int kind = 0; kind < count_of(kinds); ++kind) {
        if (auto wrong = check_kind(kinds[kind])) return *wrong;
        for (const int given : kinds[kind].depths) {
            const int depth = depth_from_start(given, depths);
            if (depth < 1 || depth > depths)
                return bad_input(path_of(kinds[kind], "depths"), ": the map has no depth ", given, "; use 1 to ",
                                 depths, ", or -1 to ", -depths);
            if (fixed[depth] >= 0 && fixed[depth] != kind)
                return bad_input(path_of(kinds[kind], "depths"), ": depth ", depth, " is also fixed for \"",
                                 kinds[fixed[depth]].name, "\"; give it to one");
            fixed[depth] = kind;
        }
    }
    return fixed;
}

/// Gives each kind its `min_count` of some rooms, whose depths are listed in rising order. The result has the kind of
/// each, or -1. The kind whose depths end first takes the first rooms, which finds a way whenever there is one.
inline result<vector_of<int>> meet_quotas(span_of<const room_kind> kinds, span_of<const int> rooms, int depths) {
    vector_of<int> given(rooms.size(), -1);
    const auto ends_first = [&](int a, int b) {
        return depth_range(kinds[a], depths).last < depth_range(kinds[b], depths).last;
    };
    for (const int kind : stable_order(count_of(kinds), ends_first)) {
        const depth_range range(kinds[kind], depths);
        int found = 0;
        vector_of<std::string_view> rivals;
        for (int i = 0; i < count_of(rooms) && found < kinds[kind].min_count; ++i) {
            if (!range.contains(rooms[i])) continue;
            if (given[i] >= 0) {
                add_once(rivals, kinds[given[i]].name);
                continue;
            }
            given[i] = kind;
            ++found;
        }
        if (found == kinds[kind].min_count) continue;
        return bad_input(path_of(kinds[kind], "min_count"), ": ", kinds[kind].min_count, " cannot be met: depths ",
                         range.first, " to ", range.last, " are sure of only ", found, " rooms beside fixed depths",
                         rivals.empty() ? "" : concat(" and the quotas of \"", joined(rivals, "\", \""), '"'),
                         "; lower it, allow more depths, or raise min_rooms_per_depth");
    }
    return given;
}

} // namespace seedbed::layers::detail
