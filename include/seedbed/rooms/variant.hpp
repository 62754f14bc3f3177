#pragma once

#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/rooms/content.hpp>
#include <seedbed/rooms/drawing.hpp>
#include <seedbed/rooms/openings.hpp>

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::rooms {

/// A template or a chunk in one of its two orientations.
struct variant {
    int entry = 0; ///< Its index in the set's `templates()` or `chunks()`.
    bool mirrored = false;
    point size{};             ///< In tiles.
    std::uint64_t themes = 0; ///< A bit for each theme that has it.
    int kind = -1;            ///< Of a template: its index in the book's kinds.
    openings open{}; ///< Of a template: those that it has with its slots blank, and its chances all first or all last.
    side_set sides = 0; ///< `open.sides()`.
};

/// The themes among `all` that `names` lists, a bit each. No names stand for all themes.
inline result<std::uint64_t> theme_bits(const std::vector<std::string>& names, const std::vector<std::string>& all,
                                        std::string_view path) {
    std::uint64_t bits = names.empty() ? ~std::uint64_t{0} : 0;
    for (const std::string& name : names) {
        const int at = index_in(all, name);
        if (at < 0) return no_such({all.begin(), all.end()}, name, "theme", path);
        bits |= std::uint64_t{1} << at;
    }
    return bits;
}

namespace detail {

/// A fault if a room is not open as its kind requires, with the side and the row.
inline fault closed_side(const room_kind& kind, const variant& room, std::string_view path) {
    const side_set missing = (kind.all_of & ~room.sides) | ((kind.any_of & room.sides) == 0 ? kind.any_of : 0);
    if (missing == 0) return {};
    // A gap that the hero cannot use says more than a wall does.
    auto side = static_cast<direction>(std::countr_zero(missing));
    const auto gaps_of = [&](direction way) { return room.open.gaps[static_cast<std::size_t>(way)]; };
    for (const direction way : directions) {
        if ((missing & side_bit(way)) != 0 && gaps_of(side) == 0 && gaps_of(way) != 0) side = way;
    }
    const std::string start = concat("cannot be crossed as a \"", kind.name, "\" room: ");
    const int last_gap = 63 - std::countl_zero(gaps_of(side));
    point at = on_side({0, 0, room.size.x, room.size.y}, side, last_gap);
    if (room.mirrored) { // the message is about the room as it was drawn
        at.x = room.size.x - 1 - at.x;
        if (is_horizontal(side)) side = opposite(side);
    }
    if (last_gap >= 0) {
        return wrong_at(concat(path, ".rows"), at,
                        concat("it ", start, "the hero cannot use this gap in its ", side_name(side),
                               " side; redraw the way there, give the hero better moves, or set skip_unfit"));
    }
    return bad_input(path, ": ", start, "its ", side_name(side), " side is a wall in ",
                     is_horizontal(side) ? concat("every row from 1 to ", room.size.y)
                                         : concat("all of row ", at.y + 1),
                     "; draw a gap there, or change its kind");
}

} // namespace detail

} // namespace seedbed::rooms
