#pragma once

// Top-down levels for tests: drawn as text, or thrown together by chance.

#include <seedbed/level.hpp>
#include <seedbed/random.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace samples {

using namespace seedbed;

enum tile : tile_id { wall, floor, lava, ice, paving };

inline level blank(int width, int height, tile_id fill = floor) {
    level map;
    map.legend = {{.name = "wall"},
                  {.name = "floor", .walk = true},
                  {.name = "lava", .walk = true, .needs = {"a"}},
                  {.name = "ice", .walk = true, .needs = {"a", "b"}},
                  {.name = "paving", .walk = true}};
    map.tiles = grid<tile_id>(width, height, fill);
    return map;
}

/// `#` wall, `~` lava (needs key a), `S` start, `G` goal, `a`-`e` keys, `A`-`E` their doors, `k` a key that each
/// door `K` spends, `^>v<` valves, `?` secret, `/` lever, `+` and `-` its gates when on and off, `X` block,
/// `$` treasure, `@` arrival.
inline level drawn(const std::vector<std::string_view>& rows, bool round_trip = false) {
    level map = blank(count_of(rows[0]), count_of(rows));
    map.round_trip = round_trip;
    for (int i = 0; i < count_of(map.tiles.tiles()); ++i) {
        const point at = map.tiles.point_at(i);
        const char glyph = span_of<const char>(rows.begin()[at.y])[at.x];
        const auto among = [&](std::string_view glyphs) { return glyphs.find(glyph); };
        constexpr auto none = std::string_view::npos;
        if (among("#~") != none) map.tiles[at] = glyph == '#' ? wall : lava;
        if (const auto role = among("SG   ?  X@$"); role != none) map.add({static_cast<entity_role>(role), at});
        if (among("abcdek") != none) map.add({.role = entity_role::key, .at = at, .id = {glyph}});
        if (const auto key = among("ABCDEK"); key != none) {
            map.add({.role = entity_role::door, .at = at, .needs = {{"abcdek"[key]}}, .consumes = glyph == 'K'});
        }
        if (const auto way = among("^>v<"); way != none) {
            map.add({.role = entity_role::valve, .at = at, .facing = directions[way]});
        }
        if (among("/+-") != none) {
            const entity_role role = glyph == '/' ? entity_role::lever : entity_role::gate;
            map.add({.role = role, .at = at, .id = "lever", .open_when = glyph == '+'});
        }
    }
    return map;
}

/// With one id, most doors spend it, which is the hardest case for the proof.
inline entity random_thing(entity_role role, point at, int ids, stream& source) {
    const auto any_id = [&] { return std::string(1, static_cast<char>('a' + source.below(ids))); };
    entity thing{role, at};
    thing.facing = one_of(directions, source);
    thing.id = any_id();
    thing.open_when = source.chance(2, 3);
    thing.consumes = role == entity_role::door && source.chance(ids == 1 ? 5 : 2, 6);
    for (bool more = role == entity_role::door; more; more = source.chance(1, 5)) thing.needs.push_back(any_id());
    return thing;
}

/// Tiles and entities strewn anyhow, so that anything may lie beside anything.
inline level strewn(seed from) {
    using enum entity_role;
    stream source(from);
    const int width = source.between(3, 7);
    level map = blank(width, source.between(1, 5));
    const int walls = source.below(4);
    vector_of<point> spots;
    for (tile_id& each : map.tiles.tiles()) {
        each = source.chance(1, 8) ? source.between<tile_id>(lava, paving) : tile_id{floor};
        if (source.chance(walls, 10)) each = wall;
        spots.push_back(map.tiles.point_at(count_of(spots)));
    }
    shuffle(spots, source);
    const int ids = source.between(1, 3);
    const std::vector roles{key, key, key, door, door, valve, valve, secret, lever, gate, block, treasure, arrival};
    for (int i = 0, count = source.between(3, lesser(count_of(spots), 12)); i < count; ++i) {
        const entity_role role = i < 2 ? static_cast<entity_role>(i) : one_of(roles, source);
        if (map.tiles[spots[i]] == wall && (i < 2 || source.chance(9, 10))) map.tiles[spots[i]] = floor;
        map.add(random_thing(role, spots[i], ids, source));
    }
    map.round_trip = source.coin();
    return map;
}

/// Rooms of two tiles with locks between them, so that most things matter.
inline level chambered(seed from) {
    using enum entity_role;
    stream source(from);
    const int columns = source.between(2, 4);
    const int rows = source.between(1, 3);
    const int ids = source.between(1, 4);
    const int locks = source.between(3, 8);
    level map = blank(3 * columns - 1, 2 * rows - 1, wall);
    vector_of<point> spots;
    const std::vector barriers{door, door, door, valve, valve, valve, gate, gate, secret};
    for (int room = 0; room < columns * rows; ++room) {
        const point corner{room % columns * 3, room / columns * 2};
        for (const point at : {corner, corner + point{1, 0}}) map.tiles[spots.emplace_back(at)] = floor;
        for (const direction way : {direction::east, direction::south}) {
            const point at = corner + (way == direction::east ? point{2, 0} : point{source.below(2), 1});
            if (!map.tiles.contains(at) || source.chance(1, 8)) continue;
            map.tiles[at] = source.chance(1, 12) ? lava : floor;
            if (!source.chance(locks, 10)) continue;
            entity& lock = map.add(random_thing(one_of(barriers, source), at, ids, source));
            lock.facing = source.coin() ? way : opposite(way);
        }
    }
    shuffle(spots, source);
    const std::vector roles{key, key, key, key, lever, lever, lever, treasure, arrival};
    for (int i = 0, count = source.between(4, lesser(count_of(spots), 10)); i < count; ++i) {
        const entity_role role = i < 2 ? static_cast<entity_role>(i) : one_of(roles, source);
        map.add(random_thing(role, spots[i], ids, source));
    }
    map.round_trip = source.coin();
    return map;
}

} // namespace samples
