#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/layout/arrangement.hpp>
#include <seedbed/layout/map.hpp>

#include <string_view>

namespace seedbed::draw {

/// A layout as a map, or with a hero from the side.
picture layout_picture(const layout::map& made, std::string_view seed_text = {});

/// The graph that a layout keeps, with its rooms in columns by their distance from the start.
picture layout_plan_picture(const layout::plan& drawn, std::string_view seed_text = {});

/// The boxes of the placed prefabs, with their names and doorways.
picture arrangement_picture(const layout::arrangement& placed, std::string_view seed_text = {});

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/layout_impl.hpp>
#endif
