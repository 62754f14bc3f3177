#include "dice.hpp"
#include "support/camp.hpp"
#include "support/testing.hpp"

#include <seedbed/draw/sweep.hpp>
#include <seedbed/io/sweep.hpp>
#include <seedbed/io/sweep_reader.hpp>
#include <seedbed/io/sweep_text.hpp>
#include <seedbed/registry/bench.hpp>
#include <seedbed/registry/sheets.hpp>

#include <algorithm>
#include <string>

namespace sweep_adapter_test {

using namespace seedbed;
using testing::expect_error;
using testing::value_of;

result<sweep::summary> read_back(std::string_view json) {
    return io::read_sweep(value_of(io::parse_json(io::json_source::text(json))), "s.json");
}

bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

TEST_CASE("a sweep is read back as it was written") {
    for (const int least : {2, 11, 13}) { // no seed fails, some do, all do
        sweep::summary swept = value_of(sweep::run(dice_game::subject(least), {1, 60}));
        REQUIRE_FALSE(swept.merge(value_of(sweep::run(dice_game::subject(least), {UINT64_MAX - 40, UINT64_MAX}))));
        CHECK(value_of(read_back(io::sweep_json(swept))) == swept);
        // Other tools reorder keys, and write 12.0 for 12.
        io::json_value edited = value_of(io::parse_json(io::json_source::text(io::sweep_json(swept))));
        for (io::json_value& each : edited.items) {
            if (each.kind == io::json_kind::object) std::reverse(each.items.begin(), each.items.end());
            if (each.kind == io::json_kind::number) each.text += ".00";
        }
        CHECK(value_of(io::read_sweep(edited)) == swept);
    }
}

TEST_CASE("a damaged sweep is refused with its place") {
    const std::string sound = io::sweep_json(value_of(sweep::run(dice_game::subject(2), {1, 9})));
    const auto with = [&](std::string_view old_text, std::string_view new_text) {
        REQUIRE(has(sound, old_text));
        return read_back(std::string(sound).replace(sound.find(old_text), old_text.size(), new_text));
    };
    expect_error(with("\"sweep\"", "\"dungeon\""), {"s.json:1", "not a sweep"});
    expect_error(with("\"format\":1", "\"format\":2"), {"format"});
    expect_error(with("\"count\":9", "\"count\":8"), {"count"});
    expect_error(with("\"count\":9", "\"count\":-9"), {"-9"});
    expect_error(with(R"(["1","9"])", R"(["1","9"],["9","9"])"), {"9..9"});
    expect_error(with("\"count\":9", "\"count\":9.5"), {"9.5"});
    expect_error(with("\"failed\":0", "\"failed\":1"), {"failed"});
    expect_error(with("\"bins\":[", "\"bins\":[0,"), {"bins", "sum"});
    expect_error(with("\"stages\"", "\"steps\""), {"\"stages\" is missing"});
}

TEST_CASE("the text and the plot show failures, extremes and what was never used") {
    const sweep::summary swept = value_of(sweep::run(dice_game::subject(11), {1, 100}));
    const std::string text = io::sweep_text(swept);
    const std::string svg = io::to_svg(draw::sweep_picture(swept));
    const std::uint64_t best = swept.metrics[0].values.highest.seed;
    CHECK(text.starts_with(concat("dice: 100 seeds (1..100), ", swept.failed, " failed (", swept.failed, "%)\n  seed ",
                                  swept.failures[0].seed, ", stage \"high\": ")));
    CHECK(has(text, concat('(', best, ')')));
    CHECK(has(text, "never used\n  blue/1, "));
    CHECK(has(svg, concat(">seed ", best, '<')));
    CHECK(has(svg, ">never<"));
    CHECK(has(svg, ">first failures<"));
    CHECK(sweep::percent_text(1, 1'000'000) == "<0.01%");
    CHECK(sweep::percent_text(999'999, 1'000'000) == ">99.99%");
}

TEST_CASE("a row's label changes with its own content only") {
    const std::vector<registry::row> rows = camp::rows();
    const auto label_with = [&](std::string_view setting) {
        io::content_set all = registry::builtin_content(rows);
        REQUIRE_FALSE(all.set(setting));
        return value_of(registry::subject_of(rows, rows[0], all)).label;
    };
    CHECK(label_with("camp.tents=4") != label_with("camp.tents=5"));
    CHECK(label_with("fort.tents=4") == label_with("fort.tents=5"));
}

TEST_CASE("a contact sheet has a frame for each seed, and says why one is empty") {
    const std::vector<registry::row> rows = camp::rows();
    io::content_set all = registry::builtin_content(rows);
    REQUIRE_FALSE(all.set("camp.title=unlucky"));
    const registry::ready_row ready = value_of(registry::start(rows, rows[0], all));
    const registry::seed_sheet sheet = value_of(registry::seeds_sheet(ready, "camp", {1, 20}));
    const std::string svg = io::to_svg(sheet.picture);
    for (int number = 1; number <= 20; ++number) CHECK(has(svg, concat(">seed ", number, '<')));
    CHECK(sheet.failures.size() ==
          value_of(sweep::run(value_of(registry::subject_of(rows, rows[0], all)), {1, 20})).failed);
    CHECK(has(svg, ">it rained"));
    expect_error(registry::seeds_sheet(ready, "camp", {0, 400}), {"too many", "400"});
    expect_error(registry::seeds_sheet(ready, "camp", {5, 1}), {"5..1", "run backward"});
}

TEST_CASE("a pasted picture is moved, scaled and kept inside its frame") {
    draw::picture part{.width = 10, .height = 10};
    part.clip_to({});
    part.add(draw::path{}.line({0, 0}, {30, 4}), {.stroke = draw::rgb(0), .width = 2});
    draw::picture out;
    draw::paste(out, part, {100, 50}, 0.5);
    REQUIRE(out.items.size() == 4);
    CHECK(std::get<draw::clip>(out.items[1]).outline.points().at(2) == draw::xy{105, 55});
    CHECK(std::get<draw::shape>(out.items[2]).outline.points().at(1) == draw::xy{115, 52});
    CHECK(std::get<draw::shape>(out.items[2]).paint.width == 1);
    CHECK(std::get<draw::clip>(out.items[3]).outline.empty());
    CHECK(draw::cut_to({.text = "\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9\xC3\xA9", .size = 10}, 23).text ==
          "\xC3\xA9\xC3\xA9...");
}

} // namespace sweep_adapter_test
