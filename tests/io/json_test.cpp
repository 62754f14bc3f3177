#include "support/testing.hpp"

#include <seedbed/io/detail/json_layout.hpp>
#include <seedbed/io/json_reader.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/random/stream.hpp>

#include <bit>
#include <cstdio>
#include <string>

namespace io_json_test {

using namespace seedbed;
using testing::expect_error;
using testing::value_of;

namespace {

result<io::json_value> parsed(std::string_view text) { return io::parse_json(io::json_source::text(text, "f.json")); }

std::string on_one_line(const io::json_value& value) { return io::json_writer{}.value(value).take(); }

} // namespace

TEST_CASE("a byte order mark, CRLF and comments change nothing") {
    const io::json_value read =
        value_of(parsed("\xEF\xBB\xBF// note\r\n{\"a\": /* b */ 1\r\n,\r\n\"c\": [\"//\"]} // end"));
    CHECK(on_one_line(read) == R"({"a":1,"c":["//"]})");
    CHECK(read.items[0].line == 2);
    CHECK(read.items[1].line == 4);
}

TEST_CASE("broken JSON gets its line, the cause and the fix") {
    expect_error(parsed("{\"a\": 1,\n}"), {"f.json:1: ", "trailing comma"});
    expect_error(parsed("[[\n1],\n\n]"), {"f.json:2: ", "trailing comma"});
    expect_error(parsed("{\"a\": 1\n\"b\": 2}"), {"f.json:2: ", "comma", "missing"});
    expect_error(parsed("{\"a\": 07}"), {"leading 0"});
    expect_error(parsed("{\"a\": 1,\n\"b\": 0,\n\"a\": 2}"), {"f.json:3: ", "\"a\" is given twice", "line 1"});
    std::string wide = "{";
    for (int i = 0; i < 100; ++i) wide += concat('"', i, "\": 0,\n");
    expect_error(parsed(wide + "\"7\": 0}"), {"f.json:101: ", "\"7\" is given twice", "line 8"});
    expect_error(parsed("{\n  \"rain\": NaN,\r\n\"b\": 1}"), {"f.json:2: near `\"rain\": NaN,`: "});
    expect_error(parsed(R"(["ЖЖЖЖЖЖЖЖЖЖЖЖ",  x "ЖЖЖЖЖЖЖЖЖЖЖЖ"])"), {R"(near `ЖЖЖЖЖЖЖЖ",  x "ЖЖЖЖЖЖЖЖ`)"});
    expect_error(parsed(R"({"a" 1})"), {"colon is missing"});
    expect_error(parsed("{/* a"), {"comment never ends"});
    expect_error(parsed("{a: 1}"), {"double quotes"});
    expect_error(parsed("{\"a\": 'b'}"), {"double quotes"});
    expect_error(parsed("{\"a\": [1"), {"ends too soon"});
    expect_error(parsed("{} {}"), {"after the end"});
    expect_error(parsed(" // only this\n"), {"no JSON"});
    expect_error(parsed(R"(["C:\games"])"), {"backslash"});
    expect_error(parsed("[\"caf\xE9\"]"), {"UTF-8"});
    expect_error(parsed(std::string_view("\xFF\xFE{\0}\0", 6)), {"UTF-8"});
    expect_error(parsed(std::string_view("{}\0{", 4)), {"UTF-8"});
}

TEST_CASE("items that follow each other without space are read as those with space are") {
    const auto told = [](const std::string& text) {
        const result<io::json_value> read = parsed(text);
        if (!read) return read.error().message.substr(read.error().message.rfind(": "));
        const io::json_value& first = read->items.front();
        return concat(on_one_line(*read), ' ', static_cast<int>(first.kind), ' ', decimal(first.number));
    };
    for (const std::string_view item : {R"("")", R"("a b")", R"("a\",")", "\"caf\xE9\"", "\"a\tb\"", "0", "12", "07",
                                        "-3", "1.5", "12345678901234567890", "true", "false", "truer", "null", ""}) {
        for (const std::string_view start : {"[", R"({"a":)", R"({"b":)", R"({"a")"}) {
            const std::string_view end = start == "[" ? R"("b"])" : R"("b":1})";
            CHECK(told(concat(start, item, ',', end)) == told(concat(start, item, ", ", end)));
        }
    }
    expect_error(parsed(R"(["a","b",])"), {"trailing comma"});
}

TEST_CASE("JSON past a limit is refused") {
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    CHECK(parsed(nested(io::deepest_json)));
    expect_error(parsed(nested(io::deepest_json + 1)), {"nested", "64"});
    const auto within = [](std::string_view text) {
        return io::parse_json(io::json_source::text(text, "f.json"), {1U << 20U, 3});
    };
    expect_error(within("{}" + std::string((1U << 20U) - 1, ' ')), {"f.json:1: ", "over 1 MiB"});
    CHECK(within("[0,0]"));
    expect_error(within("[0,0,0]"), {"over 3 values"});
}

TEST_CASE("the limits count each document by itself, and no comment, text or unread number as values") {
    constexpr std::array<std::string_view, 1> unread{"bulk"};
    const std::string six = R"({"a": ["]\\\",,", [ ], {}] /* }, **/ , "bulk" : [1, [-2, 3]] // ],)"
                            "\n}";
    const std::string twice = six + '\n' + six;
    const auto both = [&](io::json_limits most) -> fault {
        io::json_source source = io::json_source::text(twice, "f.json");
        for (int i = 0; i < 2; ++i) {
            if (const auto next = io::next_json(source, unread, most); !next) return next.error();
        }
        return {};
    };
    CHECK_FALSE(both({six.size() + 1, 6}));
    expect_error(both({six.size() + 1, 5}), {"f.json:1: ", "over 5 values"});
    expect_error(both({six.size(), 6}), {"f.json:3: ", "MiB"});
}

