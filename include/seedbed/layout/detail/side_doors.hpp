#pragma once

// Which doors of a room a hero seen from the side can take.

#include <seedbed/layout/detail/shape.hpp>
#include <seedbed/layout/piece.hpp>
#include <seedbed/verify/side_view_flood.hpp>
#include <seedbed/verify/side_view_terrain.hpp>
#include <seedbed/verify/side_view_way_back.hpp>

#include <optional>

namespace seedbed::layout::detail {

/// Judges each door against the room's hub: the lowest tile of the largest part that the hero cannot fall out of.
/// The hero can rest in a side doorway, and on the platform in any other. So a way through two rooms is a way to
/// that tile in one and a way from it in the other, and each room can be judged alone.
class side_doors {
public:
    side_doors(const piece& source, const rooms::pose& drawn, const hero_moves& hero)
        : hero_(hero), shift_{0, hero.height}, tiles_(drawn.size().x, drawn.size().y + hero.height) {
        const auto read = [&](point at) { tiles_[at + shift_] = source.physics(drawn.glyphs[at]); };
        for (const rect run : drawn.runs) for_each_point(run, read);
        for (const rooms::chance& each : drawn.chances) read(each.at);
        for (const rooms::door& each : drawn.doors) tiles_.fill(each.area().moved(shift_), tile_physics::solid);
        find_hub();
    }

    vector_of<point> footholds() const {
        vector_of<point> all;
        if (!hub_) return all;
        const verify::side_terrain ground = terrain_of(tiles_);
        for_each_reached(ground, *hub_, *hub_, verify::falls::gentle, [&](point at, bool returns) {
            if (returns) all.push_back(at - shift_);
        });
        return all;
    }

    /// Sets what the hero can do with a doorway that has one place.
    void judge(socket& door) const {
        door.enters = door.leaves = door.level = false;
        if (!hub_) return;
        const rect area = door.area_at(door.places.corner()).moved(shift_);
        const bool sideways = is_horizontal(door.side);
        grid<tile_physics> opened = tiles_;
        if (door.side != direction::south) opened.fill(area, sideways ? tile_physics::open : tile_physics::platform);
        if (door.side == direction::north)
            opened.fill({area.x, area.y - hero_.height, area.width, hero_.height}, tile_physics::open);
        const verify::side_terrain ground = terrain_of(opened);
        const point spot{area.x, sideways ? area.bottom() - 1 : area.y - 1};
        for (int x = area.x; x < area.right(); ++x) {
            if (!ground.rests({x, spot.y})) return;
        }
        door.level = sideways && ground.rests(spot - step(door.side));
        door.leaves = reaches(ground, *hub_, spot);
        door.enters = reaches(ground, spot, *hub_);
        if (!door.enters) return;
        for_each_reached(ground, spot, *hub_, verify::falls::any,
                         [&](point, bool returns) { door.enters = door.enters && returns; });
    }

private:
    verify::side_terrain terrain_of(const grid<tile_physics>& tiles) const {
        return {tiles, [](tile_physics each) { return each; }, hero_};
    }

    static bool reaches(const verify::side_terrain& ground, point from, point to) {
        verify::side_flood flood(ground, verify::falls::gentle);
        flood.add(from);
        return flood.has(to);
    }

    /// Calls `visit(tile, returns)` for each tile that the hero gets to, with whether it gets on from there to `home`.
    template <class Visit>
    static void for_each_reached(const verify::side_terrain& ground, point from, point home, verify::falls allowed,
                                 Visit visit) {
        verify::side_flood flood(ground, allowed);
        flood.add(from);
        verify::way_back back(flood, allowed);
        back.add(home);
        ground.each_row(ground.bounds(), [&](int index, point corner, bit_row) {
            for (const int column : flood.spots(index)) visit(corner + point{column, 0}, back.spots(index).has(column));
        });
    }

    void find_hub() {
        const verify::side_terrain ground = terrain_of(tiles_);
        grid<std::uint8_t> tried(tiles_.width(), tiles_.height());
        int largest = 0;
        for (int i = count_of(tiles_.tiles()) - 1; i >= 0; --i) {
            const point from = tiles_.point_at(i);
            if (tried[from] != 0 || !ground.rests(from)) continue;
            int size = 0;
            bool closed = true;
            for_each_reached(ground, from, from, verify::falls::any, [&](point at, bool returns) {
                if (returns) tried[at] = 1;
                closed = closed && returns;
                ++size;
            });
            if (!closed || size <= largest) continue;
            largest = size;
            hub_ = from;
        }
    }

    const hero_moves& hero_;
    point shift_; ///< The rows above the room, where a hero stands on a hatch in its roof.
    grid<tile_physics> tiles_;
    std::optional<point> hub_;
};

} // namespace seedbed::layout::detail
