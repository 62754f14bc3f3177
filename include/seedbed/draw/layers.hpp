#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/layers/map.hpp>

#include <string_view>

namespace seedbed::draw {

/// A layered map from top to bottom. A skull marks the encounters that cost over two thirds of the dearest.
picture layers_picture(const layers::map<>& made, std::string_view seed_text);

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/layers_impl.hpp>
#endif
