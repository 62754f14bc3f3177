#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/verify/report.hpp>

#include <cstdint>

namespace seedbed::verify::detail {

/// Bounds the search of one proof by `max_states`. Work that is only spent as steps does not count toward that.
class allowance : public step_meter {
public:
    allowance(const options& settings, context& run)
        : step_meter(run), max_states_(settings.max_states), left_(std::int64_t{max_states_} * looks_per_state) {}

    void spend_state() { spend_looks(looks_per_state); }

    /// For work that is much cheaper than making a state, such as comparing two.
    void spend_looks(int count) {
        left_ -= count;
        spend(count);
    }

    bool used_up() const { return left_ < 0 || is_over(); }

    /// The report of a proof that has used it up.
    report undecided() const {
        return {.reason = concat("the proof stopped at its limit of ", max_states_,
                                 " states; give spent keys ids of their own, use fewer levers, or raise max_states")};
    }

private:
    static constexpr int looks_per_state = 32;

    int max_states_;
    std::int64_t left_;
};

} // namespace seedbed::verify::detail
