#pragma once

// A space station that shares no name with the built-in content, and a check of a layout against its drawings.

#include "support/testing.hpp"

#include <seedbed/core/lookup.hpp>
#include <seedbed/layout.hpp>
#include <seedbed/verify/prove.hpp>

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace station {

using namespace seedbed;
using testing::value_of;
using rows = std::vector<std::string>;
using spot = std::pair<int, int>;

/// A room that takes a door anywhere.
inline rows cabin(int width, int height) {
    const auto inner = static_cast<std::size_t>(width - 2);
    rows drawn(static_cast<std::size_t>(height), '%' + std::string(inner, '.') + '%');
    drawn.front() = drawn.back() = std::string(inner + 2, '%');
    return drawn;
}

inline layout::content parts() {
    layout::content all = layout::empty_content();
    all.tiles = {{.name = "space", .glyph = "_"},
                 {.name = "hull", .glyph = "X"},
                 {.name = "deck", .glyph = "o", .walk = true, .physics = tile_physics::open},
                 {.name = "grate", .glyph = "=", .walk = true, .physics = tile_physics::platform},
                 {.name = "rungs", .glyph = "H", .walk = true, .physics = tile_physics::ladder},
                 {.name = "glass", .glyph = "G"}};
    all.tile_roles = {"space", "hull", "deck", "grate", "glass"};
    all.kinds = {"pod", "core", "airlock", "vent", "dent"};
    all.locks = {{.name = "bulkhead", .key = "card"}, {.name = "shutter", .type = mission::lock_type::lever}};
    all.key_names = {"alpha", "beta"};
    all.templates = {
        {"small", {"cabin"}, cabin(7, 7)},
        {"long", {"cabin"}, cabin(7, 11)},
        {"large", {"cabin"}, cabin(11, 11)},
        {"bent", {"cabin"}, {"#%%%#    ", "%...%    ", "%...#####", "%.......+", "%.......#", "##%%%%###"}},
        {"tube", {"tube"}, {"#####", "+...+", "#####"}},
        {"stub", {"tube"}, {"###", "+.+", "###"}},
        {"elbow", {"tube"}, {"####", "+..#", "##.#", " #+#"}}};
    return all;
}

/// Rooms "r0", "r1"... The first is the start and the last the goal.
inline layout::room_graph graph_of(int count, const std::vector<spot>& passages, const std::string& via = {}) {
    layout::room_graph made{"deck plan"};
    for (int i = 0; i < count; ++i) made.rooms.push_back({concat('r', i), "cabin"});
    made.rooms.front().role = "start";
    made.rooms.back().role = "goal";
    for (const auto& [from, to] : passages) {
        made.passages.push_back({concat('r', from), concat('r', to)});
        if (!via.empty()) made.passages.back().via = via;
    }
    return made;
}

inline layout::room_graph row_of(int count, const std::string& via = {}) {
    std::vector<spot> passages;
    for (int i = 1; i < count; ++i) passages.emplace_back(i - 1, i);
    return graph_of(count, passages, via);
}

/// Two loops that share a passage, and some branches.
inline layout::room_graph loops(const std::string& via = {}) {
    return graph_of(10, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 1}, {3, 5}, {5, 6}, {6, 4}, {2, 7}, {6, 8}, {8, 9}}, via);
}

inline layout::content with(layout::room_graph graph) {
    layout::content all = parts();
    all.graphs = {std::move(graph)};
    return all;
}

/// The glyphs of a placement by their tiles, worked out from its template's rows alone.
inline std::map<spot, char> glyphs_of(const layout::content& all, const layout::placement& placed) {
    std::map<spot, char> glyphs;
    for (const point at : placed.dug)
        for_each_point({at.x - 1, at.y - 1, 3, 3}, [&](point p) { glyphs[{p.x, p.y}] = '%'; });
    for (const point at : placed.dug) glyphs[{at.x, at.y}] = '.';
    if (placed.name.empty()) return glyphs;
    const layout::room_template& source = all.templates[index_named(all.templates, placed.name)];
    CHECK((source.rotate || placed.turns == 0));
    CHECK((source.mirror.value_or(source.rotate) || !placed.mirrored));
    for_each_point({0, 0, count_of(source.rows[0]), count_of(source.rows)}, [&](point at) {
        const char glyph = source.rows[at.y].begin()[at.x];
        point size{count_of(source.rows[0]), count_of(source.rows)};
        if (placed.mirrored) at.x = size.x - 1 - at.x;
        for (int turn = 0; turn < placed.turns; ++turn, size = {size.y, size.x}) at = {size.y - 1 - at.y, at.x};
        if (glyph != ' ') glyphs[{placed.bounds.x + at.x, placed.bounds.y + at.y}] = glyph;
    });
    return glyphs;
}

