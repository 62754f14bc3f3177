#include "support/testing.hpp"

#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/spelling.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/random/stream.hpp>

#include <limits>

namespace core_number_test {

using namespace seedbed;

TEST_CASE("a decimal is what the designer wrote") {
    CHECK(decimal(0.2).millionths() == 200'000);
    CHECK(decimal(-1.5).text() == "-1.5");
    CHECK(decimal(3).text() == "3");
    CHECK(decimal(0.000001).millionths() == 1);
    CHECK(decimal(0.0000004).millionths() == 0);
    CHECK(decimal(0.0000006).millionths() == 1);
    CHECK(decimal(3'999'999'999'999).millionths() == 3'999'999'999'999'000'000);
    stream source(1);
    for (int i = 0; i < 2000; ++i) {
        const decimal exact =
            decimal::from_millionths(source.between<std::int64_t>(-1'000'000'000'000, 1'000'000'000'000));
        REQUIRE(decimal(exact.to_double()) == exact);
    }
}

TEST_CASE("a decimal holds what is huge or no number at its largest") {
    CHECK(decimal(1e300) == decimal(decimal::largest));
    CHECK(decimal(-std::numeric_limits<double>::infinity()) == decimal(-decimal::largest));
    CHECK(magnitude(decimal(std::numeric_limits<double>::quiet_NaN()).millionths()) ==
          decimal::largest * decimal::unit);
}

TEST_CASE("the portable wide product equals the native one") {
    stream source(2);
    for (int i = 0; i < 2000; ++i) {
        const std::uint64_t a = source();
        const std::uint64_t b = source() >> (i % 64);
        REQUIRE(detail::multiply_by_halves(a, b) == multiply_wide(a, b));
    }
    CHECK(detail::multiply_by_halves(~0ULL, ~0ULL) == wide{~0ULL - 1, 1});
}

TEST_CASE("square_root rounds down") {
    CHECK(square_root(0) == 0);
    for (const std::uint64_t root : {1ULL, 2ULL, 1000ULL, 4294967295ULL}) {
        CHECK(square_root(root * root) == root);
        CHECK(square_root(root * root - 1) == root - 1);
    }
}

TEST_CASE("text helpers") {
    CHECK(cut_to("a\xC3\xA9", 2) == "a");
    CHECK(cut_to("a\xC3\xA9", 3) == "a\xC3\xA9");
    CHECK(cut_to("ab", 9) == "ab");
    CHECK(concat("a", 'b', -3, std::string("c"), decimal(0.5), 18446744073709551615ULL) ==
          "ab-3c0.518446744073709551615");
    CHECK(split("a,,b", ',') == std::vector<std::string_view>{"a", "", "b"});
    CHECK(joined(words_of(" one  two\nthree ")) == "one, two, three");
    CHECK(edit_distance("kitten", "sitting") == 3);
    CHECK(suggestion("wieght", {"name", "weight", "cost"}) == "did you mean \"weight\"?");
    CHECK(suggestion("data", {"weight", "name", "cost", "cost"}) == R"(use one of "name", "weight", "cost")");
    CHECK(suggestion("data", split("a b c d e f g h i j k l m n o p q", ' ')).ends_with(R"("o", "p"...)"));
}

static_assert(decimal(0.3).of(25) == 7 && decimal(-0.3).of(25) == -7);

} // namespace core_number_test
