#include "support/testing.hpp"

#include <seedbed/core/sorting.hpp>

namespace core_sorting_test {

TEST_CASE("a stable sort keeps ties in their order") {
    seedbed::vector_of<int> numbers(99);
    seedbed::vector_of<int> expected(99);
    for (int i = 0; i < 99; ++i) {
        numbers[i] = i;
        expected[i] = i % 33 * 3 + i / 33;
    }
    seedbed::sort_stably(numbers, [](int a, int b) { return a % 3 < b % 3; });
    CHECK(numbers == expected);
}

} // namespace core_sorting_test
