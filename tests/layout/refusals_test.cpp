#include "layout/station.hpp"

#include <seedbed/layout/detail/planarity.hpp>
#include <seedbed/random/shuffle.hpp>

namespace layout_refusals_test {

using namespace station;

template <class Change> void refused(std::initializer_list<std::string_view> words, Change change) {
    layout::content all = with(loops());
    change(all);
    testing::expect_error(layout::make(all), words);
}

TEST_CASE("an unknown glyph is shown whole, though one of its bytes looks like a stretch") {
    refused({"row 2, column 2", "unknown glyph '\xC2\xA5'"},
            [](layout::content& all) { all.templates[0].rows[1] = "%\xC2\xA5....%"; });
}

TEST_CASE("a graph that cannot be laid out is refused, with its rooms") {
    refused({"graphs[\"deck plan\"]", "not connected", "\"r8\", \"r9\""},
            [](layout::content& all) { all.graphs[0].passages[9] = {"r9", "r8"}; });
    refused({"not planar", R"("r0", "r1", "r2", "r3", "r4", "r5" cannot)"}, [](layout::content& all) {
        all.graphs = {
            graph_of(8, {{0, 3}, {0, 4}, {0, 5}, {1, 3}, {1, 4}, {1, 5}, {2, 3}, {2, 4}, {2, 6}, {6, 5}, {6, 7}})};
    });
    refused({"\"r1\" has 3 passages", "doors for more than 2"},
            [](layout::content& all) { all.graphs[0].rooms[1].tag = "tube"; });
    refused({"close the loop", "\"r1\"", "\"r2\"", "\"r3\"", "draw"}, [](layout::content& all) {
        all.graphs = {graph_of(5, {{0, 1}, {1, 2}, {2, 3}, {3, 1}, {3, 4}})};
        all.templates = {{"cell", {"cabin"}, {"##+##", "#...#", "+...+", "#...#", "##+##"}}};
    });
    refused({"no door of the room \"r0\"", "\"r1\"", "\"tube\""}, [](layout::content& all) {
        all.graphs = {row_of(2, "tube")};
        all.templates[0].rows = {"#++#", "#..#", "####"};
        for (int i = 1; i < 4; ++i) all.templates[i].weight = 0;
    });
    refused({"at least 200 tiles", "max_width"}, [](layout::content& all) { all.max_width = all.max_height = 13; });
    refused({"\"r0\"", "pin, 100,0", "max_width"}, [](layout::content& all) {
        all.max_width = 80;
        all.graphs[0].rooms[0].x = 100;
        all.graphs[0].rooms[0].y = 0;
    });
    refused({"\"r1\" has 2 passages in", "entrances"}, [](layout::content& all) {
        all.graphs = {graph_of(3, {{0, 1}, {2, 1}})};
        all.marks = {{.name = "i", .use = layout::edge_use::door, .way = layout::door_way::entrance},
                     {.name = "x", .use = layout::edge_use::door, .way = layout::door_way::exit}};
        all.templates = {{"airlock", {"cabin"}, {"###", "i.x", "###"}}};
    });
}

TEST_CASE("a graph that cannot be won is refused") {
    refused({"deck plan", "unwinnable"}, [](layout::content& all) {
        all.graphs[0].passages[9].kind = layout::barrier::lock;
        all.graphs[0].passages[9].key = "r8";
    });
    refused({"deck plan", "losable", R"(passage from "r2" to "r7")"},
            [](layout::content& all) { all.graphs[0].passages[8].kind = layout::barrier::valve; });
    refused({"one start and one goal"}, [](layout::content& all) { all.graphs[0].rooms[9].role = ""; });
}

TEST_CASE("counts that cannot be met are refused") {
    refused({"\"bent\"", "min_count of 11", "only 10"}, [](layout::content& all) { all.templates[3].min_count = 11; });
    refused({"\"cabin\"", "\"r4\"", "allow repeats"},
            [](layout::content& all) { all.repeats = layout::repeats::never; });
    refused({"templates[\"tube\"]", "no graph asks"}, [](layout::content& all) { all.templates[4].min_count = 1; });
    refused({"templates[\"small\"].max_count"}, [](layout::content& all) {
        all.templates[0].min_count = 2;
        all.templates[0].max_count = 1;
    });
}

TEST_CASE("slips in content are refused, with their place") {
    using layout::content;
    refused({"\"r2\"", "\"cabim\"", "cabin"}, [](content& all) { all.graphs[0].rooms[2].tag = "cabim"; });
    refused({"passages[3].to", "\"r44\""}, [](content& all) { all.graphs[0].passages[3].to = "r44"; });
    refused({"\"r3\" to \"r3\"", "itself"}, [](content& all) { all.graphs[0].passages[3].to = "r3"; });
    refused({"passages[0]", "\"key\""}, [](content& all) { all.graphs[0].passages[0].kind = layout::barrier::lock; });
    refused({"rooms[\"r0\"]", "both x and y"}, [](content& all) { all.graphs[0].rooms[0].x = 1; });
    refused({"templates[\"small\"]", "no door"}, [](content& all) { all.templates[0].rows = {"###", "#.#", "###"}; });
    refused({"templates[\"small\"]", "row 2", "'Z'"},
            [](content& all) { all.templates[0].rows = {"#+#", "#Z#", "###"}; });
    refused({"templates[\"small\"]", "shorter than a doorway"}, [](content& all) {
        all.door_width = 6;
        all.templates.resize(3);
    });
    refused({"templates[\"small\"]", "cannot get to all", "2,4"}, [](content& all) {
        all.templates[0].rows = {"##+##", "#...#", "#.*.#", "##G##", "##L##", "#####"};
        all.marks = {{.name = "G", .role = entity_role::gate},
                     {.name = "L", .role = entity_role::lever},
                     {.name = "*", .focus = true}};
    });
    refused({"tile_roles.floor", "\"dek\""}, [](content& all) { all.tile_roles.floor = "dek"; });
    refused({"layout.graph", "\"deck\""}, [](content& all) { all.graph = "deck"; });
    refused({"templates[\"small\"]", "no switch", "\"hidden\""}, [](content& all) {
        all.templates[0].rows = {"#+#", "#.#", "#G#", "###"};
        all.marks = {{.name = "G", .role = entity_role::gate, .id = "hidden"}};
    });
    refused({"rules[\"stall\"]", "\"shop\""}, [](content& all) {
        all.rules = {{"stall", "a:cabin => a -path> s:shop"}};
        all.graphs[0].rewrite = "stall";
    });
}

TEST_CASE("the planarity test passes parts of triangulations, and finds a Kuratowski graph in what has more") {
    using layout::detail::node_pair;
    for (int number = 0; number < 300; ++number) {
        stream source{seed(number)};
        const int nodes = source.between(5, 24);
        vector_of<int> names(nodes);
        for (int i = 0; i < nodes; ++i) names[i] = i;
        shuffle(names, source);
        vector_of<array_of<int, 3>> faces(2, {{names[0], names[1], names[2]}});
        vector_of<node_pair> edges{{names[0], names[1]}, {names[1], names[2]}, {names[2], names[0]}};
        for (int i = 3; i < nodes; ++i) {
            const int face = source.below(count_of(faces));
            const array_of<int, 3> old = faces[face];
            for (const int corner : old) edges.emplace_back(corner, names[i]);
            faces[face][0] = names[i];
            faces.insert(faces.end(), {{{old[0], names[i], old[2]}}, {{old[0], old[1], names[i]}}});
        }
        const vector_of<node_pair> some = sample(edges, edges.size() - source.below(edges.size() / 2), source);
        CHECK(layout::detail::crossing_edges(nodes, some).empty());
        const auto has = [&](int a, int b) {
            return is_listed(edges, node_pair{a, b}) || is_listed(edges, node_pair{b, a});
        };
        node_pair extra{0, 0};
        while (extra.first == extra.second || has(extra.first, extra.second))
            extra = {extra.second, source.below(nodes)};
        edges.push_back(extra);
        vector_of<int> degrees(nodes);
        for (const auto& [a, b] : layout::detail::crossing_edges(nodes, edges)) {
            ++degrees[a];
            ++degrees[b];
        }
        std::erase_if(degrees, [](int degree) { return degree == 0 || degree == 2; });
        CHECK((degrees == vector_of<int>(5, 4) || degrees == vector_of<int>(6, 3)));
    }
}

} // namespace layout_refusals_test
