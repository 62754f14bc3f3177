#pragma once

#include <seedbed/place/generate.hpp>

#include <utility>

namespace seedbed::place {

SEEDBED_FUNC result<generator> make(content given, int edition) {
    return make(std::move(given), dungeon::content{}, edition);
}

SEEDBED_FUNC result<scene> generate(const root_seed& from, const outline& brief) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->stages().run(brief, from) : built_in.error();
}

} // namespace seedbed::place
