#pragma once

#include <seedbed/world/entries.hpp>

#include <string_view>

// The built-in biomes, sites, factions, encounters and rules, as rows of text.

namespace seedbed::world::builtin {

struct biome_row {
    std::string_view name;
    biome_role role;
    int elevation;
    int wetness;
    int days;
    std::string_view color;
    biome_look look;
    int weight = 2;
};

inline constexpr biome_row biomes[] = {
    {"ocean", biome_role::sea, 420, 100, 1, "#7fb0b8", biome_look::water},
    {"mountain", biome_role::range, 2100, 50, 4, "#b3a893", biome_look::peaks},
    {"swamp", biome_role::land, 40, 90, 4, "#93ab86", biome_look::reeds},
    {"forest", biome_role::land, 240, 70, 3, "#96b06a", biome_look::trees, 3},
    {"hills", biome_role::land, 520, 55, 2, "#c5c983", biome_look::hills},
    {"barrens", biome_role::land, 380, 25, 2, "#bfa88d", biome_look::rocks},
    {"desert", biome_role::land, 200, 10, 3, "#ecd49a", biome_look::dunes},
};

struct site_row {
    std::string_view name;
    std::string_view place;
    site_icon icon;
    std::string_view quest_tag; ///< Towns are settled.
    std::string_view biomes{};
    int weight = 1;
    int ruins_in_ten = 0;
    bool always = false;
    site_role role = site_role::adventure;
};

inline constexpr site_row sites[] = {
    {"haven", "village", site_icon::town, "town", "forest hills desert", 1, 0, false, site_role::start},
    {"citadel", "temple", site_icon::citadel, "ruin", "", 1, 0, false, site_role::goal},
    {"village", "village", site_icon::village, "town", "", 5, 0, true},
    {"temple", "temple", site_icon::temple, "ruin", "", 3, 3, true},
    {"tower", "tower", site_icon::tower, "ruin", "", 3, 3},
    {"keep", "keep", site_icon::keep, "ruin", "", 3, 2},
    {"stones", "clearing", site_icon::stones, "wild", "", 2, 0, true},
    {"camp", "clearing", site_icon::camp, "wild", "", 2},
    {"inn", "village", site_icon::inn, "town", "", 1},
    {"mine", "clearing", site_icon::mine, "ruin", "hills barrens desert", 1},
};

struct faction_row {
    std::string_view name;
    bool allied;
    std::string_view color;
};

inline constexpr faction_row factions[] = {
    {"wardens", true, "#2f6fb5"}, {"guild", true, "#d9a21b"},     {"bandits", false, "#c2412d"},
    {"undead", false, "#2b2b33"}, {"cultists", false, "#84399b"}, {"raiders", false, "#d9701e"},
};

struct encounter_row {
    std::string_view name;
    bool allied;
    std::string_view faction;
    std::string_view biomes;
    int min_difficulty;
    int max_difficulty;
};

inline constexpr encounter_row encounters[] = {
    {"wolves", false, "", "forest hills mountain barrens", 1, 6},
    {"spiders", false, "", "forest swamp desert", 2, 8},
    {"trolls", false, "", "mountain hills swamp", 5, 10},
    {"bandits", false, "bandits", "", 1, 7},
    {"raiders", false, "raiders", "desert barrens hills mountain", 3, 10},
    {"cultists", false, "cultists", "", 5, 10},
    {"undead", false, "undead", "swamp barrens desert", 4, 10},
    {"merchants", true, "guild", "", 1, 7},
    {"pilgrims", true, "", "", 1, 10},
    {"rangers", true, "wardens", "", 2, 10},
};

struct rule_row {
    std::string_view name;
    std::string_view text;
    std::string_view group{};
    int weight = 1;
};

// Growth takes one cell of its front as the tip, claims the tip's neighbors, and retires it. So no rule has to search
// among cells that are done with. Regions grow in seasons, which keeps them about one size.
inline constexpr rule_row rules[] = {
    {"surge", "a:shore => a:tip"},
    {"flood", "a:tip -- b:land, b.lie < $tide => b:shore"},
    {"calm", "a:tip => a:ocean"},

    {"pass", "a:land -- p:ridge -- b:land, a.side < 0, b.side >= 0, p.rim == 0, not p -- :pass => p:pass"},
    {"branch", "a:ridge -- b:land, not b -- :pass, not b -- :start, $spare > 0 => b:tip, $spare -= 1"},
    {"uplift", "a:land, $spare > 1, not a -- :ridge, not a -- :crag, not a -- :pass, not a -- :start, not a -- :ocean"
               " => a:tip, $spare -= 1"},
    {"climb", "a:tip -- b:land, $spare > 0, not b -- :ridge, not b -- :pass, not b -- :start, not b -- :ocean"
              " => a:ridge, b:tip, $spare -= 1"},
    {"summit", "a:tip => a:ridge"},
    {"widen", "a:ridge -- b:land, $spare > 0, not b -- :pass, not b -- :start => b:crag, $spare -= 1"},

    {"shun", "a:start/goal -- b:land => b:yard"},
    {"pioneer", "a:land, $wanted > 0, a.rim == 0, not a -- :yard => a:tip, $wanted -= 1"},
    {"found", "a:land, $wanted > 0 => a:tip, $wanted -= 1"},
    {"fence", "a:tip -- b:land => b:yard"},
    {"raise", "a:tip => a:site"},
    {"crowd", "a:yard, $wanted > 0 => a:site, $wanted -= 1"},

    {"stir", "a:front => a:tip"},
    {"claim", "a:tip -- b:land => (3) b:fresh, b.biome = a.biome | b:fallow, b.biome = a.biome"},
    {"ripen", "a:fresh => a:front"},
    {"thaw", "a:fallow => a:fresh"},
    {"rest", "a:tip => a:held"},
};

inline constexpr rule_row recipes[] = {
    {"ocean", "wave*"},
    {"wave", "surge flood* calm"},
    {"mountains", "pass*$passes? chain*$chains? widen*"},
    {"spur", "branch climb*1..$reach? summit", "chain", 2},
    {"massif", "uplift climb*1..$reach summit", "chain", 3},
    {"sites", "shun* explore* settle* crowd*"},
    {"explore", "pioneer fence* raise"},
    {"settle", "found fence* raise"},
    {"regions", "season*"},
    {"season", "spread* ripen* thaw*"},
    {"spread", "stir claim* rest"},
};

} // namespace seedbed::world::builtin
