#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/verify/side_view.hpp>

#include <memory>
#include <utility>

namespace seedbed::platformer {

/// What the hero can do in a cave.
struct reach {
    verify::side_terrain ground;
    vector_of<verify::tile_bits> spots; ///< By row index, the tiles on which the hero can come to rest.

    bool has(point at) const {
        return ground.bounds().contains(at) && (spots[ground.index_of(at)] & verify::bit_of(at)) != 0;
    }
};

/// A level that has its tiles, its doors and the props of its templates, on its way to the stage "entities".
class cave {
public:
    explicit cave(level map, int depth = 1) : map_(std::move(map)), depth_(depth) {}
    /// With what its maker already knows of it.
    cave(level&& map, int depth, reach&& known)
        : map_(std::move(map)), depth_(depth), known_(std::make_shared<const reach>(std::move(known))) {}

    const level& map() const { return map_; }
    int depth() const { return depth_; }

    /// Whether the level is a game's own, or was open to its changes.
    bool is_edited() const { return !known_; }

    /// The level, to change it. What was known of it is forgotten.
    level& edit() {
        known_.reset();
        return map_;
    }

    /// What is known of the level, or else what playing it shows.
    result<std::shared_ptr<const reach>> played() const {
        if (known_) return known_;
        if (auto wrong = verify::check_side_view(map_)) return *wrong;
        const verify::side_terrain ground(map_);
        verify::side_flood flood(ground, verify::falls::any);
        flood.add(map_.find(entity_role::start)->at);
        return std::make_shared<const reach>(reach{ground, flood.spots()});
    }

private:
    level map_;
    int depth_;
    std::shared_ptr<const reach> known_;
};

} // namespace seedbed::platformer
