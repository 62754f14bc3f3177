#pragma once

#include "support/testing.hpp"

#include <seedbed/world.hpp>

#include <vector>

namespace testing {

/// Default worlds, which the tests share.
inline const seedbed::vector_of<seedbed::world::map>& worlds() {
    static const auto made = [] {
        seedbed::vector_of<seedbed::world::map> all;
        for (int number = 1; number <= 30; ++number) all.push_back(value_of(seedbed::world::generate(number)));
        return all;
    }();
    return made;
}

inline seedbed::world::map world_from(const seedbed::world::content& given, int number = 1,
                                      int edition = seedbed::latest_edition) {
    return value_of(value_of(seedbed::world::make(given, edition)).run(number));
}

} // namespace testing
