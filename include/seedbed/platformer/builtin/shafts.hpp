#pragma once

#include <seedbed/platformer/builtin/glyphs.hpp>

namespace seedbed::platformer::builtin {

/// Rooms that are left by the bottom, and rooms that are entered from the top.
inline constexpr drawing_row shaft_rows[]{
    {"plain hole", "drop", "", R"(
        ##########
        ###CCCC###
        #?.CCCC.?#
        ..........
        ......-...
        .SSS......
        .SSSx..xx.
        #####..###)"},
    {"funnel", "drop", "", R"(
        ##########
        ...CCCC...
        ...CCCC...
        .x........
        ##x....x##
        ###5..6###
        ###?..?###
        ####..####)"},
    {"chimney", "drop", "", R"(
        ###....###
        ##?AAAA?##
        #..AAAA..#
        ..........
        ..==..-=..
        .SSS......
        .SSS.=-#x.
        ####...###)"},
    {"hidden stair", "drop", "", R"(
        ##########
        #....CCCC#
        .....CCCC.
        ..x.......
        ###3.-?###
        ###3..####
        ###.==?###
        ###....###)"},
    {"split well", "drop", "", R"(
        ##......##
        #?.AAAA.?#
        ...AAAA...
        ..........
        ...SSS....
        .x.SSS..x.
        ##1###2.##
        ##.###..##)"},
    {"ledge shaft", "drop", "", R"(
        #?......?#
        ...AAAA...
        ...AAAA...
        .x......x.
        ##?.-..?##
        ###==..###
        ###?..-###
        ###...####)"},
    {"undercut", "drop", "", R"(
        ####....##
        ##?.AAAA?#
        ....AAAA..
        .SSS......
        .SSSx...-.
        #####..=##
        ###?....##
        ###...####)"},
    {"crevice", "drop", "", R"(
        ##########
        #?.AAAA.##
        ...AAAA...
        ..SSS...-.
        ..SSSx....
        ###?##...#
        #####?...#
        #####..###)"},
    {"trapdoor", "drop", "mines", R"(
        ##########
        ##?.CCCC##
        ....CCCC..
        ..........
        GGGGG.....
        GGGGG.....
        GGGGG...!.
        #####%==%#)"},
    {"winch shaft", "drop", "mines", R"(
        ###.H..###
        #?..H...?#
        ...=H==...
        ....H.....
        .-..H..-..
        SSS.H..SSS
        SSS.H..SSS
        ###%H=%###)"},
    {"vine well", "drop", "jungle", R"(
        ##?.H..?##
        #?..H.4.?#
        ....H.4...
        .SSSH.4...
        .SSSH..-..
        ####H..=##
        ###?H..?##
        ###.H..###)"},
    {"sinkhole", "drop", "jungle", R"(
        #?......?#
        ...AAAA...
        ...AAAA...
        ..........
        #w#....#w#
        ###H..6###
        ###H..?###
        ###H..####)"},
    {"moulin", "drop", "ice", R"(
        ##?....?##
        #?......?#
        ...AAAA...
        ...AAAA...
        .=-....-=.
        #?......?#
        ##?.==.!##
        ###....###)"},
    {"thin ice", "drop", "ice", R"(
        ##########
        #?CCCC??##
        ..CCCC....
        ..........
        ..........
        ......SSS.
        ..!...SSS.
        ##====####)"},
    {"vent", "drop", "volcano", R"(
        ###....###
        #?.AAAA.?#
        ...AAAA...
        ..........
        .SSS..=-..
        .SSS......
        ####.=.#w#
        ####...###)"},
    {"slag drain", "drop", "volcano", R"(
        ##########
        #??.CCCC?#
        ....CCCC..
        ..........
        ...x..x...
        #w~#.H#ww#
        ####.H####
        ###?.H?###)"},
    {"catch ledge", "landing", "", R"(
        ##?....?##
        #?......?#
        ..-====-..
        ..........
        .-GGGGG-..
        ..GGGGG...
        ..GGGGG!..
        ##########)"},
    {"scree slope", "landing", "", R"(
        #?.....?##
        #........#
        ....AAAA..
        ..x.AAAA..
        ..##.x....
        .?###?.SSS
        #####??SSS
        ##########)"},
    {"open dome", "landing", "", R"(
        ?........?
        ..AAAA....
        ..AAAA....
        ......==..
        .=.GGGGG..
        ...GGGGG..
        ##.GGGGG##
        ##########)"},
    {"forked fall", "landing", "", R"(
        #........#
        #........#
        ..x1x.2x..
        ..######..
        .=.?#??.=.
        .SSS..SSS.
        .SSS..SSS.
        ##########)"},
    {"balcony", "landing", "", R"(
        #........#
        ...SSS...#
        ..xSSSx...
        ..#####H..
        ...?##?H..
        ...SSS.H..
        .!.SSS.H..
        ##########)"},
    {"anvil", "landing", "", R"(
        ##......##
        #?......?#
        ..AAAA....
        ..AAAA....
        ......x...
        ..######..
        .?##??##?.
        ##########)"},
    {"stairwell", "landing", "", R"(
        ###.....##
        ##?.....?#
        #?..==....
        #......x..
        ..==..?###
        .....SSS##
        .x.!.SSS##
        ##########)"},
    {"basin", "landing", "", R"(
        ##......##
        #...AAAA?#
        ....AAAA..
        ..........
        .x.....x..
        ###PPPP###
        ###PPPP###
        ##########)"},
    {"scaffold", "landing", "mines", R"(
        ##?....?##
        #?......?#
        ..H==-==..
        ..H.......
        .=-===H-..
        ..SSS.H...
        .!SSS.H.x.
        ##########)"},
    {"cage stop", "landing", "mines", R"(
        ##..H...##
        #?..H...?#
        ...=H==...
        ....H.....
        ....HGGGGG
        .SSS.GGGGG
        .SSS.GGGGG
        ##########)"},
    {"treetop", "landing", "jungle", R"(
        #?......?#
        ..-====-..
        ...H..4...
        ...H..4...
        .-.H.=4=..
        ...H...SSS
        .!.H.x.SSS
        ##########)"},
    {"ruined stair", "landing", "jungle", R"(
        ##?....?##
        #?.AAAA.?#
        ...AAAA...
        ....%%....
        ..m%12%m..
        .=......=.
        ..x.!.!x..
        ##########)"},
    {"drift", "landing", "ice", R"(
        #........#
        #?..AAAA?#
        ....AAAA..
        ..........
        ...?##....
        ..#####SSS
        .?#####SSS
        ##########)"},
    {"glass shelves", "landing", "ice", R"(
        ##......##
        #?.AAAA.?#
        ...AAAA...
        .==....-=.
        ...====...
        ...SSS....
        .-=SSS.=-.
        ##########)"},
    {"caldera", "landing", "volcano", R"(
        #........#
        #?......?#
        ...====...
        ..........
        .==....==.
        ...xSSS...
        #ww#SSS#w#
        ##########)"},
    {"ash heap", "landing", "volcano", R"(
        ##......##
        #?.AAAA.?#
        ...AAAA...
        ..........
        ....##....
        ..?####?..
        .##w###w#.
        ##########)"},
};

} // namespace seedbed::platformer::builtin
