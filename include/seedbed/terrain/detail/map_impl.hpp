#pragma once

#include <seedbed/terrain/map.hpp>

#include <set>
#include <string_view>

namespace seedbed::terrain {

SEEDBED_FUNC std::vector<std::int64_t> tiles_per_band(const map& land) {
    std::vector<std::int64_t> counts(land.legend.size());
    for (const tile_id id : land.tiles.tiles()) ++counts[id];
    return counts;
}

SEEDBED_FUNC std::vector<const feature*> kinds_on(const map& land) {
    std::set<const feature*> used;
    for (const placed_feature one : land.features) used.insert(&land.kind_of(one));
    std::set<std::string_view> names;
    std::vector<const feature*> kinds;
    for (const band& each : land.legend) {
        for (const feature& kind : each.features) {
            if (used.contains(&kind) && names.insert(kind.name).second) kinds.push_back(&kind);
        }
    }
    return kinds;
}

} // namespace seedbed::terrain
