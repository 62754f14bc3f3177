#pragma once

#include <seedbed/draw/detail/world/whole.hpp>
#include <seedbed/draw/history.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::draw {

namespace detail::atlas {

/// A faction's land, as a wash with a band of its colour inside the border.
inline void paint_realm(picture& out, const sheet& page, const history::saga& game, int faction) {
    const auto holds = [&](int cell) { return game.cells[cell].holder == faction; };
    const auto is_foreign = [&](int cell) { return cell >= 0 && !holds(cell) && game.world.cells[cell].elevation > 0; };
    path land;
    path rim;
    const double band = lesser(4 * page.pen, page.cell / 10);
    for (int cell = 0; cell < count_of(game.cells); ++cell) {
        if (!holds(cell)) continue;
        const std::vector<world::border>& sides = game.world.cells[cell].borders;
        std::vector<xy> corners;
        corners.reserve(sides.size());
        for (const world::border& each : sides) corners.push_back(page.place_of(each.corner));
        land.polygon(corners);
        for (std::size_t i = 0; i < sides.size(); ++i) {
            const xy from = corners[i];
            const xy to = corners[(i + 1) % corners.size()];
            if (!is_foreign(sides[i].neighbor) || length_of(to - from) < band) continue;
            // Moved inward, so that two neighbors each show their own.
            const xy along = (to - from) * (band / 2 / length_of(to - from));
            rim.line(from + across(along) + along * 0.5, to + across(along) - along * 0.5);
        }
    }
    if (land.empty()) return;
    const color banner = color_of(game.world.factions[faction]);
    out.add(land, {.fill = faded(banner, 0.13)});
    out.add(rim, {.stroke = faded(banner, 0.65), .width = band});
}

} // namespace detail::atlas

SEEDBED_FUNC picture saga_picture(const history::saga& game, std::string_view seed_text) {
    const std::string byline = concat(seed_text, ", year ", history::year_of(game.day));
    return detail::atlas::tinted_world(game.world, byline, [&](picture& out, const detail::atlas::sheet& page) {
        for (int faction = 0; faction < count_of(game.reigns); ++faction) paint_realm(out, page, game, faction);
    });
}

} // namespace seedbed::draw
