#pragma once

#include <seedbed/place/rows.hpp>

// The built-in marks, and the pieces that stand round a heart and in the wilds.

namespace seedbed::place::builtin {

// clang-format off
inline constexpr row marks[] = {
    {"floor", "", "."}, {"ground", "tiles ground", ","}, {"wall", "tiles wall", "#"},
    {"temple wall", "tiles temple wall", "%"}, {"tower wall", "tiles tower wall", "@"},
    {"timber wall", "tiles timber wall", "H"}, {"house wall", "tiles timber wall, wall", "M"},
    {"pillar", "tiles pillar", "O"}, {"water", "tiles water", "~"}, {"cobbles", "tiles cobbles", ";"},
    {"field", "tiles field", "w"}, {"fence", "tiles fence", "|"}, {"menhir", "tiles menhir", "I"},
    {"growth", "tiles growth", "T"}, {"great tree", "tiles great tree", "G"}, {"bush", "tiles bush", "&"},
    {"boulder", "tiles boulder", "o"}, {"well", "tiles well", "W"}, {"tent", "tiles tent", "V"},
    {"ruin", "tiles old wall", "Z"}, {"planks", "tiles bridge", "="}, {"pillar or not", "tiles pillar, floor", "1"},
    {"wall or not", "tiles wall, floor", "2"}, {"pool or not", "tiles water, floor", "3"},
    {"screen or not", "tiles temple wall, floor", "4"}, {"menhir or not", "tiles menhir, floor", "5"},
    {"growth or not", "tiles growth, floor", "6"}, {"altar", "decor altar", "a"}, {"brazier", "decor brazier", "b"},
    {"carpet", "decor carpet", "r"}, {"table", "decor table", "n"}, {"shelf", "decor shelf", "E"},
    {"coffin", "decor coffin", "c"}, {"statue", "decor statue", "Y"}, {"crate", "decor crate", "x"},
    {"barrel", "decor barrel", "k"}, {"urn", "decor urn", "u"}, {"bed", "decor bed", "B"}, {"hay", "decor hay", "h"},
    {"anvil", "decor anvil", "A"}, {"campfire", "decor campfire", "f"}, {"steps", "decor steps", "s"},
    {"stall", "decor stall", "S"}, {"cart", "decor cart", "C"}, {"flowers", "decor flowers", "l"},
    {"focus", "spot focus", "*"}, {"door", "spot door", "D"}, {"prize", "spot prize", "$"},
    {"post", "spot enemy", "e"}, {"seat", "spot boss", "K"}, {"trap", "spot trap", "^"}, {"prop", "spot prop", "p"},
};

inline constexpr row pieces[] = {
    {"cottage", "use building; templates village, crossing; floor boards; weight 3", "MMMMM/MB.$M/Me.nM/MM.MM"},
    {"farmhouse", "use building; templates village; floor boards; weight 3",
     "MMMMMMM/MB.M.$M/MB...nM/Mk.e.pM/MMM.MMM"},
    {"longhouse", "use building; templates village; floor boards; weight 2",
     "HHHHHHHHH/HB.n.n.$H/HB..f.e.H/HHHH.HHHH"},
    {"croft", "use building; templates village; floor boards; weight 2", "MMMMwww/MB.Mwww/M$.MMMM/Mp.e.nM/MMM.MMM"},
    {"round hut", "use building; templates village, clearing; floor boards", " HHH /HHBHH/H$.eH/HH.HH"},
    {"inn", "use building; templates village; floor boards; most 1; weight 2",
     "MMMMMMMMM/"
     "MB.BMkk$M/"
     "M...M...M/"
     "MM.MMn..M/"
     "Mp.e...nM/"
     "MMMM.MMMM"},
    {"smithy", "use building; templates village, keep; floor cobbles; most 1", "#####/#f.$#/#eA.#/O...O"},
    {"barracks", "use building; templates keep; floor boards; most 2; weight 2",
     "#########/#B.B.B.$#/#.e...e.#/####.####"},
    {"stable", "use building; templates keep, village; floor ground; most 1", "HHHHHHH/Hh|h|hH/H.e..pH/HH...HH"},
    {"storehouse", "use building; templates keep, tower, crossing; floor boards; most 2", "HHHHH/Hx$kH/Hp.xH/HH.HH"},
    {"chapel", "use building; templates keep, village; floor flagstones; most 1", " ### /##a##/#$.p#/#.e.#/##.##"},
    {"side shrine", "use building; templates temple; floor flagstones; most 2", "%%%%%/%u$u%/O.e.O"},
    {"pavilion", "use building; templates temple; floor flagstones; most 2", "O.O/.$./O.O"},
    {"lone tree", "use dressing; weight 3", "T"},
    {"shrub", "use dressing; templates village, clearing, tower, crossing", "&"},
    {"rocks", "use dressing; templates clearing, tower", "oo./.o."},
    {"pond", "use dressing; templates village, clearing; most 1", " ~~~ /~~~~~/ ~~~ "},
    {"basin", "use dressing; templates temple; most 2; weight 2", "~~~/~~~/~~~"},
    {"statue", "use dressing; templates temple; floor flagstones; weight 2", "Y"},
    {"graves", "use dressing; templates temple; most 1", "c.c/.p./c.c"},
    {"draw well", "use dressing; templates keep, tower; most 1", ";;;/;W;/;;;"},
    {"stores", "use dressing; templates keep, village, crossing, tower; most 2", "xkC"},
    {"butts", "use dressing; templates keep; most 1", "h.h/.../.e."},
    {"wheat field", "use dressing; templates village; weight 4", "wwwwwww/wwwwwww/wwwwwww/wwwwwww"},
    {"garden", "use dressing; templates village; weight 4", "www/www/www"},
    {"pen", "use dressing; templates village; most 2", "|||||/|h.h|/||.||"},
    {"old camp", "use landmark", " V.V /..$../x.f.e/ p.. "},
    {"wayside shrine", "use landmark; floor flagstones", "O.Y.O/..$../.e.p./O...O"},
    {"ruined hut", "use landmark; floor flagstones", "ZZZ.Z/Z.$.Z/Ze..Z/ZZ.ZZ"},
    {"cairn", "use landmark", " I.I /..$../I.e.I/ p.. "},
    {"graveyard", "use landmark", "c.c.c/..$../c.e.c/ .p. "},
    {"den", "use landmark", " ooo /oo$oo/o.e.o/ .p. "},
    {"hayfield", "use landmark; templates village; weight 5", "wwwww/wwwww/ww$ww/h.e.p"},
    {"orchard", "use landmark; templates village; weight 3", "T.T.T/..$../T.e.T/ .p. "},
    {"pool", "use landmark", " ~~~ /~~~~~/~~$~~/ e.p "},
    {"blooming glade", "use landmark", " l.l /l.$.l/.e..l/ l.p "},
};
// clang-format on

} // namespace seedbed::place::builtin
