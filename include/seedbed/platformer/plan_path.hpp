#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/platformer/library.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/rooms/route.hpp>

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::platformer {

/// A grid of cells and the way through it.
struct plan {
    outline shape{};           ///< With its theme chosen.
    std::vector<point> path{}; ///< The cells from the entrance to the exit, by steps left, right and down.
};

/// The stage "path": chooses the theme and the way from the top row to the bottom one.
struct plan_path {
    std::shared_ptr<const library> from;

    result<plan> operator()(outline shape, seed own, context& run) const {
        if (auto wrong = validate(shape, "platformer")) return *wrong;
        if (shape.theme.empty()) {
            shape.theme = from->rules().themes[slot(race_among(from->theme_odds(), own.child("theme")))].name;
        }
        if (run.counting()) run.count(concat("themes/", shape.theme));
        std::vector<point> path = rooms::descent(shape.columns, shape.rows, from->rules().drop_chance, own);
        return plan{std::move(shape), std::move(path)};
    }
};

} // namespace seedbed::platformer
