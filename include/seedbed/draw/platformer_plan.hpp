#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/platformer/plan_path.hpp>

#include <string_view>

namespace seedbed::draw {

/// A platformer's grid of rooms, and the way down through it.
picture descent_picture(const platformer::plan& route, std::string_view seed_text);

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/platformer_plan_impl.hpp>
#endif
