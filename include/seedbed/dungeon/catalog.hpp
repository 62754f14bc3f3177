#pragma once

#include <seedbed/core/entry.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/dungeon/plan.hpp>
#include <seedbed/dungeon/stencil.hpp>
#include <seedbed/grammar/rulebook.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/random/heats.hpp>
#include <seedbed/random/race.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::dungeon {

namespace detail {

/// The id that spent keys share where spending one on the wrong door costs only treasure.
inline constexpr std::string_view small_key = "small";

inline bool lists(const std::vector<std::string>& names, std::string_view name) {
    for (const std::string& each : names) {
        if (each == name) return true;
    }
    return false;
}

/// Some entries of a list, ready for stable picks.
class selection {
public:
    selection() = default;

    /// Those entries for which `chosen(entry)` holds.
    template <class Entry, class Chosen> selection(const std::vector<Entry>& list, Chosen chosen) {
        std::vector<runner> runners(list.size());
        for (int i = 0; i < count_of(list); ++i) {
            if (!chosen(list[slot(i)])) continue;
            indices_.push_back(i);
            runners[slot(i)] = {list[slot(i)].name, list[slot(i)].weight};
        }
        heats_ = heats(runners);
    }

    const std::vector<int>& indices() const { return indices_; }

    /// The index of the winner among those for which `allowed(index)` holds, or -1.
    template <class Allowed> int pick(seed from, Allowed allowed) const { return heats_.winner(from, allowed); }
    int pick(seed from) const { return heats_.winner(from); }

private:
    std::vector<int> indices_;
    heats heats_{std::vector<runner>{}};
};

/// All that belongs to one theme.
struct kit {
    std::vector<tile_kind> legend{};
    tile_id river = 0;
    tile_id pool = 0;
    selection shapes{}; ///< Its indices are values of `room_shape`.
    selection locks{};
    selection treasures{};
    selection decor{};
    selection templates{};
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

/// One edition of the content, checked and indexed by `make_catalog`. The stages share it, and only read it.
struct catalog {
    content source; ///< Lists whose order could reach a level are sorted by name.
    grammar::rulebook<plan_room, plan_link> book;
    std::vector<runner> pattern_runners{};
    std::vector<runner> theme_runners{};
    std::vector<int> pattern_recipes{}; ///< For each pattern, its number in the rulebook.
    int minor = -1;                     ///< The numbers of the steps that follow the pattern, where they exist.
    int dead_end = -1;
    int finish = -1;
    detail::basic_tiles tiles{};
    std::vector<tile_kind> decor_legend{};
    std::vector<int> decor_grounds{}; ///< For each decoration, its tile, or -1 for floor and earth.
    std::vector<int> lock_tiles{};    ///< For each lock, its tile, or -1 unless it is terrain.
    std::vector<detail::stencil> stencils{};
    std::vector<detail::kit> kits{};
};

using shared_catalog = std::shared_ptr<const catalog>;

} // namespace seedbed::dungeon
