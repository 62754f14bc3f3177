#include "support/testing.hpp"

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>

#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

namespace core_containers_test {

using namespace seedbed;

TEST_CASE("a vector_of takes signed sizes and indices, and is a std::vector") {
    const int count = 3;
    vector_of<int> numbers(count, 7);
    numbers[count - 1] = 9;
    numbers.resize(count + 1, 1);
    const std::vector<int>& plain = numbers;
    CHECK(plain == std::vector{7, 7, 9, 1});
    CHECK(vector_of<int>{count}.size() == 1);
    CHECK(vector_of<int>(count).size() == 3);

    std::vector<int> own{4, 5};
    const int* const items = own.data();
    numbers = std::move(own);
    CHECK(numbers.data() == items);
}

TEST_CASE("a span_of lends any container, and outlives the call that made it") {
    grid<char> tiles(3, 2, '.');
    tiles[{1, 1}] = '#';
    CHECK(*std::ranges::max_element(tiles.row(1), std::greater{}) == '#');
    const std::span<const char> plain = tiles.tiles();
    const span_of<const char> lent = plain;
    CHECK(lent.subspan(3, 2)[1] == '#');
    const array_of<int, 2> pair{4, 5};
    CHECK(span_of<const int>(pair)[1] == 5);
}

} // namespace core_containers_test
