#pragma once

#include <seedbed/campaign/generate.hpp>

#include <utility>

namespace seedbed::campaign {

SEEDBED_FUNC result<generator> make(content given, int edition) {
    return make(std::move(given), dungeon::content{}, edition);
}

SEEDBED_FUNC result<adventure> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    if (!built_in) return built_in.error();
    return built_in->run(from);
}

} // namespace seedbed::campaign
