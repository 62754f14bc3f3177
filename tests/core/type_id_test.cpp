#include "support/testing.hpp"

#include <seedbed/core/type_id.hpp>

namespace core_type_id_test {

TEST_CASE("a type's name is cut from each compiler's signature") {
    using seedbed::detail::type_in;
    CHECK(type_in("constexpr auto seedbed::detail::spelling_of() [with T = grid<int [2]>]") == "grid<int [2]>");
    CHECK(type_in("auto seedbed::detail::spelling_of() [T = grid<int>]") == "grid<int>");
    CHECK(type_in("auto __cdecl seedbed::detail::spelling_of<class grid<int>>(void)") == "class grid<int>");
}

} // namespace core_type_id_test
