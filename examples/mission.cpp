// Links set-piece rooms into a mission seen from above, with the game's own tile type, and proves it.

#include <seedbed/core.hpp>
#include <seedbed/pipeline.hpp>
#include <seedbed/rooms.hpp>
#include <seedbed/verify.hpp>

#include <cstdio>
#include <string>
#include <vector>

using namespace seedbed;

enum class tile : char { wall = '#', floor = '.', crate = 'x', water = '~' };

bool walkable(tile here) { return here == tile::floor; }

// Only the rooms are drawn. Where they open is worked out from their tiles.
rooms::room_book<tile> set_pieces() {
    const auto piece = [](const char* name, const char* kind, const char* rows) {
        return rooms::room_template{.name = name, .kind = kind, .rows = words_of(rows)};
    };
    return {.cell = {11, 7},
            .glyphs = {{'#', tile::wall},
                       {'.', tile::floor},
                       {'x', tile::crate},
                       {'~', tile::water},
                       {'@', tile::floor, true},
                       {'k', tile::floor, true},
                       {'+', tile::floor, true},
                       {'*', tile::floor, true}},
            .kinds = {{"entry"}, {"passage"}, {"office"}, {"vault"}},
            .templates = {piece("loading dock", "entry",
                                "#####.##### #x?.....?x# #.........# .....@..... #.........# #~~~...~~~# #####.#####"),
                          piece("store", "passage",
                                "#####.##### #.........# #.CCC.CCC.# ..CCC.CCC.. #.........# #x?.....?x# #####.#####"),
                          piece("cistern", "passage",
                                "#####.##### ##.......## #..~~~~~..# ...~~?~~... #..~~~~~..# ##.......## #####.#####"),
                          piece("barracks", "passage",
                                "#####.##### #x.x...x.x# #.........# ....CCC.... #...CCC...# #x.......x# #####.#####"),
                          piece("warden's office", "office",
                                "#####.##### #k.#.....?# #..#......# ........... #......xx.# #?........# #####.#####"),
                          piece("strongroom", "vault",
                                "#####.##### #.........# #..#####..# ...#.*.#... #..##+##..# #.........# #####.#####")},
            .chunks = {{.name = "stack", .slot = "C", .rows = {"xx.", "x?."}},
                       {.name = "leak", .slot = "C", .rows = {".~~", "~~."}},
                       {.name = "post", .slot = "C", .rows = {".#.", "?.."}}},
            .chances = {{.name = "stray crate", .glyph = "?", .tiles = "x."}}};
}

/// A route through 4 by 3 cells, with the key halfway along it.
std::vector<rooms::stop> plan_stops(nothing /*unused*/, seed from) {
    std::vector<rooms::stop> stops;
    for (const point cell : rooms::descent(4, 3, 0.3, from)) stops.push_back({cell, "passage"});
    stops.front().kind = "entry";
    stops[stops.size() / 2].kind = "office";
    stops.back().kind = "vault";
    return stops;
}

std::vector<entity> entities_at(const std::vector<rooms::mark>& marks) {
    std::vector<entity> all;
    for (const auto [glyph, at] : marks) {
        if (glyph == '@') all.push_back({.role = entity_role::start, .at = at});
        if (glyph == '*') all.push_back({.role = entity_role::goal, .at = at});
        if (glyph == 'k') all.push_back({.role = entity_role::key, .at = at, .id = "pass"});
        if (glyph == '+') all.push_back({.role = entity_role::door, .at = at, .needs = {"pass"}});
    }
    return all;
}

bool is_safe(const rooms::linked<tile>& mission) {
    const result<verify::report> found = verify::judge(mission.tiles, walkable, entities_at(mission.marks));
    return found && found->verdict == verify::verdict::safe;
}

int fail(const error& reason) {
    std::fprintf(stderr, "%s\n", reason.text().c_str());
    return 1;
}

int main(int argc, char** argv) {
    const auto pieces = rooms::room_set<tile>::make(set_pieces(), rooms::survey_from_above(walkable));
    if (!pieces) return fail(pieces.error());
    const auto missions = pipeline<nothing>{}
                              .then("stops", plan_stops, {.attempts = 5})
                              .then("rooms", rooms::link_rooms{*pieces, tile::wall}, {.attempts = 10})
                              .expect("safe", is_safe);

    const result<rooms::linked<tile>> mission = missions.run({}, argc > 1 ? argv[1] : "78GH21J9");
    if (!mission) return fail(mission.error());
    grid<char> text = mission->tiles.map([](tile each) { return static_cast<char>(each); });
    for (const auto [glyph, at] : mission->marks) text[at] = glyph;
    for (int y = 0; y < text.height(); ++y) std::printf("%.*s\n", text.width(), text.row(y).data());
}
