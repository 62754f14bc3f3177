#pragma once

#include "harness/harness.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <string>

namespace bench {

/// What timing some work gave.
struct figures {
    double ns = 0;                          ///< Processor time for one iteration.
    std::map<std::string, double> extras{}; ///< Counters; from `per_seed`, also `slowest_ns` and `peak_bytes`.
    std::string failure{};                  ///< Why there is no time, if there is none.
};

/// Times one round of some work.
figures time_round(work& timed);

/// Adds the slowest seed and the peak of the heap, if the work is made of seeds.
void survey_seeds(const work& timed, figures& out);

/// The most bytes that `job` held from `operator new` at one time.
std::int64_t peak_heap(const std::function<void()>& job);

} // namespace bench
