#pragma once

#include <seedbed/dungeon/generate.hpp>

namespace seedbed::dungeon {

SEEDBED_FUNC result<level> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    if (!built_in) return built_in.error();
    return built_in->run(from);
}

} // namespace seedbed::dungeon
