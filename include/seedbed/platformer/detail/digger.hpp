#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/platformer/detail/cave_editor.hpp>
#include <seedbed/verify/side_view_findings.hpp>
#include <seedbed/verify/side_view_flood.hpp>
#include <seedbed/verify/side_view_moves.hpp>
#include <seedbed/verify/side_view_terrain.hpp>
#include <seedbed/verify/side_view_walk.hpp>
#include <seedbed/verify/side_view_way_back.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace seedbed::platformer::detail {

/// Makes a level safe by local repairs. Each joins two tiles on which the hero rests, both ways, by a ladder and a
/// tunnel. A repair only ever adds moves, so what was reached stays reached, the floods go on from where they were,
/// and the work ends however large the level is.
class digger {
public:
    digger(const cave_editor& cave, point start, point goal, course way, context& run)
        : cave_(cave), doors_{start, goal}, way_(way), ground_(cave.ground), run_(run), meter_(run),
          reach_(ground_, verify::falls::gentle, &meter_), pits_(cave.map, ground_) {
        reach_.add(start);
    }

    /// Books the look at one room. False once the run is over.
    bool goes_on() { return meter_.spend(64); }

    /// A tile of `area` on which the hero can come to rest unhurt. If there was none, it digs to one, if possible
    /// from within two rooms, so as not to cut the path short. Empty only if the area has nowhere to rest.
    SEEDBED_INLINE std::optional<point> open_up(rect area, const rect& room, const rect& before) {
        for (int x = verify::band_start(area.x); x < area.right(); x += 64) {
            const bit_row columns = bit_row::between(area.x - x, area.right() - x);
            for (int y = area.bottom() - 1; y >= area.y; --y) {
                const bit_row tiles = reach_.spots(ground_.index_of({x, y})) & columns;
                if (tiles.any()) return point{x + tiles.first(), y};
            }
        }
        return dig_to(area, joined_bounds(room, before));
    }

    /// Gives each tile that the hero can get to, even by a fall that hurts, a way to the goal that does not.
    void free_dead_ends() {
        reach_.allow_hurt();
        verify::way_back winning(reach_, verify::falls::gentle);
        winning.add(doors_[1]);
        const auto stranded = [&](int i) { return winning.lost(i) & ~pits_[i]; };
        const int earlier_repairs = repairs_;
        for (bool dug = true; dug;) {
            dug = false;
            // From the bottom, since a way out of the foot of a pit also serves its ledges.
            for (int i = ground_.row_count() - 1; i >= 0; --i) {
                while (stranded(i).any()) {
                    if (!goes_on()) return;
                    const point at = ground_.corner_of(i) + point{stranded(i).first(), 0};
                    const rect around{at.x, at.y - 1, 12, 2};
                    const auto won = [&](int row) { return winning.spots(row); };
                    const rect changed = dig(*shortest(around, stranded, ground_.bounds(), won));
                    winning.revisit(changed, reach_.revisit(changed));
                    dug = true;
                }
            }
        }
        // Where this search met no repair, and no pit, it is the one that the proof would make.
        if (repairs_ == earlier_repairs && pits_.empty() && winning.has(doors_[0]) && !meter_.is_over())
            walk_ = verify::walk_from(doors_[0], std::move(winning));
    }

    result<verify::side_findings> findings() && {
        if (const fault& wrong = meter_.stopped()) return *wrong;
        return verify::side_findings{std::move(ground_), std::move(reach_).spots(), doors_[0], repairs_ == 0,
                                     std::move(walk_)};
    }

private:
    /// Two tiles to join, by a ladder and a tunnel.
    struct joint {
        point from{};
        point to{};
        int cost = 0;
    };

    static constexpr int far_off = 4 * longest_level_side;
    static constexpr int short_cut_cost = 24;
    static constexpr int door_cost = 1000;

