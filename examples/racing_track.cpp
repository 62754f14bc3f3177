// A racing track from a code of eight characters: the digits set its measures by a rule that players can learn, and
// a seeded stage scatters pylons that always leave a way through.

#include <seedbed/core.hpp>
#include <seedbed/pipeline.hpp>
#include <seedbed/random.hpp>

#include <fmt/core.h>

using namespace seedbed;

namespace {

constexpr int lanes = 7;
constexpr int metres_a_row = 30;

struct track {
    int metres = 0;
    int pylon_percent = 0;
    grid<char> road{}; ///< A row for each stretch, a column for each lane.
};

/// The first digit gives the length, from 3,000 m to nearly 7,000, and the second how thick the pylons stand.
result<track> measure(const std::string& code, seed /*from*/) {
    constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    if (code.size() != 8 || code.find_first_not_of(digits) != std::string::npos) {
        return bad_input("a track code is eight digits and capitals");
    }
    const auto digit = [&](std::size_t at) { return static_cast<int>(digits.find(code[at])); };
    return track{.metres = 3000 + 114 * digit(0), .pylon_percent = 25 + digit(1)};
}

/// Draws a racing line first, and keeps the pylons off it.
track place_pylons(track made, seed from) {
    stream chance(from);
    made.road = grid<char>(lanes, made.metres / metres_a_row, '.');
    for (int y = 1, line = lanes / 2; y < made.road.height(); ++y) {
        line = clamped(line + chance.between(-1, 1), 0, lanes - 1);
        for (int x = 0; x < lanes; ++x) {
            if (x != line && chance.chance(made.pylon_percent, 100)) made.road[{x, y}] = 'A';
        }
    }
    return made;
}

/// Whether a car that shifts by at most one lane a row gets from the middle of the first row to the last.
bool can_be_driven(const track& made) {
    const grid<char>& road = made.road;
    const auto ways = fewest_steps(count_of(road.tiles()), lanes / 2, [&](int place, auto visit) {
        for (const int shift : {-1, 0, 1}) {
            const point next = road.point_at(place) + point{shift, 1};
            if (road.get(next, 'A') == '.') visit(road.index_of(next));
        }
    });
    return road.point_at(ways.order.back()).y == road.height() - 1;
}

} // namespace

int main() {
    const auto tracks = pipeline<std::string>{}
                            .then("measures", measure)
                            .then("pylons", place_pylons)
                            .expect("can be driven", can_be_driven);

    const result<track> made = tracks.run("78GH21J9", "78GH21J9");
    if (!made || made->metres != 3798) return 1;
    fmt::print("78GH21J9: {} m. Its start, from left to right:\n", made->metres);
    for (int x = 0; x < lanes; ++x) {
        for (int y = 0; y < 80; ++y) fmt::print("{}", made->road[{x, y}]);
        fmt::print("\n");
    }

    stream codes(1);
    for (int i = 0; i < 1000; ++i) {
        const std::string code = seed_code(codes);
        if (!tracks.run(code, code)) return 1;
    }
    track blocked = *made;
    blocked.road.fill({0, 50, lanes, 1}, 'A');
    return can_be_driven(blocked) ? 1 : 0;
}
