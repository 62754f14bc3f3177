#pragma once

#include <seedbed/platformer/builtin/glyphs.hpp>

namespace seedbed::platformer::builtin {

/// G and S stand on a floor, A floats, C hangs from a ceiling, and P is cut into a floor.
inline constexpr drawing_row chunk_rows[]{
    {"cairn", "G", "", R"(
        .....
        ..?..
        .?##.)"},
    {"twin posts", "G", "", R"(
        .....
        .#.?.
        .#!#.)"},
    {"spike bed", "G", "", R"(
        .....
        .....
        .^!^.)"},
    {"spike hurdle", "G", "", R"(
        .....
        ..#..
        !.#.!)"},
    {"slab", "G", "", R"(
        .....
        .###.
        .!...)"},
    {"stair", "G", "", R"(
        .....
        ...#?
        .?###)"},
    {"over or under", "G", "", R"(
        .....
        =#1#.
        ..2..)"},
    {"stepping ledge", "G", "", R"(
        .....
        .-=-.
        ^^!^^)"},
    {"basin", "G", "", R"(
        .....
        .....
        #~w~#)"},
    {"tall stack", "G", "", R"(
        ..#..
        .?#?.
        ####.)"},
    {"leaning rock", "G", "", R"(
        .....
        .##..
        ?#.!.)"},
    {"trestle", "G", "mines", R"(
        .....
        H===.
        H.!!.)"},
    {"crate pile", "G", "mines", R"(
        .....
        ..%..
        !%%%.)"},
    {"thicket", "G", "jungle", R"(
        .H...
        .H.4.
        ^H!4^)"},
    {"broken idol", "G", "jungle", R"(
        .....
        .%.%.
        .%~%?)"},
    {"ice teeth", "G", "ice", R"(
        .....
        .?.#.
        !#^#!)"},
    {"lava cup", "G", "volcano", R"(
        .....
        .#~#.
        ?###?)"},
    {"boulder", "S", "", R"(
        ...
        ?#.)"},
    {"thorn", "S", "", R"(
        ...
        !^.)"},
    {"step", "S", "", R"(
        .?.
        ##.)"},
    {"guarded perch", "S", "", R"(
        .=.
        !^!)"},
    {"stump", "S", "", R"(
        .#.
        ?#!)"},
    {"low shelf", "S", "", R"(
        =-.
        .!.)"},
    {"puddle", "S", "", R"(
        ...
        #~#)"},
    {"ramp", "S", "", R"(
        ..?
        .##)"},
    {"keg", "S", "mines volcano", R"(
        ...
        !%?)"},
    {"shoot", "S", "jungle", R"(
        .H.
        !H.)"},
    {"long ledge", "A", "", R"(
        ....
        ====)"},
    {"split ledge", "A", "", R"(
        ....
        =..-)"},
    {"stagger", "A", "", R"(
        ..-=
        ==..)"},
    {"floating rock", "A", "", R"(
        ....
        .##?)"},
    {"spiked rock", "A", "", R"(
        .!..
        ?##.)"},
    {"hanging tooth", "A", "", R"(
        .##.
        ..?.)"},
    {"either ledge", "A", "", R"(
        55..
        ..66)"},
    {"perch", "A", "", R"(
        ....
        .=#.)"},
    {"gantry", "A", "mines volcano", R"(
        .H..
        =H=-)"},
    {"lianas", "A", "jungle", R"(
        H..3
        H.4.)"},
    {"frozen cloud", "A", "ice", R"(
        ....
        #==?)"},
    {"great tooth", "C", "", R"(
        ####
        .##?)"},
    {"two teeth", "C", "", R"(
        #?##
        #..?)"},
    {"sagging roof", "C", "", R"(
        ####
        ?##?)"},
    {"hollow roof", "C", "", R"(
        #..#
        ....)"},
    {"lean-to", "C", "", R"(
        ###?
        ##..)"},
    {"loft", "C", "", R"(
        #...
        #==.)"},
    {"fang", "C", "", R"(
        .###
        ..#.)"},
    {"roof beam", "C", "mines", R"(
        %==%
        ?...)"},
    {"hanging vines", "C", "jungle", R"(
        #H#3
        .H.3)"},
    {"frozen drip", "C", "ice", R"(
        ####
        .?.#)"},
    {"hoist", "C", "volcano mines", R"(
        ##H#
        ?.H.)"},
    {"spike pit", "P", "", R"(
        ....
        ^^!^)"},
    {"narrow pit", "P", "", R"(
        #..?
        #^^#)"},
    {"pool", "P", "", R"(
        ~~w~
        #~~#)"},
    {"bridged pit", "P", "", R"(
        =--=
        ^!!^)"},
    {"island", "P", "", R"(
        .#..
        ^#~~)"},
    {"hollow", "P", "", R"(
        ?...
        ##!.)"},
    {"covered pit", "P", "", R"(
        #==.
        #.!.)"},
    {"two holes", "P", "", R"(
        .12.
        ^##^)"},
    {"ford", "P", "jungle ice", R"(
        ~#w~
        ~##~)"},
    {"lava lip", "P", "volcano", R"(
        ...#
        ~~~#)"},
};

} // namespace seedbed::platformer::builtin
