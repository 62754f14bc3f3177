#pragma once

#include <seedbed/draw/platformer_plan.hpp>

#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::draw {

SEEDBED_FUNC picture descent_picture(const platformer::plan& route, std::string_view seed_text) {
    constexpr xy cell{160, 128};
    constexpr xy corner{16, 52};
    constexpr color pale = rgb(0xf2e9d8);
    constexpr color gold = rgb(0xf4c542);
    const auto middle = [&](point at) { return corner + xy{cell.x * (at.x + 0.5), cell.y * (at.y + 0.5)}; };
    picture out{2 * corner.x + cell.x * route.shape.columns, corner.y + corner.x + cell.y * route.shape.rows,
                rgb(0x1d1a20), concat("platformer path, seed ", seed_text)};
    out.add({.at = {corner.x + 4, 36}, .text = route.shape.theme, .size = 20, .fill = pale, .bold = true});
    const auto add_cell = [&](path& to, point at) { to.box(middle(at) - cell * 0.5 + xy{4, 4}, cell - xy{8, 8}, 8); };
    path all;
    for (int y = 0; y < route.shape.rows; ++y) {
        for (int x = 0; x < route.shape.columns; ++x) add_cell(all, {x, y});
    }
    path passed;
    path arrows;
    std::vector<xy> way;
    const result<vector_of<platformer::path_room>> rooms = platformer::path_of(route);
    for (int i = 0; rooms && i < count_of(*rooms); ++i) {
        const point at = (*rooms)[i].cell;
        add_cell(passed, at);
        if (!way.empty())
            arrows.place(path{}.polygon({{12, 0}, {-9, 12}, {-9, -12}}), between(way.back(), middle(at)),
                         unit(middle(at) - way.back()));
        way.push_back(middle(at));
    }
    out.add(std::move(all), {.fill = rgb(0x2e2a33)});
    out.add(std::move(passed), {.fill = rgb(0x5c4b3a)});
    out.add(path{}.polyline(way), {.stroke = gold, .width = 6});
    out.add(std::move(arrows), {.fill = gold});
    for (const bool first : {true, false}) {
        if (way.empty()) break;
        const xy at = first ? way.front() : way.back();
        out.add(path{}.circle(at, 14), {first ? rgb(0x6fcf74) : rgb(0xe8604c), pale, 3});
        out.add({at + xy{0, first ? -24.0 : 38.0}, first ? "entrance" : "exit", 16, pale, anchor::middle});
    }
    return out;
}

} // namespace seedbed::draw
