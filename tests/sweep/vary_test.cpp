#include "dice.hpp"
#include "support/testing.hpp"

#include <seedbed/draw/series.hpp>
#include <seedbed/io/svg.hpp>
#include <seedbed/io/sweep.hpp>
#include <seedbed/io/sweep_reader.hpp>
#include <seedbed/io/sweep_text.hpp>

#include <string>

namespace sweep_vary_test {

using namespace seedbed;
using testing::expect_error;
using testing::value_of;

namespace {

std::string values_in(std::string_view text) { return joined(value_of(sweep::variation::parse(text)).values, " "); }

result<sweep::subject> dice_for(const std::string& value) {
    if (value == "0") return bad_input("is too low");
    return dice_game::subject(std::stoi(value));
}

sweep::series series_of(std::string_view text, sweep::range seeds) {
    return value_of(sweep::run_series(value_of(sweep::vary(value_of(sweep::variation::parse(text)), dice_for)), seeds));
}

result<sweep::series> read_back(std::string_view json) {
    return io::read_series(value_of(io::parse_json(io::json_source::text(json))), "s.json");
}

} // namespace

TEST_CASE("values are read as ranges and lists") {
    CHECK(values_in("a=1..4") == "1 2 3 4");
    CHECK(values_in("a=-0.5..0.6:0.25") == "-0.5 -0.25 0 0.25 0.5");
    CHECK(values_in("a = 1..2, 10,red") == "1 2 10 red");
    CHECK(values_in(R"(a["x=y"].b=[1,2],{"c":",]"},"d,\"e")") == R"([1,2] {"c":",]"} "d,\"e")");
    expect_error(sweep::variation::parse("a"), {"no values"});
    expect_error(sweep::variation::parse("=1"), {"no name"});
    expect_error(sweep::variation::parse("a=1,"), {"missing"});
    expect_error(sweep::variation::parse("a=5..1"), {"backward"});
    expect_error(sweep::variation::parse("a=1..x"), {"no range"});
    expect_error(sweep::variation::parse("a=1..5:0"), {"step above 0"});
    expect_error(sweep::variation::parse("a=0..0.5"), {"shorter than its step"});
    expect_error(sweep::variation::parse("a=1..999999999999"), {"999999999999 values", "256"});
    expect_error(sweep::variation::parse("a=1..200,301..500"), {"256"});
    expect_error(sweep::variation::parse("a=1..3,2"), {"2 is given twice"});
    expect_error(sweep::vary({"least", {"2", "0"}}, dice_for), {"with least=0", "too low"});
}

TEST_CASE("a series holds the sweep of each value, however its seeds were split") {
    const sweep::series whole = series_of("least=2,9,13", {1, 40});
    CHECK(whole.points[1].swept == value_of(sweep::run(dice_game::subject(9), {1, 40})));
    sweep::series parts;
    REQUIRE_FALSE(parts.merge(series_of("least=2,9,13", {21, 40})));
    REQUIRE_FALSE(parts.merge(series_of("least=2,9,13", {1, 20})));
    expect_error(parts.merge(series_of("least=2,9", {41, 42})), {"different things"});
    expect_error(parts.merge(series_of("least=2,9,13", {40, 42})), {"overlap"});
    CHECK(parts == whole);
}

TEST_CASE("a series is written, read and plotted, also where every seed fails") {
    sweep::series swept = series_of("least=2,9,13", {1, 40});
    CHECK(value_of(read_back(io::series_json(swept))) == swept);
    expect_error(read_back(io::sweep_json(swept.points[0].swept)), {"not a series"});
    expect_error(read_back(io::series_json({"least"})), {"s.json", "values"});
    CHECK(io::series_text(swept).find("with 13, 40 failed") != std::string::npos);
    for (const char* value : {"1", "<b>"}) { // a scale, and rows
        swept.points[0].value = value;
        const std::string svg = io::to_svg(draw::series_picture(swept));
        CHECK((svg.find(">sum<") != std::string::npos && svg.find(">failures<") != std::string::npos));
        CHECK(svg.find("<b>") == std::string::npos);
    }
    swept.points[1].swept = value_of(sweep::run(dice_game::subject(9), {1, 2}));
    expect_error(read_back(io::series_json(swept)), {"differ in their seeds"});
}

TEST_CASE("a trait is a share of the results with its entry") {
    sweep::summary swept{
        .uses = {{"a/x", {4, 4}}, {"a/y", {6, 6}}, {"a/z", {}}, {"a: odd/x", {1, 1}}, {"a: odd/y", {}}}};
    swept.seeds.add({1, 10});
    CHECK(swept.unused() == std::vector<std::string>{"a/z"});
    CHECK(io::sweep_text(swept).find("a: odd\n  x 25% (1), y 0% (0)\n") != std::string::npos);
}

TEST_CASE("a counter that is in no list is reported, also with a colon in its name") {
    sweep::summary swept{.uses = {{"doors: stuck", {3, 2}}}};
    swept.seeds.add({1, 4});
    const auto lists = sweep::uses_by_list(swept);
    REQUIRE(lists.at("other").size() == 1);
    CHECK(lists.at("other")[0].name == "doors: stuck");
    CHECK(lists.at("other")[0].out_of == 4);
}

TEST_CASE("a histogram gives its percentiles") {
    sweep::histogram values;
    for (int i = 1; i <= 50; ++i) values.add(i, 0);
    CHECK((values.percentile(0) == 1 && values.percentile(10) == 5 && values.percentile(100) == 50));
}

} // namespace sweep_vary_test
