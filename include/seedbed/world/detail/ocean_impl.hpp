#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/world/detail/plots.hpp>
#include <seedbed/world/stages.hpp>

#include <algorithm>

namespace seedbed::world {

namespace detail {

/// A hump of height 1000 at `away` = 0, which is gone at `width`.
constexpr int hump(int away, int width) {
    const int rest = 1000 - lesser(1000 * magnitude(away) / width, 1000);
    return rest * rest * (3000 - 2 * rest) / 1'000'000;
}

/// How the land lies before the sea comes in: rising to the right, with gulfs and capes.
class coast_plan {
public:
    coast_plan(const map& land, int octaves, seed from)
        : start_(scaled(land, land.cells[land.start].at)), goal_(scaled(land, land.cells[land.goal].at)),
          rough_(4200, octaves, from.child("rough")) {
        stream source(from);
        // The sea may reach along the top, along the bottom, and into the land between.
        for (int i = 0; i < 3; ++i) {
            inlet& each = inlets_[i];
            each.y = i == 2 ? source.between(2000, 8000) : i * whole_height;
            each.width = source.between(1800, 3600);
            each.depth = source.chance(3, 5) ? source.between(2500, i == 2 ? 7500 : 11'000) : -source.below(2000);
        }
    }

    int lie(point at) const {
        int height = at.x + 3 * rough_(at);
        for (const inlet& each : inlets_) height -= each.depth * hump(at.y - each.y, each.width) / 1000;
        // A neck of land is kept from the start to the goal.
        const int x = clamped(at.x, start_.x, goal_.x);
        const int y = start_.y + (goal_.y - start_.y) * (x - start_.x) / greater(goal_.x - start_.x, 1);
        return height + 7 * hump(magnitude(at.y - y) + magnitude(at.x - x), 1700);
    }

private:
    struct inlet {
        int y = 0;
        int width = 1;
        int depth = 0;
    };

    point start_;
    point goal_;
    map_noise rough_;
    array_of<inlet, 3> inlets_{};
};

inline bool on_left_edge(const cell& own) {
    return std::any_of(own.borders.begin(), own.borders.end(), [](const border& each) { return each.corner.x == 0; });
}

inline void sink(cell& own, int biome, int depth) {
    own.biome = biome;
    own.passable = false;
    own.elevation = -depth;
}

} // namespace detail

SEEDBED_FUNC result<map> flood_ocean::operator()(map land, seed from, context& run) const {
    if (auto wrong = detail::needs(land, detail::progress::ends, all.get(), run)) return *wrong;
    result<detail::plots> made = detail::plots_of(land, run);
    if (!made) return made.error();
    detail::plots& net = *made;
    const detail::coast_plan coast(land, detail::octaves_for(*all), from.child("coast"));
    step_meter meter(run);
    for (int id = 0; id < net.node_ids(); ++id) {
        if (!meter.spend(detail::item_steps)) return *meter.stopped();
        const cell& own = land.cells[id];
        net.node(id).lie = coast.lie(detail::scaled(land, own.at));
        if (!detail::on_left_edge(own)) continue;
        if (net.node(id).label != "land") return failure("the start or the goal lies on the left edge");
        net.node(id).label = "shore";
    }
    // The cap leaves room for the sites that were asked for.
    const int usual = all->source.ocean.of(net.node_ids());
    const int flooded = lesser(usual * stream(from).between(60, 150) / 100, usual + net.node_ids() / 10);
    const int tide = detail::lie_above(net, flooded);
    if (auto wrong = detail::grow(net, *all, "ocean", {{"tide", tide}}, from.child("rules"), run)) return *wrong;

    const int sea = all->pick_biome(biome_role::sea, from.child("biome"));
    const biome_kind& kind = all->source.biomes[sea];
    run.count_use("biomes", kind.name);
    // Land that the sea has cut off goes under too.
    const auto dry = [&](int id) { return net.node(id).label != "ocean"; };
    const vector_of<int> groups = detail::groups_of(land, meter, [&](int a, int b) { return dry(a) && dry(b); });
    if (const fault& wrong = meter.stopped()) return *wrong;
    const int mainland = groups[land.start];
    if (!dry(land.start) || groups[land.goal] != mainland) return failure("the sea cuts off the goal");
    for (int id = 0; id < net.node_ids(); ++id) {
        if (groups[id] != mainland) detail::sink(land.cells[id], sea, kind.usual_elevation());
    }
    return land;
}

} // namespace seedbed::world
