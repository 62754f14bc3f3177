#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/level/legend.hpp>

#include <string_view>

namespace seedbed {

/// A fault unless `text`, the value at `path`, is a colour.
inline fault check_color(std::string_view text, std::string_view path) {
    if (is_color(text)) return {};
    return bad_input(path, ": \"", text, "\" is not a colour; write it as #rrggbb");
}

} // namespace seedbed
