// Plays the SDL2 example in a window of its own, by real key events.

#include "support/shell.hpp"

#include <seedbed/core/path.hpp>
#include <seedbed/io/json_reader.hpp>
#include <seedbed/io/level_reader.hpp>

#include <array>
#include <set>

namespace cli_game_test {

using namespace seedbed;
using testing::has;
using testing::value_of;

/// A dungeon with the walk of its proof.
level dungeon_from(std::string_view json) {
    const io::json_value document = value_of(io::parse_json(io::json_source::text(json)));
    level map = value_of(io::read_level(document, io::view::top_down));
    const auto whole = [](const io::json_value& value) { return static_cast<int>(value.number); };
    for (const io::json_value& at : document.find("walk")->items) {
        map.walk.push_back({whole(at.items[0]), whole(at.items[1])});
        map.walk_floors.push_back(whole(at.items[2]));
    }
    if (const io::json_value* flips = document.find("flips")) {
        for (const io::json_value& index : flips->items) map.flips.push_back(whole(index));
    }
    return map;
}

std::string key_for(point from, point to) {
    return std::array{" Up", " Right", " Down", " Left"}[static_cast<std::size_t>(heading(from, to))];
}

/// The keys to press, how many steps they make, and the roles that they lead through.
struct script {
    std::string keys;
    int steps = 0;
    std::set<entity_role> passed;
};

/// Goes over plain floor from the start to a fixture of some role, if there is a way, and tries to enter it. A door or
/// a gate must stop the hero. A secret door must do so until the hero has searched. Then it goes back.
void add_visit(script& out, const level& map, entity_role role) {
    grid<const entity*> fixtures(map.tiles.width(), map.tiles.height());
    for (const entity& thing : map.entities) {
        if (is_fixture(thing.role) && thing.role != entity_role::start) fixtures[thing.at] = &thing;
    }
    const std::vector<int> starts{map.tiles.index_of(map.walk.front())};
    const path_tree<int> tree = fewest_steps(count_of(map.tiles.tiles()), starts, [&](int place, auto visit) {
        for (const direction way : directions) {
            const point next = map.tiles.point_at(place) + step(way);
            const bool is_plain = map.tiles.contains(next) && map.kind_at(next).walk && map.kind_at(next).needs.empty();
            if (is_plain && fixtures.tiles()[place] == nullptr) visit(map.tiles.index_of(next));
        }
    });
    const auto end = std::ranges::find_if(tree.order, [&](int place) {
        const entity* thing = fixtures.tiles()[place];
        return thing != nullptr && thing->role == role && thing->open_when;
    });
    if (end == tree.order.end()) return;
    std::vector<point> back;
    for (int place = *end; place >= 0; place = tree.previous[place]) back.push_back(map.tiles.point_at(place));
    for (std::size_t i = back.size() - 1; i > 0; --i) out.keys += key_for(back[i], back[i - 1]);
    if (role == entity_role::secret) out.keys += " space" + key_for(back[1], back[0]) + key_for(back[0], back[1]);
    for (std::size_t i = 2; i < back.size(); ++i) out.keys += key_for(back[i - 1], back[i]);
    out.steps += 2 * (count_of(back) - (role == entity_role::secret ? 1 : 2));
    if (role == entity_role::secret) out.passed.insert(role);
}

script script_for(const level& map) {
    script out;
    for (const entity_role role : {entity_role::door, entity_role::gate, entity_role::secret})
        add_visit(out, map, role);
    for (int i = 1; i < count_of(map.walk); ++i, ++out.steps) {
        out.keys += map.walk_floors[i] != map.walk_floors[i - 1] ? " space" : key_for(map.walk[i - 1], map.walk[i]);
        if (std::ranges::count(map.flips, i) % 2 == 1) out.keys += " space";
        for (const entity& thing : map.floor(map.walk_floors[i]).entities) {
            if (thing.at == map.walk[i] && is_fixture(thing.role)) out.passed.insert(thing.role);
        }
    }
    return out;
}

// Shift keeps a key from repeating on a slow machine. Keys come some milliseconds apart, or SDL takes the second of
// two for a repeat.
constexpr std::string_view prelude = R"(set -e
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 ASAN_OPTIONS=detect_leaks=0
timeout 300 "$SEEDBED_GAME" first >told &
game=$!
trap 'kill $game 2>/dev/null || true' EXIT
await() { timeout 60 sh -c 'until grep -qF "$0" told; do sleep 0.05; done' "$1"; }
await '[FIRST]'
xdotool search --sync --name '^seedbed$' windowfocus --sync
play() {
    xdotool key Return type "$1x"
    xdotool key BackSpace Return
    await "[$1]"
    xdotool keydown shift key --delay 8 $2 keyup shift
    await "[$1] You win"
}
)";

TEST_CASE("the game is won by the proof's walk, and its stairs, locks and secret doors work", "[.game]") {
    const testing::shell sh;
    std::string plays(prelude);
    std::vector<std::string> wins;
    std::set<entity_role> passed;
    // Takes each seed that adds a kind of fixture, until all but blocks have been met.
    for (int number = 1; passed.size() < 9; ++number) {
        REQUIRE(number < 100);
        const script next = script_for(
            dungeon_from(sh.out_of(concat("seedbed dungeon --set dungeon.floors=3 --format json --seed ", number))));
        if (std::ranges::includes(passed, next.passed)) continue;
        passed.insert(next.passed.begin(), next.passed.end());
        plays += concat("play ", number, " '", next.keys, "'\n");
        wins.push_back(concat('[', number, "] You win in ", next.steps, " steps"));
    }
    sh.write("play", plays + "xdotool key Escape\nwait $game\n");
    const testing::outcome ran = sh.run("xvfb-run -a -s '-screen 0 1100x760x24 -nolisten tcp -r' sh play");
    const std::string told = sh.read("told");
    INFO(ran.out << ran.err << told);
    CHECK(ran.status == 0);
    for (const std::string& win : wins) CHECK(has(told, win));
    for (const char* words :
         {"You climb to floor 2", "You unlock", "You pull", "sounds hollow", "You find a secret door"})
        CHECK(has(told, words));
    CHECK((has(told, "needs a key") || has(told, "is shut")));
}

TEST_CASE("without a display, the game says so", "[.game]") {
    const testing::outcome ran =
        testing::shell().run("SDL_VIDEODRIVER=offscreen ASAN_OPTIONS=detect_leaks=0 timeout 60 \"$SEEDBED_GAME\" 1");
    CHECK(ran.status == 1);
    CHECK(has(ran.err, "no display"));
}

} // namespace cli_game_test
