#include "support/testing.hpp"

#include <seedbed/core/disjoint_sets.hpp>

namespace core_disjoint_sets_test {

TEST_CASE("sets are joined once, and go by their lowest number") {
    seedbed::disjoint_sets sets(6);
    for (const int item : {4, 3, 2}) CHECK(sets.join(item + 1, item));
    CHECK_FALSE(sets.join(2, 5));
    CHECK(sets.root_of(5) == 2);
    CHECK(sets.root_of(1) == 1);
}

} // namespace core_disjoint_sets_test
