#pragma once

#include <seedbed/core/entry.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/lean_vector.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/dungeon/plan.hpp>
#include <seedbed/dungeon/stencil.hpp>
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
    std::vector<tile_kind> legend{};
    tile_id river = 0;
    tile_id pool = 0;
    selection shapes{};
    selection locks{};
    selection treasures{};
    selection decor{};
    selection templates{};
    lean_vector<room_shape> shape_of{};                                       ///< For each of the theme's `shapes`.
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
    std::vector<runner> pattern_runners{};
    std::vector<runner> theme_runners{};
    lean_vector<int> pattern_recipes{}; ///< For each pattern, its number in the rulebook.
    int minor = -1;                     ///< The numbers of the steps that follow the pattern, where they exist.
    int dead_end = -1;
    int finish = -1;
    detail::basic_tiles tiles{};
    std::vector<tile_kind> decor_legend{};
    lean_vector<int> decor_grounds{}; ///< For each decoration, its tile, or -1 for floor and earth.
    lean_vector<int> lock_tiles{};    ///< For each lock, its tile, or -1 unless it is terrain.
    lean_vector<detail::stencil> stencils{};
    lean_vector<detail::kit> kits{};
};

using shared_catalog = std::shared_ptr<const catalog>;

} // namespace seedbed::dungeon
