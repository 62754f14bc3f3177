// Guided randomness as a pipeline of the game's own stages, on its own types: floors start at 10x10 and grow, traps
// and decorations keep to a quota, strong monsters arrive late, and every floor is proved.

#include <seedbed/loot/drop_table.hpp>
#include <seedbed/pipeline.hpp>
#include <seedbed/random.hpp>
#include <seedbed/spawn/table.hpp>
#include <seedbed/verify/any_grid.hpp>

#include <fmt/core.h>

using namespace seedbed;

namespace {

enum class tile : char { empty = '.', statue = '&', trap = '^' };

struct monster {
    std::string name;
    int cost = 1;
    int debut = 1; ///< The first floor that has it.
};

struct floor_map {
    int depth = 1;
    grid<tile> tiles{};
    std::vector<std::pair<monster, point>> monsters{};
    std::vector<loot::drop<std::string>> chest{};
};

/// A fifth of the tiles are statues and a tenth are traps. The way in and the stairs, in two corners, stay clear.
floor_map lay_out(int depth, seed from) {
    const int side = 8 + 2 * depth;
    floor_map made{depth, grid<tile>(side, side, tile::empty)};
    const span_of<tile> inner = made.tiles.tiles().subspan(1, side * side - 2);
    std::fill_n(std::fill_n(inner.begin(), side * side / 5, tile::statue), side * side / 10, tile::trap);
    stream chance(from);
    shuffle(inner, chance);
    return made;
}

/// Whether a careful hero gets to the stairs without stepping on a trap.
bool is_safe(const floor_map& made) {
    const int last = made.tiles.width() - 1;
    const std::vector<entity> ends{{entity_role::start, {0, 0}}, {entity_role::goal, {last, last}}};
    const auto proof = verify::judge(made.tiles, [](tile each) { return each == tile::empty; }, ends);
    return proof && proof->verdict == verify::verdict::safe;
}

/// Spends five points a floor, on empty tiles away from the way in.
struct add_monsters {
    spawn::spawn_table<monster> table;

    result<floor_map> operator()(floor_map made, seed from) const {
        const auto wave = table.spend({.budget = 5 * made.depth, .number = made.depth}, from.child("who"));
        if (!wave) return wave.error();
        std::vector<point> spots;
        for_each_point(made.tiles.bounds(), [&](point at) {
            if (made.tiles[at] == tile::empty && steps_between(at, {0, 0}) > 4) spots.push_back(at);
        });
        stream chance(from.child("where"));
        shuffle(spots, chance);
        for (const auto& group : wave->spawns) {
            for (int i = 0; i < group.count; ++i) made.monsters.emplace_back(group.enemy, spots[made.monsters.size()]);
        }
        return made;
    }
};

struct add_chest {
    loot::drop_table<> table;

    result<floor_map> operator()(floor_map made, seed from) const {
        const auto drops = table.roll({"chest", made.depth}, from);
        if (!drops) return drops.error();
        made.chest = *drops;
        return made;
    }
};

/// What the stages promise.
bool keeps_the_rules(const floor_map& made) {
    const auto is_early = [&](const auto& placed) { return placed.first.debut > made.depth; };
    return made.tiles.width() == 8 + 2 * made.depth && std::ranges::none_of(made.monsters, is_early) &&
           std::ranges::count(made.tiles.tiles(), tile::trap) == count_of(made.tiles.tiles()) / 10 &&
           sum_over(made.monsters, [](const auto& placed) { return placed.first.cost; }) ==
               std::int64_t{5} * made.depth;
}

void print(const floor_map& made) {
    grid<char> glyphs = made.tiles.map([](tile each) { return static_cast<char>(each); });
    for (const auto& [who, at] : made.monsters) glyphs[at] = who.name[0];
    fmt::print("Floor {}, with a {} in its chest\n", made.depth, made.chest[0].item);
    for (int y = 0; y < glyphs.height(); ++y)
        fmt::print("{}\n", std::string(glyphs.row(y).begin(), glyphs.row(y).end()));
}

} // namespace

int main() {
    const auto monsters = spawn::spawn_table<monster>::make({{"rat", 1}, {"goblin", 3, 2}, {"ogre", 12, 5}});
    const auto chests = loot::drop_table<>::make(
        {{"chest", {{.item = "club", .max_level = 4}, {.item = "potion"}, {.item = "sword", .min_level = 3}}}});
    if (!monsters || !chests) return 1;
    const auto floors = pipeline<int>{}
                            .then("layout", lay_out, {.attempts = 100})
                            .expect("safe", is_safe)
                            .then("monsters", add_monsters{*monsters})
                            .then("chest", add_chest{*chests});

    for (int depth = 1; depth <= 10; ++depth) {
        const result<floor_map> made = floors.run(depth, seed("78GH21J9").child(depth));
        if (!made || !keeps_the_rules(*made)) return 1;
        if (depth == 1 || depth == 6) print(*made);
    }
    return 0;
}
