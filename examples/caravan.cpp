// One pipeline on a game's own types: Voronoi cells, their graph, a road laid by rules, rooms along it, and raiders.

#include <seedbed/grammar.hpp>
#include <seedbed/pipeline.hpp>
#include <seedbed/rooms.hpp>
#include <seedbed/spawn.hpp>
#include <seedbed/voronoi.hpp>

#include <cstdio>
#include <string>

using namespace seedbed;

struct region {
    grammar::label label{};
    point site{};
};

enum class tile : char { rock = '#', sand = '.', water = '~', tent = '^' };

struct raider {
    std::string name;
    int cost = 1;
    char glyph = 'r';
};

bool walkable(tile here) { return here == tile::sand; }

// The labels that these rules leave on the road are the kinds of room below.
grammar::rule_set road_rules() {
    return {.rules = {{"set_out", "a:rim -border- b:cell => a:gate -road> b:head"},
                      {"travel", "a:head -border- b:cell => a:camp -road> b:head | a:oasis -road> b:head"},
                      {"arrive", "a:head -border- b:rim => a:camp -road> b:market"}},
            .recipes = {{"journey", "set_out travel*2..3 arrive"}}};
}

rooms::room_template drawn(const char* name, const char* kind, const char* rows) {
    return {.name = name, .kind = kind, .rows = words_of(rows)};
}

rooms::room_book<tile> desert_rooms() {
    return {.cell = {9, 5},
            .glyphs = {{'#', tile::rock},
                       {'.', tile::sand},
                       {'~', tile::water},
                       {'^', tile::tent},
                       {'@', tile::sand, true},
                       {'e', tile::sand, true}},
            .kinds = {{"gate"}, {"camp"}, {"oasis"}, {"market"}, {"track"}},
            .templates = {drawn("old arch", "gate", "####.#### ##.....## ....@.... ##.....## ####.####"),
                          drawn("tents", "camp", "####.#### #^..e..^# ..e...e.. #^.....^# ####.####"),
                          drawn("pool", "oasis", "####.#### #e......# ...~~~... #......e# ####.####"),
                          drawn("stalls", "market", "####.#### #^.^.^.^# ......... #^.^.^.^# ####.####"),
                          drawn("gorge", "track", "####.#### ###...### ......... ###...### ####.####"),
                          drawn("boulder", "track", "####.#### ##e....## ....#.... ##.....## ####.####")}};
}

int fail(const error& reason) {
    std::fprintf(stderr, "%s\n", reason.text().c_str());
    return 1;
}

int main(int argc, char** argv) {
    const auto cells = voronoi::make({.width = 120, .height = 80, .count = 24});
    if (!cells) return fail(cells.error());
    const auto rules = grammar::rulebook<region, geometry::cell_edge>::make(road_rules());
    if (!rules) return fail(rules.error());
    const auto drawings = rooms::room_set<tile>::make(desert_rooms(), rooms::survey_from_above(walkable));
    if (!drawings) return fail(drawings.error());
    const auto raiders = spawn::populate_marks<raider>::make(
        {.enemies = {{"jackal", 1, 'j'}, {"bandit", 3, 'B'}}, .enemy_points = 3}, {{'e'}, {'@', entity_role::start}});
    if (!raiders) return fail(raiders.error());

    const auto caravan = cells->stages()
                             .then("graph", voronoi::to_graph<region>{})
                             .then("road", grammar::rewrite{*rules, "journey"}, {.attempts = 50})
                             .then("route", rooms::trace_route{.edge = "road", .passage = "track", .cell_size = 12})
                             .then("rooms", rooms::link_rooms{*drawings, tile::rock})
                             .then("raiders", *raiders);

    const auto trip = caravan.run(cells->input(), argc > 1 ? argv[1] : "78GH21J9");
    if (!trip) return fail(trip.error());
    grid<char> text = trip->tiles.map([](tile each) { return static_cast<char>(each); });
    for (const auto& [glyph, at] : trip->marks) text[at] = glyph == '@' ? glyph : text[at];
    for (const auto& each : trip->enemies) text[each.at] = each.enemy.glyph;
    for (int y = 0; y < text.height(); ++y) std::printf("%.*s\n", text.width(), text.row(y).data());
}
