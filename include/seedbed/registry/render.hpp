#pragma once

#include <seedbed/io/svg.hpp>
#include <seedbed/registry/row.hpp>

#include <string>

namespace seedbed::registry {

/// A result as the bytes of a file, in any format but PNG.
inline std::string render(const product& made, format as, bool colored = false) {
    SEEDBED_ASSERT(as != format::png, "paint a PNG from picture()");
    if (as == format::ascii) return made.text(colored);
    if (as == format::json) return made.json() + '\n';
    return as == format::dot ? made.dot() : io::to_svg(made.picture());
}

} // namespace seedbed::registry
