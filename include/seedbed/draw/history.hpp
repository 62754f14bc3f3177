#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/history/saga.hpp>

#include <string_view>

namespace seedbed::draw {

/// The world's map as it is today, with each faction's land.
picture saga_picture(const history::saga& game, std::string_view seed_text);

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/history_impl.hpp>
#endif
