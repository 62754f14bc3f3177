#include "harness/harness.hpp"

#include <seedbed/draw/platformer.hpp>
#include <seedbed/io/level_json.hpp>
#include <seedbed/io/svg.hpp>
#include <seedbed/platformer.hpp>

#include <vector>

namespace platformer_timings {

using namespace seedbed;

bench::work levels_of(int side, int seeds) {
    const auto one = [side](int number) {
        static const platformer::generator caves = *platformer::make({});
        return caves.stages().run({.columns = side, .rows = side}, number);
    };
    return bench::per_seed(one, seeds);
}

/// Times `use(level)` on many finished levels in turn, so that branch predictors do not learn one.
template <class Use> bench::work on_levels(Use use) {
    return [use](benchmark::State& state) {
        std::vector<level> levels(512);
        for (std::size_t i = 0; i < levels.size(); ++i) levels[i] = *platformer::generate(i);
        std::size_t next = 0;
        for ([[maybe_unused]] auto iteration : state) {
            auto made = use(levels[next++ % levels.size()]);
            benchmark::DoNotOptimize(made);
        }
    };
}

void time_make(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        auto made = platformer::make({});
        benchmark::DoNotOptimize(made);
    }
}

const bench::entry usual{"platformer", bench::per_seed([](int number) { return platformer::generate(number); }),
                         bench::rot_js(), 15};
const bench::entry tenfold{"platformer/13x13", levels_of(13, 200)};
const bench::entry largest{"platformer/64x64", levels_of(64, 20)};
const bench::entry loading{"platformer/make", time_make};
const bench::entry judging{"platformer/check", on_levels([](const level& map) { return verify::judge(map); })};
const bench::entry json{"platformer/json",
                        on_levels([](const level& map) { return io::to_json(map, "platformer", "1"); })};
const bench::entry svg{"platformer/svg",
                       on_levels([](const level& map) { return io::to_svg(draw::platformer_picture(map)); })};

} // namespace platformer_timings
