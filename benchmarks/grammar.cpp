#include "harness/harness.hpp"

#include <seedbed/grammar.hpp>

#include <cstdint>
#include <limits>

namespace grammar_timings {

using namespace seedbed;

/// One rewrite in a ring of some nodes, half of them lit: a light moves to a dark neighbor.
bench::work rewrites(int nodes) {
    return [nodes](benchmark::State& state) {
        const auto book = grammar::rulebook<>::make({.rules = {{"move", "a:lit -next- b:dark => a:dark, b:lit"}}});
        graph<grammar::plain, grammar::plain> ring;
        for (int i = 0; i < nodes; ++i) ring.add_node({i % 2 == 0 ? "lit" : "dark"});
        for (int i = 0; i < nodes; ++i) ring.add_edge(i, (i + 1) % nodes, {"next"});
        const run_options endless{.step_budget = std::numeric_limits<std::int64_t>::max()};
        context run(endless);
        grammar::rewriter work(*book, ring, run, endless.step_budget);
        const int move = *book->find("move");
        std::uint64_t turn = 0;
        for ([[maybe_unused]] auto iteration : state) {
            if (!*work.apply(move, seed::from_bits(mix(++turn)))) state.SkipWithError("the rule has no match");
        }
    };
}

const bench::entry in_a_thousand{"rewrite/1000", rewrites(1000)};
const bench::entry in_a_million{"rewrite/1000000", rewrites(1'000'000)};

} // namespace grammar_timings
