#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/pipeline/context.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>

namespace seedbed::dungeon {

namespace detail {

/// Scatters one kind of decoration in one room.
class decorator {
public:
    decorator(const catalog& parts, level& map, int room, int kind, stream& source)
        : parts_(parts), map_(map), room_(room), kind_(kind), source_(source) {}

    void scatter(int count) {
        const decor_place place = parts_.source.decor[slot(kind_)].place;
        point at = anywhere();
        for (int tries = 2 * count + 2; count > 0 && tries > 0; --tries) {
            const auto way = static_cast<direction>(source_.below(4));
            const bool spreads = place == decor_place::patch && suits(at);
            if (!spreads) at = anywhere();
            else if (suits(at + step(way))) at = at + step(way);
            if (!suits(at)) continue;
            if ((place == decor_place::wall || place == decor_place::corner) && !slide(at, way)) continue;
            if (place == decor_place::corner && !(slide(at, turned(way, 1)) && is_wall(at + step(way)))) continue;
            if (map_.decor[at] != 0 || is_narrow(at)) continue;
            map_.decor[at] = static_cast<tile_id>(kind_ + 1);
            --count;
        }
    }

private:
    point anywhere() {
        const rect area = map_.rooms[slot(room_)].bounds;
        return {area.x + source_.below(area.width), area.y + source_.below(area.height)};
    }

    bool suits(point at) const {
        if (!map_.tiles.bounds().inset(1).contains(at) || map_.room_of[at] != room_) return false;
        const int ground = parts_.decor_grounds[slot(kind_)];
        const tile_id tile = map_.tiles[at];
        return ground >= 0 ? tile == ground : tile == parts_.tiles.floor || tile == parts_.tiles.earth;
    }

    bool is_wall(point at) const { return map_.tiles[at] == parts_.tiles.wall; }

    /// A decoration would look as if it blocked a corridor.
    bool is_narrow(point at) const {
        const auto between_walls = [&](point by) { return is_wall(at + by) && is_wall(at - by); };
        const auto dead_end = [&](point by) { return is_wall(at + by) || is_wall(at - by); };
        return (between_walls({1, 0}) && !dead_end({0, 1})) || (between_walls({0, 1}) && !dead_end({1, 0}));
    }

    /// Moves as far as the ground goes. Tells whether a wall is there.
    bool slide(point& at, direction way) const {
        while (suits(at + step(way))) at = at + step(way);
        return is_wall(at + step(way));
    }

    const catalog& parts_;
    level& map_;
    int room_;
    int kind_;
    stream& source_;
};

} // namespace detail

/// The stage that fills a carved level's decoration layer. Each room gets two kinds, which gives it a character.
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
        for (int room = 0; room < count_of(map.rooms); ++room) {
            const tile_id ground = map.tiles[map.rooms[slot(room)].center];
            int last = -1;
            for (int round = 0; round < 2; ++round) {
                const seed own = from.child(room, round);
                last = parts->kits[slot(theme)].decor.pick(own, [&](int i) {
                    return i != last && (parts->decor_grounds[slot(i)] < 0 || parts->decor_grounds[slot(i)] == ground);
                });
                if (last < 0) break;
                stream source(own);
                detail::decorator(*parts, map, room, last, source).scatter(count_for(last, source));
                if (run.counting()) run.count("decor/" + parts->source.decor[slot(last)].name);
            }
        }
        swap_under_entities(map, taken, 0);
        return map;
    }

private:
    static void swap_under_entities(level& map, tile_id from, tile_id to) {
        for (const entity& each : map.entities) {
            if (map.decor.get(each.at, to) == from) map.decor[each.at] = to;
        }
    }

    /// Around the usual count, rounded by chance.
    int count_for(int kind, stream& source) const {
        const std::int64_t scale =
            parts->source.decor_amount.millionths() / 1000 * (clamped<decimal>(amount, 0, 10).millionths() / 1000);
        const std::int64_t usual = parts->source.decor[slot(kind)].count * scale;
        const std::int64_t millionths = source.between(usual / 3, usual * 5 / 3);
        return static_cast<int>((millionths + source.below(decimal::unit)) / decimal::unit);
    }
};

} // namespace seedbed::dungeon
