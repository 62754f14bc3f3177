#include "support/testing.hpp"

#include <seedbed/spawn/curve.hpp>
#include <seedbed/spawn/detail/sieve.hpp>
#include <seedbed/spawn/table.hpp>

#include <algorithm>
#include <functional>
#include <set>
#include <span>

namespace spawn_table_test {

using namespace seedbed;
using testing::expect_error;
using testing::value_of;

namespace {

using table = spawn::spawn_table<spawn::enemy>;
using ship_wave = spawn::wave<spawn::enemy>;

int count_named(const ship_wave& made, std::string_view name) {
    int count = 0;
    for (const auto& each : made.spawns) count += each.enemy.name == name ? each.count : 0;
    return count;
}

/// The most that any allowed mix spends, by trying them all.
int best_by_brute_force(std::span<const spawn::enemy> enemies, int points, int room, int number) {
    if (enemies.empty()) return 0;
    const spawn::enemy& kind = enemies[0];
    const int most = kind.debut > number || kind.weight == 0 ? 0 : lesser(room, kind.cap.value_or(room));
    int best = 0;
    for (int heads = 0; heads <= most && heads * kind.cost <= points; heads += kind.pack) {
        for (int elites = 0; elites <= (kind.elite ? heads : 0) && best < points; elites += kind.pack) {
            const int cost = (heads + elites * (kind.elite.value_or(1) - 1)) * kind.cost;
            if (cost > points) break;
            best = greater(best, cost + best_by_brute_force(enemies.subspan(1), points - cost, room - heads, number));
        }
    }
    return best;
}

std::vector<spawn::enemy> random_enemies(stream& source) {
    std::vector<spawn::enemy> enemies(source.between(1U, 4U));
    for (spawn::enemy& each : enemies) {
        each.name = concat("kind ", &each - enemies.data());
        each.cost = source.between(2, 30);
        if (source.coin()) each.cap = source.between(0, 8);
        if (source.chance(1, 4)) each.pack = source.between(2, 4);
        if (source.chance(1, 4)) each.elite = source.between(2, 5);
        if (source.chance(1, 4)) each.debut = source.between(2, 4);
        if (&each != enemies.data() && source.chance(1, 8)) each.weight = 0;
    }
    return enemies;
}

bool keeps_the_rules(const ship_wave& made, int room) {
    int spent = 0;
    for (const auto& each : made.spawns) {
        const spawn::enemy& kind = each.enemy;
        spent += each.cost * each.count;
        if (each.count <= 0 || each.count % kind.pack != 0 || kind.debut > made.number || kind.weight == 0)
            return false;
        if (each.cost != kind.cost * (each.elite ? kind.elite.value_or(0) : 1)) return false;
        if (kind.cap && count_named(made, kind.name) > *kind.cap) return false;
    }
    return spent == made.spent && spent <= made.budget && made.size() <= room;
}

} // namespace

TEST_CASE("a wave spends as much as brute force can, within caps, packs, elites and debuts") {
    stream source(seed("brute force"));
    int short_waves = 0;
    for (int round = 0; round < 3000; ++round) {
        const std::vector<spawn::enemy> enemies = random_enemies(source);
        spawn::spending rules{.swap_chance = 0.5};
        if (source.coin()) rules.max_enemies = source.between(0, 14);
        if (source.chance(1, 5)) rules.slack = source.between(1, 6);
        const int budget = source.between(0, 160);
        const int room = rules.max_enemies.value_or(budget);
        const ship_wave made = value_of(value_of(table::make(enemies, rules)).spend({budget, 3}, round));
        const int best = best_by_brute_force(enemies, budget, room, 3);
        INFO(round);
        REQUIRE(keeps_the_rules(made, room));
        REQUIRE(made.spent >= lesser(best, budget - rules.slack));
        short_waves += best < budget ? 1 : 0;
    }
    CHECK(short_waves > 500);
}

TEST_CASE("huge budgets are spent exactly in few steps") {
    const auto spent = [](std::vector<spawn::enemy> enemies, const spawn::request& wanted) {
        const run_options options{.step_budget = 20'000'000};
        context run(options);
        const ship_wave made = value_of(value_of(table::make(std::move(enemies)))(wanted, 1, run));
        REQUIRE(keeps_the_rules(made, wanted.max_enemies.value_or(wanted.budget)));
        return made.spent;
    };
    CHECK(spent({{"a", 6}, {"b", 10}, {"c", 15}}, {99'999'989}) == 99'999'989);
    CHECK(spent({{"a", 6}, {"b", 10}}, {9'999'999}) == 9'999'998);
    CHECK(spent({{"a", 9973}, {"b", 10'007}, {"c", 10'009}}, {10'000'000}) == 10'000'000);
    CHECK(spent({{"a", 999'983}, {"b", 1'000'003}}, {10'000'000}) == 2 * 999'983 + 8 * 1'000'003);
    CHECK(spent({{"a", 100}, {.name = "b", .cost = 1, .cap = 3}}, {1'000'050}) == 1'000'003);
    CHECK(spent({{"a", 1}, {"b", 7}, {"c", 50}}, {.budget = 1'000'000, .max_enemies = 20'001}) == 1'000'000);
    CHECK(spent({{"a", 1}, {"b", 7}, {"c", 50}}, {.budget = 999'999, .max_enemies = 20'001}) == 999'964);
}

TEST_CASE("a sieve spends as much as brute force can") {
    stream source(seed("sieve"));
    for (int round = 0; round < 2000; ++round) {
        std::vector<spawn::enemy> enemies = random_enemies(source);
        const int scale = source.between(1, 9);
        const int budget = source.between(0, 120 * scale);
        spawn::detail::cart wave{{}, budget, budget};
        for (spawn::enemy& each : enemies) {
            each.cost = each.cost * scale + source.below(scale);
            each.weight = 1;
            wave.offers.push_back({.each = each.cost,
                                   .size = each.pack,
                                   .multiple = each.elite.value_or(1),
                                   .left = each.cap.value_or(budget) / each.pack,
                                   .odds = {}});
        }
        context run;
        INFO(round);
        REQUIRE_FALSE(spawn::detail::sieve::fill(wave, run));
        REQUIRE(budget - wave.points == best_by_brute_force(enemies, budget, budget, spawn::last_wave));
        REQUIRE(std::ranges::all_of(wave.offers, [](const auto& kind) { return kind.left >= 0; }));
    }
}

TEST_CASE("a hundred dear types spend the most of a budget that no mix spends") {
    std::vector<spawn::enemy> enemies;
    enemies.reserve(101);
    for (int i = 0; i < 100; ++i) enemies.push_back({concat("kind ", i), 20'000 + 10 * (i * i % 7919)});
    const auto spent = [&](const spawn::request& wanted) {
        const run_options options{.step_budget = 60'000'000};
        context run(options);
        const ship_wave made = value_of(value_of(table::make(enemies))(wanted, 1, run));
        REQUIRE(keeps_the_rules(made, wanted.max_enemies.value_or(wanted.budget)));
        return made.spent;
    };
    SECTION("all costs but one are round") {
        enemies.push_back({.name = "odd", .cost = 7, .cap = 1});
        CHECK(spent({2'999'999}) == 2'999'997);
        CHECK(spent({.budget = 2'999'999, .max_enemies = 90}) == 2'999'997);
    }
    SECTION("the caps leave only the dearest worth having") {
        for (spawn::enemy& each : enemies) each.cap = 3;
        std::ranges::sort(enemies, std::greater{}, &spawn::enemy::cost);
        int dearest_ninety = 0;
        for (std::size_t i = 0; i < 30; ++i) dearest_ninety += 3 * enemies[i].cost;
        CHECK(spent({.budget = 10'000'000, .max_enemies = 90}) == dearest_ninety);
    }
}

TEST_CASE("a wave of several kinds is not spent on the first that it picks") {
    const spawn::spending rules{.swap_chance = 0, .characters = {{"mixed", spawn::taste::any, 2, 2}}};
    const auto shop = testing::value_of(table::make({{"scout", 1}, {"gunship", 10}, {"mothership", 30}}, rules));
    for (int i = 0; i < 200; ++i) REQUIRE(testing::value_of(shop.spend({30}, i)).spawns.size() == 2);
}

TEST_CASE("a wave's first pick and its character have the written odds") {
    const table single = value_of(table::make({{"a", 1, 1}, {"b", 1, 2.5}, {"c", 1, 0}, {"d", 1, 6}}));
    vector_of<std::int64_t> picks(4);
    vector_of<std::int64_t> characters(3);
    for (int s = 0; s < 10'000; ++s) {
        const ship_wave made = value_of(single.spend({1}, s));
        ++picks[made.spawns[0].enemy.name[0] - 'a'];
        ++characters[index_named(spawn::spending{}.characters, made.character)];
    }
    CHECK(testing::fits_odds(picks, {1, 2.5, 0, 6}));
    CHECK(testing::fits_odds(characters, {1, 1, 2}));
}

TEST_CASE("a single pick changes only if a new entry wins it") {
    const table before = value_of(table::make({{"a", 1}, {"b", 1}, {"c", 1}}));
    const table after = value_of(table::make({{"c", 1}, {"aa", 1}, {"b", 1}, {"a", 1}}));
    for (int s = 0; s < 300; ++s) {
        const std::string now = value_of(after.spend({1}, s)).spawns[0].enemy.name;
        CHECK((now == "aa" || now == value_of(before.spend({1}, s)).spawns[0].enemy.name));
    }
}

TEST_CASE("slack lets the weights win over the last points") {
    const std::vector<spawn::enemy> enemies{{"common", 4, 1000}, {"rare", 1, 0.001}};
    const spawn::spending exact{.swap_chance = 0, .characters = {{"plain", spawn::taste::any, 1, 1}}};
    spawn::spending loose = exact;
    loose.slack = 3;
    CHECK(count_named(value_of(value_of(table::make(enemies, exact)).spend({23}, 1)), "rare") == 3);
    CHECK(value_of(value_of(table::make(enemies, loose)).spend({23}, 1)).spent == 20);
}

TEST_CASE("an enemy is shown in its debut wave, and elites from theirs") {
    const table ships = value_of(table::make(
        {{.name = "grunt", .elite = 4}, {.name = "ogre", .cost = 9, .weight = 0.01, .debut = 5}}, {.elite_debut = 7}));
    int with_elites = 0;
    for (int s = 0; s < 200; ++s) {
        CHECK(count_named(value_of(ships.spend({40, 4}, s)), "ogre") == 0);
        const ship_wave debut = value_of(ships.spend({40, 5}, s));
        CHECK(count_named(debut, "ogre") >= 1);
        CHECK(std::ranges::none_of(debut.spawns, &spawn::group<spawn::enemy>::elite));
        with_elites += std::ranges::any_of(value_of(ships.spend({40, 7}, s)).spawns, [](auto& g) { return g.elite; });
    }
    CHECK(with_elites > 15);
    CHECK(with_elites < 80);
}

TEST_CASE("a swap trades one hard enemy for small ones of the same worth") {
    const spawn::spending rules{.swap_chance = 1, .characters = {{"heavies", spawn::taste::dear, 1, 1}}};
    const ship_wave made = value_of(value_of(table::make({{"imp", 2}, {"giant", 20}}, rules)).spend({60}, 1));
    CHECK(made.swapped == "giant");
    CHECK(count_named(made, "giant") == 2);
    CHECK(count_named(made, "imp") == 10);
    CHECK(value_of(value_of(table::make({{"imp", 3}, {"giant", 20}}, rules)).spend({60}, 1)).swapped.empty());
}

TEST_CASE("a table takes the game's own type") {
    struct monster {
        std::string_view name;
        int cost;
        int hit_points;
    };
    const auto monsters = value_of(spawn::spawn_table<monster>::make({{"orc", 3, 12}}));
    CHECK(value_of(monsters.spend({10}, 1)).spawns.at(0).enemy.hit_points == 12);
    expect_error(spawn::spawn_table<monster>::make({{"orc", 0, 12}}), {"spawn.enemies[\"orc\"].cost"});
    expect_error(monsters.spend({-1}, 1), {"request.budget"});
    expect_error(table::make({}), {"spawn.enemies", "weight"});
    expect_error(table::make({{"a"}}, {.characters = {{"odd", spawn::taste::any, 3, 2}}}), {"odd", "max_kinds"});
}

TEST_CASE("a curve goes on from the listed budgets, and levels off at the limit") {
    const spawn::budget_curve curve{.start = 100, .step = 10, .growth = 1.1, .surge_every = 5, .surge = 2};
    CHECK(curve.budget_of(1) == 100);
    CHECK(curve.budget_of(2) == 121);
    CHECK(curve.budget_of(5) == 410);
    CHECK(curve.budget_of(2, std::array{7, 20}) == 20);
    CHECK(curve.budget_of(3, std::array{7, 20}) == 33);
    CHECK(curve.budget_of(spawn::last_wave) == spawn::most_points);
    CHECK(spawn::budget_curve{0, 0, 10}.budget_of(spawn::last_wave) == 0);
    CHECK(spawn::budget_curve{1, 0.5, 1, 0}.budget_of(2'000'001) == 1'000'001);
}

} // namespace spawn_table_test
