#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/grammar/rulebook.hpp>
#include <seedbed/mission/lock_kind.hpp>
#include <seedbed/place/catalog.hpp>
#include <seedbed/place/detail/blob.hpp>
#include <seedbed/place/glyphs.hpp>
#include <seedbed/place/plan.hpp>
#include <seedbed/random/selection.hpp>
#include <seedbed/rooms/prefab.hpp>
#include <seedbed/spawn/populate.hpp>

#include <array>
#include <string>

namespace seedbed::place::detail {

/// A tile's id, or below 0 one of the `stand_ins`, or `no_tile`.
using tile_ref = int;
inline constexpr tile_ref own_ground = -1;
inline constexpr tile_ref own_growth = -2;
inline constexpr tile_ref own_floor = -4;
inline constexpr tile_ref own_rock = -5;
inline constexpr tile_ref no_tile = -6;

/// A biome, with its names looked up.
struct land_tiles {
    tile_id ground = 0;
    tile_id patch = 0;
    tile_id barrier = 0;
    tile_id feature = 0;
    tile_id thicket = 0;
    tile_id hazard = 0;
    tile_id rock = 0;
    vector_of<tile_id> growth{};
    vector_of<tile_id> decor{};

    tile_id operator()(tile_ref tile) const {
        if (tile >= 0) return static_cast<tile_id>(tile);
        if (tile == own_ground) return ground;
        if (tile == own_rock) return rock;
        return tile == own_growth ? growth.front() : thicket;
    }
};

struct precinct_tiles {
    tile_ref wall = 0;
    tile_ref moat = no_tile;
    tile_ref bastion = no_tile;
    tile_ref masonry = 0;
    tile_ref ground = 0;
    tile_ref lane = 0;
};

/// The tiles that every place may need.
struct role_tiles {
    tile_id road = 0;
    tile_id trail = 0;
    tile_id bridge = 0;
    tile_id ford = 0;
    tile_id river = 0;
    tile_id sea = 0;
    tile_id beach = 0;
    tile_id vault_floor = 0;
};

/// What a glyph of a piece puts on the map.
struct piece_tile {
    tile_ref ground = 0;
    tile_id decor = 0;
};

/// The room that one pose of a piece takes. Its points count from its corner.
struct footprint {
    int pose = 0; ///< Its index in the prefab.
    rect bounds{};
    blob body{};
    blob apron{}; ///< With the ring of tiles that must stay open round it.
    point entry{};
};

struct piece_layout {
    rooms::prefab<piece_tile> drawing;
    tile_ref floor = 0;
    array_of<footprint, 8> footprints{}; ///< By the side that it faces, and then the same mirrored.

    const footprint& facing(direction side, bool mirrored) const {
        return footprints[static_cast<int>(side) + (mirrored ? 4 : 0)];
    }
};

/// The pieces of each use.
using piece_choices = array_of<selection, names_of(piece_use{}).size()>;

/// All that belongs to one template.
struct template_choices {
    selection precincts{};
    piece_choices pieces{};
    selection locks{};
    selection stories{};
    tile_ref avenue = no_tile;
    vector_of<int> structures{};
    bool can_be_ring = false;

    const selection& pieces_for(piece_use use) const { return pieces[static_cast<std::size_t>(use)]; }
};

struct structure_choices {
    selection sketches{};
    selection hearts{};                ///< Its own.
    vector_of<piece_choices> pieces{}; ///< For each template, those of either.
    tile_ref mass = 0;
    tile_ref second_mass = 0;
    int step = -1; ///< The rulebook's number of its recipe.
};

/// A catalog's content with its names looked up. It refers to entries by index, and so to no particular copy.
struct tables {
    grammar::rulebook<plan_node, plan_link> book;
    spawn::populate creatures;
    selection any_template{};
    selection any_biome{};
    selection any_variation{};
    selection any_story{};
    std::array<int, 4> steps{};       ///< The rulebook's numbers of approach, routes, pattern and finish.
    vector_of<int> variation_steps{}; ///< For each variation, its number there, or -1.
    vector_of<mission::lock_kind> locks{};
    bool has_keys = false; ///< Whether a lock of each sort can be picked.
    bool has_levers = false;
    role_tiles tiles{};
    vector_of<std::string> holes{}; ///< The tiles that the content uses for holes in walls, and for nothing else.
    vector_of<tile_kind> decor_legend{};
    array_of<spot_kind, 128> spots{}; ///< By glyph.
    vector_of<land_tiles> lands{};
    vector_of<precinct_tiles> precincts{};
    vector_of<piece_layout> pieces{};
    vector_of<template_choices> templates{};
    vector_of<structure_choices> structures{};
    vector_of<grid<char>> sketches{};
    vector_of<icon_choice> icons{};
    precinct_kind no_precinct{}; ///< What stands in for one where there is no ring.
    precinct_tiles no_walls{};

    spot_kind spot_of(char glyph) const { return spots[int{glyph}]; }
};

/// Checks that a stage has a catalog, and that no list in it was resized after it was made.
inline fault check_catalog(const shared_catalog& parts) {
    if (parts && parts->index) {
        const content& all = parts->source;
        const tables& index = *parts->index;
        const auto agree = [](const auto& one, const auto& other) { return one.size() == other.size(); };
        if (agree(all.templates, index.templates) && agree(all.biomes, index.lands) &&
            agree(all.precincts, index.precincts) && agree(all.pieces, index.pieces) &&
            agree(all.variations, index.variation_steps) && agree(all.stories, index.any_story.indices()) &&
            agree(all.structures, index.structures) && agree(all.sketches, index.sketches) && all.treasures.size() == 3)
            return {};
    }
    return bad_input("the stage has no sound catalog; give it one from place::make_catalog");
}

} // namespace seedbed::place::detail
