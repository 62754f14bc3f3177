#pragma once

#include <seedbed/layers/generate.hpp>

namespace seedbed::layers {

SEEDBED_FUNC result<generator> make(content given, int edition) { return make<foe, item>(std::move(given), edition); }

} // namespace seedbed::layers
