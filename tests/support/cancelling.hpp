#pragma once

#include "support/testing.hpp"

#include <seedbed/core/context.hpp>

namespace testing {

/// Checks that a run polls at least `fewest` times, and that it ends at once at any of those polls.
template <class Generator> void expect_cancellable(const Generator& source, int fewest) {
    int polls = 0;
    int last = -1;
    const seedbed::run_options options{.cancelled = [&] { return ++polls == last; }};
    value_of(source.run(1, options));
    const int all = polls;
    CHECK(all >= fewest);
    for (last = 1; last <= all; last += 1 + all / 12) {
        polls = 0;
        expect_error(source.run(1, options), {"cancelled"}, seedbed::error_code::cancelled);
        CHECK(polls == last);
    }
}

} // namespace testing
