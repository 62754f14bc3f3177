#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/dungeon/detail/stencil.hpp>
#include <seedbed/dungeon/plan.hpp>
#include <seedbed/grammar/rulebook.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/random/selection.hpp>

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::dungeon {

namespace detail {

/// The id that spent keys share where spending one on the wrong door costs only treasure.
inline constexpr std::string_view small_key = "small";

/// Whether an entry that lists some themes, or none for all, belongs to a theme.
SEEDBED_OUTLINE inline bool appears_in(const std::vector<std::string>& themes, std::string_view theme) {
    return themes.empty() || is_listed(themes, theme);
}

/// All that belongs to one theme.
struct kit {
    vector_of<tile_kind> legend{};
    tile_id river = 0;
    tile_id pool = 0;
    selection shapes{};
    selection locks{};
    selection treasures{};
    selection decor{};
    selection templates{};
    vector_of<room_shape> shape_of{};                                         ///< For each of the theme's `shapes`.
    std::array<const json_text*, names_of(room_shape{}).size()> shape_data{}; ///< By shape; null for none.
};

/// The tiles that every dungeon is built from.
struct basic_tiles {
    tile_id rock = 0;
    tile_id wall = 0;
    tile_id pillar = 0;
    tile_id bars = 0;
    tile_id floor = 0;
    tile_id earth = 0;
    tile_id bridge = 0;
};

} // namespace detail

using plan_rules = grammar::rulebook<plan_room, plan_link>;

/// One edition of the content, checked and indexed by `make_catalog`. The stages share it, and only read it.
/// Its stencils point into its source, so it is not for copying.
struct catalog {
    content source{}; ///< Lists whose order could reach a level are sorted by name.
    plan_rules book{};
    vector_of<runner> pattern_runners{};
    vector_of<runner> theme_runners{};
    vector_of<int> pattern_recipes{}; ///< For each pattern, its number in the rulebook.
    int minor = -1;                   ///< The numbers of the steps that follow the pattern, where they exist.
    int dead_end = -1;
    int finish = -1;
    detail::basic_tiles tiles{};
    vector_of<tile_kind> decor_legend{};
    vector_of<int> decor_grounds{}; ///< For each decoration, its tile, or -1 for floor and earth.
    vector_of<int> lock_tiles{};    ///< For each lock, its tile, or -1 unless it is terrain.
    vector_of<detail::stencil> stencils{};
    vector_of<detail::kit> kits{};
};

using shared_catalog = std::shared_ptr<const catalog>;

} // namespace seedbed::dungeon
