#pragma once

#include <seedbed/draw/detail/icon.hpp>
#include <seedbed/draw/detail/world/sheet.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/random/stream.hpp>

#include <vector>

// The small drawings that stand on the land. Each has its foot at the origin, and is about two units wide.

namespace seedbed::draw::detail::atlas {

/// A line that strays from the straight one by up to `rough` of each step.
inline std::vector<xy> jagged(xy from, xy to, int steps, double rough, stream& source) {
    std::vector<xy> line{from};
    const xy stride = (to - from) * (1.0 / steps);
    double side = source.coin() ? 1 : -1;
    for (int i = 1; i < steps; ++i) {
        side = -side;
        const xy along = from + stride * (i + 0.25 * signed_random(source));
        line.push_back(along + across(stride) * (side * rough * (0.7 + 0.3 * signed_random(source))));
    }
    line.push_back(to);
    return line;
}

inline std::vector<xy> there_and_back(const std::vector<xy>& back, const std::vector<xy>& there) {
    std::vector<xy> line(back.rbegin(), back.rend());
    line.insert(line.end(), there.begin() + 1, there.end());
    return line;
}

inline figure peak(stream& source, bool snowy) {
    const double lean = 0.18 * signed_random(source);
    const xy top{lean, -1.12 - 0.2 * signed_random(source)};
    const std::vector<xy> left = jagged(top, {-1.05, 0}, 5, 0.2, source);
    const std::vector<xy> right = jagged(top, {1.05, 0}, 5, 0.2, source);
    const std::vector<xy> crest = jagged(top, {lean + 0.12, 0.17}, 5, 0.42, source);
    std::vector<xy> skyline = there_and_back(left, right);
    figure made;
    made.lines.polyline(skyline).polyline({crest[0], crest[1], crest[2], crest[3]});
    skyline.push_back(crest.back());
    made.body.polygon(skyline);
    made.solid.polygon(there_and_back(crest, right));
    if (snowy) {
        const xy notch = between(left[1], crest[2], 0.45);
        made.pale.polygon({top, left[1], left[2], notch, notch + xy{0, 0.2}, crest[2], crest[1]});
    }
    return made;
}

inline figure hill(stream& source) {
    const xy top{0.15 * signed_random(source), -0.62};
    figure made;
    made.lines.move_to({-1.1, 0}).curve_to({-0.6, -0.2}, top - xy{0.5, 0}, top);
    made.lines.curve_to(top + xy{0.5, 0}, {0.6, -0.15}, {1.1, 0});
    made.body = made.lines;
    made.solid.move_to(top).curve_to(top + xy{0.5, 0}, {0.6, -0.15}, {1.1, 0}).line_to({0.1, 0.08});
    made.solid.bend_to(top + xy{0.45, 0.3}, top);
    return made;
}

inline figure tree(stream& source) {
    const double top = -2.25 - 0.2 * signed_random(source);
    figure made;
    made.body.move_to({-0.5, -0.45}).curve_to({-1.25, -0.5}, {-1.2, -1.4}, {-0.7, -1.5});
    made.body.curve_to({-0.7, top}, {0.7, top}, {0.7, -1.5}).curve_to({1.2, -1.4}, {1.25, -0.5}, {0.5, -0.45}).close();
    made.solid.polygon({{-0.5, -0.5}, {0.25, -0.85}, {0.6, -1.5}, {1, -1}, {0.65, -0.5}});
    made.lines.line({0, -0.45}, {0, 0.1});
    return made;
}

inline figure pine(stream& source) {
    const xy top{0, -2.7 - 0.3 * signed_random(source)};
    figure made;
    made.body.polygon({top, {0.55, -1.4}, {0.3, -1.4}, {0.85, -0.35}, {-0.85, -0.35}, {-0.3, -1.4}, {-0.55, -1.4}});
    made.solid.polygon({top, {0.75, -0.4}, {0.1, -0.4}});
    made.lines.line({0, -0.35}, {0, 0.1});
    return made;
}

inline figure reeds(stream& source) {
    figure made;
    made.lines.line({-1, 0}, {1, 0}).line({0, 0}, {0.1 * signed_random(source), -1.05});
    made.lines.line({-0.3, 0}, {-0.6, -0.7}).line({0.3, 0}, {0.6, -0.75});
    if (source.coin()) made.lines.line({-0.3, 0.4}, {0.7, 0.4});
    return made;
}

inline figure pool(stream& source) {
    figure made;
    made.pale.ellipse({0, -0.2}, {1.7, 0.45}).ellipse({signed_random(source), 0.25}, {1.2, 0.35});
    return made;
}

inline figure dune(stream& source) {
    const xy top{0.2 * signed_random(source), -0.4};
    figure made;
    made.lines.move_to({-1.2, 0}).bend_to({-0.5, -0.1}, top).bend_to({0.5, -0.1}, {1.1, -0.02});
    made.solid.move_to(top).bend_to({0.5, -0.1}, {1.1, -0.02}).bend_to({0.4, 0.1}, {-0.2, 0.16});
    made.solid.bend_to({0.3, -0.05}, top);
    return made;
}

inline figure boulder(stream& source) {
    const xy top{0.25 * signed_random(source), -0.95};
    figure made;
    made.body.polygon({{-0.85, 0}, {-0.6, -0.6}, top, {0.6, -0.55}, {0.85, 0}});
    made.solid.polygon({top, {0.6, -0.55}, {0.85, 0}, {0.15, 0}});
    made.lines.line({-1.4, 0}, {1.5, 0});
    return made;
}

inline figure mesa(stream& source) {
    const double top = -0.62 - 0.15 * signed_random(source);
    const double left = -0.5 + 0.15 * signed_random(source);
    const std::vector<xy> skyline{{-1.15, 0},         {left - 0.15, -0.25}, {left, top},
                                  {0.45, top + 0.05}, {0.58, -0.25},        {1.15, 0}};
    figure made;
    made.body.polygon(skyline);
    made.solid.polygon({{0.1, top + 0.05}, skyline[3], skyline[4], skyline[5], {0.25, 0.1}, {0.2, -0.25}});
    made.lines.polyline(skyline).line({left + 0.25, top + 0.15}, {left + 0.2, -0.2});
    return made;
}

inline figure crack(stream& source) {
    const std::vector<xy> line = jagged({-1.2, 0.2 * signed_random(source)}, {1.2, 0}, 6, 0.3, source);
    figure made;
    made.lines.polyline(line).polyline(jagged(line[2], {0.3, 0.5}, 3, 0.25, source));
    return made;
}

inline figure dead_tree(stream& source) {
    const xy fork{0.15 * signed_random(source), -0.8};
    figure made;
    made.lines.polyline({{0, 0}, fork, {-0.15, -1.9}}).polyline({fork, {0.6, -1.2}, {0.65, -1.7}});
    made.lines.polyline({{0, -0.55}, {-0.6, -0.95}, {-0.7, -1.35}}).line({-0.5, 0}, {0.5, 0});
    return made;
}

inline figure tuft(stream& source) {
    figure made;
    made.lines.line({-0.3, 0}, {-0.55, -0.5})
        .line({0, 0}, {0.1 * signed_random(source), -0.7})
        .line({0.3, 0}, {0.55, -0.5});
    return made;
}

inline figure wave() {
    figure made;
    made.lines.move_to({-1.5, 0}).bend_to({-0.9, 0.1}, {-0.6, -0.4}).bend_to({-0.1, 0.3}, {0.5, -0.4});
    made.lines.bend_to({0.8, 0.1}, {1.4, 0});
    return made;
}

} // namespace seedbed::draw::detail::atlas
