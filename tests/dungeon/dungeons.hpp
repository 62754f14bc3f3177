#pragma once

// What the dungeon's tests share.

#include "support/testing.hpp"

#include <seedbed/dungeon.hpp>

#include <string>
#include <vector>

namespace dungeons {

/// The dungeons of the seeds 1 to `count`.
inline seedbed::vector_of<seedbed::level> many(const seedbed::dungeon::content& content, int count,
                                               int edition = seedbed::latest_edition) {
    const auto generator = testing::value_of(seedbed::dungeon::make(content, edition));
    seedbed::vector_of<seedbed::level> made;
    for (int i = 1; i <= count; ++i) made.push_back(testing::value_of(generator.run(i)));
    return made;
}

inline const seedbed::vector_of<seedbed::level>& usual() {
    static const seedbed::vector_of<seedbed::level> made = many({}, 400);
    return made;
}

inline int count_role(const seedbed::level& map, seedbed::entity_role role) {
    int count = 0;
    for (const seedbed::entity& each : map.entities) count += each.role == role ? 1 : 0;
    return count;
}

inline int count_rooms(const seedbed::level& map, const std::string& kind) {
    int count = 0;
    for (const seedbed::room& each : map.rooms) count += each.kind == kind ? 1 : 0;
    return count;
}

/// The entry called `name`, to edit.
template <class Entry> Entry& entry(seedbed::vector_of<Entry>& list, const std::string& name) {
    const int index = seedbed::index_named(list, name);
    REQUIRE(index >= 0);
    return list[index];
}

} // namespace dungeons
