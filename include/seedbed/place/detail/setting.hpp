#pragma once

#include <seedbed/place/detail/tables.hpp>
#include <seedbed/place/draft.hpp>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <vector>

namespace seedbed::place::detail {

/// A stage's view of a draft's entries in the catalog.
struct setting {
    setting(const catalog& parts, const draft& work)
        : all(parts.source), index(*parts.index), style(all.templates[work.style]), own(index.templates[work.style]),
          biome(all.biomes[work.biome]), land(index.lands[work.biome]), precinct(all.precincts[work.precinct]),
          walls(index.precincts[work.precinct]) {}

    const content& all;
    const tables& index;
    const place_template& style;
    const template_choices& own;
    const biome_style& biome;
    const land_tiles& land;
    const precinct_kind& precinct;
    const precinct_tiles& walls;
};

/// The tiles round the start and each arrival that no creature, trap or patrol may take.
class safe_ground {
public:
    safe_ground(const level& map, const setting& with) {
        for (const entity& each : map.entities) {
            if (each.role == entity_role::start || each.role == entity_role::arrival)
                areas_.push_back(around(each.at, with.all.bestiary.entrance_gap));
        }
    }

    bool contains(point at) const {
        return std::ranges::any_of(areas_, [&](rect area) { return area.contains(at); });
    }

private:
    vector_of<rect> areas_;
};

inline std::vector<std::string> sort_names(std::initializer_list<encounter_sort> sorts) {
    std::vector<std::string> names;
    names.reserve(sorts.size());
    for (const encounter_sort each : sorts) names.emplace_back(name_of(each));
    return names;
}

/// The sorts of encounter that a marker under a roof can hold, and one out in the wilds.
inline std::vector<std::string> indoor_sorts() { return sort_names({encounter_sort::folk, encounter_sort::undead}); }
inline std::vector<std::string> outdoor_sorts() { return sort_names({encounter_sort::beasts, encounter_sort::undead}); }
inline std::vector<std::string> all_sorts() {
    return sort_names({encounter_sort::folk, encounter_sort::beasts, encounter_sort::undead});
}

} // namespace seedbed::place::detail
