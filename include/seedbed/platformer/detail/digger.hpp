#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/platformer/catalog.hpp>
#include <seedbed/verify/side_view_flood.hpp>
#include <seedbed/verify/side_view_moves.hpp>
#include <seedbed/verify/side_view_terrain.hpp>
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
        : map_(map), ground_(ground), basics_(basics), run_(run), reach_(ground, verify::falls::gentle),
          pits_(map, ground) {
        reach_.add(start);
    }

    /// A tile of `area` on which the hero can come to rest unhurt. If there was none, it digs to one, if possible
    /// from within `approach`, so as not to cut the path short. Empty only if the area has nowhere to rest.
    SEEDBED_INLINE std::optional<point> open_up(rect area, rect approach) {
        for (int x = area.x & ~63; x < area.right(); x += 64) {
            const tile_bits columns = bits_between(area.x - x, area.right() - x);
            for (int y = area.bottom() - 1; y >= area.y; --y) {
                const tile_bits tiles = reach_.spots(ground_.index_of({x, y})) & columns;
                if (tiles != 0) return point{x + tiles.first(), y};
            }
        }
        return dig_to(area, approach);
    }

    /// Gives each tile that the hero can get to, even by a fall that hurts, a way to the goal that does not.
    void free_dead_ends(point goal) {
        reach_.allow_hurt();
        verify::way_back winning(reach_, verify::falls::gentle);
        winning.add(goal);
        const auto stranded = [&](int i) { return winning.lost(i) & ~pits_[i]; };
        for (bool dug = true; dug;) {
            dug = false;
            // From the bottom, since a way out of the foot of a pit also serves its ledges.
            for (int i = ground_.row_count() - 1; i >= 0; --i) {
                while (stranded(i) != 0) {
                    const point at = ground_.corner_of(i) + point{stranded(i).first(), 0};
                    const rect around{at.x, at.y - 1, 12, 2};
                    const auto won = [&](int row) { return winning.spots(row); };
                    const rect changed = dig(*shortest(around, stranded, ground_.bounds(), won));
                    winning.revisit(changed, reach_.revisit(changed));
                    dug = true;
                }
            }
        }
    }

    /// By row index, the tiles on which the hero can come to rest.
    std::vector<tile_bits> reached() && { return std::move(reach_).spots(); }

private:
    /// A ladder in the column of `from`, and then a tunnel in the row of `to`.
    struct joint {
        point from{};
        point to{};
        int cost = 0;
    };

    static constexpr int far_off = 4 * longest_level_side;

    SEEDBED_OUTLINE std::optional<point> dig_to(rect area, rect approach) {
        const auto floors = [&](int i) { return ground_[i].rests; };
        const auto reached = [&](int i) { return reach_.spots(i) & ~ground_[i].stops & ~pits_[i]; };
        std::optional<joint> way = shortest(area, floors, approach, reached);
        if (!way) way = shortest(area, floors, ground_.bounds(), reached);
        if (!way) return std::nullopt;
        reach_.revisit(dig(*way));
        return way->from;
    }

    /// The shortest joint from one of the `sources` in `from` to one of the `targets` in `to`, both by row index.
    template <class Sources, class Targets>
    std::optional<joint> shortest(rect from, Sources sources, rect to, Targets targets) const {
        // Ever further around `from`, until nothing beyond could be nearer.
        for (int radius = 4;; radius *= 2) {
            const rect around = from.inset(-radius).clipped(to);
            joint best{.cost = around == to ? far_off : radius + 1};
            const int least = best.cost;
            ground_.each_row(from, [&](int i, point corner, tile_bits columns) {
                if (const tile_bits starts = sources(i) & columns; starts != 0)
                    improve(best, starts, corner, around, targets);
            });
            if (best.cost < least) return best;
            if (around == to) return std::nullopt;
        }
    }

    /// Replaces `best` by any cheaper joint from some `starts`, in the row that begins at `corner`.
    template <class Targets> void improve(joint& best, tile_bits starts, point corner, rect to, Targets targets) const {
        to = to.clipped({to.x, corner.y - best.cost + 1, to.width, 2 * best.cost - 1});
        const tile_bits stretch_ends = starts & ~(starts << 1 & starts >> 1);
        // A cheap joint has a short tunnel, which rules out most rows at once.
        const tile_bits nearby = starts.spread(bit_row::all(), 2);
        ground_.each_row(to, [&](int i, point other, tile_bits columns) {
            const tile_bits ends = targets(i) & columns & (best.cost <= 6 && other.x == corner.x ? nearby : columns);
            if (ends == 0) return;
            // The nearest pair is in one column, or has the end of a stretch in it.
            const tile_bits over = other.x == corner.x ? starts & ends : 0;
            verify::each_tile(over != 0 ? bit_row::only(over.first()) : stretch_ends, corner, [&](point start) {
                const int x = verify::nearest_column(ends, other.x, start.x);
                // A tunnel spoils a room more than a ladder does.
                const int cost = magnitude(other.y - start.y) + 2 * magnitude(x - start.x);
                if (cost < best.cost) best = {start, {x, other.y}, cost};
            });
        });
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
    verify::pit_tiles pits_;
};

} // namespace seedbed::platformer::detail
