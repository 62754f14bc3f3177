#include <seedbed/core/bit_row.hpp>
#include <seedbed/random/stream.hpp>

#include <catch2/catch.hpp>

#include <vector>

namespace core_bit_row_test {

using namespace seedbed;

constexpr bit_row sample = 0b1001'1100;

static_assert(bit_row::between(-3, 2) == 3 && bit_row::between(62, 99).moved_left(62) == 3);
static_assert(bit_row::between(5, 5).empty() && bit_row::between(6, 5).empty() && bit_row::only(3, false).empty());
static_assert(sample.first() == 2 && sample.last() == 7 && sample.count() == 4);
static_assert(bit_row{}.first() == 64 && bit_row{}.last() == -1);
static_assert(sample.pick(0) == 2 && sample.pick(1ULL << 63) == 7 && sample.pick(~0ULL) == 7);
static_assert(sample.nearest_to(-70) == 2 && sample.nearest_to(5) == 4 && sample.nearest_to(200) == 7);
static_assert(sample.run_at(3) == 0b1'1100 && bit_row::all().run_at(63) == bit_row::all());
static_assert(bit_row::only(3).filled_right(sample) == 0b1'1000 && bit_row::only(0).rotated_left(1).has(63));

TEST_CASE("a row of bits lists its columns from the left") {
    std::vector<int> columns;
    for (const int x : sample) columns.push_back(x);
    CHECK(columns == std::vector{2, 3, 4, 7});
}

TEST_CASE("spreading a row of bits equals so many single steps") {
    stream source(seed{1});
    for (int steps = 0; steps < 64; ++steps) {
        const bit_row gaps = source();
        const bit_row open = ~(gaps & source());
        const bit_row few = open & source();
        const bit_row starts = few & source();
        bit_row reached = starts;
        for (int n = 0; n < steps; ++n) reached |= reached.neighbors() & open;
        CHECK(starts.spread(open, steps).word() == reached.word());
    }
}

} // namespace core_bit_row_test