    std::optional<point> dig_to(rect area, rect approach) {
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
            ground_.each_row(from, [&](int i, point corner, bit_row columns) {
                if (const bit_row starts = sources(i) & columns; starts.any())
                    improve(best, starts, corner, around, targets);
            });
            if (best.cost < least) return best;
            if (around == to) return std::nullopt;
        }
    }

    /// Replaces `best` by any cheaper joint from some `starts`, in the row that begins at `corner`.
    template <class Targets> void improve(joint& best, bit_row starts, point corner, rect to, Targets targets) const {
        to = to.clipped({to.x, corner.y - best.cost + 1, to.width, 2 * best.cost - 1});
        const bit_row stretch_ends = starts - (starts.moved_left() & starts.moved_right());
        // A cheap joint has a short tunnel, which rules out most rows at once.
        const bit_row nearby = starts.spread(bit_row::all(), 2);
        ground_.each_row(to, [&](int i, point other, bit_row columns) {
            const bit_row ends = targets(i) & columns & (best.cost <= 6 && other.x == corner.x ? nearby : columns);
            if (ends.empty()) return;
            // The nearest pair is in one column, or has the end of a stretch in it.
            const bit_row over = other.x == corner.x ? starts & ends : 0;
            verify::each_tile(over.any() ? bit_row::only(over.first()) : stretch_ends, corner, [&](point start) {
                const int x = verify::nearest_column(ends, other.x, start.x);
                // A tunnel spoils a room more than a ladder does.
                const int cost = magnitude(other.y - start.y) + 2 * magnitude(x - start.x);
                if (cost >= best.cost) return;
                joint way{start, {x, other.y}, cost};
                way.cost += (cuts_short(way) ? short_cut_cost : 0) + (spares_doors(way) ? 0 : door_cost);
                if (way.cost < best.cost) best = way;
            });
        });
    }

    /// Whether a joint links rooms that are far apart along the way. Going down, a lucky drop is part of the game.
    bool cuts_short(joint way) const {
        if (way_ == course::down) return false;
        const int from = cave_.map.room_of[way.from];
        const int to = cave_.map.room_of[way.to];
        return lesser(from, to) >= 0 && magnitude(cave_.map.rooms[from].distance - cave_.map.rooms[to].distance) > 1;
    }

    /// The columns that a joint's ladder may have, the best first.
    static std::array<int, 4> columns_for(joint way) { return {way.from.x, way.to.x, way.from.x - 1, way.from.x + 1}; }

    static rect ladder_of(joint way, int x) {
        return way.from.y == way.to.y ? rect{} : spanning({x, way.from.y}, {x, way.to.y});
    }

    /// Whether a ladder may be in column `x`: neither it nor the floor of a tunnel to it is built on a door.
    bool suits(joint way, int x) const {
        const auto covers = [&](point door) {
            const auto floors = [&](point end) { return spanning(end, {x, end.y}).contains({door.x, door.y - 1}); };
            return ladder_of(way, x).contains(door) || floors(way.from) || floors(way.to);
        };
        return x > 0 && x < ground_.bounds().width - 1 && std::ranges::none_of(doors_, covers);
    }

    bool spares_doors(joint way) const {
        return std::ranges::any_of(columns_for(way), [&](int x) { return suits(way, x); });
    }

    /// If possible, one in which the ladder passes no prop either.
    int ladder_column(joint way) const {
        for (const bool minds_props : {true, false}) {
            for (const int x : columns_for(way)) {
                const auto in_the_way = [&](const entity& it) {
                    return minds_props && ladder_of(way, x).contains(it.at);
                };
                if (suits(way, x) && std::ranges::none_of(cave_.map.entities, in_the_way)) return x;
            }
        }
        return way.from.x;
    }

    /// Returns the tiles that may have changed.
    rect dig(joint way) {
        run_.count("repairs");
        ++repairs_;
        const int column = ladder_column(way);
        const int top = lesser(way.from.y, way.to.y);
        for (int y = greater(way.from.y, way.to.y); y > top; --y) cave_.put({column, y}, cave_.from.basics.ladder);
        for (const point end : {way.from, way.to}) {
            for (int x = lesser(column, end.x); x <= greater(column, end.x); ++x) cave_.make_room({x, end.y});
        }
        const rect dug = reaching(spanning(way.from, way.to), {column, top});
        // With the head room above, the floor below, and the hazards that rested on any of it.
        const int height = ground_.hero_height();
        const rect around{dug.x - 1, dug.y - height, dug.width + 2, dug.height + height + 1};
        const bool mended = cave_.mend_hazards(around);
        ground_.settle(around);
        meter_.spend(ground_.row_count());
        return mended ? around : dug;
    }

    const cave_editor& cave_;
    std::array<point, 2> doors_; ///< The start and the goal.
    course way_;
    verify::side_terrain& ground_;
    const context& run_;
    step_meter meter_;
    verify::side_flood reach_;
    verify::pit_tiles pits_;
    int repairs_ = 0;
    vector_of<point> walk_;
};

} // namespace seedbed::platformer::detail
