#pragma once

// A place before it is built.

#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/place/draft.hpp>

#include <string_view>

namespace seedbed::draw {

/// What an outline says: the template and the biome, and the sides of the routes, the river and the sea.
picture outline_picture(const place::outline& brief, std::string_view seed_text);

/// A draft's graph of ways, over its walls.
picture ways_picture(const place::draft& work, std::string_view seed_text);

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/place_plan_impl.hpp>
#endif
