#pragma once

#include <seedbed/draw/path.hpp>

#include <utility>

namespace seedbed::draw::detail {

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
