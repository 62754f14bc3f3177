#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/noise/field.hpp>

#include <string_view>

namespace seedbed::noise {

#if !SEEDBED_HEADER_ONLY
template class detail::sampler<2>;
template class detail::sampler<3>;
#endif

SEEDBED_FUNC fault check_settings(const settings& shape, int dimensions, std::string_view section) {
    if (auto wrong = validate(shape, section)) return wrong;
    if (shape.noise != basis::perlin && (shape.repeat_x > 0 || shape.repeat_y > 0 || shape.repeat_z > 0)) {
        const std::string_view repeat = shape.repeat_x > 0 ? "repeat_x" : shape.repeat_y > 0 ? "repeat_y" : "repeat_z";
        return bad_input(section, '.', repeat, ": ", name_of(shape.noise), " noise does not tile; use perlin, or 0");
    }
    if (shape.noise == basis::cellular && dimensions == 3) {
        return bad_input(section, ".noise: cellular noise is 2D only; use perlin or simplex");
    }
    return {};
}

} // namespace seedbed::noise
