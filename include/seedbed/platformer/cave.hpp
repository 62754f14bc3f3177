#pragma once

#include <seedbed/level/level.hpp>

#include <memory>
#include <utility>

namespace seedbed::platformer {

namespace detail {
struct reach;
} // namespace detail

/// A level that has its tiles, its doors and the props of its templates, on its way to the stage "entities".
class cave {
public:
    explicit cave(level map, int depth = 1) : map_(std::move(map)), depth_(depth) {}

    const level& map() const { return map_; }
    int depth() const { return depth_; }

    /// The level, to change it.
    level& edit() {
        known_.reset();
        return map_;
    }

private:
    friend struct build_rooms;
    friend struct place_entities;

    cave(level&& map, int depth, std::shared_ptr<const detail::reach> known)
        : map_(std::move(map)), depth_(depth), known_(std::move(known)) {}

    level map_;
    int depth_;
    std::shared_ptr<const detail::reach> known_; ///< What its maker found in playing it, until it is edited.
};

} // namespace seedbed::platformer
