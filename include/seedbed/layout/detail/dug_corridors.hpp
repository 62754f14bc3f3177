#pragma once

// The corridors that can be dug: straight, round a corner, or with a step to one side. They are made as pieces, so
// that one search places them and a designer's corridors alike.

#include <seedbed/layout/piece.hpp>
#include <seedbed/rooms/palette.hpp>
#include <seedbed/rooms/pose.hpp>

#include <initializer_list>
#include <string>
#include <vector>

namespace seedbed::layout::detail {

/// Doors that are wider than this take no dug corridor.
inline constexpr int widest_dig = 16;

class corridor_digger {
public:
    explicit corridor_digger(vector_of<piece>& out) : out_(out) {
        meanings_.add({.glyph = ' ', .use = rooms::glyph_use::blank});
        meanings_.add({.glyph = '#'}, {{}});
        meanings_.add({.glyph = '.'}, {{.walk = true}});
        meanings_.add({.glyph = '+', .use = rooms::glyph_use::door}, {{}});
    }

    /// Each begins at a door in the west. Of the long bent ones only some are made, since there are so many.
    void add_all(int width, int longest) {
        for (int length = 1; length <= longest; ++length) {
            add({{1, 1, length, width}}, {length + 1, 1, 1, width}, length < 3 ? 30 : 600 / length);
        }
        const int stride = 1 + longest / 13;
        for (int run = 1; run < longest; run += stride) {
            for (int drop = 1; run + drop <= longest; drop += stride) {
                const rect down{run + 1, 1, width, width + drop};
                add({{1, 1, run, width}, down}, {down.x, down.bottom(), width, 1}, 60 / (run + drop));
                if (run < 2) continue;
                const rect across = down.moved({-run / 2, 0});
                const rect onward{across.right(), 1 + drop, run / 2, width};
                add({{1, 1, across.x - 1, width}, across, onward}, {onward.right(), onward.y, 1, width},
                    32 / (run + drop));
            }
        }
    }

private:
    void add(std::initializer_list<rect> floors, rect last_door, int weight) {
        const rect end = *(floors.end() - 1);
        grid<char> glyphs(end.right() + 1, end.bottom() + 1, ' ');
        for (const rect each : floors) glyphs.fill(each.inset(-1), '#');
        for (const rect each : floors) glyphs.fill(each, '.');
        glyphs.fill({0, 1, 1, floors.begin()->height}, '+');
        glyphs.fill(last_door, '+');
        std::vector<std::string> rows;
        rows.reserve(static_cast<std::size_t>(glyphs.height()));
        for (int y = 0; y < glyphs.height(); ++y) rows.emplace_back(glyphs.row(y).begin(), glyphs.row(y).end());
        const rooms::prefab_rules rules{.mirror = floors.size() > 2, .around = rooms::surroundings::unknown};
        out_.push_back({.poses = *rooms::read_poses(rows, meanings_, rules, {}),
                        .weight = weight,
                        .physics = [](char glyph) { return glyph == '.' ? tile_physics::open : tile_physics::solid; }});
    }

    vector_of<piece>& out_;
    rooms::palette<char> meanings_;
};

} // namespace seedbed::layout::detail
