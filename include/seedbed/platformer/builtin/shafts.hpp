#pragma once

#include <seedbed/core/rows.hpp>

namespace seedbed::platformer::builtin {

/// Rooms that are left by the bottom, and rooms that are entered from the top.
inline constexpr text_row shaft_rows[]{
    {"plain hole", "kind drop",
     "##########|"
     "###CCCC###|"
     "#?.CCCC.?#|"
     "..........|"
     "......-...|"
     ".SSS......|"
     ".SSSx..xx.|"
     "#####..###"},
    {"funnel", "kind drop",
     "##########|"
     "...CCCC...|"
     "...CCCC...|"
     ".x........|"
     "##x....x##|"
     "###5..6###|"
     "###?..?###|"
     "####..####"},
    {"chimney", "kind drop",
     "###....###|"
     "##?AAAA?##|"
     "#..AAAA..#|"
     "..........|"
     "..==..-=..|"
     ".SSS......|"
     ".SSS.=-#x.|"
     "####...###"},
    {"hidden stair", "kind drop",
     "##########|"
     "#....CCCC#|"
     ".....CCCC.|"
     "..x.......|"
     "###3.-?###|"
     "###3..####|"
     "###.==?###|"
     "###....###"},
    {"split well", "kind drop",
     "##......##|"
     "#?.AAAA.?#|"
     "...AAAA...|"
     "..........|"
     "...SSS....|"
     ".x.SSS..x.|"
     "##1###2.##|"
     "##.###..##"},
    {"ledge shaft", "kind drop",
     "#?......?#|"
     "...AAAA...|"
     "...AAAA...|"
     ".x......x.|"
     "##?.-..?##|"
     "###==..###|"
     "###?..-###|"
     "###...####"},
    {"undercut", "kind drop",
     "####....##|"
     "##?.AAAA?#|"
     "....AAAA..|"
     ".SSS......|"
     ".SSSx...-.|"
     "#####..=##|"
     "###?....##|"
     "###...####"},
    {"crevice", "kind drop",
     "##########|"
     "#?.AAAA.##|"
     "...AAAA...|"
     "..SSS...-.|"
     "..SSSx....|"
     "###?##...#|"
     "#####?...#|"
     "#####..###"},
    {"trapdoor", "kind drop; themes mines",
     "##########|"
     "##?.CCCC##|"
     "....CCCC..|"
     "..........|"
     "GGGGG.....|"
     "GGGGG.....|"
     "GGGGG...!.|"
     "#####%==%#"},
    {"winch shaft", "kind drop; themes mines",
     "###.H..###|"
     "#?..H...?#|"
     "...=H==...|"
     "....H.....|"
     ".-..H..-..|"
     "SSS.H..SSS|"
     "SSS.H..SSS|"
     "###%H=%###"},
    {"vine well", "kind drop; themes jungle",
     "##?.H..?##|"
     "#?..H.4.?#|"
     "....H.4...|"
     ".SSSH.4...|"
     ".SSSH..-..|"
     "####H..=##|"
     "###?H..?##|"
     "###.H..###"},
    {"sinkhole", "kind drop; themes jungle",
     "#?......?#|"
     "...AAAA...|"
     "...AAAA...|"
     "..........|"
     "#w#....#w#|"
     "###H..6###|"
     "###H..?###|"
     "###H..####"},
    {"moulin", "kind drop; themes ice",
     "##?....?##|"
     "#?......?#|"
     "...AAAA...|"
     "...AAAA...|"
     ".=-....-=.|"
     "#?......?#|"
     "##?.==.!##|"
     "###....###"},
    {"thin ice", "kind drop; themes ice",
     "##########|"
     "#?CCCC??##|"
     "..CCCC....|"
     "..........|"
     "..........|"
     "......SSS.|"
     "..!...SSS.|"
     "##====####"},
    {"vent", "kind drop; themes volcano",
     "###....###|"
     "#?.AAAA.?#|"
     "...AAAA...|"
     "..........|"
     ".SSS..=-..|"
     ".SSS......|"
     "####.=.#w#|"
     "####...###"},
    {"slag drain", "kind drop; themes volcano",
     "##########|"
     "#??.CCCC?#|"
     "....CCCC..|"
     "..........|"
     "...x..x...|"
     "#w~#.H#ww#|"
     "####.H####|"
     "###?.H?###"},
    {"catch ledge", "kind landing",
     "##?....?##|"
     "#?......?#|"
     "..-====-..|"
     "..........|"
     ".-GGGGG-..|"
     "..GGGGG...|"
     "..GGGGG!..|"
     "##########"},
    {"scree slope", "kind landing",
     "#?.....?##|"
     "#........#|"
     "....AAAA..|"
     "..x.AAAA..|"
     "..##.x....|"
     ".?####.SSS|"
     "#####??SSS|"
     "##########"},
    {"open dome", "kind landing",
     "?........?|"
     "..AAAA....|"
     "..AAAA....|"
     "......==..|"
     ".=.GGGGG..|"
     "...GGGGG..|"
     "##.GGGGG##|"
     "##########"},
    {"forked fall", "kind landing",
     "#........#|"
     "#........#|"
     "..x1x.2x..|"
     "..######..|"
     ".=.?#??.=.|"
     ".SSS..SSS.|"
     ".SSS..SSS.|"
     "##########"},
    {"balcony", "kind landing",
     "#........#|"
     "...SSS...#|"
     "..xSSSx...|"
     "..#####H..|"
     "...?##?H..|"
     "...SSS.H..|"
     ".!.SSS.H..|"
     "##########"},
    {"anvil", "kind landing",
     "##......##|"
     "#?......?#|"
     "..AAAA....|"
     "..AAAA....|"
     "......x...|"
     "..######..|"
     ".?##??##?.|"
     "##########"},
    {"stairwell", "kind landing",
     "###.....##|"
     "##?.....?#|"
     "#?..==....|"
     "#......x..|"
     "..==..?###|"
     ".....SSS##|"
     ".x.!.SSS##|"
     "##########"},
    {"basin", "kind landing",
     "##......##|"
     "#...AAAA?#|"
     "....AAAA..|"
     "..........|"
     ".x.....x..|"
     "###PPPP###|"
     "###PPPP###|"
     "##########"},
    {"scaffold", "kind landing; themes mines",
     "##?....?##|"
     "#?......?#|"
     "..H==-==..|"
     "..H.......|"
     ".=-===H-..|"
     "..SSS.H...|"
     ".!SSS.H.x.|"
     "##########"},
    {"cage stop", "kind landing; themes mines",
     "##..H...##|"
     "#?..H...?#|"
     "...=H==...|"
     "....H.....|"
     "....HGGGGG|"
     ".SSS.GGGGG|"
     ".SSS.GGGGG|"
     "##########"},
    {"treetop", "kind landing; themes jungle",
     "#?......?#|"
     "..-====-..|"
     "...H..4...|"
     "...H..4...|"
     ".-.H.=4=..|"
     "...H...SSS|"
     ".!.H.x.SSS|"
     "##########"},
    {"ruined stair", "kind landing; themes jungle",
     "##?....?##|"
     "#?.AAAA.?#|"
     "...AAAA...|"
     "....%%....|"
     "..m%12%m..|"
     ".=......=.|"
     "..x.!.!x..|"
     "##########"},
    {"drift", "kind landing; themes ice",
     "#........#|"
     "#?..AAAA?#|"
     "....AAAA..|"
     "..........|"
     "...?##....|"
     "..#####SSS|"
     ".?#####SSS|"
     "##########"},
    {"glass shelves", "kind landing; themes ice",
     "##......##|"
     "#?.AAAA.?#|"
     "...AAAA...|"
     ".==....-=.|"
     "...====...|"
     "...SSS....|"
     ".-=SSS.=-.|"
     "##########"},
    {"caldera", "kind landing; themes volcano",
     "#........#|"
     "#?......?#|"
     "...====...|"
     "..........|"
     ".==....==.|"
     "...xSSS...|"
     "#ww#SSS#w#|"
     "##########"},
    {"ash heap", "kind landing; themes volcano",
     "##......##|"
     "#?.AAAA.?#|"
     "...AAAA...|"
     "..........|"
     "....##....|"
     "..?####?..|"
     ".##w###w#.|"
     "##########"},
};

} // namespace seedbed::platformer::builtin
