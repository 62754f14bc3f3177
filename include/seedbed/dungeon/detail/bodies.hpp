#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/core/sort_keys.hpp>
#include <seedbed/dungeon/detail/blueprint.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>

// Chooses each room's shape, size and place within its plot.

namespace seedbed::dungeon::detail {

/// Makes caves of the rooms nearest some point, so that they form one region.
inline void choose_caves(blueprint& print, stream& source) {
    const std::int64_t share = print.theme.caves.millionths();
    const std::int64_t spread = lesser(share, decimal::unit - share);
    const int caves =
        decimal::from_millionths(source.between(share - spread, share + spread)).of(count_of(print.sites));
    if (caves == 0) return;
    const point heart = print.layout.cell_of(source.below(count_of(print.sites)));
    vector_of<std::uint64_t> nearest(print.sites.size());
    for (int node = 0; node < count_of(nearest); ++node) {
        const point off = print.layout.cell_of(node) - heart;
        nearest[node] = static_cast<std::uint64_t>(off.x * off.x + off.y * off.y) << 32 | slot(node);
    }
    sort_keys(nearest.data(), nearest.size());
    for (int i = 0; i < caves; ++i) print.sites[static_cast<std::uint32_t>(nearest[i])].shape = room_shape::cave;
}

SEEDBED_OUTLINE inline bool can_have(const blueprint& print, int node, room_shape shape) {
    const site& place = print.sites[node];
    const plan_room& cell = print.layout.cells.node(node);
    const int room_for = lesser(place.inside().width, place.inside().height);
    if (place.drawing != nullptr) return is_one_of(shape, room_shape::box, room_shape::niches, room_shape::cave);
    if (shape == room_shape::corridor) {
        int ways = 0;
        bool plain = cell.role() == "room" && cell.lock < 0 && cell.prize == 0 && cell.danger < 3;
        print.for_doorways(place, [&](const doorway& door, direction) {
            ++ways;
            plain = plain && !door.sight && door.terrain < 0;
        });
        return plain && ways > 1;
    }
    return room_for >= 7 || !is_one_of(shape, room_shape::round, room_shape::cross, room_shape::pool);
}

inline void choose_shapes(blueprint& print, seed from) {
    for (int node = 0; node < count_of(print.sites); ++node) {
        site& place = print.sites[node];
        if (place.whole_template()) place.shape = room_shape::box;
        if (place.room < 0 || place.whole_template() || place.shape == room_shape::cave) continue;
        const auto possible = [&](int each) { return can_have(print, node, print.supplies.shape_of[each]); };
        // The winner of all is nearly always possible, and is then also the winner of those that are.
        int shape = print.supplies.shapes.pick(from.child(node));
        if (!possible(shape)) shape = print.supplies.shapes.pick(from.child(node), possible);
        place.shape = shape < 0 ? room_shape::box : print.supplies.shape_of[shape];
    }
}

/// The least size at which a shape reads as itself.
inline int least_size(room_shape shape) {
    switch (shape) {
    case room_shape::round:
    case room_shape::cross:
    case room_shape::pool: return 7;
    case room_shape::box: return 4;
    case room_shape::ell:
    case room_shape::octagon: return 6;
    default: return 5;
    }
}

inline point body_size(const blueprint& print, int node, stream& source) {
    const site& place = print.sites[node];
    const plan_room& cell = print.layout.cells.node(node);
    if (place.whole_template()) return {place.drawing->bounds.width, place.drawing->bounds.height};
    if (place.shape == room_shape::corridor) return {print.corridor_width(), print.corridor_width()};
    const rect room_for = place.inside();
    const bool closet = place.shape == room_shape::cave ? cell.role() == "room" && source.chance(1, 3)
                                                        : cell.prize == 1 && place.shape == room_shape::box;
    const auto length = [&](int most, int drawn) {
        // The same parity as a set piece, so that it sits in the middle.
        if (drawn > 0) return drawn + 2 * lesser(source.between(1, 2), (most - drawn) / 2);
        if (closet) return source.between(3, 5);
        const int share = cell.label == "goal" ? 7 : place.shape == room_shape::cave ? 6 : 5;
        const int least = lesser(greater(least_size(place.shape), most * share / 10), most);
        // A cave spills over its body, and needs some rock left around it.
        const int size = source.between(least, place.shape == room_shape::cave ? greater(least, most - 1) : most);
        const bool has_middle = !is_one_of(place.shape, room_shape::box, room_shape::ell, room_shape::cave);
        return size - (int{has_middle} & ~size);
    };
    const rect drawn = place.drawing != nullptr ? place.drawing->bounds : rect{};
    point size;
    size.x = length(room_for.width, drawn.width);
    size.y = length(room_for.height, drawn.height);
    if (place.shape == room_shape::round) size.x = size.y = lesser(size.x, size.y);
    return size;
}

/// Whether a room comes up to a doorway, rather than reach it by a corridor.
inline bool abuts(const doorway& door, int node) {
    return (int{door.sight} | int{door.terrain >= 0} |
            (int{door.kind != passage_kind::open} & int{door.from == node})) != 0;
}

SEEDBED_FLATTEN inline void place_body(blueprint& print, int node, stream& source) {
    site& place = print.sites[node];
    const point size = body_size(print, node, source);
    const bool aloof = place.whole_template() || place.shape == room_shape::corridor;
    const rect room_for = place.inside().inset(place.whole_template() ? print.corridor_width() : aloof ? 1 : 0);
    const auto span = [&](direction way, int length) {
        const auto drawn_to = [&](direction side) {
            const int index = place.doorways[static_cast<std::size_t>(side)];
            return !aloof && index >= 0 && abuts(print.doorways[index], node);
        };
        const extent free = along(room_for, way);
        int low = free.low + source.below(free.length() - length + 1);
        if (drawn_to(way)) low = free.high - length + 1;
        if (drawn_to(opposite(way))) low = free.low;
        return extent{low, drawn_to(way) && place.shape != room_shape::round ? free.high : low + length - 1};
    };
    const extent columns = span(direction::east, size.x);
    place.body = area_of(columns, span(direction::south, size.y), direction::east);
}

/// Makes one long hall of two built rooms, if their plots allow it.
inline bool merge_halls(site& first, site& second, direction way, stream& source) {
    const auto can_merge = [](const site& place) {
        return place.drawing == nullptr && place.merged_with < 0 &&
               is_one_of(place.shape, room_shape::box, room_shape::pillars, room_shape::niches, room_shape::ell);
    };
    const extent free = across(first.inside(), way).shared_with(across(second.inside(), way));
    if (!can_merge(first) || !can_merge(second) || free.length() < 5) return false;
    const int width = 5 + 2 * source.below(lesser((free.length() - 3) / 2, 3));
    const int low = free.low + source.below(free.length() - width + 1);
    const room_shape shape = first.shape == room_shape::niches ? room_shape::niches : room_shape::pillars;
    for (site* place : {&first, &second}) {
        const direction side = place == &first ? way : opposite(way);
        extent length = along(place->body, side);
        (is_forward(side) ? length.high : length.low) = edge_of(place->inside(), side);
        place->body = area_of(length, {low, low + width - 1}, side);
        place->shape = shape;
        place->merged_with = static_cast<int>(side);
    }
    return true;
}

inline void place_rooms(blueprint& print, seed from) {
    stream source(from);
    choose_caves(print, source);
    choose_shapes(print, from);
    for (int node = 0; node < count_of(print.sites); ++node) {
        if (print.sites[node].room >= 0) place_body(print, node, source);
    }
    for (doorway& door : print.doorways) {
        site& first = print.sites[door.from];
        site& second = print.sites[door.to];
        if (door.kind != passage_kind::open) continue;
        if (first.shape == room_shape::cave && second.shape == room_shape::cave) door.merges = source.chance(1, 3);
        else door.merges = source.chance(2, 5) && merge_halls(first, second, door.way, source);
    }
    for (site& place : print.sites) {
        place.hub = middle_of(place.body);
        if (place.drawing == nullptr) continue;
        const rect bounds = place.drawing->bounds;
        place.drawing_at =
            place.body.corner() + point{(place.body.width - bounds.width) / 2, (place.body.height - bounds.height) / 2};
    }
}

} // namespace seedbed::dungeon::detail
