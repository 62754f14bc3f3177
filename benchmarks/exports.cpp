// Each format that a dungeon is written in, and the readers of levels and content.

#include "../examples/cli/png.hpp"
#include "harness/harness.hpp"

#include <seedbed/draw/level_picture.hpp>
#include <seedbed/dungeon.hpp>
#include <seedbed/io/content.hpp>
#include <seedbed/io/level_dot.hpp>
#include <seedbed/io/level_json.hpp>
#include <seedbed/io/level_reader.hpp>
#include <seedbed/io/level_text.hpp>
#include <seedbed/io/svg.hpp>
#include <seedbed/io/tiled/level.hpp>
#include <seedbed/io/tiled/reader.hpp>
#include <seedbed/io/tiled/tmj.hpp>
#include <seedbed/io/tiled/tmx.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace exports_timings {

using namespace seedbed;

/// Times `use(prepare(dungeon))` over some dungeons with `side` by `side` rooms. Only `use` is timed.
template <class Prepare, class Use> bench::work on_dungeons(int side, Prepare prepare, Use use) {
    return [=](benchmark::State& state) {
        dungeon::content content;
        content.columns = content.rows = side;
        const dungeon::generator generator = *dungeon::make(content);
        std::vector<decltype(prepare(level{}))> inputs;
        for (int number = 1; number <= 16; ++number) inputs.push_back(prepare(*generator.run(number)));
        std::size_t next = 0;
        for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(use(inputs[next++ % inputs.size()]));
    };
}

template <class Write> bench::work writing(Write write, int side = 5) {
    return on_dungeons(side, [](level map) { return map; }, write);
}

std::string as_json(const level& map) { return io::to_json(map, "dungeon", "1"); }
std::string as_svg(const level& map) { return io::to_svg(draw::level_picture(map)); }

result<level> from_json(const std::string& text) {
    return io::read_level(*io::parse_json(io::json_source::text(text)), io::view::top_down);
}

io::tiled::map as_tiled(const level& map) { return io::tiled::level_map(map, "dungeon", "1"); }
std::string as_tmj(const level& map) { return to_tmj(as_tiled(map)); }
result<std::string> tileset_of(const io::tiled::map& map) { return cli::to_png(map.sheet); }

result<io::tiled::edited_level> from_tmj(const std::string& text) {
    return io::tiled::read_tmj(*io::parse_json(io::json_source::text(text)));
}

void time_content(benchmark::State& state) {
    const std::string file = *io::content_to_json("dungeon", dungeon::content{});
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(io::read_content<dungeon::content>("dungeon", file));
}

const bench::entry json{"export/json", writing(as_json)};
const bench::entry json_large{"export/json/16x16", writing(as_json, 16)};
const bench::entry ascii{"export/ascii", writing([](const level& map) { return io::to_text(map); })};
const bench::entry colored{"export/ascii/colored", writing([](const level& map) { return io::to_text(map, true); })};
const bench::entry dot{"export/dot", writing(io::to_dot)};
const bench::entry svg{"export/svg", writing(as_svg)};
const bench::entry svg_large{"export/svg/16x16", writing(as_svg, 16)};
const bench::entry png{"export/png", writing([](const level& map) { return cli::to_png(draw::level_picture(map)); })};
const bench::entry tmj{"export/tmj", writing(as_tmj)};
const bench::entry tmj_large{"export/tmj/16x16", writing(as_tmj, 16)};
const bench::entry tmx{"export/tmx", writing([](const level& map) { return to_tmx(as_tiled(map)); })};
const bench::entry tileset{"export/tileset", on_dungeons(5, as_tiled, tileset_of)};
const bench::entry read_tmj{"read/tmj", on_dungeons(5, as_tmj, from_tmj)};
const bench::entry read_tmj_large{"read/tmj/16x16", on_dungeons(16, as_tmj, from_tmj)};
const bench::entry read_level{"read/level", on_dungeons(5, as_json, from_json)};
const bench::entry read_content{"read/content", time_content};

} // namespace exports_timings
