#include "dice.hpp"
#include "support/testing.hpp"

#include <seedbed/random/shuffle.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <string>

namespace sweep_sweep_test {

using namespace seedbed;
using dice_game::rolls;
using testing::expect_error;
using testing::value_of;

TEST_CASE("a sweep says what running each seed by hand does") {
    const sweep::summary swept = value_of(sweep::run(dice_game::subject(11), {1, 300}));
    std::vector<std::uint64_t> failed;
    std::map<std::string, sweep::use_tally> uses;
    std::map<std::int64_t, std::vector<std::uint64_t>> seeds_by_sum;
    std::uint64_t tries = 0;
    for (std::uint64_t number = 1; number <= 300; ++number) {
        const auto count_try = [&](const stage_event& event) { tries += event.path == "red" ? 1U : 0U; };
        const result<rolls> made = dice_game::game(11).run(number, {.observe = count_try});
        if (!made) failed.push_back(number);
        if (!made) continue;
        seeds_by_sum[(*made)[0] + (*made)[1] + (*made)[2]].push_back(number);
        for (const auto& [die, at] : {std::pair{"red/", 0}, {"blue/", 1}, {"green/", 2}}) {
            sweep::use_tally& use = uses[concat(die, (*made)[at])];
            use = {use.count + 1, use.seeds + 1};
        }
    }
    REQUIRE(swept.failures.size() == failed.size());
    CHECK(swept.failed == failed.size());
    CHECK(swept.failures.back().seed == failed.back());
    CHECK(swept.failures.back().stage == "high");
    CHECK(swept.stages.at("red").attempts == tries);
    CHECK(swept.stages.at("red").retries == tries - 300);
    CHECK(swept.stages.at("red").max_retries.value == 2);
    CHECK(swept.stages.at("high").rejected == tries - 300 + failed.size());
    CHECK(swept.stages.at("high").failures == failed.size());
    CHECK(sweep::in_stage_order(swept.stages).back().first == "green");

    const sweep::histogram& sums = swept.metrics.at(0).values;
    CHECK(sums.lowest == sweep::extreme{seeds_by_sum.begin()->first, seeds_by_sum.begin()->second.front()});
    CHECK(sums.highest == sweep::extreme{seeds_by_sum.rbegin()->first, seeds_by_sum.rbegin()->second.front()});
    for (const auto& [sum, seeds] : seeds_by_sum)
        CHECK(sums.bins.at(static_cast<std::size_t>(sum - sums.lowest.value)) == seeds.size());

    // Low faces are rolled all the time, but only in attempts that fail.
    for (const auto& [name, use] : uses) CHECK(swept.uses.at(name) == use);
    CHECK(swept.unused() == words_of("blue/1 blue/2 blue/3 blue/4 red/1 red/2 red/3 red/4"));
}

TEST_CASE("shards, merged in any order, equal the whole") {
    const sweep::subject dice = dice_game::subject(12);
    const sweep::range all{5, 1204};
    const sweep::summary whole = value_of(sweep::run(dice, all));
    REQUIRE(whole.failed > sweep::most_failures);
    CHECK(whole.failures.size() == sweep::most_failures);
    stream source(seed(1));
    for (const int parts : {2, 7, 100}) {
        std::vector<int> numbers;
        for (int number = 1; number <= parts; ++number) numbers.push_back(number);
        shuffle(numbers, source);
        sweep::summary joined_up;
        for (const int number : numbers)
            REQUIRE_FALSE(joined_up.merge(value_of(sweep::run(dice, value_of(sweep::shard(all, number, parts))))));
        CHECK(joined_up == whole);
    }
}

TEST_CASE("a merge that would be wrong is refused, and changes nothing") {
    const sweep::summary first = value_of(sweep::run(dice_game::subject(), {10, 20}));
    sweep::summary held = first;
    const auto merge_changed = [&](sweep::range seeds, auto change) {
        sweep::subject other = dice_game::subject();
        change(other);
        return held.merge(value_of(sweep::run(other, seeds)));
    };
    for (const sweep::range seeds : {sweep::range{20, 30}, {1, 10}, {12, 13}, {1, 40}})
        expect_error(merge_changed(seeds, [](auto&) {}), {"overlap"});
    expect_error(merge_changed({1, 2}, [](auto& other) { other.label.generator = "cards"; }), {"generators", "cards"});
    expect_error(merge_changed({1, 2}, [](auto& other) { other.label.content = "x"; }), {"content"});
    expect_error(merge_changed({1, 2}, [](auto& other) { other.label.version = "9/9"; }), {"versions", "9/9"});
    expect_error(merge_changed({1, 2}, [](auto& other) { other.metrics[0] = "total"; }), {"metrics", "total"});
    CHECK(held == first);
    REQUIRE_FALSE(merge_changed({30, 31}, [](auto&) {}));
    CHECK(held.seeds.text() == "10..20, 30..31");
}

TEST_CASE("ranges reach both ends of the seeds, and bad ones are refused") {
    constexpr std::uint64_t top = UINT64_MAX;
    sweep::summary ends = value_of(sweep::run(dice_game::subject(), {top - 2, top}));
    REQUIRE_FALSE(ends.merge(value_of(sweep::run(dice_game::subject(), {0, 1}))));
    CHECK(ends.seeds.ranges() == std::vector<sweep::range>{{0, 1}, {top - 2, top}});
    CHECK(value_of(sweep::shard({top - 9, top}, 3, 3)) == sweep::range{top - 2, top});
    expect_error(sweep::run(dice_game::subject(), {2, 1}), {"backward"});
    expect_error(sweep::run(dice_game::subject(), {0, top}), {"too many"});
    expect_error(sweep::shard({1, 9}, 0, 3), {"from 1"});
    expect_error(sweep::shard({1, 2}, 1, 3), {"fewer"});
}

TEST_CASE("a histogram holds any values in few bins, whatever their order") {
    stream source(seed(2));
    for (int round = 0; round < 60; ++round) {
        std::vector<std::int64_t> values(40);
        for (std::int64_t& each : values) each = static_cast<std::int64_t>(source()) >> round;
        if (round == 0) values = {INT64_MIN, INT64_MAX, 0};
        std::array<sweep::histogram, 3> parts; // all, and two halves
        for (std::size_t i = 0; i < values.size(); ++i) parts[0].add(values[i], i);
        for (std::size_t i = values.size(); i-- > 0;) parts[1 + i % 2].add(values[i], i);
        parts[1].add(parts[2]);
        const sweep::histogram& all = parts[0];
        REQUIRE(parts[1] == all);
        REQUIRE(all.bins.size() <= sweep::histogram::most_bins);
        for (std::size_t bin = 0; bin < all.bins.size(); ++bin) {
            const auto inside = [&](std::int64_t each) {
                return each >= all.bin_start(bin) && each <= all.bin_start(bin) + (all.bin_width() - 1);
            };
            REQUIRE(all.bins[bin] == static_cast<std::uint64_t>(std::ranges::count_if(values, inside)));
        }
    }
    sweep::histogram few;
    for (const int value : {-7, 1, 3}) few.add(value, 0);
    CHECK(few.mean() == -1);
}

TEST_CASE("names without end do not make a sweep grow") {
    const auto name_one = [](int value, seed from, context& run) {
        run.count("heroes/" + from.text());
        run.count("repairs", 2);
        return value;
    };
    sweep::subject named = sweep::subject_of(generator(0, pipeline<int>{}.then("name", name_one)));
    CHECK(value_of(sweep::run(named, {1, 9})).uses.size() == 10);
    named.entries.names = {"heroes/Ann"};
    CHECK(value_of(sweep::run(named, {1, 9})).uses ==
          std::map<std::string, sweep::use_tally>{{"heroes/Ann", {}}, {"repairs", {18, 9}}});
    named.entries.foreign_stages = "name";
    CHECK(value_of(sweep::run(named, {1, 9})).uses.size() == 1);
}

TEST_CASE("a retry of a nested pipeline takes back only its own uses") {
    const auto pair = pipeline<rolls>{}.then("a", dice_game::roll{}).then("b", dice_game::roll{}, {.attempts = 2});
    const auto doubles = pipeline<rolls>{}.then("pair", pair, {.attempts = 99}).expect("alike", [](const rolls& all) {
        return all.back() == all[all.size() - 2];
    });
    const auto twice = [&](rolls all, seed from, context& run) {
        return doubles(*doubles(std::move(all), from.child(1), run), from.child(2), run);
    };
    const generator game(rolls{}, pipeline<rolls>{}.then("first", dice_game::roll{}).then("twice", twice));
    std::uint64_t dice = 0;
    for (const auto& [name, use] : value_of(sweep::run(sweep::subject_of(game), {1, 30})).uses) dice += use.count;
    CHECK(dice == std::uint64_t{5} * 30);
}

TEST_CASE("conditions are read as written, or refused") {
    const auto meets = [](std::string_view text) {
        const sweep::condition read = value_of(sweep::condition::parse(text));
        return concat(read.name, ':', int{read.met_by(-4)}, int{read.met_by(-3)}, int{read.met_by(-2)});
    };
    CHECK(meets("a<-3") == "a:100");
    CHECK(meets(" a b <= -3 ") == "a b:110");
    CHECK(meets("a=-3") == "a:010");
    CHECK(meets("a==-3") == "a:010");
    CHECK(meets("a!=-3") == "a:101");
    CHECK(meets("x/<b>>=-3") == "x/<b>:011");
    CHECK(meets("a>-3") == "a:001");
    CHECK(meets("a=-3.00") == "a:010");
    CHECK(meets("a=-3.5") == "a:000");
    CHECK(meets("a!=-3.5") == "a:111");
    CHECK(meets("a<=-3.5") == "a:100");
    CHECK(meets("a>-3.5") == "a:011");
    CHECK(meets("a=-3.5") == "a:000");
    CHECK(meets("a!=-3.5") == "a:111");
    CHECK_FALSE(value_of(sweep::condition::parse("a>=2.5")).met_by(2));
    CHECK(value_of(sweep::condition::parse("a<2.5")).met_by(2));
    for (const char* text :
         {"", "a", "a>", ">3", "<=3", "a>x", "a>1.", "a>1.5x", "a>1 2", "a>--1", "a>9999999999999999999"})
        expect_error(sweep::condition::parse(text), {"not a condition", "rooms>=20"});
}

TEST_CASE("a search lists the seeds that meet all conditions") {
    const auto search = [](const std::string& texts, std::uint64_t most = 999) {
        std::vector<sweep::condition> where;
        for (const std::string& text : words_of(texts)) where.push_back(value_of(sweep::condition::parse(text)));
        return sweep::find(dice_game::subject(), {1, 200}, where, most);
    };
    sweep::matches expected;
    for (std::uint64_t number = 1; number <= 200; ++number) {
        const result<rolls> made = dice_game::game().run(number);
        if (!made) expected.failed.push_back(number);
        else if ((*made)[0] + (*made)[1] + (*made)[2] >= 11 && (*made)[0] == 4 && (*made)[2] != 6)
            expected.seeds.push_back(number);
    }
    REQUIRE(expected.seeds.size() > 2);
    const sweep::matches found = value_of(search("sum>=11 red/4>0 green/6=0"));
    CHECK(found.seeds == expected.seeds);
    CHECK(found.failed == expected.failed);
    CHECK(value_of(search("sum>=11 red/4>0 green/6=0", 2)).seeds == std::vector{expected.seeds[0], expected.seeds[1]});
    expect_error(search("sun>1"), {"did you mean \"sum\""});
    expect_error(search("gren/6>1"), {"did you mean \"green/6\""});
}

sweep::contender contender_for(const generator<rolls, rolls>& game) {
    constexpr auto hash = [](const rolls& all) {
        std::uint64_t sum = 0;
        for (const int face : all) sum = combine(sum, static_cast<std::uint64_t>(face));
        return sum;
    };
    return {[=](const root_seed& from, const run_options& options) {
                const result<rolls> made = game.run(from, options);
                return made ? std::optional(hash(*made)) : std::nullopt;
            },
            [=](const stage_event& event) { return hash(*event.output<rolls>()); }};
}

TEST_CASE("a comparison names the first stage that differs, even when that changed which attempt won") {
    const generator<rolls, rolls> usual = dice_game::game();
    const auto blamed = [&](const generator<rolls, rolls>& other) {
        const sweep::comparison made = value_of(sweep::compare(contender_for(usual), contender_for(other), {1, 150}));
        const sweep::comparison back = value_of(sweep::compare(contender_for(other), contender_for(usual), {1, 150}));
        std::uint64_t changed = 0;
        std::uint64_t broken = 0;
        for (int number = 1; number <= 150; ++number) {
            const result<rolls> before = usual.run(number);
            const result<rolls> after = other.run(number);
            changed += (before ? *before : rolls{}) != (after ? *after : rolls{}) ? 1U : 0U;
            broken += before && !after ? 1U : 0U;
        }
        CHECK(made.changed == changed);
        CHECK(made.broken == broken);
        CHECK(back.mended == broken);
        CHECK(back.stages == made.stages);
        std::vector<std::string> paths;
        for (const auto& each : sweep::in_stage_order(made.stages)) paths.push_back(each.first);
        return joined(paths);
    };
    const auto edited = [](result<pipeline<rolls>> stages) { return generator(rolls{}, value_of(std::move(stages))); };
    CHECK(blamed(usual).empty());
    CHECK(blamed(dice_game::game(7, 8)) == "green");
    CHECK(blamed(dice_game::game(9)) == "high");
    CHECK(blamed(edited(usual.stages().replace("blue", dice_game::roll{4}))) == "blue");
    CHECK(blamed(edited(usual.stages().insert_after("high", "white", dice_game::roll{}))) == "white");
}

TEST_CASE("numbered stages inside another share a tally") {
    const auto one = pipeline<int>{}.then("dig", [](int n, seed) { return n; });
    const auto floors = pipeline<int>{}.then("floor 9", one).then("floor 10", one);
    const generator<int, int> tower(0, pipeline<int>{}.then("wing 1", floors));
    const sweep::summary swept = testing::value_of(sweep::run(sweep::subject_of(tower), {1, 3}));
    CHECK(swept.stages.size() == 3);
    CHECK(swept.stages.at("wing 1/floor N/dig").attempts == 6);
    testing::expect_error(sweep::run({}, {1, 3}), {"subject_of"});
}

} // namespace sweep_sweep_test
