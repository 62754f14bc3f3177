#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace seedbed::io {

/// How a level is seen, which decides what its legend must say.
enum class view : std::uint8_t { top_down, side };

constexpr std::array<std::string_view, 2> names_of(view /*tag*/) { return {"top_down", "side"}; }

} // namespace seedbed::io
