// Stages that must not compile. tests/pipeline/check compiles this once for each value of MISTAKE.

#include <seedbed/pipeline.hpp>

namespace pipeline_bad_stages {

using namespace seedbed;

struct map {
    int size = 0;
};

#ifndef MISTAKE
constexpr auto stage = [](map made, seed) { return made; };
#elif MISTAKE == 1
constexpr auto stage = [](map made) { return made; };
#elif MISTAKE == 2
constexpr auto stage = [](map& made, seed) { ++made.size; };
#elif MISTAKE == 3
constexpr auto stage = [](map, seed) {};
#elif MISTAKE == 4
constexpr auto stage = [calls = 0](map, seed) mutable { return map{++calls}; };
#else
constexpr auto stage = [](int size, seed) { return size; };
#endif

result<map> run() { return pipeline<map>{}.then("first", stage, {.attempts = 2}).then("second", stage).run({}, 1); }

} // namespace pipeline_bad_stages