TEST_CASE("a document past a limit is refused long before its end, and one at the limit is not") {
    for (const auto& [item, values] : {std::pair{"0", 1}, {"[]", 1}, {"[[1]]", 3}, {R"({"a":"],","b":[1,2]})", 5}}) {
        std::string text = concat('[', item);
        for (int i = 1; i < 1000; ++i) text += concat(',', item);
        text += "] [1, 2]";
        const int count = 1 + 1000 * values;
        for (const io::json_limits most : {io::json_limits{text.size(), count - 1}, {text.size() - 10, count}}) {
            io::json_source source = io::json_source::text(text);
            expect_error(io::next_json(source, {}, most), {"the limit"});
            CHECK(source.bytes_read() < text.size() / 10);
        }
        io::json_source source = io::json_source::text(text);
        CHECK(io::next_json(source, {}, {text.size(), count}));
    }
}

TEST_CASE("a file is read in pieces, whatever the length of its documents") {
    const std::string path = "json_test_pieces.jsonl";
    const std::vector<std::size_t> lengths{1, 65'526, 0, 200'000, 7};
    std::FILE* file = std::fopen(path.c_str(), "wb");
    REQUIRE(file != nullptr);
    for (const std::size_t length : lengths) {
        const std::string text =
            concat(R"({"text":")", std::string(length, ']'), R"(","bulk":[)", std::string(length, '1'));
        std::fputs((text + "]}\n").c_str(), file);
    }
    std::fclose(file);
    std::vector<std::size_t> seen;
    {
        io::json_source source = io::json_source::file(path);
        while (const auto next = value_of(io::next_json(source, std::array<std::string_view, 1>{"bulk"}))) {
            seen.push_back(next->items[0].text.size() + next->items[1].items.size());
            CHECK(next->items[1].line == count_of(seen));
        }
    }
    std::remove(path.c_str());
    CHECK(seen == lengths);
}

TEST_CASE("documents are read one after another, however they are laid out") {
    io::json_source source = io::json_source::text("{\"a\":1}\r\n\r\n{\n\"a\":2\n}{\"a\":3} // done\n");
    std::string seen;
    while (const auto next = value_of(io::next_json(source))) seen += concat(next->items[0].text, '@', next->line, ' ');
    CHECK(seen == "1@1 2@3 3@5 ");
    io::json_source cut = io::json_source::text("{}\n{\"a\":");
    CHECK(value_of(io::next_json(cut)));
    expect_error(io::next_json(cut), {"line 2: ", "ends too soon"});
}

