#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/layout/arrangement.hpp>
#include <seedbed/rooms/prefab.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

namespace seedbed::layout {

/// The tiles that no prefab gives.
template <class Tile> struct own_tiles {
    Tile outside{};
    Tile wall{};                 ///< Round corridors that are dug.
    Tile floor{};                ///< In those corridors, and in doorways.
    std::optional<Tile> hatch{}; ///< From the side: the platform in a doorway that leads up or down.
};

/// An arrangement with its tiles. `spawn::populate_marks` takes it.
template <class Tile> struct stamped : arrangement {
    grid<Tile> tiles{};
    grid<std::int16_t> room_of{};   ///< Indices into `placements`, or -1. A corridor counts as the room that it leaves.
    vector_of<rooms::mark> marks{}; ///< Those of all prefabs, in the order of the placements.
};

/// The stage that lays the tiles of an arrangement, in any type. Copies share their prefabs.
template <class Tile> class stamper {
public:
    /// The prefabs are in the order of the arranger's pieces.
    stamper(vector_of<rooms::prefab<Tile>> prefabs, own_tiles<Tile> own)
        : prefabs_(std::make_shared<const vector_of<rooms::prefab<Tile>>>(std::move(prefabs))), own_(std::move(own)) {}

    stamped<Tile> operator()(arrangement placed, seed from) const {
        const point size = placed.size;
        stamped<Tile> made{std::move(placed), {size.x, size.y, own_.outside}, {size.x, size.y, -1}};
        vector_of<std::int16_t> room_at(made.plan.node_ids());
        for (int i = 0; i < count_of(made.placements) && made.placements[i].passage < 0; ++i) {
            room_at[made.placements[i].node] = static_cast<std::int16_t>(i);
        }
        // Corridors go first, so that a room keeps the walls that it shares with one.
        for (int i = count_of(made.placements) - 1; i >= 0; --i) {
            const placement& each = made.placements[i];
            if (each.piece < 0) dig(made, each, room_at[each.node]);
            else lay(made, each, room_at[each.node], from.child(i));
        }
        for (const doorway& each : made.doorways) {
            made.tiles.fill(each.area, own_.hatch && !is_horizontal(each.facing) ? *own_.hatch : own_.floor);
            made.room_of.fill(each.area, room_at[made.placements[each.a].node]);
        }
        for (const placement& each : made.placements) {
            if (each.piece < 0) continue;
            for (const rooms::mark& spot : prefab(each.piece)[each.pose].marks)
                made.marks.push_back({spot.glyph, each.bounds.corner() + spot.at});
        }
        return made;
    }

    const rooms::prefab<Tile>& prefab(int piece) const { return (*prefabs_)[piece]; }

private:
    void dig(stamped<Tile>& made, const placement& corridor, std::int16_t owner) const {
        for (const point at : corridor.dug) {
            made.tiles.fill(spanning(at, at).inset(-1), own_.wall);
            made.room_of.fill(spanning(at, at).inset(-1), owner);
        }
        for (const point at : corridor.dug) made.tiles[at] = own_.floor;
    }

    void lay(stamped<Tile>& made, const placement& each, std::int16_t owner, seed luck) const {
        const point corner = each.bounds.corner();
        prefab(each.piece).stamp(each.pose, corner, luck.bits(), made.tiles);
        const rooms::pose& shape = prefab(each.piece)[each.pose];
        for (const rect run : shape.runs) made.room_of.fill(run.moved(corner), owner);
        for (const rooms::chance& tile : shape.chances) made.room_of[corner + tile.at] = owner;
    }

    std::shared_ptr<const vector_of<rooms::prefab<Tile>>> prefabs_;
    own_tiles<Tile> own_;
};

} // namespace seedbed::layout
