#pragma once

#include <seedbed/core/rows.hpp>

namespace seedbed::platformer::builtin {

/// Rooms that are crossed from left to right. G, S, A and P are slots.
inline constexpr text_row hall_rows[]{
    {"long gallery", "kind hall",
     "##########|"
     "##?CCCC?##|"
     "#?.CCCC.?#|"
     "..........|"
     "..GGGGG...|"
     "..GGGGG...|"
     ".xGGGGG.!.|"
     "##########"},
    {"low saddle", "kind hall",
     "##########|"
     "#?#CCCC?##|"
     "?..CCCC...|"
     "..........|"
     "........x.|"
     "##PPPP!.##|"
     "##PPPP####|"
     "##########"},
    {"broken ridge", "kind hall",
     "###?...?##|"
     "#?......?#|"
     "...AAAA...|"
     "...AAAA...|"
     "..........|"
     ".SSSx#?...|"
     ".SSS###!..|"
     "##########"},
    {"two roads", "kind hall",
     "#?......?#|"
     "....SSS...|"
     "...1SSS...|"
     "..######..|"
     ".....2?...|"
     ".=SSS2..=.|"
     "..SSS2.!..|"
     "##########"},
    {"rising ground", "kind hall",
     "#####?....|"
     "##CCCC....|"
     "#?CCCC....|"
     ".......x..|"
     "......?###|"
     ".SSSx?####|"
     ".SSS######|"
     "##########"},
    {"deep bowl", "kind hall",
     "##########|"
     "...CCCC?..|"
     "...CCCC...|"
     ".x........|"
     "##......##|"
     "###SSS.?##|"
     "###SSS!###|"
     "##########"},
    {"hanging boss", "kind hall",
     "##########|"
     ".?#####?..|"
     "...?##?...|"
     "....11....|"
     "..........|"
     ".SSS..SSS.|"
     ".SSS!.SSS.|"
     "##########"},
    {"high pass", "kind hall",
     "#?......?#|"
     "..GGGGG...|"
     "..GGGGG...|"
     ".xGGGGGx..|"
     ".#######?.|"
     "##########|"
     "####??####|"
     "##?....?##"},
    {"stepped tunnel", "kind hall",
     "##########|"
     "....CCCC##|"
     "....CCCC##|"
     "##?.....?#|"
     "###?......|"
     "###?.SSS..|"
     "####?SSSx.|"
     "##########"},
    {"twin pits", "kind hall",
     "##########|"
     "#?CCCC?#?#|"
     "..CCCC....|"
     "..........|"
     "..........|"
     "#PPPPPPPP#|"
     "#PPPPPPPP#|"
     "##########"},
    {"great arch", "kind hall",
     "##########|"
     "#??CCCC?##|"
     "#..CCCC.?#|"
     "..........|"
     "....GGGGG.|"
     ".?..GGGGG.|"
     "##?xGGGGG.|"
     "##########"},
    {"keyhole", "kind hall",
     "##########|"
     "#?...?#?##|"
     "..SSS...?#|"
     "..SSS.....|"
     ".4###1#...|"
     ".4.2.4..x.|"
     ".4.2.4..##|"
     "##########"},
    {"stone table", "kind hall",
     "##......##|"
     "#..SSS...#|"
     "...SSSx...|"
     "..######..|"
     "...?##?...|"
     ".=..1SSS=.|"
     ".x...SSSx.|"
     "##########"},
    {"sunken lane", "kind hall",
     "##########|"
     "#?######?#|"
     "..?#?##?..|"
     "..........|"
     "#..GGGGG.#|"
     "#?.GGGGG?#|"
     "##?GGGGG##|"
     "##########"},
    {"fallen roof", "kind hall",
     "##########|"
     "#??.CCCC?#|"
     "#...CCCC..|"
     "..........|"
     "....22....|"
     "..1122xSSS|"
     ".?#####SSS|"
     "##########"},
    {"crooked throat", "kind hall",
     "##########|"
     "###?CCCC##|"
     "##?.CCCC..|"
     "#?........|"
     "....SSS...|"
     "....SSS.##|"
     ".x.####?##|"
     "##########"},
    {"overlook", "kind hall",
     "?.......?#|"
     "....AAAA.#|"
     "....AAAA..|"
     "###3......|"
     "##?3.GGGGG|"
     "##22.GGGGG|"
     "##222GGGGG|"
     "##########"},
    {"wide vault", "kind hall",
     "?.....####|"
     ".AAAA.CCCC|"
     ".AAAA.CCCC|"
     "..........|"
     "...GGGGG..|"
     "#..GGGGG..|"
     "##!GGGGG?#|"
     "##########"},
    {"pit prop row", "kind hall; themes mines",
     "##########|"
     "#?......?#|"
     "..H====H..|"
     "..H....H..|"
     "..HGGGGG..|"
     "...GGGGG..|"
     ".x.GGGGGx.|"
     "##########"},
    {"ore chute", "kind hall; themes mines",
     "##########|"
     "#??.......|"
     "#...SSS...|"
     "....SSSx..|"
     "..H==#####|"
     "..H..?####|"
     "..H!!.####|"
     "##########"},
    {"cart bridge", "kind hall; themes mines",
     "##?....?##|"
     "...AAAA...|"
     "...AAAA...|"
     "..........|"
     "##==-===##|"
     "##H.SSS?##|"
     "##H!SSS###|"
     "##########"},
    {"old workings", "kind hall; themes mines",
     "##########|"
     "#..SSS..##|"
     "#..SSS...#|"
     ".H#%%%%#4.|"
     ".H......4.|"
     ".H......4.|"
     ".H.!1.!.4.|"
     "##########"},
    {"root tangle", "kind hall; themes jungle",
     "##########|"
     "#?H..?H.?#|"
     "..H...H...|"
     "..H.3.H.4.|"
     "....3...4.|"
     ".SSS......|"
     ".SSS#^!#..|"
     "##########"},
    {"still pond", "kind hall; themes jungle",
     "##########|"
     "#?CCCC?.H.|"
     "..CCCC..H.|"
     "........H.|"
     ".!..-.....|"
     "##~~#~w~##|"
     "###~#~w###|"
     "##########"},
    {"sunken temple", "kind hall; themes jungle",
     "##?....?##|"
     "#?.%%%%.?#|"
     "...%..%...|"
     "..........|"
     "..GGGGG...|"
     ".%GGGGG%..|"
     "%%GGGGG%%.|"
     "##########"},
    {"canopy walk", "kind hall; themes jungle",
     "?........?|"
     "....AAAA..|"
     "....AAAA..|"
     "#==.....=#|"
     "##H.==.H##|"
     "##HSSS.H##|"
     "##HSSS!H##|"
     "##########"},
    {"floes", "kind hall; themes ice",
     "##########|"
     "#?.CCCC??#|"
     "...CCCC...|"
     "..........|"
     ".x......x.|"
     "##.==.-=##|"
     "##~~~w~~##|"
     "##########"},
    {"blue grotto", "kind hall; themes ice",
     "##########|"
     "##?.##.?##|"
     "#...?....#|"
     "..........|"
     "....GGGGG.|"
     ".2..GGGGG.|"
     "##~#GGGGG.|"
     "##########"},
    {"serac field", "kind hall; themes ice",
     "?...??...?|"
     "..........|"
     "..AAAA....|"
     "..AAAA....|"
     "..........|"
     "..1.2.SSS.|"
     ".?#!#.SSS.|"
     "##########"},
    {"snow bridge", "kind hall; themes ice",
     "###....###|"
     "#.......?#|"
     "...SSS....|"
     "...SSS....|"
     "###=-==###|"
     "###...H###|"
     "###!!.H###|"
     "##########"},
    {"lava steps", "kind hall; themes volcano",
     "##########|"
     "#??CCCC?##|"
     "...CCCC...|"
     "..........|"
     "..........|"
     ".SSS?.1.x.|"
     ".SSS#~#~##|"
     "##########"},
    {"chain gallery", "kind hall; themes volcano",
     "##########|"
     "#?.H..H??#|"
     "...H..H...|"
     "...H34H...|"
     ".x......x.|"
     "##.-...-##|"
     "##~~ww~~##|"
     "##########"},
    {"cinder cone", "kind hall; themes volcano",
     "##########|"
     "#?CCCC.?##|"
     "..CCCC..-.|"
     "..........|"
     "...#ww#...|"
     "..?####?..|"
     ".?#######.|"
     "##########"},
    {"furnace", "kind hall; themes volcano",
     "##########|"
     "#%%%..%%%#|"
     "#..AAAA..#|"
     "...AAAA...|"
     "..........|"
     "%%%PPPP%%%|"
     "##%PPPP%##|"
     "##########"},
};

} // namespace seedbed::platformer::builtin
