#pragma once

#include <seedbed/draw/detail/map/whole.hpp>
#include <seedbed/draw/level_picture.hpp>

namespace seedbed::draw {

SEEDBED_FUNC picture level_picture(const level& whole, const map_options& options) {
    picture out = detail::map::blank_paper(options);
    detail::map::add_level(out, whole, options);
    return out;
}

} // namespace seedbed::draw
