#pragma once

#include "support/testing.hpp"

#include <seedbed/place/workshop.hpp>
#include <seedbed/verify/prove.hpp>

#include <algorithm>
#include <vector>

namespace testing::places {

/// The built-in content, without dungeons.
inline const seedbed::place::workshop& built_in() {
    static const seedbed::place::workshop made = value_of(seedbed::place::make_workshop({}));
    return made;
}

inline seedbed::place::scene made_of(const seedbed::place::outline& brief, int number) {
    return value_of(built_in().stages.run(brief, number));
}

template <class Entry> Entry& named(seedbed::vector_of<Entry>& list, std::string_view name) {
    const int index = seedbed::index_named(list, name);
    REQUIRE(index >= 0);
    return list[index];
}

/// The built-in content after an edit.
template <class Edit>
seedbed::result<seedbed::place::workshop> edited(Edit edit, int edition = seedbed::latest_edition) {
    seedbed::place::content all;
    edit(all);
    return seedbed::place::make_workshop(all, edition);
}

/// The entities that are, or are not, tenants.
inline std::vector<seedbed::entity> tenants_of(const seedbed::level& map, bool tenants = true) {
    std::vector<seedbed::entity> kept = map.entities;
    std::erase_if(kept, [&](const seedbed::entity& each) { return seedbed::place::is_tenant(each.uid) != tenants; });
    return kept;
}

inline bool is_safe(const seedbed::level& map) {
    return value_of(seedbed::verify::judge(map)).verdict == seedbed::verify::verdict::safe;
}

} // namespace testing::places
