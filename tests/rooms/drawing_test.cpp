#include "support/testing.hpp"

#include <seedbed/rooms/drawing.hpp>

namespace rooms_drawing_test {

using namespace seedbed;

TEST_CASE("a drawing turns and mirrors") {
    const auto drawn = [](const std::vector<std::string>& rows) {
        return testing::value_of(rooms::read_drawing(rows, "abcdef", "room"));
    };
    CHECK(rooms::mirrored(drawn({"abc", "def"})) == drawn({"cba", "fed"}));
    CHECK(rooms::rotated(drawn({"abc", "def"})) == drawn({"da", "eb", "fc"}));
}

TEST_CASE("a wrong drawing is refused with its row") {
    testing::expect_error(rooms::read_drawing({}, "#.", "cell"), {"cell", "empty"});
    testing::expect_error(rooms::read_drawing({"##", "#"}, "#.", "cell"), {"cell", "row 2", "has 1"});
    testing::expect_error(rooms::read_drawing({"##", "#\xC3\xA9"}, "#.", "cell"), {"row 2", "'\xC3\xA9'", "column 2"});
}

} // namespace rooms_drawing_test
