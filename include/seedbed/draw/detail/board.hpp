#pragma once

// The look of the pages that hold several pictures.

#include <seedbed/draw/picture.hpp>

#include <cmath>
#include <string>

namespace seedbed::draw::detail::board {

inline constexpr color text_color = rgb(0x24292f);
inline constexpr color faint = rgb(0x6e7781);
inline constexpr color rule = rgb(0xc9ced4);
inline constexpr color alarm = rgb(0xc62f2f);
inline constexpr double margin = 24;
inline constexpr double gap = 16;

/// An empty page with a title, for content of some width. That starts at its present height.
inline picture titled(const std::string& title, double width) {
    picture out{std::ceil(width + 2 * margin), 64, rgb(0xeef0f3), title};
    out.add(cut_to({.at = {margin, 42}, .text = title, .size = 20, .fill = text_color, .bold = true}, width));
    return out;
}

} // namespace seedbed::draw::detail::board
