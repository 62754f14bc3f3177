#pragma once

// Where Tiled draws an object.

#include <seedbed/io/detail/tiled/tileset.hpp>

#include <cmath>
#include <cstdint>
#include <numbers>

namespace seedbed::io::tiled::detail {

struct written_object {
    std::int64_t id = 0;
    std::int64_t gid = 0;
    draw::xy at{};
    draw::xy size{};
    double rotation = 0; ///< In degrees clockwise, about `at`.

    static void fields(auto& self, auto& field) {
        field("id", self.id, "");
        field("gid", self.gid, "", any_gid);
        field("x", self.at.x, "", any_pixel);
        field("y", self.at.y, "", any_pixel);
        field("width", self.size.x, "", any_pixel);
        field("height", self.size.y, "", any_pixel);
        field("rotation", self.rotation, "");
    }

    draw::xy turned(draw::xy way) const {
        const double angle = rotation * std::numbers::pi / 180;
        return way * std::cos(angle) + across(way) * std::sin(angle);
    }

    /// What is drawn of it, from its position and before it is rotated. A `tile` with no set is none.
    drawn_box drawn(const found_tile& tile) const {
        if (tile.set == nullptr) return {size * 0.5, {magnitude(size.x), magnitude(size.y)}};
        // Tiled gives a tile object without a size that of its tile.
        const draw::xy box{size.x == 0 ? tile.size().x : size.x, size.y == 0 ? tile.size().y : size.y};
        const drawn_box in_box = tile.drawn_in(box, static_cast<std::uint32_t>(gid));
        const draw::xy anchor = tile.set->anchor();
        return {in_box.middle - draw::xy{anchor.x * box.x, anchor.y * box.y}, in_box.size};
    }

    /// The pixel of its layer at a share of its drawing, from 0 at the top left to 1 at the bottom right.
    draw::xy pixel_at(double share, const found_tile& tile) const {
        const drawn_box box = drawn(tile);
        return at + turned(box.middle + box.size * (share - 0.5));
    }

    /// How far a side of its drawing reaches across and down, once it is rotated.
    draw::xy extent(const found_tile& tile) const {
        const draw::xy wide = turned({drawn(tile).size.x, 0});
        const draw::xy high = turned({0, drawn(tile).size.y});
        return {greater(magnitude(wide.x), magnitude(high.x)), greater(magnitude(wide.y), magnitude(high.y))};
    }
};

} // namespace seedbed::io::tiled::detail
