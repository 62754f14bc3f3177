#pragma once

#include <seedbed/place/detail/sketch.hpp>
#include <seedbed/place/detail/tables.hpp>
#include <seedbed/place/draft.hpp>

#include <algorithm>

namespace seedbed::place::detail {

/// Whether a tile lies in the yard, and nothing is built on it.
constexpr bool is_open_yard(zone each) { return each == zone::yard || each == zone::lane; }

/// A stage's view of a draft's entries in the catalog.
struct setting {
    setting(const catalog& parts, const draft& work)
        : all(parts.source), index(*parts.index), style(all.templates[work.style]), own(index.templates[work.style]),
          biome(all.biomes[work.biome]), land(index.lands[work.biome]),
          precinct(work.is_ring() ? all.precincts[work.precinct] : index.no_precinct),
          walls(work.is_ring() ? index.precincts[work.precinct] : index.no_walls) {}

    const content& all;
    const tables& index;
    const place_template& style;
    const template_choices& own;
    const biome_style& biome;
    const land_tiles& land;
    const precinct_kind& precinct;
    const precinct_tiles& walls;
};

/// The pieces of one use that belong to a draft's template or to its structure.
inline const selection& pieces_of(const draft& work, const setting& with, piece_use use) {
    if (work.is_ring()) return with.own.pieces_for(use);
    return with.index.structures[work.structure].pieces[work.style][static_cast<int>(use)];
}

inline bool is_route_end(const entity& thing) {
    return thing.role == entity_role::start || thing.role == entity_role::arrival;
}

/// The tiles round the start and each arrival that no creature, trap or patrol may take.
class safe_ground {
public:
    safe_ground(const level& map, const setting& with) : safe_ground(map, with.all.bestiary.entrance_gap) {}

    safe_ground(const level& map, int gap) {
        for (const entity& each : map.entities) {
            if (is_route_end(each)) areas_.push_back(around(each.at, gap));
        }
    }

    bool contains(point at) const {
        return std::ranges::any_of(areas_, [&](rect area) { return area.contains(at); });
    }

private:
    vector_of<rect> areas_;
};

} // namespace seedbed::place::detail
