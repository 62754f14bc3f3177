#pragma once

#include <seedbed/layers/generate.hpp>

namespace seedbed::layers {

SEEDBED_FUNC result<map<>> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::layers
