#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>

#include <cstdint>

namespace seedbed::grammar::detail {

/// A rewriter's steps: held under its own limit, and booked with the run in batches.
class step_count {
public:
    step_count(context& run, std::int64_t limit) : run_(run), left_(limit), booked_at_(limit) { plan_poll(); }

    fault stopped; ///< Why the work ended early.

    void spend(std::int64_t steps) { left_ -= steps; }

    bool is_over_limit() const { return left_ < 0; }

    /// False once the limit is passed or the run is over.
    bool goes_on() { return left_ >= poll_at_ || (book() && !is_over_limit()); }

    /// Tells the run of the steps so far. False if it is over.
    bool book() {
        if (!stopped) stopped = run_.spend(booked_at_ - left_);
        booked_at_ = left_;
        plan_poll();
        return !stopped;
    }

private:
    void plan_poll() {
        constexpr std::int64_t steps_between_polls = 1 << 14;
        poll_at_ = stopped ? INT64_MAX : greater(left_, steps_between_polls) - steps_between_polls;
    }

    context& run_;
    std::int64_t left_;
    std::int64_t booked_at_; ///< The steps that were left when the run was last told.
    std::int64_t poll_at_ = 0;
};

} // namespace seedbed::grammar::detail
