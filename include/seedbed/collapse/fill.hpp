#pragma once

#include <seedbed/collapse/job.hpp>
#include <seedbed/collapse/model.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>

#include <concepts>
#include <functional>
#include <optional>

namespace seedbed::collapse {

/// Tiles that are fixed beforehand. An empty one is free. What lies outside the map is a neighbor that it must fit.
template <class Tile> struct pin {
    point at{};
    grid<std::optional<Tile>> tiles{};
};

/// Pins all of a piece, with its top left corner at a place.
template <class Tile> pin<Tile> pin_of(point at, const grid<Tile>& piece) {
    return {at, piece.map([](const Tile& each) { return std::optional(each); })};
}

/// One map to fill.
template <class Tile> struct request {
    int width = 48;
    int height = 48;
    bool wrap = false; ///< Whether each edge fits the opposite one.
    vector_of<pin<Tile>> pins{};
    vector_of<Tile> walkable{};
    vector_of<point> joined{}; ///< Tiles with a walkable way between them.
    int margin = 0;            ///< Tiles that are filled beyond each edge and then dropped.
    /// Makes it that chunk of an endless map. All chunks of one seed and size fit together.
    std::optional<point> chunk{};
};

namespace detail {

template <class Tile, class Suits> vector_of<int> numbers_of(const model<Tile>& source, Suits suits) {
    vector_of<int> numbers;
    for (int number = 0; number < count_of(source.tiles); ++number) {
        if (suits(source.tiles[number])) numbers.push_back(number);
    }
    return numbers;
}

template <class Tile> result<grid<Tile>> solved(const model<Tile>& source, const job& wanted, seed from, context& run) {
    const result<solution> made = solve(source.rules, wanted, from, run);
    if (!made) return made.error();
    return made->tiles.map([&](int number) { return source.tiles[number]; });
}

} // namespace detail

/// The stage that fills a map by wave function collapse.
template <std::equality_comparable Tile> struct fill {
    model<Tile> source{};

    result<grid<Tile>> operator()(const request<Tile>& asked, seed from, context& run = by_hand()) const {
        job wanted{.width = asked.width,
                   .height = asked.height,
                   .wrap = asked.wrap,
                   .joined = asked.joined,
                   .margin = asked.margin,
                   .chunk = asked.chunk};
        wanted.walkable = detail::numbers_of(source, [&](const Tile& each) { return is_listed(asked.walkable, each); });
        // The first choice has no tile, and stands for one that the model lacks.
        wanted.choices.emplace_back();
        for (int number = 0; number < count_of(source.tiles); ++number) wanted.choices.push_back({number});
        const auto choice_of = [&](const std::optional<Tile>& tile) {
            return tile ? index_in(source.tiles, *tile) + 1 : -1;
        };
        for (const pin<Tile>& each : asked.pins) wanted.pins.push_back({each.at, each.tiles.map(choice_of)});
        return detail::solved(source, wanted, from, run);
    }
};

template <class Tile> fill(model<Tile>) -> fill<Tile>;

/// The stage that dresses a finished grid. Each tile becomes one that `suits` it, so the level plays as it did.
template <std::equality_comparable Ground, std::equality_comparable Tile> struct dress {
    model<Tile> source{};
    std::function<bool(const Ground&, const Tile&)> suits{};

    result<grid<Tile>> operator()(const grid<Ground>& plain, seed from, context& run = by_hand()) const {
        if (!suits) return bad_input("suits: it is not set; say which tiles may stand for which ground");
        job wanted{plain.width(), plain.height()};
        vector_of<Ground> kinds;
        const auto choice_of = [&](const Ground& ground) {
            if (const int known = index_in(kinds, ground); known >= 0) return known;
            kinds.push_back(ground);
            wanted.choices.push_back(detail::numbers_of(source, [&](const Tile& each) { return suits(ground, each); }));
            return count_of(kinds) - 1;
        };
        wanted.pins.push_back({{}, plain.map(choice_of)});
        return detail::solved(source, wanted, from, run);
    }
};

} // namespace seedbed::collapse
