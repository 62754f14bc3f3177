#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/platformer/catalog.hpp>
#include <seedbed/platformer/cave.hpp>
#include <seedbed/platformer/detail/digger.hpp>
#include <seedbed/platformer/detail/layout.hpp>
#include <seedbed/platformer/detail/roughen.hpp>
#include <seedbed/platformer/detail/tile_choice.hpp>
#include <seedbed/platformer/plan_path.hpp>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace seedbed::platformer {

namespace detail {

/// The smallest rectangle that holds both.
constexpr rect covering(rect a, rect b) {
    return spanning({lesser(a.x, b.x), lesser(a.y, b.y)},
                    {greater(a.right(), b.right()) - 1, greater(a.bottom(), b.bottom()) - 1});
}

/// Adds the room record of a placed template, and the passage into it.
inline void add_room(level& map, const catalog& from, const placed_room& placed, int path_length) {
    const rooms::variant& shape = from.templates[placed.variant];
    const rooms::room_template& drawn = from.templates.template_of(placed.variant);
    const point cell = from.templates.cell();
    const int index = count_of(map.rooms);
    const bool special = shape.kind >= first_special_kind;
    room& made = map.rooms.emplace_back(seedbed::detail::blank<room>{});
    made.bounds = {1 + placed.cell.x * cell.x, 1 + placed.cell.y * cell.y, shape.size.x, shape.size.y};
    made.on_path = index < path_length;
    const std::string_view usual = index == 0                 ? "start"
                                   : index == path_length - 1 ? "goal"
                                   : made.on_path             ? "path"
                                                              : "side";
    made.role.append(special ? drawn.kind : usual);
    made.kind = drawn.name;
    made.danger = index == 0 || special ? 0 : made.on_path ? 1 : 2;
    made.needs_tools = drawn.needs_tools;
    if (!drawn.data.text.empty()) made.data = drawn.data;
    for (int y = made.bounds.y; y < made.bounds.bottom(); y += cell.y) {
        map.room_of.fill({made.bounds.x, y, made.bounds.width, 1}, static_cast<std::int16_t>(index));
    }
    if (placed.before < 0) return;
    made.distance = map.rooms[placed.before].distance + 1;
    const direction back = opposite(placed.way);
    const int along = shape.open[back] == 0 ? 0 : 63 - std::countl_zero(shape.open[back]);
    map.passages.push_back({.from = placed.before, .to = index, .at = rooms::on_side(made.bounds, back, along)});
}

/// The templates of a layout, stamped inside a border of rock.
inline level stamp_rooms(const catalog& from, const plan& route, int theme, seed own, const context& run) {
    const point cell = from.templates.cell();
    const point size{route.shape.columns * cell.x + 2, route.shape.rows * cell.y + 2};
    const std::vector<placed_room> chosen = layout::choose(from, route, theme, own.child("layout"));
    level map{.theme = route.shape.theme,
              .legend = from.themes[theme].legend,
              .tiles = grid<tile_id>(size.x, size.y, from.basics.rock),
              .decor_legend = from.themes[theme].decor_legend,
              .room_of = grid<std::int16_t>(size.x, size.y, -1),
              .hero = from.source.hero};
    map.theme_data = from.source.themes[theme].data;
    map.rooms.reserve(chosen.size());
    map.passages.reserve(chosen.size());
    map.entities.reserve(5 * chosen.size());
    std::vector<rooms::mark> marks;
    marks.reserve(chosen.size());
    for (const placed_room& each : chosen) {
        add_room(map, from, each, count_of(route.path));
        from.templates.stamp(each.variant, theme, own.child(each.cell.x, each.cell.y), map.tiles,
                             map.rooms.back().bounds.corner(), marks, run);
    }
    // Only the top row of each cell has its room so far.
    for (int y = 1; y < size.y - 1; y += cell.y) {
        for (int down = 1; down < cell.y; ++down)
            std::ranges::copy(map.room_of.row(y), map.room_of.row(y + down).begin());
    }
    const std::vector<prop>& props = from.source.props;
    for (const rooms::mark& each : marks) {
        const prop& thing =
            *std::find_if(props.begin(), props.end(), [&](const prop& it) { return it.glyph[0] == each.glyph; });
        map.add(thing.role, each.at, thing.name).data = thing.data;
        run.count_use("props", thing.name);
    }
    return map;
}

/// The tiles that may be roughened: not the border, the surroundings of a prop, or open tiles other than `air`.
inline std::vector<tile_bits> wild_tiles(const level& map, const verify::side_terrain& ground, tile_id air) {
    vector_of<tile_bits> wild(ground.row_count());
    const auto spare = [&](int i, point, tile_bits columns) { wild[i] &= ~columns; };
    ground.each_row(ground.bounds().inset(1), [&](int i, point, tile_bits columns) { wild[i] = columns; });
    for (const entity& each : map.entities) ground.each_row(spanning(each.at, each.at).inset(-1), spare);
    const auto is_open = [](const tile_kind& kind) { return kind.physics == tile_physics::open; };
    if (std::ranges::count_if(map.legend, is_open) == 1) return wild;
    ground.each_row(ground.bounds(), [&](int i, point corner, tile_bits) {
        verify::each_tile(ground[i].open(), corner, [&](point at) {
            if (map.tiles[at] != air) spare(i, corner, verify::bit_of(at));
        });
    });
    return wild;
}

/// Adds a door to a room, within `width` columns of its `side`, and if possible on level ground.
inline point add_door(level& map, verify::side_terrain& ground, const basic_tiles& basics, entity_role role,
                      rect bounds, direction side, int width, stream& source) {
    const rect part{side == direction::west ? bounds.x : bounds.right() - width, bounds.y, width, bounds.height};
    const auto standing = [&](int i) { return ground[i].rests & ground[i].open() & ground[i + 1].solid; };
    const auto roomy = [&](int i) {
        const tile_bits clear = ground[i].rests & ground[i - 1].fits;
        return standing(i) & clear & flanks(clear).either() & ~flanks(ground[i].hazard).either();
    };
    std::optional<point> at = any_tile(ground, part, roomy, source);
    if (!at) at = any_tile(ground, part, standing, source);
    if (!at) at = any_tile(ground, part, [&](int i) { return ground[i].rests; }, source);
    if (!at) {
        at = point{part.center().x, part.bottom() - 2};
        make_room(map, ground, basics, *at);
        ground.settle(part);
    }
    std::erase_if(map.entities, [&](const entity& each) { return each.at == *at; });
    map.add(role, *at, role == entity_role::start ? "entrance" : "exit", opposite(side));
    return *at;
}

} // namespace detail

