#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/platformer/library.hpp>
#include <seedbed/verify/side_view_flood.hpp>
#include <seedbed/verify/side_view_terrain.hpp>
#include <seedbed/verify/side_view_walk.hpp>
#include <seedbed/verify/side_view_way_back.hpp>

#include <bit>
#include <optional>
#include <vector>

namespace seedbed::platformer::detail {

inline void put(level& map, verify::side_terrain& ground, point at, tile_id id) {
    map.tiles[at] = id;
    ground.set(at, map.kind_at(at).physics);
}

/// Lets the hero rest on a tile. What bore a hero, or stopped a fall, becomes a ledge and still does.
inline void make_room(level& map, verify::side_terrain& ground, const basic_tiles& basics, point feet) {
    const point up = step(direction::north);
    const auto is = [&](point at, tile_physics physics) { return map.kind_at(at).physics == physics; };
    const auto blocks = [&](point at) { return is(at, tile_physics::solid) || is(at, tile_physics::hazard); };
    if (!is(feet, tile_physics::ladder) && (is(feet - up, tile_physics::open) || is(feet - up, tile_physics::hazard))) {
        put(map, ground, feet - up, basics.ledge);
    }
    for (point at = feet; at.y > feet.y - ground.hero_height(); at = at + up) {
        if (blocks(at)) put(map, ground, at, blocks(at + up) ? basics.air : basics.ledge);
    }
}

/// Makes a level safe by local repairs. Each joins two tiles on which the hero rests, both ways, by a ladder and a
/// tunnel. A repair only ever adds moves, so what was reached stays reached, the floods go on from where they were,
/// and the work ends however large the level is.
class digger {
public:
    digger(level& map, verify::side_terrain& ground, const basic_tiles& basics, point start, const context& run)
        : map_(map), ground_(ground), basics_(basics), run_(run), reach_(ground),
          pits_(verify::pit_tiles(map, ground)) {
        reach_.add(start);
    }

    /// A tile of `area` on which the hero can come to rest unhurt. If there was none, it digs to one, if possible
    /// from within `approach`, so as not to cut the path short. Empty only if the area has nowhere to rest.
    std::optional<point> open_up(rect area, rect approach) {
        int row = 0; // that of a margin
        ground_.each_row(area, [&](int i, point, tile_bits columns) {
            row = greater(row, i * static_cast<int>((reach_.spots(i) & columns) != 0));
        });
        if (row != 0) {
            const point corner = ground_.corner_of(row);
            const tile_bits columns = verify::bits_between(area.x - corner.x, area.right() - corner.x);
            return corner + point{std::countr_zero(reach_.spots(row) & columns), 0};
        }
        const auto floors = [&](int i) { return ground_[i].rests; };
        const auto reached = [&](int i) { return reach_.spots(i) & ~ground_[i].stops & ~pits_[slot(i)]; };
        std::optional<joint> way = shortest(area, floors, approach, reached);
        if (!way) way = shortest(area, floors, ground_.bounds(), reached);
        if (!way) return std::nullopt;
        reach_.revisit(dig(*way));
        return way->from;
    }

    /// Gives each tile that the hero can get to, even by a fall that hurts, a way to the goal that does not.
    void free_dead_ends(point goal) {
        reach_.allow_hurt();
        verify::way_back winning(reach_, verify::falls::gentle);
        winning.add(goal);
        const auto stranded = [&](int i) { return reach_.spots(i) & ~winning.spots(i) & ~pits_[slot(i)]; };
        for (bool dug = true; dug;) {
            dug = false;
            // From the bottom, since a way out of the foot of a pit also serves its ledges.
            for (int i = ground_.row_count() - 1; i >= 0; --i) {
                while (stranded(i) != 0) {
                    const point at = ground_.corner_of(i) + point{std::countr_zero(stranded(i)), 0};
                    const rect around{at.x, at.y - 1, 12, 2};
                    reach_.revisit(dig(
                        *shortest(around, stranded, ground_.bounds(), [&](int row) { return winning.spots(row); })));
                    winning.catch_up();
                    dug = true;
                }
            }
        }
    }

    /// By row index, the tiles on which the hero can come to rest.
    const std::vector<tile_bits>& reached() const { return reach_.spots(); }

private:
    /// A ladder in the column of `from`, and then a tunnel in the row of `to`.
    struct joint {
        point from;
        point to;
    };

    /// The shortest joint from one of the `sources` in `from` to one of the `targets` in `to`, both by row index.
    template <class Sources, class Targets>
    std::optional<joint> shortest(rect from, Sources sources, rect to, Targets targets) const {
        std::optional<joint> best;
        int least = 2 * (ground_.bounds().width + ground_.bounds().height);
        const auto try_row = [&](tile_bits starts, point corner, int y) {
            const int rise = magnitude(y - corner.y);
            ground_.each_row({to.x, y, to.width, 1}, [&](int i, point other, tile_bits columns) {
                const tile_bits ends = targets(i) & columns;
                verify::each_tile(ends == 0 ? 0 : starts, corner, [&](point start) {
                    const int x = verify::nearest_column(ends, other.x, start.x);
                    // A tunnel spoils a room more than a ladder does.
                    if (rise + 2 * magnitude(x - start.x) >= least) return;
                    least = rise + 2 * magnitude(x - start.x);
                    best = {start, {x, y}};
                });
            });
        };
        for (int rise = 0; rise < least && (from.y + rise < to.bottom() || from.bottom() - rise > to.y); ++rise) {
            ground_.each_row(from, [&](int i, point corner, tile_bits columns) {
                const tile_bits starts = sources(i) & columns;
                if (starts == 0) return;
                const auto in_range = [&](int y) { return y >= to.y && y < to.bottom(); };
                if (in_range(corner.y - rise)) try_row(starts, corner, corner.y - rise);
                if (rise > 0 && in_range(corner.y + rise)) try_row(starts, corner, corner.y + rise);
            });
        }
        return best;
    }

    /// Returns the tiles that may have changed.
    rect dig(joint way) {
        run_.count("repairs");
        const int top = lesser(way.from.y, way.to.y);
        for (int y = greater(way.from.y, way.to.y); y > top; --y) put(map_, ground_, {way.from.x, y}, basics_.ladder);
        make_room(map_, ground_, basics_, {way.from.x, top});
        for (int x = lesser(way.from.x, way.to.x); x <= greater(way.from.x, way.to.x); ++x) {
            make_room(map_, ground_, basics_, {x, way.to.y});
        }
        const rect changed = spanning(way.from, way.to);
        // With the head room above and the floor below.
        const int height = ground_.hero_height();
        ground_.settle({changed.x, changed.y - height, changed.width, changed.height + height + 1});
        return changed;
    }

    level& map_;
    verify::side_terrain& ground_;
    const basic_tiles& basics_;
    const context& run_;
    verify::side_flood reach_;
    std::vector<tile_bits> pits_;
};

} // namespace seedbed::platformer::detail
