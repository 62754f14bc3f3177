#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/rooms/detail/floor_mixes.hpp>
#include <seedbed/rooms/drawing.hpp>
#include <seedbed/rooms/palette.hpp>

#include <algorithm>
#include <string_view>

// Checks that the hero can get about in a drawing, however its chances fall.

namespace seedbed::rooms::detail {

/// A drawing in a ring of what lies round it.
class floor_check {
public:
    /// In a set piece, the ring and the blanks are floor.
    floor_check(const grid<char>& drawing, const glyph_table& meanings, bool set_piece, std::string_view path)
        : tiles_(drawing.width() + 2, drawing.height() + 2, outside), meanings_(meanings), mixes_(drawing, meanings),
          set_piece_(set_piece), path_(path) {
        for_each_point(drawing.bounds(), [&](point at) {
            if (meanings[drawing[at]].use != glyph_use::blank) tiles_[at + ring] = drawing[at];
            if (meanings[drawing[at]].locks) locks_.set(code_of(drawing[at]));
        });
        mixes_.always[code_of(outside)] = set_piece;
        mixes_.sometimes[code_of(outside)] = set_piece;
    }

    /// Visited marks are in reach, guarded ones are behind a lock, and with `whole_floor` all floor is joined.
    fault check_ways(bool whole_floor) const {
        const vector_of<glyph_set> least = mixes_.extremes(false);
        const vector_of<glyph_set> most = mixes_.extremes(true);
        if (least.empty() || most.empty()) {
            return bad_input(path_, ": its chances open and close its floor in over ", most_mixes,
                             " ways; put more of them in one group");
        }
        for (const glyph_set& floor : least) {
            if (auto wrong = check_reach(floor, whole_floor)) return wrong;
        }
        for (const glyph_set& floor : most) {
            if (auto wrong = mixes_.always == floor ? fault{} : check_reach(floor, whole_floor)) return wrong;
            if (auto wrong = locks_.any() ? check_locks(floor) : fault{}) return wrong;
        }
        return {};
    }

    fault check_corners() const {
        for (int y = 0; y + 1 < tiles_.height(); ++y) {
            for (int x = 0; x + 1 < tiles_.width(); ++x) {
                const glyph_set falling = glyphs_at({x, y}, {x + 1, y + 1});
                const glyph_set rising = glyphs_at({x + 1, y}, {x, y + 1});
                const bool falls = mixes_.allows(falling, rising);
                if (!falls && !mixes_.allows(rising, falling)) continue;
                return wrong_at(path_, point{falls ? x + 1 : x, y} - ring,
                                "floor tiles beside this one meet only at a corner; clear it, or fill one of them");
            }
        }
        return {};
    }

private:
    static constexpr char outside = 0;
    static constexpr point ring{1, 1};

    glyph_set glyphs_at(point a, point b) const { return glyph_set{}.set(code_of(tiles_[a])).set(code_of(tiles_[b])); }

    /// Where the hero gets from the ring, or in a room from the first floor that is behind a door or else anywhere.
    path_tree<int> walk(const glyph_set& floor) const {
        const auto is_floor = [&](char glyph) { return floor[code_of(glyph)]; };
        int start = set_piece_ ? 0 : -1;
        for (int i = 0; i < count_of(tiles_.tiles()) && !set_piece_; ++i) {
            if (!is_floor(tiles_.tiles()[i])) continue;
            const bool at_door = is_at_door(tiles_.point_at(i));
            if (start < 0 || at_door) start = i;
            if (at_door) break;
        }
        return fewest_steps(tiles_, tiles_.point_at(greater(start, 0)), is_floor);
    }

    bool is_at_door(point at) const {
        return std::any_of(directions.begin(), directions.end(), [&](direction way) {
            const char glyph = tiles_[at + step(way)];
            return glyph != outside && is_door(meanings_[glyph]);
        });
    }

    fault check_reach(const glyph_set& floor, bool whole_floor) const {
        const path_tree<int> ways = walk(floor);
        const std::string_view when = mixes_.always == mixes_.sometimes ? "" : ", however the chances fall";
        for (int i = 0; i < count_of(tiles_.tiles()); ++i) {
            const char glyph = tiles_.tiles()[i];
            const point at = tiles_.point_at(i);
            if (ways.reached(i)) continue;
            if (glyph != outside && meanings_[glyph].visited) {
                return wrong_at(path_, at - ring, concat("the spot is out of reach; open a way to it", when));
            }
            if (!floor[code_of(glyph)]) continue;
            if (!whole_floor && (set_piece_ || !is_at_door(at))) continue;
            return wrong_at(path_, at - ring,
                            concat("the floor is cut off from the rest; draw a way to it", when,
                                   set_piece_ ? ", or for a whole room put a door in its wall" : ""));
        }
        return {};
    }

    fault check_locks(const glyph_set& floor) const {
        const path_tree<int> ways = walk(floor & ~locks_);
        for (int i = 0; i < count_of(tiles_.tiles()); ++i) {
            const char glyph = tiles_.tiles()[i];
            if (glyph == outside || !meanings_[glyph].guarded || !ways.reached(i)) continue;
            return wrong_at(path_, tiles_.point_at(i) - ring,
                            "a way to this spot leads round the door; wall it up, or take the door out");
        }
        return {};
    }

    grid<char> tiles_;
    const glyph_table& meanings_;
    floor_mixes mixes_;
    glyph_set locks_;
    bool set_piece_;
    std::string_view path_;
};

} // namespace seedbed::rooms::detail
