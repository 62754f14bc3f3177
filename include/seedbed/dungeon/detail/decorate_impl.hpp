#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/dungeon/decorate.hpp>
#include <seedbed/dungeon/detail/check_input.hpp>
#include <seedbed/random/stream.hpp>

#include <array>
#include <cstdint>

namespace seedbed::dungeon {

namespace detail {

/// Scatters one kind of decoration in one room. Places are indices into the level's layers.
class decorator {
public:
    decorator(const catalog& parts, level& map, int room, int kind)
        : area_(map.rooms[room].bounds), width_(map.tiles.width()), tiles_(map.tiles.tiles()),
          rooms_(map.room_of.tiles()), decor_(map.decor.tiles()), room_(room), kind_(kind),
          place_(parts.source.decor[kind].place), wall_(parts.index().tiles.wall) {
        const int ground = parts.index().decor_grounds[kind];
        const basic_tiles& tiles = parts.index().tiles;
        grounds_ = ground < 0 ? std::array<int, 2>{tiles.floor, tiles.earth} : std::array{ground, ground};
    }

    void scatter(int count, stream& source) {
        int at = -1;
        for (int tries = 2 * count + 1; count > 0 && tries > 0; --tries) {
            const int next = candidate(at, source());
            if (!suits(next)) continue;
            at = next;
            const int sideways = walls_beside(at, 1);
            const int upright = walls_beside(at, width_);
            const int walls_needed = place_ == decor_place::corner ? 2 : place_ == decor_place::wall ? 1 : 0;
            // Between two walls, it would look as if it blocked the way.
            if (decor_[at] != 0 || magnitude(sideways - upright) == 2 || sideways + upright < walls_needed) continue;
            decor_[at] = static_cast<tile_id>(kind_ + 1);
            --count;
        }
    }

private:
    /// A place to try, after `last`. One draw serves all its choices, each from bits of its own.
    SEEDBED_INLINE int candidate(int last, std::uint64_t random) const {
        const auto bit = [&](int which) { return static_cast<int>(random >> which & 1U); };
        const auto below = [&](int length, int shift) {
            return static_cast<int>(random >> shift & 0xffffU) * length >> 16;
        };
        const point corner{bit(0), bit(1)}; // 1 for the right, and for the bottom
        const point inward = point{1, 1} - corner * 2;
        if (place_ == decor_place::patch && last >= 0) return last + inward.x * (1 + bit(2) * (width_ - 1));
        point at_edge{}; // 1 for each coordinate that is the corner's
        if (place_ == decor_place::corner) at_edge = {1, 1};
        if (place_ == decor_place::wall) at_edge = {bit(2), 1 - bit(2)};
        const array_of<int, 2> columns{{below(area_.width, 32), corner.x * (area_.width - 1)}};
        const array_of<int, 2> rows{{below(area_.height, 16), corner.y * (area_.height - 1)}};
        int at = (area_.y + rows[at_edge.y]) * width_ + area_.x + columns[at_edge.x];
        // The wall of a room that is not a box lies further in.
        const int step = at_edge.x * inward.x + at_edge.y * inward.y * width_;
        for (int left = step != 0 ? 3 : 0; left > 0 && !suits(at); --left) at += step;
        return at;
    }

    /// Only what is off the first and last rows suits, so the tiles beside it can be read.
    bool suits(int at) const {
        if (at < width_ || at >= count_of(tiles_) - width_) return false;
        const int tile = tiles_[at];
        return rooms_[at] == room_ && (tile == grounds_[0] || tile == grounds_[1]);
    }

    int walls_beside(int at, int by) const { return int{tiles_[at + by] == wall_} + int{tiles_[at - by] == wall_}; }

