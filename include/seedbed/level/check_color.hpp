#pragma once

#include <seedbed/core/result.hpp>

#include <string_view>

namespace seedbed {

/// Whether `text` is a colour, as #rrggbb.
constexpr bool is_color(std::string_view text) {
    return text.size() == 7 && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

/// A fault unless `text`, the value at `path`, is a colour.
inline fault check_color(std::string_view text, std::string_view path) {
    if (is_color(text)) return {};
    return bad_input(path, ": \"", text, "\" is not a colour; write it as #rrggbb");
}

} // namespace seedbed