/// The stage "rooms": fills each cell with a template, roughens the rock, adds the two doors, and digs where the hero
/// could not get on or get back.
struct build_rooms {
    shared_catalog from;

    result<cave> operator()(const plan& route, seed own, context& run) const {
        const result<int> theme = from->theme_called(route.shape.theme);
        if (!theme) return theme.error();
        if (auto wrong = detail::check_plan(route)) return *wrong;
        if (auto wrong = from->can_build(*theme, route.shape.rows)) return *wrong;
        level map = detail::stamp_rooms(*from, route, *theme, own, run);
        if (auto wrong = run.spend(count_of(map.tiles.tiles()))) return *wrong;

        verify::side_terrain ground(map);
        if (from->source.roughen) {
            detail::weathering(map, ground, from->basics, from->source.room_width, own.child("roughen"))
                .apply(detail::wild_tiles(map, ground, from->basics.air));
        }
        std::vector<verify::tile_bits> reached = join_rooms(map, ground, route.path, own.child("doors"), run);
        detail::decorate(map, ground, from->source.themes[*theme], own.child("decor"));
        return cave(std::move(map), route.shape.depth, {std::move(ground), std::move(reached)});
    }

private:
    /// Returns the tiles that the hero can get to.
    std::vector<verify::tile_bits> join_rooms(level& map, verify::side_terrain& ground, const std::vector<point>& path,
                                              seed own, const context& run) const {
        stream source(own);
        // Each door lies at the far end of its room. In a level of one room, those are opposite ends,
        // and narrower, so that one step does not win.
        const direction some_way = source.coin() ? direction::west : direction::east;
        const auto way_into = [&](std::size_t i) {
            return i > 0 && i < path.size() && path[i].y == path[i - 1].y ? heading(path[i - 1], path[i]) : some_way;
        };
        const std::size_t last = path.size() - 1;
        const int width = from->source.room_width / (last == 0 ? 3 : 2);
        const point start = detail::add_door(map, ground, from->basics, entity_role::start, map.rooms[0].bounds,
                                             opposite(way_into(1)), width, source);
        const point goal = detail::add_door(map, ground, from->basics, entity_role::goal, map.rooms[last].bounds,
                                            way_into(last), width, source);
        ground.stop_at(goal);

        detail::digger spade(map, ground, from->basics, start, run);
        for (std::size_t i = 0; i < map.rooms.size(); ++i) {
            room& each = map.rooms[i];
            const rect before = map.rooms[i == 0 ? 0 : slot(map.passages[i - 1].from)].bounds;
            const rect both = detail::covering(each.bounds, before);
            each.center = spade.open_up(each.bounds.inset(1), both).value_or(each.bounds.center());
            if (i == last) spade.open_up(spanning(goal, goal), each.bounds);
        }
        for (const entity& each : map.entities) {
            const room& around = map.rooms[map.room_of[each.at]];
            if (each.role != entity_role::treasure || around.needs_tools) continue;
            spade.open_up(spanning(each.at, each.at), around.bounds);
        }
        spade.free_dead_ends(goal);
        return std::move(spade).reached();
    }
};

} // namespace seedbed::platformer
