#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/platformer/catalog.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/rooms/route.hpp>

#include <string>
#include <utility>
#include <vector>

namespace seedbed::platformer {

/// A grid of cells and the way through it.
struct plan {
    outline shape{};         ///< With its theme chosen.
    vector_of<point> path{}; ///< The cells from the entrance to the exit, by steps left, right and down.
};

/// The stage "path": chooses the theme and the way from the top row to the bottom one.
struct plan_path {
    shared_catalog from;

    result<plan> operator()(outline shape, seed own, context& run) const {
        if (auto wrong = validate(shape, "platformer")) return *wrong;
        if (shape.theme.empty()) {
            shape.theme = from->source.themes[race_among(from->theme_odds, own.child("theme"))].name;
        }
        run.count_use("themes", shape.theme);
        std::vector<point> path = rooms::descent(shape.columns, shape.rows, from->source.drop_chance, own);
        // A path straight down can be won in a few moves.
        for (int again = 0; again < 4 && shape.columns > 1 && count_of(path) == shape.rows; ++again) {
            path = rooms::descent(shape.columns, shape.rows, from->source.drop_chance, own.child(again));
        }
        return plan{std::move(shape), std::move(path)};
    }
};

} // namespace seedbed::platformer
