#pragma once

#include <seedbed/level/entity.hpp>

#include <optional>
#include <string_view>

// The built-in set pieces and rooms.

namespace seedbed::dungeon::builtin {

struct mark_row {
    std::string_view name, tile;
    std::string_view decor{};
    std::optional<entity_role> role{};
    std::string_view tag{};
    bool focus = false;
};

struct template_row {
    std::string_view name, tags, themes;
    std::string_view rows; ///< Between bars.
};

// clang-format off
inline constexpr mark_row marks[] = {
    {"#", "wall"}, {".", "floor"}, {",", "earth"}, {"O", "pillar"}, {"H", "bars"},
    {"~", "pool"}, {":", "chasm"}, {"=", "bridge"},
    {"*", "floor", "", {}, "", true},
    {"A", "floor", "altar", entity_role::treasure, "", true},
    {"$", "floor", "", entity_role::treasure},
    {"e", "floor", "", entity_role::enemy},
    {"g", "floor", "", entity_role::enemy, "guard"},
    {"B", "floor", "", entity_role::enemy, "boss"},
    {"^", "floor", "", entity_role::trap},
    {"b", "floor", "brazier"}, {"c", "floor", "coffin"}, {"E", "floor", "shelf"}, {"n", "floor", "table"},
    {"r", "floor", "carpet"}, {"Y", "floor", "statue"}, {"o", "floor", "barrel"}, {"T", "floor", "anvil"},
    {"m", "earth", "mushroom"}, {"v", "earth", "crystal"},
};

inline constexpr template_row templates[] = {
    {"guarded altar", "goal reward key decoy", "",
     "O.^.O|"
     "g.A.g|"
     "O.^.O"},
    {"island shrine", "goal decoy", "crypt forge temple",
     " ~~~~~ |"
     "~~b.b~~|"
     "~~.A.==|"
     "~~b.b~~|"
     " ~~~~~ "},
    {"cage", "key reward", "crypt forge temple",
     "OHHHO|"
     "H.A.H|"
     "OH^HO|"
     " g   "},
    {"stone circle", "goal key hall decoy", "caverns ruins",
     "  O O  |"
     "O     O|"
     "   A   |"
     "O  g  O|"
     "  O O  "},
    {"fountain", "room hall start", "temple ruins",
     " ~~~ |"
     "~~O~~|"
     " ~~~ "},
    {"tomb row", "room", "crypt",
     "c c c c|"
     " e   e |"
     "c c c c"},
    {"mess hall", "room", "forge ruins caverns",
     " e  e |"
     "nnnnnn|"
     "  e  o"},
    {"smithy", "room hall", "forge",
     "T b T|"
     " ### |"
     "T e T"},
    {"fairy ring", "room reward", "caverns ruins",
     " mmm |"
     "m   m|"
     "m A m|"
     " mmm "},
    {"crystal spring", "room key", "caverns",
     " v~~  |"
     "~~~~~v|"
     "v~~*  "},
    {"camp", "room hall", "caverns ruins",
     "o e  |"
     "  b e|"
     " e  $"},
    {"dead miner", "reward key", "caverns forge",
     "v ^ o|"
     "^ A  |"
     "  ^ v"},
    {"hanging garden", "room goal key", "ruins temple",
     "m,m m,m|"
     " ~~ ~~ |"
     " ~~*~~ |"
     "m,m m,m"},
    {"fallen tower", "room reward", "ruins",
     " ## ##|"
     "##$  #|"
     "#  e ,|"
     "## ###"},
    {"ossuary", "reward key", "crypt",
     "c ^ c|"
     " gAg |"
     "c ^ c"},
    {"barrow", "goal decoy", "crypt",
     "###.###|"
     "#c...c#|"
     "#c.A.c#|"
     "#c.g.c#|"
     "###^###"},
    {"royal bier", "goal", "crypt",
     "Y c Y b|"
     "rrrrB.A|"
     "Y c Y b"},
    {"plague pit", "goal key", "crypt",
     "c ::: c|"
     " ::A:: |"
     "c :=: c|"
     "  g e  "},
    {"great anvil", "goal", "forge",
     "~~ T ~~|"
     "~b   b~|"
     "T B A T|"
     "~b   b~|"
     "~~ T ~~"},
    {"casting floor", "goal key decoy", "forge",
     "~~~ ~~~|"
     "o.g.A.T|"
     "~~~ ~~~"},
    {"strongroom", "goal reward", "forge",
     "##HHH##|"
     "#$.A.$#|"
     "###^###|"
     " g   g "},
    {"oracle", "goal decoy", "temple",
     " Y r Y |"
     "~  r g~|"
     "~b A b~|"
     "~~~~~~~"},
    {"high altar", "goal", "temple ruins",
     "O O O b|"
     "rrrrB.A|"
     "O O O b"},
    {"geode", "goal reward", "caverns",
     "##v v##|"
     "#v g v#|"
     "   A   |"
     "#v   v#|"
     "##v v##"},
    {"nest", "goal", "caverns",
     " m,,,m |"
     "O,$,,,O|"
     ",,BA,,,|"
     "O,,,e,O|"
     " m,,,m "},
    {"drowned idol", "goal key decoy", "caverns ruins",
     "  ~~~~ |"
     "~~~Y~~~|"
     "~~mA,,,|"
     " ~~~~ g"},
    {"roofless nave", "goal hall", "ruins",
     "## # ##|"
     "#m,,,g |"
     "#A,,,, |"
     "#b,,,e |"
     "## # ##"},
    {"cold camp", "start", "caverns ruins",
     "o   m|"
     "  *  |"
     "b   o"},
    {"stair foot", "start", "crypt temple",
     "Y r Y|"
     "  *  |"
     "b r b"},
    {"ore lift", "start", "forge",
     "OHHHO|"
     "o * o"},
    {"stepping stones", "room hall", "caverns",
     "  ###+###  |"
     "###~~,~~###|"
     "#~~~,,~~~~#|"
     "+,,,,*,,~,+|"
     "#~~~~,~,,,#|"
     "##~~,,~~~##|"
     " ###+##### "},
    {"smelter", "room hall key", "forge",
     "####+####|"
     "#o.....T#|"
     "#.##H##.#|"
     "+.H:::H.+|"
     "#.##H##.#|"
     "#T..*.e.#|"
     "####+####"},
    {"baths", "room reward", "temple",
     " ####+#### |"
     "##Y.....Y##|"
     "#..~~.~~..#|"
     "+..~~*~~..+|"
     "##Y..e..Y##|"
     " ######### "},
    {"chapel", "room key goal decoy", "crypt temple ruins",
     "  #####  |"
     " ##bAb## |"
     "##..r..##|"
     "+.nnrnn.+|"
     "#...r...#|"
     "#.nnrnng#|"
     "####+####"},
    {"throne room", "goal", "crypt forge temple ruins",
     "   #####   |"
     " ###b*b### |"
     "##Y..r..Y##|"
     "#..O.r.O..#|"
     "+....B....+|"
     "#..O.r.O..#|"
     "#g...r...g#|"
     "#####+#####"},
    {"lair", "goal", "caverns ruins",
     "  ###+###  |"
     " ##,,,,,###|"
     "##,,~~,,,v#|"
     "+,,~~*B,,,+|"
     "#v,,~~~,,##|"
     "###,,,,,m# |"
     "  ###+#### "},
    {"library", "room reward key", "crypt temple ruins",
     "####+####|"
     "#EE...EE#|"
     "#.......#|"
     "+.#E*E#.+|"
     "#...e...#|"
     "#EE...En#|"
     "####+####"},
    {"chasm crossing", "room hall", "crypt forge",
     " ####+#### |"
     "##:::=:::##|"
     "#::::=::::#|"
     "+===.*.===+|"
     "#::::=::::#|"
     "##:::=:::##|"
     " ####+#### "},
    {"cell block", "room", "crypt forge",
     "###########|"
     "#e.#.$#..##|"
     "#H.#H.#H.##|"
     "+....*....+|"
     "#H.#H.#H.##|"
     "#..#e.#..##|"
     "###########"},
    {"gauntlet", "room", "crypt forge temple",
     "###########|"
     "##Y#.#.#Y##|"
     "+..^.^.^..+|"
     "##Y#.#.#Y##|"
     "###########"},
    {"cloister", "room hall", "temple ruins",
     "#####+#####|"
     "#....*....#|"
     "#.O.O.O.O.#|"
     "+..,m,,m..+|"
     "#.O.O.O.O.#|"
     "#.........#|"
     "#####+#####"},
    {"treasury", "reward", "crypt forge temple",
     " ##### |"
     "##$.$##|"
     "#b.A.b#|"
     "##.^.##|"
     " ##+## "},
    {"spiral", "reward key", "crypt temple ruins",
     "#########|"
     "#...^...#|"
     "#.#####.#|"
     "#.#A.g#.+|"
     "#.###.#.#|"
     "#.....#.#|"
     "#########"},
    {"gatehouse", "start", "crypt forge temple ruins",
     " ###+### |"
     "##b...b##|"
     "#..O.O..#|"
     "+...*...+|"
     "#..O.O..#|"
     "##b...b##|"
     " ###+### "},
};
// clang-format on

} // namespace seedbed::dungeon::builtin
