#pragma once

#include <seedbed/collapse/detail/pattern_table.hpp>
#include <seedbed/collapse/patterns.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/rooms/drawing.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::collapse {

namespace detail {

/// The tiles of a rectangle, row by row.
using tile_list = std::vector<int>;

/// Squares of tiles, and how often each was seen.
using tally = std::map<tile_list, std::int64_t>;

inline void copy_area(const grid<int>& from, rect area, tile_list& to) {
    to.clear();
    for_each_point(area, [&](point at) { to.push_back(from[{at.x % from.width(), at.y % from.height()}]); });
}

inline grid<int> square_of(const tile_list& tiles, int side) {
    grid<int> square(side, side);
    std::copy(tiles.begin(), tiles.end(), square.tiles().begin());
    return square;
}

/// It stops once there are too many.
inline tally squares_in(const grid<int>& sample, const sampling& how) {
    const int unused = how.wrap ? 0 : how.window - 1;
    tally seen;
    tile_list square;
    for (int y = 0; y < sample.height() - unused && count_of(seen) <= most_patterns; ++y) {
        for (int x = 0; x < sample.width() - unused; ++x) {
            copy_area(sample, {x, y, how.window, how.window}, square);
            ++seen[square];
        }
    }
    return seen;
}

inline tally in_each_pose(const tally& drawn, const sampling& how) {
    tally posed;
    const auto add = [&](const grid<int>& square, std::int64_t times) {
        posed[{square.tiles().begin(), square.tiles().end()}] += times;
    };
    for (const auto& [tiles, times] : drawn) {
        grid<int> square = square_of(tiles, how.window);
        for (int turns = 0; turns < (how.rotate ? 4 : 1); ++turns, square = rooms::rotated(square)) {
            add(square, times);
            if (how.mirror) add(rooms::mirrored(square), times);
        }
    }
    return posed;
}

/// A square may lie one step from another if they agree where they overlap.
inline side_table overlaps(span_of<const grid<int>> squares, direction way) {
    const rect whole = squares[0].bounds();
    std::map<tile_list, vector_of<int>> beginning_with;
    std::map<tile_list, int> edges;
    tile_list shared;
    for (int pattern = 0; pattern < count_of(squares); ++pattern) {
        copy_area(squares[pattern], whole.clipped(whole.moved(step(opposite(way)))), shared);
        beginning_with[shared].push_back(pattern);
    }
    side_table side;
    for (const grid<int>& square : squares) {
        copy_area(square, whole.clipped(whole.moved(step(way))), shared);
        const auto [edge, is_new] = edges.try_emplace(shared, side.edge_count());
        if (is_new) side.add_edge(beginning_with[shared]);
        side.edge_of.push_back(edge->second);
    }
    return side;
}

inline side_table neighbors(int tiles, direction way, const std::function<bool(int, direction, int)>& fits) {
    std::map<std::vector<int>, int> edges;
    std::vector<int> allowed;
    side_table side;
    for (int tile = 0; tile < tiles; ++tile) {
        allowed.clear();
        for (int other = 0; other < tiles; ++other) {
            if (is_forward(way) ? fits(tile, way, other) : fits(other, opposite(way), tile)) allowed.push_back(other);
        }
        const auto [edge, is_new] = edges.try_emplace(allowed, side.edge_count());
        if (is_new) side.add_edge(allowed);
        side.edge_of.push_back(edge->second);
    }
    return side;
}

inline fault check_sample(const grid<int>& sample, int window) {
    if (window < smallest_window || window > largest_window)
        return bad_input("window: ", window, " is out of range; use ", smallest_window, " to ", largest_window);
    const std::string size = concat("sample: it is ", sample.width(), 'x', sample.height(), " tiles");
    if (lesser(sample.width(), sample.height()) < window)
        return bad_input(size, ", and the window of ", window, " does not fit in it; draw more, or lower \"window\"");
    if (greater(sample.width(), sample.height()) > longest_sample)
        return bad_input(size, "; the limit is ", longest_sample, " a side");
    const auto is_tile = [](int tile) { return tile >= 0 && tile < most_tiles; };
    if (std::all_of(sample.tiles().begin(), sample.tiles().end(), is_tile)) return {};
    return bad_input("sample: it has over ", most_tiles, " kinds of tile, or one below 0");
}

inline patterns patterns_from(pattern_table table) {
    const int tile_count = *std::max_element(table.tiles.begin(), table.tiles.end()) + 1;
    patterns made{table.window, table.count(), tile_count};
    made.table = std::make_shared<const pattern_table>(std::move(table));
    return made;
}

} // namespace detail

SEEDBED_FUNC result<patterns> learn_patterns(const grid<int>& sample, const sampling& how) {
    if (auto wrong = detail::check_sample(sample, how.window)) return *wrong;
    const detail::tally seen = detail::in_each_pose(detail::squares_in(sample, how), how);
    if (count_of(seen) > most_patterns) {
        return bad_input("sample: it has over ", most_patterns, " different squares of ", how.window, 'x', how.window,
                         "; lower \"window\", use fewer kinds of tile, or turn off \"rotate\" and \"mirror\"");
    }
    detail::pattern_table table{how.window};
    vector_of<grid<int>> squares;
    for (const auto& [tiles, times] : seen) {
        table.tiles.insert(table.tiles.end(), tiles.begin(), tiles.end());
        table.weights.push_back(times);
        squares.push_back(detail::square_of(tiles, how.window));
    }
    for (const direction way : directions) table.sides[static_cast<int>(way)] = detail::overlaps(squares, way);
    patterns made = detail::patterns_from(std::move(table));
    if (how.wrap) made.period = {sample.width(), sample.height()};
    return made;
}

SEEDBED_FUNC result<patterns> list_patterns(span_of<const decimal> weights,
                                            const std::function<bool(int, direction, int)>& fits) {
    if (weights.empty() || count_of(weights) > most_tiles)
        return bad_input("tiles: there are ", weights.size(), "; give 1 to ", most_tiles);
    detail::pattern_table table;
    for (const decimal weight : weights) {
        if (weight < decimal{} || weight > decimal{heaviest_weight}) {
            return bad_input("tiles[", table.count(), "].weight: ", weight, " is out of range; use 0 to ",
                             heaviest_weight);
        }
        table.tiles.push_back(table.count());
        table.weights.push_back(weight.millionths());
    }
    for (const direction way : directions)
        table.sides[static_cast<int>(way)] = detail::neighbors(table.count(), way, fits);
    return detail::patterns_from(std::move(table));
}

} // namespace seedbed::collapse
