// What the generators leave out of the tools and parts. Rooms, loot tables and spawn tables are pinned through them.

#include "series.hpp"

#include <seedbed/geometry.hpp>
#include <seedbed/grammar.hpp>
#include <seedbed/noise.hpp>
#include <seedbed/pipeline.hpp>
#include <seedbed/random.hpp>
#include <seedbed/spawn/director.hpp>
#include <seedbed/sweep/run.hpp>
#include <seedbed/verify.hpp>

#include <bit>

namespace seeds {
namespace {

using namespace seedbed;

void draws(const root_seed& from, record& out) {
    stream source(from.value());
    out.add(seed_code(source));
    out.add(source.below(1000));
    out.add(source.between(std::int64_t{-4'000'000'000'000'000'000}, 4'000'000'000'000'000'000));
    out.add(source.chance(0.3) ? "yes" : "no");
    out.add(source.bell(-2.5, 100.1));
    out.add(value_of(dice::parse("3d6 - 1d20 + 2")).roll(source));
    out.add_all(sample<int>({1, 2, 3, 4, 5, 6, 7, 8, 9}, 4, source));
    shuffle_bag<int> bag({1, 2, 3, 4}, from.value());
    for (int i = 0; i < 12; ++i) out.add(bag.next());
}

void addresses(const root_seed& from, record& out) {
    out.add(from.value().child("caf\xC3\xA9 noir").child(-7, std::int64_t{1} << 40).text());
    out.add(value_of(share("noise", noise::settings{.period = 0.1 + 7}, concat("\xC3\x9F ", from.text()))));
}

void picks(const root_seed& from, record& out) {
    static const auto coins =
        value_of(weighted<int>::make({{"copper", 1, 10}, {"\xC3\xB6re", 2, 3}, {"gold", 3, 0.7}}));
    static const auto table = value_of(alias_table::make({0.1, 7, 0, 2.25, 1}));
    static const auto names =
        value_of(namer::make({name_list_of("town", "{Tree}ford|{Tree} Cross"), name_list_of("tree", "ash|elm|yew")}));
    out.add(names.name(value_of(names.find("town")), from.value()));
    stream source(from.value());
    for (int i = 0; i < 50; ++i) {
        out.add(coins.pick(from.value().child(i)));
        out.add(table.pick(source));
    }
}

void retries(const root_seed& from, record& out) {
    const auto digit = [](int before, seed own) { return before * 10 + stream(own).below(10); };
    const auto digits = pipeline<int>{}
                            .then("first", digit, {.attempts = 99})
                            .then("second", digit, {.attempts = 2})
                            .expect("a multiple of 7", [](int number) { return number % 7 == 0; })
                            .then("third", digit);
    out.add(value_of(digits.run(1, from)));
    out.add(value_of(digits.run(1, from, {.reroll = {{"third", 4}}})));
}

void missions(const root_seed& from, record& out) {
    static const auto book = value_of(grammar::rulebook<grammar::plain>::make({
        .rules = {{"lengthen", "a -e:next> b => remove e, a -next> t:task -next> b"},
                  {"fill", "t:task => (3) t:fight | t:lock <opens- k:key"}},
        .recipes = {{"mission", "lengthen*3..30 fill*"}},
    }));
    graph<grammar::plain, grammar::plain> mission;
    const int start = mission.add_node({"start"});
    mission.add_edge(start, mission.add_node({"end"}), {"next"});
    context run;
    mission = value_of(grammar::rewrite{book, "mission"}(mission, from.value(), run));
    for (int id = 0; id < mission.edge_ids(); ++id) {
        if (!mission.has_edge(id)) continue;
        out.add(concat(mission.from(id), '>', mission.node(mission.to(id)).label.text()));
    }
}

/// A field, with every instruction set that this CPU has, and a volume if there is one of that kind.
series noise_series(std::string title, const noise::settings& shape) {
    return {std::move(title), 100, [shape](const root_seed& from, record& out) {
                const auto x = static_cast<std::int64_t>(from.value().bits()) >> 20;
                const noise::field plane = value_of(noise::field::make(shape, from.value()));
                for (const double y : {-0.3, 7.7, 1e9}) out.add(plane.at<std::uint16_t>(x, y));
                out.add(std::bit_cast<std::int64_t>(plane.at<double>(x, 3)));
                std::vector<float> samples(std::size_t{70} * 5);
                using enum noise::instruction_set;
                for (const noise::instruction_set set : {baseline, avx2, avx512}) {
                    if (const fault wrong = plane.limited_to(set).fill({x, -2, 70, 5}, samples)) give_up(wrong->text());
                    for (const float each : samples) out.add(std::bit_cast<std::int32_t>(each));
                }
                if (shape.noise == noise::basis::cellular) return;
                const noise::volume space = value_of(noise::volume::make(shape, from.value()));
                std::vector<std::uint8_t> bytes(std::size_t{9} * 4 * 3);
                if (const fault wrong = space.fill({-4, x, -1, 9, 4, 3}, bytes)) give_up(wrong->text());
                out.add_all(bytes);
                out.add(space.at<std::uint32_t>(0.5, x, -9));
            }};
}

/// Points as a game has them, in floats. They lie on a coarse grid, so many share a line, a circle or a place.
void triangles(const root_seed& from, record& out) {
    struct vec2 {
        float x, y;
    };
    constexpr float tenths[] = {0, 0.1F, 0.2F, 0.3F, 0.4F, 0.5F, 0.6F, 0.7F};
    stream source(from.value());
    std::vector<vec2> points(40);
    for (vec2& each : points) {
        each.x = one_of(tenths, source);
        each.y = one_of(tenths, source);
    }
    const auto mesh = value_of(geometry::triangulation::make(0.7, 0.9, points));
    out.add_all(mesh.hull());
    for (const auto& corners : mesh.triangles()) out.add_all(corners);
    const geometry::diagram cells(mesh);
    for (int cell = 0; cell < cells.cell_count(); ++cell) {
        for (const vec2 corner : cells.polygon<vec2>(cell)) out.add(std::bit_cast<std::int32_t>(corner.y));
    }
}

/// Equal costs everywhere, so that ties decide.
void regions(const root_seed& from, record& out) {
    const geometry::lattice box = value_of(geometry::lattice::make(15, 10));
    const std::vector<point> sites = value_of(geometry::jittered_points(box, 60, from.value()));
    const geometry::cell_map<int> map(value_of(geometry::diagram::make(box, sites)));
    out.add_all(map.least_cost(0, [](geometry::side) { return 1; }).path_to(59));
    out.add_all(map.grow_regions({3, 30, 57}, from.value()));
}

/// A small level of random walls and fixtures. Every verdict comes up.
void verdicts(const root_seed& from, record& out) {
    using enum entity_role;
    stream source(from.value());
    grid<std::uint8_t> open(9, 5);
    for (std::uint8_t& tile : open.tiles()) tile = source.chance(2, 3) ? 1 : 0;
    vector_of<int> places(open.tiles().size());
    for (int i = 0; i < count_of(places); ++i) places[i] = i;
    seedbed::shuffle(places, source);
    std::vector<entity> things;
    for (const entity_role role : {start, goal, key, key, door, door, door, valve, valve, secret, lever, gate}) {
        entity made{.role = role, .at = open.point_at(places[things.size()]), .id = "brass"};
        made.facing = one_of(directions, source);
        made.consumes = source.coin();
        if (role == door) made.needs = {"brass"};
        open[made.at] = 1;
        things.push_back(made);
    }
    const verify::trip trip = source.coin() ? verify::trip::round : verify::trip::one_way;
    const auto found = value_of(verify::judge(open, [](std::uint8_t tile) { return tile != 0; }, things, trip));
    out.add(name_of(found.verdict));
    out.add_all(found.path);
    out.add_all(found.flips);
}

/// The same from the side.
void jumps(const root_seed& from, record& out) {
    using enum tile_physics;
    constexpr tile_physics kinds[] = {open, open, open, open, open, open, open, solid, solid, ladder, platform, hazard};
    stream source(from.value());
    grid<tile_physics> tiles(70, 9);
    for (tile_physics& tile : tiles.tiles()) tile = one_of(kinds, source);
    const std::vector<entity> ends{{entity_role::start, {58, 2}}, {entity_role::goal, {66, 6}}};
    for (const entity& each : ends) tiles[each.at] = ladder;
    const auto found = value_of(verify::judge(tiles, [](tile_physics tile) { return tile; }, ends, hero_moves{}));
    out.add(name_of(found.verdict));
    out.add_all(found.path);
}

void director(const root_seed& from, record& out) {
    static const auto table = value_of(spawn::spawn_table<spawn::enemy>::make(
        {{.name = "rat"}, {.name = "wolf", .cost = 4}, {.name = "ogre", .cost = 17}}));
    const spawn::pacing pace{.income = 0.7, .ramp = 90, .min_wait = 5, .max_wait = 40, .max_alive = 25};
    auto spawner = value_of(spawn::director<spawn::enemy>::make(table, pace, from));
    for (int tick = 0; tick < 300; ++tick) {
        const auto wave = value_of(spawner.tick());
        for (const auto& group : wave.spawns) {
            out.add(concat(tick, ':', group.count, group.enemy.name));
            spawner.died(group.enemy.name);
        }
    }
}

/// Shards from different machines are merged, so their histograms must agree. These seeds lie beyond 32 bits.
void histograms(const root_seed& from, record& out) {
    const auto bell = [](int deviation, seed own) { return stream(own).bell(-40, deviation); };
    static const sweep::subject bells =
        sweep::subject_of(generator(900, pipeline<int>{}.then("bell", bell)),
                          {{"value", [](const int& value) -> std::int64_t { return value; }}});
    const std::uint64_t first = from.value().bits() >> 20;
    const sweep::histogram values = value_of(sweep::run(bells, {first, first + 40})).metrics.front().values;
    out.add(concat(values.lowest.value, " at ", values.lowest.seed, ", bins of ", values.bin_width()));
    for (const std::uint64_t count : values.bins) out.add(static_cast<std::int64_t>(count));
}

} // namespace

std::vector<catalog> part_catalogs() {
    using enum noise::basis;
    return {
        {"random",
         {{"draws, dice and shuffles", 500, draws},
          {"child seeds and share codes", 200, addresses},
          {"names and weighted picks", 200, picks}}},
        {"pipeline", {{"retries and rerolls", 200, retries}}},
        {"grammar", {{"missions", 200, missions}}},
        {"noise",
         {noise_series("perlin", {}),
          noise_series("perlin, long and ridged", {.period = 777.7, .lacunarity = 2.3, .gain = 0.61, .ridged = true}),
          noise_series("perlin, warped and tiled", {.period = 20, .octaves = 2, .warp = 6, .repeat_x = 50}),
          noise_series("simplex", {.noise = simplex, .period = 300}),
          noise_series("simplex, warped", {.noise = simplex, .period = 9.5, .octaves = 2, .warp = 3}),
          noise_series("cellular", {.noise = cellular, .period = 200, .octaves = 2}),
          noise_series("cellular borders", {.noise = cellular, .octaves = 1, .measure = noise::cell_measure::border}),
          noise_series("cellular tones", {.noise = cellular, .octaves = 2, .measure = noise::cell_measure::tone})}},
        {"geometry", {{"triangles and cells of awkward floats", 200, triangles}, {"paths and regions", 200, regions}}},
        {"verify", {{"random levels from above", 500, verdicts}, {"random levels from the side", 200, jumps}}},
        {"spawn", {{"a director's first 300 ticks", 100, director}}},
        {"sweep", {{"histograms", 100, histograms}}},
    };
}

} // namespace seeds
