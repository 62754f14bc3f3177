#pragma once

#include <seedbed/layout/generate.hpp>

namespace seedbed::layout {

SEEDBED_FUNC result<map> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    if (!built_in) return built_in.error();
    return built_in->run(from);
}

} // namespace seedbed::layout
