#pragma once

#include <seedbed/world/generate.hpp>

#include <utility>

namespace seedbed::world {

SEEDBED_FUNC result<generator> make(content given, int edition) {
    return make(std::move(given), quest::content{}.material, edition);
}

SEEDBED_FUNC result<map> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::world
