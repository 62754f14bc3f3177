#include "support/testing.hpp"

#include <seedbed/grammar.hpp>
#include <seedbed/pipeline.hpp>

#include <set>

namespace grammar_rewriter_test {

using namespace seedbed;

namespace {

struct task {
    grammar::label label{};
    int depth = 0;

    static void fields(auto& self, auto& field) { field("depth", self.depth, "Steps from the start."); }
};

using mission = graph<task, task>;
using mission_book = grammar::rulebook<task, task>;

mission start_and_end() {
    mission made;
    made.add_node({"start"});
    made.add_node({"end"});
    made.add_edge(0, 1, {"next"});
    return made;
}

std::string spelled(const mission& net) {
    std::vector<std::string> parts;
    for (int id = 0; id < net.node_ids(); ++id) {
        if (net.has_node(id)) parts.push_back(concat(id, ':', net.node(id).label.text(), net.node(id).depth));
    }
    for (int id = 0; id < net.edge_ids(); ++id) {
        if (net.has_edge(id))
            parts.push_back(concat(net.from(id), '-', net.edge(id).label.text(), net.edge(id).depth, '>', net.to(id)));
    }
    return joined(parts, " ");
}

const std::vector<grammar::rule> mission_rules{
    {"lengthen", "a -e:next> z:end => remove e, a -next> t:task -next> z, t.depth = a.depth + 1"},
    {"finish", "t:task => t:done"},
    {"never", "a:nothing =>"},
    {"wreck", "a:start -e:> b => remove b, a:ruin -scar> c:crater, c.depth = 5, a.depth -= 2, $wrecks += 1"},
    {.name = "fight", .text = "t:task => t:fight", .group = "fill", .weight = 3},
    {.name = "puzzle", .text = "t:task => t:puzzle", .group = "fill"},
    {.name = "miracle", .text = "t:nothing => t:miracle", .group = "fill", .weight = 50},
    {.name = "riddle", .text = "t:task => t:riddle", .group = "fill", .since = 2},
};

result<mission> cooked(const std::string& steps, int from = 1, int edition = 1) {
    const auto book = mission_book::make(
        {mission_rules, {{"main", steps}, {"doomed", "lengthen wreck never"}, {"maybe", "finish?"}}}, edition);
    if (!book) return book.error();
    context run;
    return grammar::rewrite{*book, "main", 100'000}(start_and_end(), from, run);
}

result<std::string> rewritten(const std::string& text) {
    const auto book = mission_book::make({.rules = {{"it", text}}});
    if (!book) return book.error();
    context run;
    return spelled(testing::value_of(grammar::rewrite{*book, "it"}(start_and_end(), 1, run)));
}

} // namespace

TEST_CASE("outcomes add, remove, relabel, turn and set") {
    const auto after = [](const std::string& text) { return testing::value_of(rewritten(text)); };
    CHECK(after("a:start => a:home") == "0:home0 1:end0 0-next0>1");
    CHECK(after("a -> b => b -e:door> a, e.depth = 3 - b.id") == "0:start0 1:end0 1-door2>0");
    CHECK(after("a:end -- b => a -door- b") == "0:start0 1:end0 0-door0>1");
    CHECK(after("a -> b => a -> b, a <back- b") == "0:start0 1:end0 0-next0>1 1-back0>0");
    CHECK(after("a -e:> b => remove e, a -x> c:key -x> b") == "0:start0 1:end0 2:key0 0-x0>2 2-x0>1");
    CHECK(after("a -> b => remove a, b.depth = a.depth + 7") == "1:end7");
    CHECK(after("a, not a -> _ => a:last") == "0:start0 1:last0 0-next0>1");
    CHECK(after("a, not a -- :start => a:first") == "0:first0 1:end0 0-next0>1");
}

TEST_CASE("steps repeat as they say") {
    const auto tasks = [](const std::string& steps, int from = 1) {
        return testing::value_of(cooked(steps, from)).node_ids() - 2;
    };
    CHECK(tasks("lengthen") == 1);
    CHECK(tasks("lengthen*4, never? never*3?") == 4);
    std::set<int> counts;
    for (int i = 0; i < 40; ++i) counts.insert(tasks("lengthen*2..4", i));
    CHECK(counts == std::set{2, 3, 4});
    CHECK(spelled(testing::value_of(cooked("lengthen*2 maybe*"))) ==
          "0:start0 1:end0 2:done1 3:done2 0-next0>2 2-next0>3 3-next0>1");
    testing::expect_error(cooked("lengthen finish*2"), {"\"main\"", "\"finish\""}, error_code::failed);
}

TEST_CASE("a recipe that fails leaves nothing behind") {
    for (int i = 0; i < 20; ++i) {
        CHECK(spelled(testing::value_of(cooked("lengthen*5 doomed? finish*2 lengthen*$wrecks", i))) ==
              spelled(testing::value_of(cooked("lengthen*5 never? finish*2", i))));
    }
}

TEST_CASE("groups and outcomes go by weight, among what fits and exists") {
    const auto outcomes = testing::value_of(mission_book::make({.rules = {{"it", "a:start => (3) a:x | (0) a:y | "}}}));
    std::vector<std::int64_t> fights(2);
    std::vector<std::int64_t> changed(2);
    std::set<std::string> later;
    context run;
    for (int i = 0; i < 400; ++i) {
        const grammar::label filled = testing::value_of(cooked("lengthen fill", i)).node(2).label;
        REQUIRE((filled == "fight" || filled == "puzzle"));
        ++fights[filled == "fight" ? 0 : 1];
        const grammar::label next = testing::value_of(cooked("lengthen fill", i, 2)).node(2).label;
        if (next != filled) later.emplace(next.text());
        ++changed[testing::value_of(grammar::rewrite{outcomes, "it"}(start_and_end(), i, run)).node(0).label == "x"
                      ? 0
                      : 1];
    }
    CHECK(testing::fits_odds(fights, {3, 1}));
    CHECK(testing::fits_odds(changed, {3, 1}));
    CHECK(later == std::set<std::string>{"riddle"});
}

TEST_CASE("a game adds guards in C++, and reads the trace") {
    const auto is_last = [](const mission& net, std::span<const int> nodes) { return nodes[0] == net.node_ids() - 1; };
    const auto book =
        testing::value_of(mission_book::make({{{"mark", "a -- b, is_last(b) => b:x"}, {"never", "a:nothing =>"}},
                                              {{"main", "bad? mark"}, {"bad", "mark never"}}},
                                             latest_edition, {{"is_last", is_last}}));
    std::vector<std::string> lines;
    const auto stages = pipeline<mission>{}.then("rules", grammar::rewrite{book, "main"});
    CHECK(stages.run(start_and_end(), 1,
                     {.trace = [&](std::string_view, std::string_view line) { lines.emplace_back(line); }}));
    CHECK(joined(lines, "; ") == "mark: a=0 b=1; bad: undone; mark: a=0 b=1");
}

TEST_CASE("a rule that never ends is named") {
    testing::expect_error(cooked("lengthen*"), {"rules[\"lengthen\"]", "100000 steps"}, error_code::step_limit);
    testing::expect_error(cooked("maybe*1000000000"), {"finish"}, error_code::step_limit);
}

TEST_CASE("broken rules are refused with the place and the cause") {
    testing::expect_error(rewritten(""), {"rules[\"it\"]", "expected a node"});
    testing::expect_error(rewritten("a:x"), {"expected \"=>\""});
    testing::expect_error(rewritten("a -x b =>"), {"column 6", "-x>"});
    testing::expect_error(rewritten("a => b"), {"no node \"b\""});
    testing::expect_error(rewritten("a, b => a -> b"), {"needs a label"});
    testing::expect_error(rewritten("a, a.dpeth > 1 =>"), {"\"dpeth\"", "\"depth\""});
    testing::expect_error(rewritten("a, a.depth = 1 =>"), {"=="});
    testing::expect_error(rewritten("a, wet(a) =>"), {"no guard \"wet\""});
    testing::expect_error(rewritten("a, $n > 0 =>"), {"nothing sets the variable \"n\""});
    testing::expect_error(rewritten("a -a:x- b =>"), {"taken"});
    testing::expect_error(rewritten("a => a.id = 1"), {"cannot be set"});
    testing::expect_error(rewritten("a => (0) a:x"), {"weight"});
    testing::expect_error(rewritten("a => (0.5) a:x"), {"whole number"});
    testing::expect_error(rewritten("a => a:x/y"), {"end of the rule"});
    testing::expect_error(rewritten("a => a:a_label_that_is_much_too_long"), {"24 bytes"});
    testing::expect_error(mission_book::make({.rules = {{"it", "a:strat =>"}}, .node_labels = {"start"}}),
                          {"\"start\""});
}

TEST_CASE("the labels that a graph starts with have the limits of all labels") {
    testing::expect_error(mission_book::make({.edge_labels = {"a_label_that_is_much_too_long"}}),
                          {"grammar.edge_labels", "24 bytes"});
    grammar::rule_set many;
    for (int i = 0; i < 255; ++i) many.node_labels.push_back(concat("label", i));
    testing::value_of(mission_book::make(many));
    many.node_labels.emplace_back("last");
    testing::expect_error(mission_book::make(many), {"grammar.node_labels", "255 labels"});
}

TEST_CASE("a group that nothing names is refused if it looks like a slip") {
    const auto with_group = [](const std::string& group, const std::string& applied) {
        return mission_book::make({.rules = {{"one", "a =>", "filler"}, {"two", "a =>", group}},
                                   .recipes = {{"main", "filler"}},
                                   .applied = {applied}});
    };
    testing::expect_error(with_group("filelr", "main"), {R"(rules["two"].group: )", R"(did you mean "filler"?)"});
    CHECK(with_group("killer", "killer"));
    CHECK(with_group("filler2", "main"));
    CHECK(with_group("spare", "main"));
}

TEST_CASE("broken recipes are refused with the place and the cause") {
    testing::expect_error(cooked("lenghten"), {"recipes[\"main\"]", "did you mean \"lengthen\""});
    testing::expect_error(cooked("lengthen main?"), {"includes itself"});
    testing::expect_error(cooked("lengthen*4..2"), {"backward"});
    testing::expect_error(cooked("lengthen*2-4"), {"a range as 2..5"});
    testing::expect_error(cooked("lengthen*2..x"), {"a number"});
    testing::expect_error(mission_book::make({mission_rules, {{"finish", ""}}}), {"that name too"});
    std::vector<grammar::recipe> tower{{"r0", "finish"}};
    for (int i = 1; i < 70; ++i) tower.push_back({concat('r', i), concat('r', i - 1)});
    testing::expect_error(mission_book::make({mission_rules, tower}), {"64 deep"});
}

TEST_CASE("no damage to a rule's text crashes the reader or the rewriter") {
    const std::string sound = "a:start -e:next/x> b, not b <y- :z, a.depth - 1 <= $n => (2) a -f:x> c:y, f.depth += "
                              "c.id, $n = 1 | remove e, remove b";
    stream source(1);
    int accepted = 0;
    for (int i = 0; i < 3000; ++i) {
        std::string text = sound;
        const std::size_t at = source.below(text.size());
        if (source.coin()) text.erase(at, source.below(std::size_t{12}));
        else text[at] = sound[source.below(sound.size())];
        const auto book = mission_book::make({.rules = {{"it", text}}});
        context run;
        if (book) static_cast<void>(grammar::rewrite{*book, "it"}(start_and_end(), 1, run));
        else REQUIRE(book.error().code == error_code::bad_input);
        accepted += book ? 1 : 0;
    }
    CHECK(accepted > 100);
}

TEST_CASE("a rule that had no match is tried again once any change gives it one") {
    const std::vector<grammar::rule> rules{{"labeled", "a:x =>"},
                                           {"joined", "a -y- b =>"},
                                           {"pointed", "a:end -> b =>"},
                                           {"crowded", "a, b, c =>"},
                                           {"deep", "a, a.depth > 0 =>"},
                                           {"alone", "a, not a -- _ =>"},
                                           {"asked", "a, $wanted > 0 =>"},
                                           {"label", "a:start => a:x"},
                                           {"join", "a -next> b => a -y> b"},
                                           {"turn", "a -next> b => b -> a"},
                                           {"add", "a:start => n:new"},
                                           {"deepen", "a:start => a.depth = 1"},
                                           {"part", "a -e:next> b => remove e"},
                                           {"link", "a:start, b:end => a -y> b"},
                                           {"start", "a:start =>"},
                                           {"next", "a -next- b =>"}};
    const std::vector<grammar::recipe> undone{{"relabeling", "label start"}, {"rejoining", "join next"}};
    const auto book = testing::value_of(mission_book::make({rules, undone, {"wanted"}}));
    const auto wakes = [&](std::string_view sleeper, std::string_view change, bool undoes = false) {
        mission net = start_and_end();
        context run;
        grammar::rewriter rewrites(book, net, run);
        const auto fits = [&](std::string_view name) { return testing::value_of(rewrites.apply(name, 1)).fitted; };
        if (!undoes && fits(sleeper)) return false;
        if (change.empty()) rewrites.variable("wanted") = 1;
        else if (fits(change) == undoes) return false;
        return fits(sleeper);
    };
    CHECK(wakes("labeled", "label"));
    CHECK(wakes("joined", "join"));
    CHECK(wakes("joined", "link"));
    CHECK(wakes("pointed", "turn"));
    CHECK(wakes("crowded", "add"));
    CHECK(wakes("deep", "deepen"));
    CHECK(wakes("alone", "part"));
    CHECK(wakes("asked", ""));
    CHECK(wakes("start", "relabeling", true));
    CHECK(wakes("next", "rejoining", true));
}

} // namespace grammar_rewriter_test
