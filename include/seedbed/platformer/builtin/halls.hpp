#pragma once

#include <seedbed/platformer/builtin/glyphs.hpp>

namespace seedbed::platformer::builtin {

/// Rooms that are crossed from left to right. G, S, A and P are slots.
inline constexpr drawing_row hall_rows[]{
    {"long gallery", "hall", "", R"(
        ##########
        ##?CCCC?##
        #?.CCCC.?#
        ..........
        ..GGGGG...
        ..GGGGG...
        .xGGGGG.!.
        ##########)"},
    {"low saddle", "hall", "", R"(
        ##########
        #?#CCCC?##
        ?..CCCC...
        ..........
        ........x.
        ##PPPP!.##
        ##PPPP####
        ##########)"},
    {"broken ridge", "hall", "", R"(
        ###?...?##
        #?......?#
        ...AAAA...
        ...AAAA...
        ..........
        .SSSx#?...
        .SSS###!..
        ##########)"},
    {"two roads", "hall", "", R"(
        #?......?#
        ....SSS...
        ...1SSS...
        ..######..
        .....2?...
        .=SSS2..=.
        ..SSS2.!..
        ##########)"},
    {"rising ground", "hall", "", R"(
        #####?....
        ##CCCC....
        #?CCCC....
        .......x..
        ......?###
        .SSSx?####
        .SSS######
        ##########)"},
    {"deep bowl", "hall", "", R"(
        ##########
        ...CCCC?..
        ...CCCC...
        .x........
        ##......##
        ###SSS.?##
        ###SSS!###
        ##########)"},
    {"hanging boss", "hall", "", R"(
        ##########
        .?#####?..
        ...?##?...
        ....11....
        ..........
        .SSS..SSS.
        .SSS!.SSS.
        ##########)"},
    {"high pass", "hall", "", R"(
        #?......?#
        ..GGGGG...
        ..GGGGG...
        .xGGGGGx..
        .#######?.
        ##########
        ####??####
        ##?....?##)"},
    {"stepped tunnel", "hall", "", R"(
        ##########
        ....CCCC##
        ....CCCC##
        ##?.....?#
        ###?......
        ###?.SSS..
        ####?SSSx.
        ##########)"},
    {"twin pits", "hall", "", R"(
        ##########
        #?CCCC?#?#
        ..CCCC....
        ..........
        ..........
        #PPPPPPPP#
        #PPPPPPPP#
        ##########)"},
    {"great arch", "hall", "", R"(
        ##########
        #??CCCC?##
        #..CCCC.?#
        ..........
        ....GGGGG.
        .?..GGGGG.
        ##?xGGGGG.
        ##########)"},
    {"keyhole", "hall", "", R"(
        ##########
        #?...?#?##
        ..SSS...?#
        ..SSS.....
        .4###1#...
        .4.2.4..x.
        .4.2.4..##
        ##########)"},
    {"stone table", "hall", "", R"(
        ##......##
        #..SSS...#
        ...SSSx...
        ..######..
        ...?##?...
        .=..1SSS=.
        .x...SSSx.
        ##########)"},
    {"sunken lane", "hall", "", R"(
        ##########
        #?######?#
        ..?#?##?..
        ..........
        #..GGGGG.#
        #?.GGGGG?#
        ##?GGGGG##
        ##########)"},
    {"fallen roof", "hall", "", R"(
        ##########
        #??.CCCC?#
        #...CCCC..
        ..........
        ....22....
        ..1122xSSS
        .?#####SSS
        ##########)"},
    {"crooked throat", "hall", "", R"(
        ##########
        ###?CCCC##
        ##?.CCCC..
        #?........
        ....SSS...
        ....SSS.##
        .x.####?##
        ##########)"},
    {"overlook", "hall", "", R"(
        ?.......?#
        ....AAAA.#
        ....AAAA..
        ###3......
        ##?3.GGGGG
        ##22.GGGGG
        ##222GGGGG
        ##########)"},
    {"wide vault", "hall", "", R"(
        ?.....####
        .AAAA.CCCC
        .AAAA.CCCC
        ..........
        ...GGGGG..
        #..GGGGG..
        ##!GGGGG?#
        ##########)"},
    {"pit prop row", "hall", "mines", R"(
        ##########
        #?......?#
        ..H====H..
        ..H....H..
        ..HGGGGG..
        ...GGGGG..
        .x.GGGGGx.
        ##########)"},
    {"ore chute", "hall", "mines", R"(
        ##########
        #??.......
        #...SSS...
        ....SSSx..
        ..H==#####
        ..H..?####
        ..H!!.####
        ##########)"},
    {"cart bridge", "hall", "mines", R"(
        ##?....?##
        ...AAAA...
        ...AAAA...
        ..........
        ##==-===##
        ##H.SSS?##
        ##H!SSS###
        ##########)"},
    {"old workings", "hall", "mines", R"(
        ##########
        #..SSS..##
        #..SSS...#
        .H#%%%%#4.
        .H......4.
        .H......4.
        .H.!1.!.4.
        ##########)"},
    {"root tangle", "hall", "jungle", R"(
        ##########
        #?H..?H.?#
        ..H...H...
        ..H.3.H.4.
        ....3...4.
        .SSS......
        .SSS#^!#..
        ##########)"},
    {"still pond", "hall", "jungle", R"(
        ##########
        #?CCCC?.H.
        ..CCCC..H.
        ........H.
        .!..-.....
        ##~~#~w~##
        ###~#~w###
        ##########)"},
    {"sunken temple", "hall", "jungle", R"(
        ##?....?##
        #?.%%%%.?#
        ...%..%...
        ..........
        ..GGGGG...
        .%GGGGG%..
        %%GGGGG%%.
        ##########)"},
    {"canopy walk", "hall", "jungle", R"(
        ?........?
        ....AAAA..
        ....AAAA..
        #==.....=#
        ##H.==.H##
        ##HSSS.H##
        ##HSSS!H##
        ##########)"},
    {"floes", "hall", "ice", R"(
        ##########
        #?.CCCC??#
        ...CCCC...
        ..........
        .x......x.
        ##.==.-=##
        ##~~~w~~##
        ##########)"},
    {"blue grotto", "hall", "ice", R"(
        ##########
        ##?.##.?##
        #...?....#
        ..........
        ....GGGGG.
        .2..GGGGG.
        ##~#GGGGG.
        ##########)"},
    {"serac field", "hall", "ice", R"(
        ?...??...?
        ..........
        ..AAAA....
        ..AAAA....
        ..........
        ..1.2.SSS.
        .?#!#.SSS.
        ##########)"},
    {"snow bridge", "hall", "ice", R"(
        ###....###
        #.......?#
        ...SSS....
        ...SSS....
        ###=-==###
        ###...H###
        ###!!.H###
        ##########)"},
    {"lava steps", "hall", "volcano", R"(
        ##########
        #??CCCC?##
        ...CCCC...
        ..........
        ..........
        .SSS?.1.x.
        .SSS#~#~##
        ##########)"},
    {"chain gallery", "hall", "volcano", R"(
        ##########
        #?.H..H??#
        ...H..H...
        ...H34H...
        .x......x.
        ##.-...-##
        ##~~ww~~##
        ##########)"},
    {"cinder cone", "hall", "volcano", R"(
        ##########
        #?CCCC.?##
        ..CCCC..-.
        ..........
        ...#ww#...
        ..?####?..
        .?#######.
        ##########)"},
    {"furnace", "hall", "volcano", R"(
        ##########
        #%%%..%%%#
        #..AAAA..#
        ...AAAA...
        ..........
        %%%PPPP%%%
        ##%PPPP%##
        ##########)"},
};

} // namespace seedbed::platformer::builtin