    rect area_;
    int width_;
    span_of<const tile_id> tiles_;
    span_of<const std::int16_t> rooms_;
    span_of<tile_id> decor_;
    int room_;
    int kind_;
    decor_place place_;
    tile_id wall_;
    std::array<int, 2> grounds_{};
};

/// Scatters a decoration whose ground is neither floor nor earth, such as water or the walls round a room.
inline void scatter_on(int ground, int kind, int count, rect area, level& map, stream& source) {
    vector_of<point> spots;
    for_each_point(area.clipped(map.tiles.bounds()), [&](point at) {
        if (map.tiles[at] == ground && map.decor[at] == 0) spots.push_back(at);
    });
    for (; count > 0 && !spots.empty(); --count) {
        point& spot = spots[source.below(count_of(spots))];
        map.decor[spot] = static_cast<tile_id>(kind + 1);
        spot = spots.back();
        spots.pop_back();
    }
}

/// Around the usual count times `scale`, in millionths, and rounded by chance.
inline int count_for(const decor_kind& kind, std::int64_t scale, stream& source) {
    const std::int64_t usual = kind.count * scale;
    return source.rounded(decimal::from_millionths(source.between(usual / 3, usual * 5 / 3)));
}

inline void decorate_rooms(const catalog& parts, const theme_index& theme, std::int64_t scale, level& map, seed from) {
    const vector_of<decor_kind>& kinds = parts.source.decor;
    const vector_of<int>& grounds = parts.index().decor_grounds;
    int last_built = -1;
    int last_cave = -1;
    for (int room = 0; room < count_of(map.rooms); ++room) {
        const tile_id ground = map.tiles.get(map.rooms[room].center, 0);
        int& last = ground == parts.index().tiles.earth ? last_cave : last_built;
        const seed own = from.child(room);
        const int picked =
            theme.decor.pick(own, [&](int i) { return i != last && (grounds[i] < 0 || grounds[i] == ground); });
        stream source(own);
        for (const int kind : {picked, last}) {
            if (kind >= 0) decorator(parts, map, room, kind).scatter(count_for(kinds[kind], scale, source), source);
        }
        last = picked;
        const int odd = theme.odd_decor.indices().empty() ? -1 : theme.odd_decor.pick(own);
        if (odd < 0) continue;
        const int count = count_for(kinds[odd], scale, source);
        scatter_on(grounds[odd], odd, count, map.rooms[room].bounds.inset(-1), map, source);
    }
}

/// With those that templates brought.
inline void count_decor(const level& map, const context& run) {
    array_of<int, most_tile_kinds> tiles{};
    for (const tile_id id : map.decor.tiles()) ++tiles[id];
    for (int id = 1; id < count_of(map.decor_legend); ++id) {
        if (tiles[id] > 0) run.count_use("decor", map.decor_legend[id].name, tiles[id]);
    }
}

inline void swap_under_entities(level& map, tile_id from, tile_id to) {
    for (const entity& each : map.entities) {
        if (map.decor.get(each.at, to) == from) map.decor[each.at] = to;
    }
}

inline bool is_carved(const level& map, const catalog& parts) {
    const rect whole = map.tiles.bounds();
    for (const room& each : map.rooms) {
        if (each.bounds.empty() || each.bounds.clipped(whole) != each.bounds) return false;
    }
    return map.decor.bounds() == whole && map.room_of.bounds() == whole &&
           map.legend.size() >= parts.source.tiles.size() &&
           map.decor_legend.size() >= parts.index().decor_legend.size() && count_of(map.decor_legend) < most_tile_kinds;
}

} // namespace detail

SEEDBED_FUNC result<level> decorate::operator()(level map, seed from, context& run) const {
    if (auto wrong = detail::check_parts(parts)) return *wrong;
    const std::int64_t scale =
        parts->source.decor_amount.millionths() / 1000 * (clamped<decimal>(amount, 0, 10).millionths() / 1000);
    for (int number = 0; number < map.floor_count(); ++number) {
        level& floor = map.floor(number);
        const int theme = index_named(parts->source.themes, floor.theme);
        if (theme < 0 || !detail::is_carved(floor, *parts))
            return bad_input("the level did not come from dungeon::carve with the same content");
        // An id that no decoration has keeps the tiles under entities free.
        constexpr tile_id taken = most_tile_kinds - 1;
        detail::swap_under_entities(floor, 0, taken);
        detail::decorate_rooms(*parts, parts->index().themes[theme], scale, floor, seed_of_floor(from, number));
        detail::swap_under_entities(floor, taken, 0);
        if (run.counting()) detail::count_decor(floor, run);
    }
    return map;
}

} // namespace seedbed::dungeon
