#include "harness/harness.hpp"

#include <seedbed/place/generate.hpp>

#include <string>

namespace place_timings {

using namespace seedbed;

const place::workshop& built_in() {
    static const place::workshop made = *place::make_workshop({}, dungeon::content{});
    return made;
}

bench::work places(const place::outline& brief) {
    return bench::per_seed([brief](int number) { return built_in().stages.run(brief, number); });
}

/// A place may cost as much as this.
bench::peer two_dungeons() {
    return {"two dungeons", bench::per_seed([](int number) {
                benchmark::DoNotOptimize(dungeon::generate(2 * number));
                return dungeon::generate(2 * number + 1);
            })};
}

/// A keep of ten times the usual area.
result<place::scene> large_keep(int number) {
    static const place::workshop shop = [] {
        place::content all;
        for (place::precinct_kind& each : all.precincts) each.min_side = each.max_side = 81;
        for (place::place_template& each : all.templates) {
            each.surround = 16;
            each.buildings *= 10;
        }
        return *place::make_workshop(all);
    }();
    return shop.stages.run({.template_name = "keep"}, number);
}

result<place::scene> inhabit(int number) {
    static const place::scene keep = *built_in().stages.run({.template_name = "keep"}, 1);
    context run;
    return built_in().tenants(keep, number, run);
}

const bench::entry any{"place", places({}), two_dungeons(), 1};
const bench::entry temple{"place/temple", places({.template_name = "temple"}), two_dungeons(), 1};
const bench::entry village{"place/village", places({.template_name = "village"})};
const bench::entry ruin{"place/ruined", places({.template_name = "temple", .state = place::condition::ruined}),
                        two_dungeons(), 1};
const bench::entry large{"place/large", bench::per_seed(large_keep, 100)};
const bench::entry tenants{"place/inhabit", bench::per_seed(inhabit)};

} // namespace place_timings
