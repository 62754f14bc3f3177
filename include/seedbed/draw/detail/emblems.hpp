#pragma once

#include <seedbed/draw/path.hpp>

// Small figures for maps. Each emblem fits a circle of radius 1 around the origin, and is filled even-odd.

#include <utility>

namespace seedbed::draw::detail {

inline path swords_emblem() {
    path sword;
    sword.polygon({{0, -1},
                   {0.13, -0.78},
                   {0.11, 0.36},
                   {0.32, 0.36},
                   {0.32, 0.5},
                   {0.08, 0.5},
                   {0.08, 0.8},
                   {0.13, 0.92},
                   {-0.13, 0.92},
                   {-0.08, 0.8},
                   {-0.08, 0.5},
                   {-0.32, 0.5},
                   {-0.32, 0.36},
                   {-0.11, 0.36},
                   {-0.13, -0.78}});
    return path{}.place(sword, {}, {0.74, 0.74}).place(sword, {}, {0.74, -0.74});
}

inline path skull_emblem() {
    path skull;
    skull.move_to({0, -0.85}).curve_to({0.85, -0.85}, {0.95, 0.15}, {0.46, 0.42}).line_to({0.42, 0.85});
    for (const double x : {0.2, -0.1}) {
        skull.line_to({x, 0.85}).line_to({x, 0.58}).line_to({x - 0.1, 0.58}).line_to({x - 0.1, 0.85});
    }
    skull.line_to({-0.42, 0.85}).line_to({-0.46, 0.42}).curve_to({-0.95, 0.15}, {-0.85, -0.85}, {0, -0.85}).close();
    return skull.circle({-0.3, -0.1}, 0.21).circle({0.3, -0.1}, 0.21).polygon({{0, 0.14}, {0.11, 0.38}, {-0.11, 0.38}});
}

inline path arch_emblem() {
    path arch;
    arch.move_to({-0.72, 0.75}).line_to({-0.72, -0.1}).curve_to({-0.72, -1.1}, {0.72, -1.1}, {0.72, -0.1});
    arch.line_to({0.72, 0.75}).line_to({0.4, 0.75}).line_to({0.4, -0.08});
    arch.curve_to({0.4, -0.68}, {-0.4, -0.68}, {-0.4, -0.08}).line_to({-0.4, 0.75}).close();
    return arch.box({-0.3, 0.62}, {0.6, 0.13}).box({-0.23, 0.38}, {0.46, 0.13}).box({-0.16, 0.14}, {0.32, 0.13});
}

inline path crown_emblem() {
    path crown;
    crown.polygon({{-0.65, 0.35}, {-0.85, -0.5}, {-0.35, -0.1}, {0, -0.8}, {0.35, -0.1}, {0.85, -0.5}, {0.65, 0.35}});
    return crown.box({-0.65, 0.46}, {1.3, 0.2}).circle({0, 0.05}, 0.13);
}

inline path gem_emblem() {
    return path{}
        .polygon({{-0.5, -0.7}, {0.5, -0.7}, {0.92, -0.25}, {-0.92, -0.25}})
        .polygon({{-0.92, -0.08}, {0.92, -0.08}, {0, 0.95}});
}

inline path purse_emblem() {
    path purse;
    purse.move_to({-0.25, -0.35})
        .curve_to({-1.1, 0.2}, {-1, 0.95}, {0, 0.95})
        .curve_to({1, 0.95}, {1.1, 0.2}, {0.25, -0.35});
    return purse.close().polygon({{-0.45, -0.95}, {0.45, -0.95}, {0.22, -0.5}, {-0.22, -0.5}});
}

/// Four points of a compass rose, the first of which reaches to `hub + tip`: their right halves, and their left ones.
inline std::pair<path, path> compass_points(xy hub, xy tip) {
    std::pair<path, path> halves;
    for (int i = 0; i < 4; ++i, tip = across(tip)) {
        halves.first.polygon({hub, hub + tip, hub + (tip + across(tip)) * 0.17});
        halves.second.polygon({hub, hub + tip, hub + (tip - across(tip)) * 0.17});
    }
    return halves;
}

} // namespace seedbed::draw::detail
