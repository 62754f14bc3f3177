#pragma once

#include <seedbed/waves/generate.hpp>

namespace seedbed::waves {

SEEDBED_FUNC result<schedule<>> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::waves
