#pragma once

#include <seedbed/quest/generate.hpp>

namespace seedbed::quest {

SEEDBED_FUNC result<board> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::quest
