#include "harness/harness.hpp"

#include <seedbed/metroidvania.hpp>
#include <seedbed/verify/prove.hpp>

#include <vector>

namespace metroidvania_timings {

using namespace seedbed;

bench::work levels_of(int columns, int rows, int seeds) {
    const auto one = [columns, rows](int number) {
        static const metroidvania::generator maps = *metroidvania::make({});
        return maps.stages().run({.columns = columns, .rows = rows}, number);
    };
    return bench::per_seed(one, seeds);
}

void time_make(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        auto made = metroidvania::make({});
        benchmark::DoNotOptimize(made);
    }
}

/// Many levels in turn, so that branch predictors do not learn one.
void time_check(benchmark::State& state) {
    std::vector<level> levels(256);
    for (std::size_t i = 0; i < levels.size(); ++i) levels[i] = *metroidvania::generate(i);
    std::size_t next = 0;
    for ([[maybe_unused]] auto iteration : state) {
        auto judged = verify::judge(levels[next++ % levels.size()]);
        benchmark::DoNotOptimize(judged);
    }
}

const bench::entry usual{"metroidvania", bench::per_seed([](int number) { return metroidvania::generate(number); }),
                         bench::rot_js(), 1};
const bench::entry tenfold{"metroidvania/19x16", levels_of(19, 16, 100)};
const bench::entry largest{"metroidvania/32x32", levels_of(32, 32, 20)};
const bench::entry loading{"metroidvania/make", time_make};
const bench::entry judging{"metroidvania/check", time_check};

} // namespace metroidvania_timings
