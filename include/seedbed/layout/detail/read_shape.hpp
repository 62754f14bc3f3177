#pragma once

#include <seedbed/layout/detail/shape.hpp>
#include <seedbed/layout/detail/side_doors.hpp>
#include <seedbed/layout/piece.hpp>

#include <string>

namespace seedbed::layout::detail {

inline void read_outline(shape& made, const piece& source, const rooms::pose& drawn, int gap) {
    array_of<bool, 128> shared{};
    for (const char glyph : source.walls) shared[glyph & 127] = true;
    for (const rooms::door& each : drawn.doors) shared[each.glyph & 127] = true;
    made.box = drawn.glyphs.bounds();
    made.body = made.inner = bit_grid(made.box);
    if (gap > 0) made.halo = bit_grid(made.box.inset(-gap));
    const auto add_inner = [&](rect run) {
        made.inner.add(run);
        made.inner_tiles += run.width;
        made.inner_box = joined_bounds(made.inner_box, run);
        // Where a drawing leaves out the corner of a wall, floor there would meet its own at a corner.
        for (const int y : {run.y - 1, run.y + 1}) {
            for (const int x : {run.x - 1, run.right()}) made.body.add({x, y, 1, 1});
        }
    };
    const auto add = [&](rect run) {
        made.body.add(run);
        if (gap > 0) made.halo.add(run.inset(-gap));
        for (int x = run.x, first = x; x <= run.right(); ++x) {
            if (x < run.right() && !shared[drawn.glyphs[{x, run.y}] & 127]) continue;
            if (x > first) add_inner({first, run.y, x - first, 1});
            first = x + 1;
        }
    };
    for (const rect run : drawn.runs) add(run);
    for (const rooms::chance& each : drawn.chances) add(spanning(each.at, each.at));
}

/// Adds the parts of a socket that the hero can take, each with what it can do there.
inline void add_passable(vector_of<socket>& sockets, const socket& whole, const side_doors& survey) {
    bool extends = false;
    for_each_point(whole.places, [&](point at) {
        socket here = whole;
        here.places = spanning(at, at);
        survey.judge(here);
        const auto is_like = [&](const socket& other) {
            return other.enters == here.enters && other.leaves == here.leaves && other.level == here.level;
        };
        if (extends && is_like(sockets.back())) sockets.back().places = reaching(sockets.back().places, at);
        else if (here.enters || here.leaves) sockets.push_back(here);
        extends = here.enters || here.leaves;
    });
}

/// `widths` are all that a doorway can have, from the narrowest.
inline shape read_shape(const piece& source, const rooms::pose& drawn, const settings& wanted,
                        span_of<const int> widths) {
    shape made;
    read_outline(made, source, drawn, wanted.gap);
    std::optional<side_doors> survey;
    if (wanted.hero) made.footholds = survey.emplace(source, drawn, *wanted.hero).footholds();
    for (int index = 0; index < count_of(drawn.doors); ++index) {
        const rooms::door& door = drawn.doors[index];
        const auto is_in = [&](const std::string& glyphs) { return glyphs.find(door.glyph) != std::string::npos; };
        const int flow = int{is_in(source.exits)} - int{is_in(source.entrances)};
        vector_of<socket>& sockets = made.sockets[static_cast<int>(door.side)];
        const int before = count_of(sockets);
        for (const int width : widths) {
            if (door.stretch ? width > door.width : width != door.width) continue;
            const rect places = spanning(door.at, door.tile(door.width - width));
            const socket whole{places, door.side, width, index, door.type, flow, !door.stretch};
            if (survey) add_passable(sockets, whole, *survey);
            else sockets.push_back(whole);
        }
        const int doorways = count_of(sockets) > before ? (door.width + 1) / (sockets[before].width + 1) : 0;
        made.most_doorways += doorways;
        if (flow != 0) (flow > 0 ? made.most_exits : made.most_entrances) += doorways;
    }
    return made;
}

} // namespace seedbed::layout::detail
