#pragma once

#include <seedbed/history/check_words.hpp>
#include <seedbed/history/generate.hpp>

#include <utility>

namespace seedbed::history {

SEEDBED_FUNC result<generator> make(content given, int edition) {
    if (auto wrong = check_words(given, {})) return *wrong;
    const result<world::generator> worlds = world::make({}, edition);
    return worlds ? make(std::move(given), *worlds, edition) : worlds.error();
}

SEEDBED_FUNC result<saga> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::history
