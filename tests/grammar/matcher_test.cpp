#include "support/testing.hpp"

#include <seedbed/core/point.hpp>
#include <seedbed/grammar.hpp>
#include <seedbed/random/shuffle.hpp>

#include <algorithm>
#include <set>

namespace grammar_matcher_test {

using namespace seedbed;

namespace {

struct numbered {
    grammar::label label{};
    int n = 0;

    static void fields(auto& self, auto& field) { field("n", self.n, "A number."); }
};

using host_graph = graph<numbered, numbered>;
using ids = std::vector<int>;

/// A rule's match, in a form that brute force can test without the library's reader.
struct wanted {
    struct edge {
        int from = 0;
        int to = 0;
        std::string labels; ///< One letter each; empty for any.
        bool directed = false;
        bool forbidden = false;
    };
    std::vector<std::string> nodes;
    std::vector<edge> edges;
    int lower = 0; ///< The guard is n[lower] < n[higher] + 1.
    int higher = 0;

    std::string text() const {
        const auto spelled = [](const std::string& labels) {
            return labels.size() < 2 ? labels : concat(labels[0], '/', labels[1]);
        };
        std::string out;
        for (std::size_t i = 0; i < nodes.size(); ++i)
            out += concat('v', i, nodes[i].empty() ? "" : ":", spelled(nodes[i]), ", ");
        for (const edge& each : edges) {
            out += each.forbidden ? "not " : "";
            if (each.directed && each.from > each.to)
                out += concat('v', each.to, " <", spelled(each.labels), "- v", each.from);
            else out += concat('v', each.from, " -", spelled(each.labels), each.directed ? "> v" : "- v", each.to);
            out += ", ";
        }
        return concat(out, 'v', lower, ".n < v", higher, ".n + 1 =>");
    }
};

wanted random_pattern(stream& source) {
    const std::vector<std::string> choices{"", "x", "y", "xz", "yz"};
    wanted made;
    const int size = source.between(1, 4);
    for (int i = 0; i < size; ++i) made.nodes.push_back(one_of(choices, source));
    for (int left = source.below(size + 1); left > 0; --left) {
        made.edges.push_back(
            {source.below(size), source.below(size), one_of(choices, source), source.coin(), source.chance(1, 4)});
    }
    made.lower = source.below(size);
    made.higher = source.below(size);
    return made;
}

host_graph random_net(stream& source) {
    const std::vector<grammar::label> labels{"x", "y", "z"};
    host_graph made;
    for (int i = 0; i < 7; ++i) made.add_node({one_of(labels, source), source.below(3)});
    for (int i = 0; i < 16; ++i) {
        const point ends{source.below(7), source.below(7)};
        made.add_edge(ends.x, ends.y, {one_of(labels, source)});
    }
    made.remove_node(source.below(7));
    return made;
}

bool accepts(const std::string& labels, const numbered& data) {
    return labels.empty() || labels.find(data.label.text()) != std::string::npos;
}

/// The ways to give each of the pattern's edges, from `next` on, an edge of its own.
int edge_choices(const host_graph& host, const wanted& pattern, const vector_of<int>& nodes, std::size_t next,
                 const std::set<int>& used) {
    if (next == pattern.edges.size()) return 1;
    const wanted::edge& edge = pattern.edges[next];
    const point ends{nodes[edge.from], nodes[edge.to]};
    int ways = 0;
    for (int id = 0; id < host.edge_ids(); ++id) {
        if (!host.has_edge(id) || !accepts(edge.labels, host.edge(id))) continue;
        if (ends != point{host.from(id), host.to(id)} && (edge.directed || ends != point{host.to(id), host.from(id)}))
            continue;
        if (edge.forbidden) return 0;
        std::set<int> more = used;
        if (more.insert(id).second) ways += edge_choices(host, pattern, nodes, next + 1, more);
    }
    return edge.forbidden ? edge_choices(host, pattern, nodes, next + 1, used) : ways;
}

void brute_force(const host_graph& host, const wanted& pattern, vector_of<int>& nodes, std::multiset<ids>& found) {
    if (nodes.size() == pattern.nodes.size()) {
        if (host.node(nodes[pattern.lower]).n > host.node(nodes[pattern.higher]).n) return;
        for (int ways = edge_choices(host, pattern, nodes, 0, {}); ways > 0; --ways) found.insert(nodes);
        return;
    }
    for (int id = 0; id < host.node_ids(); ++id) {
        if (!host.has_node(id) || !accepts(pattern.nodes[nodes.size()], host.node(id))) continue;
        if (std::find(nodes.begin(), nodes.end(), id) != nodes.end()) continue;
        nodes.push_back(id);
        brute_force(host, pattern, nodes, found);
        nodes.pop_back();
    }
}

grammar::rulebook<numbered, numbered> book_of(const std::string& text) {
    return testing::value_of(grammar::rulebook<numbered, numbered>::make({.rules = {{"it", text}}}));
}

} // namespace

TEST_CASE("the matcher finds what brute force finds") {
    stream source(1);
    int with_matches = 0;
    for (int round = 0; round < 1500; ++round) {
        const wanted pattern = random_pattern(source);
        INFO(pattern.text());
        host_graph host = random_net(source);
        vector_of<int> nodes;
        std::multiset<ids> expected;
        brute_force(host, pattern, nodes, expected);

        const auto book = book_of(pattern.text());
        context run;
        grammar::rewriter work(book, host, run);
        const std::vector<ids> found = testing::value_of(work.matches("it"));
        REQUIRE(std::multiset<ids>(found.begin(), found.end()) == expected);
        REQUIRE(testing::value_of(work.apply("it", round)).fitted == !expected.empty());
        with_matches += expected.empty() ? 0 : 1;
    }
    CHECK(with_matches > 500);
}

TEST_CASE("the choice among matches is even, and ignores the order of the edges") {
    const auto book = book_of("a:hub -x- b:leaf => b:chosen");
    const auto chosen = [&](const ids& leaves, int from) {
        host_graph star;
        for (int i = 0; i < 8; ++i) star.add_node({i < 2 ? "hub" : "leaf"});
        for (const int leaf : leaves) star.add_edge(leaf % 2, leaf, {"x"});
        context run;
        const host_graph done = testing::value_of(grammar::rewrite{book, "it"}(star, from, run));
        return *std::find_if(leaves.begin(), leaves.end(), [&](int id) { return done.node(id).label == "chosen"; });
    };
    vector_of<std::int64_t> counts(6);
    for (int i = 0; i < 3000; ++i) {
        const int leaf = chosen({2, 3, 4, 5, 6, 7}, i);
        REQUIRE(chosen({6, 3, 7, 2, 5, 4}, i) == leaf);
        ++counts[leaf - 2];
    }
    CHECK(testing::fits_odds(counts, std::vector<double>(6, 1)));
}

TEST_CASE("a rewrite takes as many steps in a large graph as in a small one") {
    const auto book = book_of("a:x -x> b:tip => b:x -x> c:tip");
    for (const int size : {10, 100'000}) {
        host_graph chain;
        for (int i = 0; i < size; ++i) chain.add_node({i + 1 < size ? "x" : "tip"});
        for (int i = 1; i < size; ++i) chain.add_edge(i - 1, i, {"x"});
        context run;
        const auto grown = grammar::rewrite{book, "it", 50}(std::move(chain), 1, run);
        CHECK(grown);
    }
}

} // namespace grammar_matcher_test
