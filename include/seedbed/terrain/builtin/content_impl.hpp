#pragma once

#include <seedbed/terrain/builtin/content.hpp>
#include <seedbed/terrain/content.hpp>

#include <vector>

namespace seedbed::terrain {

SEEDBED_FUNC std::vector<band> builtin_bands() {
    const vector_of<feature> features = read_rows<feature>(builtin::features);
    std::vector<band> bands = read_rows<band>(builtin::bands);
    for (band& each : bands) {
        for (feature& named : each.features) named = features[index_named(features, named.name)];
    }
    return bands;
}

} // namespace seedbed::terrain
