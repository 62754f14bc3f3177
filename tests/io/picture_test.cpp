#include "support/testing.hpp"

#include <seedbed/io/dot.hpp>
#include <seedbed/io/svg.hpp>
#include <seedbed/io/terminal.hpp>

#include <string>

namespace io_picture_test {

using namespace seedbed;

namespace {

/// The SVG of a picture, without its first and last line.
std::string svg_body(const draw::picture& whole) {
    const std::string svg = io::to_svg(whole);
    const std::size_t from = svg.find('\n') + 1;
    return svg.substr(from, svg.rfind("</svg>") - from);
}

} // namespace

TEST_CASE("a path is written in relative steps, with its style") {
    draw::picture whole{.width = 10, .height = 10};
    whole.add(draw::path{}.polygon({{1, 1}, {3.5, 1}, {3.5, 0.954}}).move_to({2, 2}).curve_to({2, 3}, {1, 3}, {4, 4}),
              {.stroke = draw::faded(draw::rgb(0x0a0b0c), 0.5), .width = 2, .dashes = {0, 1.5}, .even_odd = true});
    CHECK(svg_body(whole) ==
          R"(<path fill="none" fill-rule="evenodd" stroke="#0a0b0c" stroke-opacity=".5" stroke-width="2" )"
          R"(stroke-dasharray="0 1.5" d="m1 1l2.5 0l0-.05zm1 1c0 1-1 1 2 2"/>)"
          "\n");
}

TEST_CASE("an image is runs of each colour") {
    draw::picture whole{.width = 10, .height = 10};
    grid<draw::color> pixels(3, 2, draw::rgb(0xff0000));
    pixels[{1, 1}] = {};
    whole.add_image({{1, 2}, {6, 4}, pixels});
    CHECK(svg_body(whole).find("matrix(2 0 0 2 1 2)") != std::string::npos);
    CHECK(svg_body(whole).find(R"(<path stroke="#ff0000" d="M0 0.5h3M0 1.5h1M2 1.5h1"/>)") != std::string::npos);
}

TEST_CASE("a clip ends at the next one, or with the picture") {
    draw::picture whole;
    whole.clip_to(draw::path{}.box({0, 0}, {1, 1}));
    whole.clip_to(draw::path{}.box({0, 0}, {1, 1}));
    const std::string body = svg_body(whole);
    const std::vector<std::string_view> lines = split(body, '\n');
    REQUIRE(lines.size() == 7);
    CHECK(lines[2] == "</g>");
    CHECK(lines[5] == "</g>");
    CHECK(lines[1] != lines[4]);
    CHECK(lines[1].find(split(lines[0], '"')[1]) != std::string::npos);
}

TEST_CASE("anyone's text stays text in every format") {
    const std::string name = "<a href=\"x\">&é\\N\x1B[2J\xFF\n";
    draw::picture whole{.title = name};
    CHECK(svg_body(whole) == "<title>&lt;a href=&quot;x&quot;&gt;&amp;é\\N\uFFFD[2J\uFFFD </title>\n");
    CHECK(io::dot_quoted(name) == "\"<a href=\\\"x\\\">&amp;é\\\\N\uFFFD[2J\uFFFD\\n\"");
    CHECK(io::text_writer(true).line(name).take() == "<a href=\"x\">&é\\N\uFFFD[2J\uFFFD \n");
}

TEST_CASE("a terminal's style is set only when it changes, and ends with the line") {
    const io::text_style red{.fill = draw::rgb(0xff0000)};
    CHECK(io::text_writer(true).add("a", red).add("b", red).end_line().take() == "\x1B[0;38;5;196mab\x1B[0m\n");
    CHECK(io::text_writer(false).line("a", red).take() == "a\n");
}

} // namespace io_picture_test
