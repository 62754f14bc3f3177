// What another language pays: a level as JSON through the shared library, with and without an open generator.

#include "harness/harness.hpp"

#include <seedbed/core/result.hpp>
#include <seedbed/seedbed.h>

#include <cstddef>
#include <memory>
#include <string>

namespace c_interface_timings {

seedbed::result<std::size_t> size_of(seedbed_result* made) {
    const std::unique_ptr<seedbed_result, void (*)(seedbed_result*)> owned(made, seedbed_free);
    if (seedbed_status(made) != SEEDBED_OK) return seedbed::failure(seedbed_data(made));
    return seedbed_size(made);
}

bench::work running(const char* name, const char* content = nullptr, int seeds = 1000) {
    // Opened at its first use, so that a run of other benchmarks does not wait for it.
    const auto open = std::make_shared<std::shared_ptr<seedbed_generator>>();
    const auto one_seed = [=](int seed) {
        if (!*open) open->reset(seedbed_open(name, content, SEEDBED_LATEST), seedbed_close);
        return size_of(seedbed_run(open->get(), std::to_string(seed).c_str(), "json"));
    };
    return bench::per_seed(one_seed, seeds);
}

seedbed::result<std::size_t> dungeon_in_one_call(int seed) {
    return size_of(seedbed_generate("dungeon", std::to_string(seed).c_str(), nullptr, SEEDBED_LATEST, "json"));
}

const bench::entry dungeon{"c/run/dungeon", running("dungeon")};
const bench::entry dungeon_large{"c/run/dungeon/16x16",
                                 running("dungeon", R"({"dungeon": {"columns": 16, "rows": 16}})", 100)};
const bench::entry loot{"c/run/loot", running("loot")};
const bench::entry one_call{"c/generate/dungeon", bench::per_seed(&dungeon_in_one_call, 100)};

} // namespace c_interface_timings
