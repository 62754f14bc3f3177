#include "support/rows.hpp"

#include <seedbed/registry/layers.hpp>

namespace layers_adapter_test {

using namespace seedbed;
using registry::format;
using testing::expect_error;
using testing::output_of;
using testing::value_of;

namespace {

constexpr std::string_view one_room =
    R"({"layers": {"name": "A <b> & \"c\"", "start_room": "Gate", "end_room": "Throne",
    "enemy_types": ["Bat"], "reward_types": [{"name": "Gold", "data": 7}], "merchant_wares": [], "merchant_chance": 0,
    "depth": 1, "max_rooms_per_depth": 1, "max_enemies_per_encounter": 1}})";

std::string one_room_as(format as) { return output_of(registry::layers_row(), one_room, as); }

/// The document of `one_room`, with some text replaced.
io::json_value edited_document(std::string_view old_text, std::string_view new_text) {
    std::string text = one_room_as(format::json);
    REQUIRE(text.find(old_text) != std::string::npos);
    text.replace(text.find(old_text), old_text.size(), new_text);
    return value_of(io::parse_json(io::json_source::text(text)));
}

std::string verdict_after(std::string_view old_text, std::string_view new_text) {
    const auto found =
        value_of(registry::layers_row().check(edited_document(old_text, new_text), "map.json", {})).at(0);
    return concat(found.verdict, ' ', joined(found.faults, "; "));
}

} // namespace

TEST_CASE("a layered map is written in every format, and its names stay text") {
    CHECK(one_room_as(format::json) ==
          R"({"kind":"layers","format":1,"seed":"1","name":"A <b> & \"c\"","nodes":[)"
          R"({"role":"start","depth":0,"column":0,"enemies":[],"event":null},)"
          R"({"role":"encounter","depth":1,"column":0,"enemies":["Bat"],"event":{"type":"reward","reward":"Gold"}},)"
          R"({"role":"end","depth":2,"column":0,"enemies":[],"event":null}],"edges":[[0,1],[1,2]],)"
          R"("blackboard":{"start_room":"Gate","end_room":"Throne","enemies":[{"name":"Bat","value":"Bat","cost":1}],)"
          R"("rewards":[{"name":"Gold","value":"Gold","data":7}],"wares":[]}})"
          "\n");
    CHECK(one_room_as(format::ascii).find("1.1  Bat; reward: Gold  -> 2.1\n") != std::string::npos);
    CHECK(one_room_as(format::dot).find(R"(1 [label="Bat\nreward: Gold")") != std::string::npos);
    CHECK(one_room_as(format::svg).find("A &lt;b&gt; &amp; ") != std::string::npos);
    CHECK(one_room_as(format::svg).find("<b>") == std::string::npos);
    const registry::row row = registry::layers_row();
    CHECK(output_of(row, testing::content_of(row), format::json) == output_of(row, "{}", format::json));
}

TEST_CASE("a generated document reads back as it was written") {
    for (int s = 0; s < 20; ++s) {
        io::json_writer written;
        io::write_layers(written.begin_object(), value_of(layers::generate(s)));
        const std::string text = written.end_object().take();
        const auto read = value_of(io::read_layers(value_of(io::parse_json(io::json_source::text(text)))));
        CHECK(read.broken.empty());
        io::write_layers(written.begin_object(), read.map);
        CHECK(written.end_object().take() == text);
    }
}

TEST_CASE("changing an entry of the blackboard changes its uses") {
    const auto read = value_of(io::read_layers(edited_document(R"("value":"Bat")", R"("value":"Dragon")")));
    CHECK(layers::enemy_lines(read.map.rooms.node(1), read.map.board) == std::vector<std::string>{"Dragon"});
}

TEST_CASE("check judges a hand-edited document") {
    CHECK(verdict_after(R"({"type":"reward","reward":"Gold"})", "null") == "safe ");
    CHECK(verdict_after(R"(,"event":{"type":"reward","reward":"Gold"})", "") == "safe ");
    CHECK(verdict_after(R"("blackboard")", R"("notes")") == "safe ");
    CHECK(verdict_after(R"("depth":1,"column":0)", R"("depth":1)") == "safe ");
    CHECK(verdict_after(R"(["Bat"])", R"(["Owl"])") ==
          R"(invalid on_blackboard: node 1 refers to "Owl", which is not in blackboard.enemies)");
    CHECK(verdict_after("[1,2]]", "[1,3]]") ==
          "invalid known_nodes: the edge [1, 3] has an end that is no node; "
          "way_out: no edge leads on from node 1; way_in: no edge leads to node 2");
    expect_error(io::read_layers(edited_document(R"("edges")", R"("ways")"), "map.json"), {"map.json", "edges"});
    expect_error(io::read_layers(edited_document("[1,2]]", "[1]]")), {"edges[1]"});
    expect_error(io::read_layers(edited_document(R"("role":"end",)", "")), {"nodes[2]", "role"});
    expect_error(io::read_layers(edited_document(R"("encounter")", R"("encuonter")")), {"nodes[1].role", "encounter"});
}

} // namespace layers_adapter_test
