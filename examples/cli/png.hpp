#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/draw/picture.hpp>

#include <string>

namespace cli {

/// A picture as the bytes of a PNG file, painted by Cairo. One that would be huge is scaled down.
seedbed::result<std::string> to_png(const seedbed::draw::picture& whole);

} // namespace cli
