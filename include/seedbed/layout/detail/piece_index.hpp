#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/layout/detail/dug_corridors.hpp>
#include <seedbed/layout/detail/read_shape.hpp>
#include <seedbed/layout/detail/shape.hpp>
#include <seedbed/layout/piece.hpp>
#include <seedbed/random/selection.hpp>

#include <algorithm>
#include <cstdint>
#include <string>

namespace seedbed::layout::detail {

/// A way through a corridor, in by one door and out by another.
struct crossing {
    const shape* corridor = nullptr;
    const socket* in = nullptr;
    const socket* out = nullptr;
    std::int64_t weight = 1;
};

/// The pieces that have one tag and a weight.
struct tag_group {
    std::string name{};
    vector_of<int> pieces{}; ///< By name.
    selection odds{};        ///< Its indices are into `pieces`.
    int longest = 0;         ///< The longest side of any.
    int usual = 0;           ///< The mean distance from wall to wall.
    int most_doorways = 0;
    array_of<vector_of<crossing>, 4> crossings{}; ///< As corridors, by the side of the way in.
};

/// All that placement knows of some pieces. It points into itself.
struct piece_index {
    settings wanted;
    std::string path;
    vector_of<piece> pieces; ///< The designer's, and then the corridors that can be dug.
    int drawn = 0;           ///< How many are the designer's.
    vector_of<vector_of<shape>> shapes{};
    vector_of<int> most_doorways{}; ///< For each piece.
    vector_of<tag_group> tags{};    ///< By name.
    tag_group dug{};

    bool is_dug(int piece) const { return piece >= drawn; }
    std::string path_of(int piece) const { return entry_path(concat(path, ".templates"), pieces[piece].name); }
};

inline vector_of<int> doorway_widths(const piece_index& index) {
    vector_of<int> widths{index.wanted.door_width};
    for (const piece& each : index.pieces) {
        for (const rooms::door& door : each.poses[0].doors) {
            if (!door.stretch) add_once(widths, door.width);
        }
    }
    std::sort(widths.begin(), widths.end());
    return widths;
}

inline void add_shapes(piece_index& index, int number, span_of<const int> widths) {
    const piece& source = index.pieces[number];
    vector_of<shape>& shapes = index.shapes.emplace_back();
    int& most = index.most_doorways.emplace_back();
    for (int pose = 0; pose < count_of(source.poses); ++pose) {
        const auto same = std::find_if(shapes.begin(), shapes.end(), [&](const shape& each) {
            return source.poses[each.poses[0]].glyphs == source.poses[pose].glyphs;
        });
        shape& made = same != shapes.end()
                          ? *same
                          : shapes.emplace_back(read_shape(source, source.poses[pose], index.wanted, widths));
        made.piece = number;
        made.poses.push_back(pose);
        most = greater(most, made.most_doorways);
    }
}

/// Any piece may serve as a corridor. Of one with more sockets than this, an even spread of them is used for that.
inline constexpr int most_corridor_sockets = 24;

inline void add_crossings(tag_group& group, span_of<const shape> shapes, decimal weight) {
    vector_of<crossing> all;
    for (const shape& corridor : shapes) {
        vector_of<const socket*> doors;
        for (const vector_of<socket>& side : corridor.sockets) {
            for (const socket& each : side) doors.push_back(&each);
        }
        const int kept = lesser(count_of(doors), most_corridor_sockets);
        for (int pair = 0; pair < kept * kept; ++pair) {
            const socket* in = doors[pair / kept * count_of(doors) / kept];
            const socket* out = doors[pair % kept * count_of(doors) / kept];
            if (in->door != out->door) all.push_back({&corridor, in, out});
        }
    }
    for (crossing& each : all) {
        each.weight = 1 + weight.millionths() / count_of(all);
        group.crossings[static_cast<int>(each.in->side)].push_back(each);
    }
}

inline void finish_group(tag_group& group, const piece_index& index) {
    vector_of<runner> runners;
    std::int64_t sides = 0;
    for (const int number : group.pieces) {
        const piece& each = index.pieces[number];
        const point size = each.poses[0].size();
        runners.emplace_back(each.name, each.weight);
        sides += size.x + size.y - 2;
        group.longest = greater(group.longest, greater(size.x, size.y));
        group.most_doorways = greater(group.most_doorways, index.most_doorways[number]);
        add_crossings(group, index.shapes[number], each.weight);
    }
    group.odds = selection(span_of<const runner>(runners));
    group.usual = static_cast<int>(sides / greater(1, 2 * count_of(group.pieces)));
}

inline void add_groups(piece_index& index) {
    vector_of<std::string_view> names = names_in(index.pieces);
    names.resize(index.drawn);
    for (const int number : order_by_name(names)) {
        if (index.pieces[number].weight == decimal{}) continue;
        for (const std::string& tag : index.pieces[number].tags) {
            const int known = index_named(index.tags, tag);
            tag_group& group = known >= 0 ? index.tags[known] : index.tags.emplace_back(tag_group{tag});
            add_once(group.pieces, number);
        }
    }
    sort_by_name(index.tags);
    for (int number = index.drawn; number < count_of(index.pieces); ++number) index.dug.pieces.push_back(number);
    for (tag_group& group : index.tags) finish_group(group, index);
    finish_group(index.dug, index);
}

inline fault check_piece(const piece_index& index, int number) {
    const piece& each = index.pieces[number];
    const std::string path = index.path_of(number);
    if (each.poses.empty()) return bad_input(path, ": it has no poses; give it those of a rooms::prefab");
    if (each.poses[0].doors.empty()) return bad_input(path, ": it has no door; draw a run of + or % in its wall");
    if (index.wanted.hero && !each.physics) return bad_input(path, ": it has no physics, which a hero needs");
    if (each.weight < decimal{} || each.weight > decimal{heaviest_weight})
        return bad_input(path, ".weight: ", each.weight, " is out of range; use 0 to ", heaviest_weight);
    if (each.min_count > 0 && each.weight == decimal{})
        return bad_input(path, ": it has a min_count, but the weight 0, which means never; change one");
    return check_bounds(path, "min_count", each.min_count, "max_count", each.max_count.value_or(each.min_count));
}

/// Fills in an index that has its settings and the designer's pieces.
inline fault index_pieces(piece_index& index) {
    index.drawn = count_of(index.pieces);
    for (int number = 0; number < index.drawn; ++number) {
        if (auto wrong = check_piece(index, number)) return wrong;
    }
    const vector_of<int> widths = doorway_widths(index);
    corridor_digger digger(index.pieces);
    for (const int width : widths) {
        if (width <= widest_dig) digger.add_all(width, index.wanted.longest_dig);
    }
    for (int number = 0; number < count_of(index.pieces); ++number) {
        add_shapes(index, number, widths);
        if (index.is_dug(number) || index.most_doorways[number] > 0 || index.pieces[number].weight == decimal{})
            continue;
        return bad_input(index.path_of(number),
                         index.wanted.hero ? ": the hero can take none of its doors; make them as high as the hero, "
                                             "and draw a way to them with no pit that the hero cannot leave"
                                           : ": its stretches of wall are all shorter than a doorway; lengthen one, "
                                             "or lower door_width");
    }
    add_groups(index);
    return {};
}

} // namespace seedbed::layout::detail