TEST_CASE("a list of numbers under an unread key is given as empty, and anything else there is read") {
    constexpr std::array<std::string_view, 1> unread{"bulk"};
    const auto read = [&](std::string_view text) {
        io::json_source source = io::json_source::text(text);
        return io::next_json(source, unread);
    };
    const auto value =
        *value_of(read("{\"a\":[{\"bulk\":[[1],\n[-2,\r\n3]\n]},{\"bulk\":[]}],\"bulk\":[4],\"c\":[5]}"));
    CHECK(on_one_line(value) == R"({"a":[{"bulk":[]},{"bulk":[]}],"bulk":[],"c":[5]})");
    CHECK(value.find("c")->line == 4);
    for (const std::string_view whole : {R"({"bulk":[[1],"]"]})", R"({"bulk":[1.5]})", R"({"bulk":{"b":[2]}})"})
        CHECK(on_one_line(*value_of(read(whole))) == whole);
    expect_error(read("{\"bulk\":[[1],\n[2}"), {"line 2: "});
    expect_error(read("{\"bulk\":[[1],[2"), {"ends too soon"});
}

TEST_CASE("a long name is cut between characters") { CHECK(io::shortened("日本語", 7) == "日本..."); }

TEST_CASE("whole numbers of every length are written whole") {
    const std::vector<std::vector<std::int16_t>> rows{{-32768, -32768}, {}, {0, 32767}};
    CHECK(io::json_writer{}.value(rows).take() == "[[-32768,-32768],[],[0,32767]]");
    for (std::int64_t number = -1100; number <= 1100; ++number)
        CHECK(io::json_writer{}.value(number).take() == std::to_string(number));
    CHECK(io::json_writer{}.value(std::vector{INT64_MIN, INT64_MAX}).take() ==
          concat('[', INT64_MIN, ',', INT64_MAX, ']'));
}

TEST_CASE("the writer places commas and keeps numbers whole") {
    io::json_writer out;
    out.begin_document("camp", "007")
        .member("big", ~std::uint64_t{0})
        .member("part", decimal(-0.25))
        .member("way", direction::east);
    out.member("none", std::optional<int>{})
        .member_if_any("empty", std::string())
        .data({"{\n}"})
        .member("cells", grid<std::int8_t>(2, 2, -1));
    out.objects("at", std::vector<point>{{1, 2}, {3, 4}}, [&](point at) { out.member("p", at); });
    CHECK(out.end_object().take() ==
          R"({"kind":"camp","format":1,"seed":"007","big":18446744073709551615,"part":-0.25,)"
          R"("way":"east","none":null,"data":{ },"cells":[[-1,-1],[-1,-1]],"at":[{"p":[1,2]},{"p":[3,4]}]})");
}

TEST_CASE("any number and any bytes are written as JSON that reads back") {
    stream source(1);
    for (int round = 0; round < 2000; ++round) {
        const auto number = std::bit_cast<double>(source() & ~(std::uint64_t{1} << 62U));
        CHECK(value_of(parsed(io::json_writer{}.value(number).take())).number == number);
        std::string bytes(source() % 6, ' ');
        for (char& byte : bytes) byte = static_cast<char>(source.below(256));
        const std::string back = value_of(parsed(io::json_writer{}.value(bytes).take())).text;
        CHECK((back == bytes || back.find(io::replacement_character) != std::string::npos));
    }
    const std::string valid("\0\x1F\"\\é日本🗝", 16);
    CHECK(value_of(parsed(io::json_writer{}.value(valid).take())).text == valid);
}

TEST_CASE("laid out JSON keeps short things on a line, and drawings in rows") {
    CHECK(io::detail::laid_out(value_of(parsed(R"({"a":{"b":[1,{"c":2}],"rows":["###","#.#","###"],"d":{}}})"))) == R"({
  "a": {
    "b": [1, {"c": 2}],
    "rows": [
      "###",
      "#.#",
      "###"
    ],
    "d": {}
  }
}
)");
}

} // namespace io_json_test
