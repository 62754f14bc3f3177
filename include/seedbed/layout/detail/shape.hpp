#pragma once

// The outline and the doors of a pose, in the form in which placement tests them.

#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/point.hpp>

#include <cstdint>

namespace seedbed::layout::detail {

/// Every `a + b` for a point of each. A door that may slide along a wall has a rectangle of places, one tile thick.
constexpr rect sums(rect a, rect b) { return {a.x + b.x, a.y + b.y, a.width + b.width - 1, a.height + b.height - 1}; }

/// Every `a - b` for a point of each.
constexpr rect differences(rect a, rect b) { return sums(a, {1 - b.right(), 1 - b.bottom(), b.width, b.height}); }

constexpr bool overlap(rect a, rect b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

/// Some tiles of a rectangle, a bit each.
class bit_grid {
public:
    bit_grid() = default;
    explicit bit_grid(rect area) : area_(area), stride_(area.width / 64 + 2), words_(stride_ * area.height) {}

    /// Adds the tiles of `part` that lie in the rectangle.
    void add(rect part) {
        part = part.clipped(area_).moved(point{} - area_.corner());
        for (int x = part.x & -64; x < part.right() && !part.empty(); x += 64) {
            const std::uint64_t columns = bit_row::between(part.x - x, part.right() - x).word();
            for (int y = part.y; y < part.bottom(); ++y) words_[y * stride_ + x / 64] |= columns;
        }
    }

    /// Whether it has a tile in common with `other` when that is moved by `offset`.
    bool meets(const bit_grid& other, point offset) const {
        const rect both = area_.clipped(other.area_.moved(offset));
        for (int x = both.x; x < both.right(); x += 64) {
            for (int y = both.y; y < both.bottom(); ++y) {
                if ((row_from({x, y}) & other.row_from(point{x, y} - offset)) != 0) return true;
            }
        }
        return false;
    }

    bool meets(rect part) const {
        part = part.clipped(area_);
        for (int x = part.x; x < part.right(); x += 64) {
            const std::uint64_t columns = bit_row::between(0, part.right() - x).word();
            for (int y = part.y; y < part.bottom(); ++y) {
                if ((row_from({x, y}) & columns) != 0) return true;
            }
        }
        return false;
    }

private:
    /// The 64 tiles from one to the right. Each row ends in a spare word for this.
    std::uint64_t row_from(point at) const {
        const int x = at.x - area_.x;
        const std::uint64_t* word = &words_[(at.y - area_.y) * stride_ + (x >> 6)];
        return word[0] >> (x & 63) | word[1] << 1 << (63 - (x & 63));
    }

    rect area_;
    int stride_ = 0;
    vector_of<std::uint64_t> words_;
};

/// Where a doorway of one width can be cut in a door or a stretch.
struct socket {
    rect places{}; ///< Of its top or left tile.
    direction side{};
    int width = 1;
    int door = 0; ///< An index into the pose's doors.
    int type = 0;
    int flow = 0;       ///< 1 for an exit, -1 for an entrance.
    bool fixed = false; ///< Whether it is a whole door, and not part of a stretch.
    bool enters = true; ///< Whether the hero gets from it into the room...
    bool leaves = true; ///< ...and from the room to it.
    bool level = true;  ///< Whether the hero can stand beside it, to open a lock.

    constexpr rect area_at(point first) const {
        return is_horizontal(side) ? rect{first.x, first.y, 1, width} : rect{first.x, first.y, width, 1};
    }

    friend constexpr bool operator==(const socket&, const socket&) = default;
};

/// All poses of a piece that have the same drawing.
struct shape {
    int piece = 0;
    vector_of<int> poses{};
    rect box{};
    rect inner_box{};
    bit_grid body{};  ///< The tiles on which no other prefab may have floor.
    bit_grid inner{}; ///< The tiles that it shares with none.
    bit_grid halo{};  ///< The tiles within the gap round it.
    array_of<vector_of<socket>, 4> sockets{};
    int inner_tiles = 0;
    int most_doorways = 0;
    int most_exits = 0; ///< How many of those can only be exits, and only entrances.
    int most_entrances = 0;
    vector_of<point> footholds{};

    const vector_of<socket>& on(direction side) const { return sockets[static_cast<int>(side)]; }
};

/// Whether two shapes share more than walls, when the second is moved by `offset`.
inline bool collide(const shape& a, const shape& b, point offset) {
    return (overlap(a.inner_box, b.box.moved(offset)) && a.inner.meets(b.body, offset)) ||
           (overlap(a.box, b.inner_box.moved(offset)) && a.body.meets(b.inner, offset));
}

} // namespace seedbed::layout::detail
