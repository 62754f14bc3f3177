#include "harness/harness.hpp"
#include "peers/boost_polygon.hpp"

#include <seedbed/draw/world.hpp>
#include <seedbed/io/svg.hpp>
#include <seedbed/io/world_json.hpp>
#include <seedbed/world.hpp>

namespace world_timings {

using namespace seedbed;

/// Worlds with fifteen fine cells to a cell, as the default has.
template <int Cells> result<world::map> world_of(int number) {
    static const world::generator maker = *world::make({.cells = Cells, .detail = 15 * Cells});
    return maker.run(number);
}

template <class Write> bench::work exports(Write write) {
    return [write](benchmark::State& state) {
        const world::map land = *world::generate(1);
        for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(write(land));
    };
}

const bench::entry usual{"world",
                         bench::per_seed([](int number) { return world::generate(number); }),
                         {"Boost.Polygon", [](benchmark::State& state) { peers::boost_voronoi(state, 1280); }},
                         1.5};
const bench::entry tenfold{"world/800", bench::per_seed(world_of<800>, 100)};
const bench::entry hundredfold{"world/8000", bench::per_seed(world_of<8000>, 5)};
const bench::entry largest{"world/100000", bench::per_seed(world_of<100'000>, 1)};
const bench::entry json{"world/json", exports([](const world::map& land) {
                            io::json_writer out;
                            io::write_world(out.begin_object(), land);
                            return out.end_object().take();
                        })};
const bench::entry svg{"world/svg",
                       exports([](const world::map& land) { return io::to_svg(draw::world_picture(land, "1")); })};

} // namespace world_timings
