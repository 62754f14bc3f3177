#pragma once

#include <seedbed/draw/picture.hpp>
#include <seedbed/draw/voronoi.hpp>
#include <seedbed/voronoi/stages.hpp>

#include <string_view>
#include <variant>

namespace seedbed::draw {

/// Points in their box, over faint outlines of the cells that they would give, which show how even they are.
inline picture sites_picture(const voronoi::sites& given, std::string_view seed_text) {
    context run;
    const result<voronoi::map> made = voronoi::build_cells{}(given, seed(0), run);
    if (!made) return {};
    picture out = voronoi_picture(*made, seed_text);
    for (auto& item : out.items) {
        style* paint = std::holds_alternative<shape>(item) ? &std::get<shape>(item).paint : nullptr;
        const bool of_cells = paint != nullptr && !paint->fill.clear() && !paint->stroke.clear();
        if (of_cells) *paint = {.stroke = lighter(paint->stroke, 0.75), .width = paint->width};
    }
    return out;
}

} // namespace seedbed::draw