/// Rooms share only walls, doorways are doors of both, the tiles are the drawings, and the level is safe.
inline void check_drawings(const layout::content& all, const layout::map& made, std::string_view doors = "+%") {
    const auto is_door = [&](char glyph) { return doors.find(glyph) != std::string_view::npos; };
    vector_of<std::map<spot, char>> drawn;
    std::map<spot, char> whole;
    int faults = 0;
    for (const layout::placement& each : made.placements) {
        for (const auto& [at, glyph] : drawn.emplace_back(glyphs_of(all, each))) {
            const auto [old, is_new] = whole.emplace(at, is_door(glyph) ? '#' : glyph);
            faults += int{!is_new && (old->second != '#' || (glyph != '#' && !is_door(glyph)))};
            if (glyph == '.' && each.passage < 0)
                faults += int{made.room_of[{at.first, at.second}] != count_of(drawn) - 1};
        }
    }
    for (const layout::doorway& way : made.doorways) {
        for_each_point(way.area, [&](point at) {
            faults += int{!is_door(drawn[way.a][{at.x, at.y}]) || !is_door(drawn[way.b][{at.x, at.y}])};
            faults += int{std::exchange(whole[{at.x, at.y}], '+') != '#'};
        });
    }
    for_each_point(made.tiles.bounds(), [&](point at) {
        const auto found = whole.find({at.x, at.y});
        const char glyph = found == whole.end() ? ' ' : found->second;
        if (glyph == '.' || glyph == '#' || glyph == ' ') faults += int{made.kind_at(at).walk != (glyph == '.')};
        faults += int{(made.room_of[at] < 0) != (glyph == ' ')};
    });
    CHECK(faults == 0);
    CHECK(value_of(verify::judge(made)).verdict == verify::verdict::safe);
}

/// The placements are the graph's rooms and corridors, and the doorways its passages.
inline void check_graph(const layout::content& all, const layout::map& made) {
    const layout::room_graph& graph = all.graphs[index_named(all.graphs, made.graph_name)];
    const auto has_tag = [&](const layout::placement& placed, const std::string& tag) {
        return is_listed(all.templates[index_named(all.templates, placed.name)].tags, tag);
    };
    std::multiset<std::pair<std::string, std::string>> wanted;
    std::multiset<std::pair<std::string, std::string>> found;
    for (int i = 0; i < count_of(graph.passages); ++i) {
        const layout::graph_passage& way = graph.passages[i];
        if (way.via || way.dig) wanted.emplace(way.from, concat(i));
        wanted.emplace(way.via || way.dig ? concat(i) : way.from, way.to);
    }
    const auto name = [&](int i) {
        return made.placements[i].room + (made.placements[i].passage < 0 ? "" : concat(made.placements[i].passage));
    };
    for (const layout::doorway& way : made.doorways) found.emplace(name(way.a), name(way.b));
    CHECK(found == wanted);
    for (const layout::placement& each : made.placements) {
        if (each.passage < 0) CHECK(has_tag(each, graph.rooms[index_named(graph.rooms, each.room)].tag));
        else if (const auto& via = graph.passages[each.passage].via) CHECK(has_tag(each, *via));
        else CHECK(!each.dug.empty());
    }
}

/// Calls `more(map)` for some seeds' layouts, after the checks above.
template <class More>
void for_layouts(const layout::content& all, int seeds, More more, std::string_view doors = "+%") {
    const layout::generator maker = value_of(layout::make(all));
    for (int number = 1; number <= seeds; ++number) {
        INFO("seed " << number);
        const layout::map made = value_of(maker.run(number));
        const layout::room_graph& graph = all.graphs[index_named(all.graphs, made.graph_name)];
        check_drawings(all, made, doors);
        if (!graph.cyclic && graph.rewrite.empty()) check_graph(all, made);
        more(made);
    }
}

inline void check_layouts(const layout::content& all, int seeds) {
    for_layouts(all, seeds, [](const layout::map&) {});
}

inline int count(const layout::map& made, entity_role role) {
    return static_cast<int>(sum_over(made.entities, [&](const entity& each) { return each.role == role; }));
}

} // namespace station
