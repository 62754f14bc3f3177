#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/graph.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/grammar/rulebook.hpp>
#include <seedbed/place/content.hpp>
#include <seedbed/place/detail/blob.hpp>
#include <seedbed/place/plan.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/random/selection.hpp>
#include <seedbed/spawn/populate.hpp>

#include <array>
#include <memory>
#include <string_view>

namespace seedbed::place {

namespace detail {

/// A tile's id, or below 0 one of the `stand_ins`, or `no_tile`.
using tile_ref = int;
inline constexpr std::array<std::string_view, 4> stand_ins{"ground", "growth", "thicket", "floor"};
inline constexpr tile_ref own_floor = -4;
inline constexpr tile_ref no_tile = -5;

/// A biome, with its names looked up.
struct land_tiles {
    tile_id ground = 0;
    tile_id patch = 0;
    tile_id barrier = 0;
    tile_id feature = 0;
    tile_id thicket = 0;
    tile_id hazard = 0;
    vector_of<tile_id> growth{};
    vector_of<tile_id> decor{};

    tile_id operator()(tile_ref tile) const {
        return tile >= 0 ? static_cast<tile_id>(tile) : tile == -1 ? ground : tile == -2 ? growth.front() : thicket;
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
struct basic_tiles {
    tile_id road = 0;
    tile_id trail = 0;
    tile_id bridge = 0;
    tile_id ford = 0;
    tile_id water = 0;
    tile_id sea = 0;
    tile_id sand = 0;
    tile_id flagstones = 0;
};

/// A mark, with its names looked up.
struct ink {
    array_of<tile_ref, 2> tiles{};
    tile_id decor = 0;
    spot_kind spot = spot_kind::none;
};

/// A piece in one orientation. Its points count from its corner.
struct pose {
    grid<char> glyphs{};
    blob body{};
    blob apron{}; ///< With the ring of tiles that must stay open round it.
    point entry{};
};

struct stencil {
    array_of<pose, 8> poses{}; ///< By the side that it faces, and then the same mirrored.
    tile_ref floor = 0;
    bool has_door = false;
};

/// All that belongs to one template.
struct kit {
    selection precincts{};
    array_of<selection, names_of(piece_use{}).size()> pieces{};
    selection locks{};
    selection stories{};
    tile_ref avenue = no_tile;

    const selection& pieces_for(piece_use use) const { return pieces[static_cast<std::size_t>(use)]; }
};

} // namespace detail

/// One edition of the content, checked and indexed by `make_catalog`. The stages share it, and only read it.
struct catalog {
    content source; ///< Lists that are looked up, or whose order could reach a place, are sorted by name.
    grammar::rulebook<plan_node, plan_link> book;
    spawn::populate creatures;
    vector_of<runner> template_runners{};
    vector_of<runner> biome_runners{};
    vector_of<runner> variation_runners{};
    vector_of<runner> story_runners{};
    std::array<int, 4> steps{};       ///< The rulebook's numbers of approach, routes, pattern and finish.
    vector_of<int> variation_steps{}; ///< For each variation, its number there, or -1.
    detail::basic_tiles tiles{};
    vector_of<tile_kind> decor_legend{};
    std::array<detail::ink, 128> inks{}; ///< By glyph.
    vector_of<detail::land_tiles> lands{};
    vector_of<detail::precinct_tiles> precincts{};
    vector_of<detail::stencil> stencils{};
    vector_of<detail::kit> kits{};
};

using shared_catalog = std::shared_ptr<const catalog>;

} // namespace seedbed::place
