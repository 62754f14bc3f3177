#include "support/testing.hpp"

#include <seedbed/random/dice.hpp>
#include <seedbed/random/fresh.hpp>
#include <seedbed/random/shuffle.hpp>
#include <seedbed/random/stream.hpp>

#include <limits>
#include <map>
#include <random>
#include <set>

namespace random_stream_test {

using namespace seedbed;

static_assert(std::uniform_random_bit_generator<stream>);

TEST_CASE("a stream is wyrand") {
    // Worked out from the published algorithm with big integers.
    stream source(seed::from_bits(0));
    CHECK(source() == 0x111cb3a78f59a58eU);
    CHECK(source() == 0xceabd938ff4e856dU);
}

TEST_CASE("a restored stream goes on the same") {
    stream source("save me");
    source.below(10);
    stream restored(source.state().text());
    for (int i = 0; i < 10; ++i) CHECK(restored() == source());
}

TEST_CASE("ranges are even and hold both ends") {
    stream source(1);
    vector_of<std::int64_t> counts(7);
    for (int i = 0; i < 70'000; ++i) ++counts[source.between(-3, 3) + 3];
    CHECK(testing::fits_odds(counts, std::vector<double>(7, 1)));
    CHECK(source.between(5, 5) == 5);
    stream copy = source;
    CHECK(source.between<std::uint64_t>(0, std::numeric_limits<std::uint64_t>::max()) == copy());
}

TEST_CASE("a huge range has no bias") {
    // Without the rejection step, multiples of 3 would come up twice as often as the rest.
    stream source(2);
    std::vector<std::int64_t> counts(3);
    for (int i = 0; i < 30'000; ++i) ++counts[source.below(std::uint64_t{3} << 62) % 3];
    CHECK(testing::fits_odds(counts, {1, 1, 1}));
}

TEST_CASE("chances have their odds") {
    stream source(3);
    std::vector<std::int64_t> counts(2);
    for (int i = 0; i < 50'000; ++i) {
        ++counts[source.chance(0.2) ? 1 : 0];
        REQUIRE((source.chance(1) && !source.chance(0) && source.chance(3, 3)));
    }
    CHECK(testing::fits_odds(counts, {4, 1}));
}

TEST_CASE("a bell curve has its mean and deviation") {
    stream source(4);
    double sum = 0;
    double squares = 0;
    constexpr int draws = 100'000;
    for (int i = 0; i < draws; ++i) {
        const double off = source.bell(-100, 15) + 100;
        sum += off;
        squares += off * off;
    }
    CHECK(std::abs(sum / draws) < 0.2);
    CHECK(std::abs(std::sqrt(squares / draws) - 15) < 0.15);
    CHECK(source.bell(7, 0) == 7);
}

TEST_CASE("dice roll their sums") {
    const dice roll = testing::value_of(dice::parse(" 2D6 + 1 "));
    stream source(5);
    vector_of<std::int64_t> counts(11);
    for (int i = 0; i < 36'000; ++i) ++counts[roll.roll(source) - 3];
    CHECK(testing::fits_odds(counts, {1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1}));
    const dice mixed = testing::value_of(dice::parse("d20-1d4-2"));
    CHECK(mixed.least() == -5);
    CHECK(mixed.most() == 17);
    CHECK(testing::value_of(dice::parse("7")).roll(source) == 7);
    for (const char* text : {"", "d", "3d", "3d0", "3d6+", "3x6", "3 6", "1d99999999", "9999999999999999999d6"}) {
        testing::expect_error(dice::parse(text), {"3d6+2"});
    }
    testing::expect_error(dice::parse("1001d6"), {"limit is 1000"});
}

TEST_CASE("every order is as likely as any other") {
    stream source(6);
    std::map<std::string, std::int64_t> seen;
    for (int i = 0; i < 24'000; ++i) {
        std::string letters = "abcd";
        seedbed::shuffle(letters, source);
        ++seen[letters];
    }
    std::vector<std::int64_t> counts;
    counts.reserve(seen.size());
    for (const auto& [order, count] : seen) counts.push_back(count);
    REQUIRE(counts.size() == 24);
    CHECK(testing::fits_odds(counts, std::vector<double>(24, 1)));
}

TEST_CASE("a sample has no repeats and no favourites") {
    stream source(7);
    vector_of<std::int64_t> counts(5);
    for (int i = 0; i < 10'000; ++i) {
        const std::vector<int> two = seedbed::sample(std::vector{0, 1, 2, 3, 4}, 2, source);
        REQUIRE((two.size() == 2 && two[0] != two[1]));
        ++counts[two[1]];
    }
    CHECK(testing::fits_odds(counts, std::vector<double>(5, 1)));
    CHECK(seedbed::sample(std::vector{1, 2}, 9, source).size() == 2);
}

TEST_CASE("a bag deals all before any again, never twice in a row, and can be restored") {
    for (const std::vector<int>& items : {std::vector{1, 2}, std::vector{1, 2, 3}, std::vector{1, 2, 3, 4, 5}}) {
        shuffle_bag<int> bag(items, 8);
        int last = 0;
        for (int round = 0; round < 50; ++round) {
            std::set<int> dealt;
            for (std::size_t i = 0; i < items.size(); ++i) {
                shuffle_bag<int> restored(items, 8, bag.dealt());
                const int item = bag.next();
                REQUIRE((item != last && item == restored.next()));
                dealt.insert(last = item);
            }
            REQUIRE(dealt.size() == items.size());
        }
    }
}

TEST_CASE("a fresh code has eight base-36 characters") {
    const std::string code = fresh_code();
    CHECK(code.size() == 8);
    CHECK(code.find_first_not_of("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ") == std::string::npos);
    CHECK(code != fresh_code());
}

} // namespace random_stream_test
