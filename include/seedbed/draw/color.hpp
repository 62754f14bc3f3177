#pragma once

#include <seedbed/core/integer.hpp>
#include <seedbed/core/text.hpp>

#include <cstdint>
#include <string_view>

namespace seedbed::draw {

/// An sRGB colour. The default is clear: nothing is painted with it.
struct color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    constexpr bool clear() const { return alpha == 0; }
    constexpr std::uint32_t hex() const { return std::uint32_t{red} << 16U | std::uint32_t{green} << 8U | blue; }

    friend constexpr bool operator==(color, color) = default;
};

/// The opaque colour 0xRRGGBB.
constexpr color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex),
            255};
}

/// The colour that lies `share` (0 to 1) of the way from `from` to `to`.
constexpr color blend(color from, color to, double share) {
    const int steps = static_cast<int>(clamped(share, 0.0, 1.0) * 256);
    const auto part = [&](int a, int b) {
        return static_cast<std::uint8_t>((a * (256 - steps) + b * steps + 128) / 256);
    };
    return {part(from.red, to.red), part(from.green, to.green), part(from.blue, to.blue), part(from.alpha, to.alpha)};
}

constexpr color darker(color base, double share) { return blend(base, {0, 0, 0, base.alpha}, share); }
constexpr color lighter(color base, double share) { return blend(base, {255, 255, 255, base.alpha}, share); }

/// `base` with `opacity` (0 to 1) times the opacity that it has.
constexpr color faded(color base, double opacity) { return blend({base.red, base.green, base.blue, 0}, base, opacity); }

/// The colour written as "#rrggbb", or `otherwise` for any other text.
constexpr color color_from(std::string_view text, color otherwise) {
    if (text.size() != 7 || text[0] != '#') return otherwise;
    std::uint32_t hex = 0;
    for (const char letter : text.substr(1)) {
        const std::size_t digit = std::string_view("0123456789ABCDEF").find(ascii_upper(letter));
        if (digit == std::string_view::npos) return otherwise;
        hex = hex << 4U | static_cast<std::uint32_t>(digit);
    }
    return rgb(hex);
}

} // namespace seedbed::draw
