#pragma once

#include <seedbed/place/detail/setting.hpp>
#include <seedbed/random/stream.hpp>

#include <vector>

namespace seedbed::place::detail {

/// Paints a yard with its wall, moat and bastions.
class enclosure {
public:
    enclosure(draft& work, const setting& with, stream& source)
        : work_(work), with_(with), source_(source), middle_(work.plan.node(yard_node).anchor),
          half_(middle_ - work.plan.node(yard_node).bounds.corner()) {}

    void fill(const blob& shape, tile_ref tile, zone becomes) {
        shape.each_row({}, [&](rect row) { work_.paint(row, with_.land(tile), becomes); });
    }

    void build(seed from) {
        const precinct_tiles& walls = with_.walls;
        const blob yard = shaped(with_.precinct.shape, middle_, half_, from);
        work_.yard.reserve(yard.rows.size());
        yard.each_row({}, [&](rect row) { work_.yard.push_back(row); });
        blob outer = yard.grown();
        for (int ring = 1; ring < with_.precinct.thickness; ++ring)
            outer = outer.grown(with_.precinct.shape == yard_shape::square);
        const std::vector<point> towers = walls.bastion == no_tile ? std::vector<point>{} : corners();
        const auto disc = [&](point at, int radius, tile_ref tile) {
            each_row_of_disc(at, radius, [&](rect row) { work_.paint(row, with_.land(tile), zone::wall); });
        };
        if (walls.moat != no_tile) {
            fill(outer.grown().grown(false).grown(), walls.moat, zone::wall);
            for (const point at : towers) disc(at, 4, walls.moat);
        } else if (is_natural()) {
            add_lumps(outer);
        } else {
            // A wall shows best with open ground before it.
            outer.grown().grown(false).each_row({}, [&](rect row) { work_.rezone(row, zone::wild, zone::clear); });
        }
        fill(outer, walls.wall, zone::wall);
        fill(yard, walls.ground, zone::yard);
        for (const point at : towers) disc(at, 2, walls.bastion);
    }

private:
    bool is_natural() const { return with_.precinct.shape == yard_shape::wild && with_.precinct.thickness > 1; }

    /// Thickens a natural ring here and there, so that it runs on into the wilds.
    void add_lumps(const blob& ring) {
        const int last = count_of(ring.rows) - 1;
        for (int i = 0; i < 14; ++i) {
            const int y = i < 4 ? (i % 2 == 0 ? 1 : last - 1) : source_.between(0, last);
            const blob::run row = ring.rows[y];
            const int x = i < 4 ? source_.between(row.left, row.right - 1) : source_.coin() ? row.left : row.right - 1;
            const int radius = source_.between(2, 3);
            each_row_of_disc({x, ring.top + y}, radius,
                             [&](rect each) { work_.paint(each, with_.land(with_.walls.wall), zone::wall); });
        }
    }

    /// Where bastions stand.
    std::vector<point> corners() const {
        std::vector<point> found;
        const int cut = with_.precinct.shape == yard_shape::square ? 0 : row_inset(yard_shape::octagon, half_, half_.y);
        for (const point sign : {point{1, 1}, point{1, -1}, point{-1, 1}, point{-1, -1}}) {
            found.push_back(middle_ + point{sign.x * (half_.x + 1), sign.y * (half_.y + 1 - cut)});
            if (cut > 0) found.push_back(middle_ + point{sign.x * (half_.x + 1 - cut), sign.y * (half_.y + 1)});
        }
        return found;
    }

    draft& work_;
    const setting& with_;
    stream& source_;
    point middle_;
    point half_;
};

} // namespace seedbed::place::detail
