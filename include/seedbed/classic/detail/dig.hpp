#pragma once

#include <seedbed/carve/canvas.hpp>
#include <seedbed/carve/join.hpp>
#include <seedbed/carve/regions.hpp>
#include <seedbed/classic/detail/catalog.hpp>
#include <seedbed/classic/detail/stairs.hpp>
#include <seedbed/classic/outline.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>
#include <memory>
#include <utility>

namespace seedbed::classic::detail {

constexpr bool is_natural(carver method) { return method == carver::caves || method == carver::walk; }

inline fault run_carver(const content& all, carver method, carve::canvas& ground, seed from, context& run) {
    switch (method) {
    case carver::caves: return all.caves.apply(ground, from, run);
    case carver::maze: return all.maze.apply(ground, from, run);
    case carver::partition: return all.partition.apply(ground, from, run);
    case carver::walk: break;
    }
    return all.walk.apply(ground, from, run);
}

inline fault dig_ground(const content& all, carver method, bool diagonals, carve::canvas& ground, seed from,
                        context& run) {
    if (auto wrong = run_carver(all, method, ground, from.child("carver"), run)) return wrong;
    if (method == carver::maze) return {};
    const carve::join joining{.min_size = all.min_region, .diagonals = diagonals};
    if (auto wrong = joining.apply(ground, from.child("join"), run)) return wrong;
    // An automaton wears a tiny map down to nothing, and a level needs room for a start and a goal.
    if (ground.open.count() >= 4) return {};
    if (auto wrong = carve::walk{.cover = 0.6}.apply(ground, from.child("rescue"), run)) return wrong;
    return carve::join{.min_size = 0, .diagonals = diagonals}.apply(ground, from.child("join"), run);
}

/// Digs a way to where the hero arrives, if there is none: the fixed start, or some tiles under the floor `above`.
inline fault dig_way_in(const outline& brief, const carve::bit_grid& above, carve::canvas& ground, seed from,
                        context& run) {
    carve::bit_grid& open = ground.open;
    if (above.bounds().empty()) {
        if (!brief.start_at || open.has(*brief.start_at)) return {};
        open.add(open.place_of(*brief.start_at));
    } else {
        if ((above & open).count() >= fewest_landings) return {};
        open = above | open;
    }
    return carve::join{.min_size = 0, .diagonals = brief.diagonals}.apply(ground, from.child("way in"), run);
}

/// The tiles of a set's grid that are not in it, and touch it at a side or a corner.
inline carve::bit_grid rim_of(const carve::bit_grid& open) {
    carve::bit_grid wide = open;
    for (int index = open.first_word(); index < open.end_word(); ++index)
        wide.word(index) |= open.east(index) | open.west(index);
    carve::bit_grid rim = open;
    for (int index = open.first_word(); index < open.end_word(); ++index)
        rim.word(index) = (wide.north(index) | wide.word(index) | wide.south(index)) - open.word(index);
    return rim;
}

/// Some of the islands of rock that are neither a boulder nor a hill.
inline carve::bit_grid pools_among(const carve::bit_grid& open, decimal chance, seed from, step_meter& meter) {
    carve::bit_grid rock(open.width(), open.height());
    rock.set(rock.bounds());
    const carve::regions islands = carve::regions_of(std::move(rock) - open, true, meter);
    stream source(from);
    vector_of<std::uint8_t> is_wet(islands.sizes.size());
    // The first region is the border.
    for (int island = 1; island < count_of(is_wet); ++island)
        is_wet[island] = islands.sizes[island] >= 6 && islands.sizes[island] <= 150 && source.chance(chance);
    carve::bit_grid pools(open.width(), open.height());
    meter.repeat(count_of(islands.runs), [&](int index) {
        const carve::tile_run& each = islands.runs[index];
        if (is_wet[each.region] != 0) pools.set_run(each.first, each.end, true);
    });
    return pools;
}

/// The stage that makes the ground of each floor, in one piece.
struct dig {
    std::shared_ptr<const catalog> parts;

    result<level> operator()(const outline& brief, seed from, context& run) const {
        if (auto wrong = validate(brief, "outline")) return *wrong;
        if (auto wrong = check_outline(*parts, brief, "outline")) return *wrong;
        level map;
        carve::bit_grid above;
        for (int number = 0; number < brief.floors; ++number) {
            const seed own = seed_of_floor(from, number);
            const carver method = brief.method_of(number);
            carve::canvas ground = carve::canvas::solid(brief.width, brief.height);
            if (auto wrong = dig_ground(parts->source, method, brief.diagonals, ground, own, run)) return *wrong;
            if (auto wrong = dig_way_in(brief, above, ground, own, run)) return *wrong;
            level& floor = number == 0 ? map : map.add_floor({});
            floor.diagonals = brief.diagonals;
            floor.difficulty = brief.difficulty;
            if (auto wrong = lay_tiles(floor, method, ground.open, own, run)) return *wrong;
            above = std::move(ground.open);
        }
        if (brief.start_at) map.add(entity_role::start, *brief.start_at, parts->source.start);
        return map;
    }

private:
    fault lay_tiles(level& map, carver method, const carve::bit_grid& open, seed from, context& run) const {
        const content& all = parts->source;
        map.theme = name_of(method);
        map.legend = all.tiles;
        map.icons = all.icons;
        map.tiles = {open.width(), open.height(), parts->rock};
        paint(map.tiles, rim_of(open), parts->wall);
        paint(map.tiles, open, is_natural(method) ? parts->earth : parts->floor);
        step_meter meter(run);
        if (is_natural(method) && all.pool_chance > decimal{})
            paint(map.tiles, pools_among(open, all.pool_chance, from.child("pools"), meter), parts->pool);
        return meter.stopped();
    }
};

} // namespace seedbed::classic::detail
