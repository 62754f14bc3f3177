#pragma once

#include <seedbed/core/rows.hpp>

namespace seedbed::metroidvania::builtin {

// Tiles, chances and props end with their glyph.

inline constexpr text_row tile_rows[]{
    {"bedrock", "physics solid; color #17151c", "#"},
    {"masonry", "physics solid; look wall", "%"},
    {"air", "physics open; color #1d1b24", "."},
    {"ladder", "physics ladder", "H"},
    {"ledge", "physics platform", "="},
    {"spikes", "physics hazard; color #c9ccd6", "^"},
    {"pool", "physics hazard; look liquid", "~"},
};

inline constexpr text_row chance_rows[]{
    {"loose rock", "tiles #.", "?"},
    {"loose spikes", "tiles ^.", "!"},
    {"flooding", "tiles ~#; group flood", "w"},
    {"first rock", "tiles #.; group route", "1"},
    {"second rock", "tiles .#; group route", "2"},
    {"first ladder", "tiles H.; group route", "3"},
    {"second ladder", "tiles .H; group route", "4"},
    {"first ledge", "tiles =.; group route", "5"},
    {"second ledge", "tiles .=; group route", "6"},
};

inline constexpr text_row prop_rows[]{{"lantern", "", "L"}, {"urn", "", "U"}};

inline constexpr text_row lock_rows[]{
    {"sealed door", "type kept"},
    {"portcullis", "type lever"},
};

inline constexpr text_row treasure_rows[]{
    {"gem", "tier 1"},   {"nugget", "tier 1"},       {"healing draught", "tier 2"},
    {"chest", "tier 2"}, {"heart vessel", "tier 3"}, {"relic", "tier 3"},
};

inline constexpr text_row enemy_rows[]{
    {"bat", "cost 1; tags ceiling; themes catacombs, cistern, foundry"},
    {"drop spider", "cost 2; tags ceiling; themes catacombs, garden"},
    {"glass moth", "cost 1; tags ceiling; themes geode, glacier, garden"},
    {"tomb adder", "cost 2; tags floor; themes catacombs"},
    {"pale wraith", "cost 4; tags floor; themes catacombs, geode"},
    {"dart frog", "cost 2; tags floor; themes garden, cistern"},
    {"snapping bloom", "cost 3; tags floor; themes garden"},
    {"rust crab", "cost 2; tags floor; themes cistern, foundry, geode"},
    {"fire leaper", "cost 3; tags floor; themes foundry"},
    {"snow hare", "cost 2; tags floor; themes glacier"},
    {"warden golem", "cost 8; tags boss"},
};

inline constexpr text_row trap_rows[]{
    {"snare", "cost 1; tags floor"},
    {"falling icicle", "cost 1; tags ceiling; themes glacier, geode"},
};

} // namespace seedbed::metroidvania::builtin
