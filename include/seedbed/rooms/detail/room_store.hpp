#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/rooms/content.hpp>
#include <seedbed/rooms/pool.hpp>
#include <seedbed/rooms/prefab.hpp>
#include <seedbed/rooms/survey.hpp>
#include <seedbed/rooms/variant.hpp>

#include <climits>
#include <string>

namespace seedbed::rooms::detail {

/// Templates or chunks, with two variants for each.
template <class Tile> struct drawings {
    vector_of<prefab<Tile>> prefabs;
    vector_of<variant> variants;

    const prefab<Tile>& prefab_of(int id) const { return prefabs[id >> 1]; }
    int pose_of(int id) const { return variants[id].mirrored ? 1 : 0; }
    const pose& shape_of(int id) const { return prefab_of(id)[pose_of(id)]; }
};

/// The debut of a chunk in a slot that it does not suit.
inline constexpr int never = INT_MAX;

/// A slot in one variant of a template.
struct chunk_slot {
    point at;
    int kind;              ///< Its place among the glyphs of slots.
    vector_of<int> debuts; ///< For each variant of a chunk, the least depth at which it is used here.
};

/// All that a `room_set` knows.
template <class Tile> struct room_store {
    room_book<Tile> book;
    room_survey<Tile> openings_of;
    drawings<Tile> templates{};
    drawings<Tile> chunks{};
    vector_of<vector_of<chunk_slot>> slots_of{}; ///< For each variant of a template.
    std::string slot_glyphs{};
    vector_of<pool> pools{};             ///< For each theme and kind of room.
    vector_of<pool> chunk_pools{};       ///< For each theme and kind of slot.
    vector_of<pool> early_chunk_pools{}; ///< The same with only those of depth 1...
    int next_debut = never;              ///< ...which serve below this depth.

    int theme_count() const { return greater(count_of(book.themes), 1); }
};

} // namespace seedbed::rooms::detail
