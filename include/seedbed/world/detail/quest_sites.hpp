#pragma once

// What factions, the story and the quests ask of a site.

#include <seedbed/world/detail/catalog.hpp>
#include <seedbed/world/map.hpp>

#include <optional>
#include <string>

namespace seedbed::world::detail {

/// Whether friends would live at a site, if it stood and no enemies were there.
inline bool is_settlement(const catalog& all, const map& land, const site& own) {
    const site_kind* kind = all.kind_of(own);
    return own.cell == land.start || (kind != nullptr && kind->settled && own.cell != land.goal);
}

inline bool is_friendly(const catalog& all, const map& land, const site& own) {
    const std::optional<encounter>& met = land.cells[own.cell].encounter;
    if (own.state != site_state::standing || (met && !met->allied)) return false;
    return (own.owner < 0 || land.factions[own.owner].allied) && is_settlement(all, land, own);
}

/// A name as it stands within a sentence: the Pike Inn, the Pass of Winds. Names in other languages stay as they are.
inline std::string in_sentence(const std::string& name) {
    if (name.starts_with("The ")) return concat('t', name.substr(1));
    return name.find(" of ") == std::string::npos ? name : "the " + name;
}

/// What a cell is known by: its site, or else its region.
inline std::string place_name(const map& land, int cell) {
    if (const site* own = land.site_of(cell)) return in_sentence(own->name);
    const int region = land.cells[cell].region;
    return in_sentence(region < 0 ? land.name : land.regions[region].name);
}

} // namespace seedbed::world::detail
