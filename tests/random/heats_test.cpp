#include "support/testing.hpp"

#include <seedbed/random/heats.hpp>
#include <seedbed/random/stream.hpp>

namespace random_heats_test {

using namespace seedbed;

TEST_CASE("heats have the winner of the plain race") {
    stream source(seed("heats"));
    for (int round = 0; round < 2000; ++round) {
        std::vector<runner> runners;
        const int weights = source.between(1, 5);
        for (int i = source.below(12); i > 0; --i)
            runners.emplace_back(concat("entry ", i), source.between(0, weights));
        const std::uint64_t mask = source();
        const auto allowed = [&](int i) { return (mask >> i & 3U) != 0; };
        REQUIRE(heats(runners).winner(round) == race_among(runners, round));
        REQUIRE(heats(runners).winner(round, allowed) == race_among(runners, round, allowed));
    }
}

} // namespace random_heats_test
