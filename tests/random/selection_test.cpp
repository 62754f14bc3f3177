#include "support/testing.hpp"

#include <seedbed/random/selection.hpp>
#include <seedbed/random/stream.hpp>

namespace random_selection_test {

using namespace seedbed;

TEST_CASE("a selection has the winner of the plain race") {
    stream source(seed("selection"));
    for (int round = 0; round < 2000; ++round) {
        vector_of<runner> runners;
        const int weights = source.between(1, 5);
        for (int i = source.below(12); i > 0; --i)
            runners.emplace_back(concat("entry ", i), source.between(0, weights));
        const std::uint64_t mask = source();
        const auto allowed = [&](int i) { return (mask >> i & 3U) != 0; };
        race of_all(round);
        race of_some(round);
        for (int i = 0; i < count_of(runners); ++i) {
            of_all.enter(i, runners[i]);
            if (allowed(i)) of_some.enter(i, runners[i]);
        }
        REQUIRE(selection(runners).pick(round) == of_all.winner());
        REQUIRE(selection(runners).pick(round, allowed) == of_some.winner());
    }
}

} // namespace random_selection_test
