#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/level/level.hpp>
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
          place_(parts.source.decor[kind].place), wall_(parts.tiles.wall) {
        const int ground = parts.decor_grounds[kind];
        grounds_ = ground < 0 ? std::array<int, 2>{parts.tiles.floor, parts.tiles.earth} : std::array{ground, ground};
    }

    SEEDBED_INLINE void scatter(int count, stream& source) {
        int at = -1;
        for (int tries = 2 * count + 1; count > 0 && tries > 0; --tries) {
            const int next = candidate(at, source());
            if (!suits(next)) continue;
            at = next;
            const int sideways = walls_beside(at, 1);
            const int upright = walls_beside(at, width_);
            const int walls_needed = place_ == decor_place::corner ? 2 : place_ == decor_place::wall ? 1 : 0;
            // Between two walls, it would look as if it blocked the way.
            const int fits =
                int{decor_[at] == 0} & int{magnitude(sideways - upright) < 2} & int{sideways + upright >= walls_needed};
            decor_[at] = static_cast<tile_id>(decor_[at] + fits * (kind_ + 1));
            count -= fits;
        }
    }

private:
    /// A place to try, after `last`.
    SEEDBED_INLINE int candidate(int last, std::uint64_t bits) const {
        const auto bit = [&](int which) { return static_cast<int>((bits >> which) & 1U); };
        const auto scaled = [&](int shift, int length) {
            return static_cast<int>((bits >> shift) & 0xffffU) * length >> 16;
        };
        const point inward{1 - 2 * bit(0), 1 - 2 * bit(1)};
        if (place_ == decor_place::patch && last >= 0) return last + inward.x * (1 + bit(2) * (width_ - 1));
        // Which coordinates lie on the edge of the room.
        const point edge = place_ == decor_place::corner ? point{1, 1}
                           : place_ == decor_place::wall ? point{bit(2), 1 - bit(2)}
                                                         : point{};
        const int x = edge.x * bit(0) * (area_.width - 1) + (1 - edge.x) * scaled(32, area_.width);
        const int y = edge.y * bit(1) * (area_.height - 1) + (1 - edge.y) * scaled(16, area_.height);
        int at = (area_.y + y) * width_ + area_.x + x;
        // The wall of a room that is not a box lies further in.
        const int step = edge.x * inward.x + edge.y * inward.y * width_;
        for (int left = step != 0 ? 3 : 0; left > 0 && !suits(at); --left) at += step;
        return at;
    }

    /// Only what is off the first and last rows suits, so the tiles beside it can be read.
    SEEDBED_INLINE bool suits(int at) const {
        if (at < width_ || at >= count_of(tiles_) - width_) return false;
        const int tile = tiles_[at];
        return ((rooms_[at] ^ room_) | ((tile ^ grounds_[0]) * (tile ^ grounds_[1]))) == 0;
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

} // namespace detail

/// The stage that fills a carved level's decoration layer. Each room gets a kind of its own, and that of the
/// room before.
struct decorate {
    shared_catalog parts;
    decimal amount = 1; ///< Multiplies the content's `decor_amount`.

    result<level> operator()(level map, seed from, context& run) const {
        const int theme = index_named(parts->source.themes, map.theme);
        if (theme < 0 || map.decor.bounds() != map.tiles.bounds() || map.room_of.bounds() != map.tiles.bounds()) {
            return bad_input("the level did not come from dungeon::carve with the same content");
        }
        constexpr tile_id taken = most_tile_kinds - 1;
        swap_under_entities(map, 0, taken);
        const std::int64_t scale =
            parts->source.decor_amount.millionths() / 1000 * (clamped<decimal>(amount, 0, 10).millionths() / 1000);
        std::array<int, 2> lingering{-1, -1}; // in built rooms, and in caves
        for (int room = 0; room < count_of(map.rooms); ++room) {
            const tile_id ground = map.tiles.get(map.rooms[room].center, 0);
            int& last = lingering[ground == parts->tiles.earth ? 1 : 0];
            const int own = parts->kits[theme].decor.pick(from.child(room), [&](int i) {
                return i != last && (parts->decor_grounds[i] < 0 || parts->decor_grounds[i] == ground);
            });
            stream source(from.child(room));
            for (const int kind : {own, last}) {
                if (kind >= 0)
                    detail::decorator(*parts, map, room, kind).scatter(count_for(kind, scale, source), source);
            }
            last = own;
        }
        swap_under_entities(map, taken, 0);
        if (run.counting()) count_tiles(map, run);
        return map;
    }

private:
    /// With those that templates brought.
    static void count_tiles(const level& map, const context& run) {
        std::array<int, most_tile_kinds> tiles{};
        for (const tile_id id : map.decor.tiles()) {
            if (id != 0) ++tiles[id];
        }
        for (std::size_t id = 1; id < map.decor_legend.size(); ++id) {
            if (tiles[id] > 0) run.count_use("decor", map.decor_legend[id].name, tiles[id]);
        }
    }

    static void swap_under_entities(level& map, tile_id from, tile_id to) {
        for (const entity& each : map.entities) {
            if (map.decor.get(each.at, to) == from) map.decor[each.at] = to;
        }
    }

    /// Around the usual count times `scale`, in millionths, and rounded by chance.
    int count_for(int kind, std::int64_t scale, stream& source) const {
        const std::int64_t usual = parts->source.decor[kind].count * scale;
        return source.rounded(decimal::from_millionths(source.between(usual / 3, usual * 5 / 3)));
    }
};

} // namespace seedbed::dungeon
