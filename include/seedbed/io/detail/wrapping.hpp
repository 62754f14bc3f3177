#pragma once

#include <seedbed/io/terminal.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::io::detail {

/// Sets `pieces` with spaces between them, in indented lines of up to `width` bytes. No piece is broken.
inline void print_wrapped(text_writer& out, const std::vector<std::string>& pieces, std::string_view indent,
                          std::size_t width, const text_style& with = {}) {
    std::string line;
    for (const std::string& piece : pieces) {
        if (!line.empty() && indent.size() + line.size() + piece.size() >= width)
            out.add(indent).line(std::exchange(line, {}), with);
        line.append(line.empty() ? "" : " ").append(piece);
    }
    if (!line.empty()) out.add(indent).line(line, with);
}

} // namespace seedbed::io::detail
