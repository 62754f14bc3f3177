#pragma once

#include <seedbed/loot/generate.hpp>

namespace seedbed::loot {

SEEDBED_FUNC result<haul> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::loot
