#pragma once

#include <seedbed/core/any_value.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/result.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace seedbed {

/// What an observer is told after each attempt at a stage or a condition. It is valid during that call only.
struct stage_event {
    std::string_view path;
    int attempt = 0;                  ///< From 0.
    const error* failed = nullptr;    ///< Null if the attempt went well.
    const any_value* value = nullptr; ///< Read it through `output`.

    /// The stage's output, or null if it failed or is of another type.
    template <class T> const T* output() const { return value == nullptr ? nullptr : value->get<T>(); }
};

/// Asks for another version of one stage. A count of 0 is the original.
struct stage_reroll {
    std::string stage{};
    int count = 1;
};

inline constexpr std::int64_t default_step_budget = 2'000'000'000;

/// Settings for one run. Only `reroll` can change a result.
struct run_options {
    vector_of<stage_reroll> reroll{};
    std::function<void(const stage_event&)> observe{};
    /// Gets what stages say of their work, such as each rule that fired.
    std::function<void(std::string_view stage, std::string_view line)> trace{};
    /// Gets what stages count, such as each use of a content entry.
    std::function<void(std::string_view stage, std::string_view counter, std::int64_t amount)> count{};
    /// Told before each attempt at a stage, a condition or a nested pipeline. A retry takes back all that was done
    /// since the attempt before it began.
    std::function<void(std::string_view stage, int attempt)> begin{};
    /// Polled before each stage and during long ones. True ends the run.
    std::function<bool()> cancelled{};
    /// Bounds the work of all stages together. A step is some nanoseconds of work.
    std::int64_t step_budget = default_step_budget;
};

/// The rerolls for the pipelines that a stage calls, with paths from that stage on.
struct inner_rerolls {
    vector_of<stage_reroll> all{};
    bool taken = false;
};

/// Where a run is.
struct run_position {
    std::string_view path;
    int attempt = 0;
    inner_rerolls* rerolls = nullptr;
    bool quiet = false; ///< Set in the passes before a reroll, which nobody is told of.
};

/// A stage's line to the run: trace, counters, step budget and cancellation. Take it as a third argument.
class context {
public:
    /// For calling a stage by hand.
    context() = default;

    /// `options` must outlive the context.
    explicit context(const run_options& options) : options_(&options), steps_left_(options.step_budget) {}
    explicit context(run_options&&) = delete;

    std::string_view path() const { return position_.path; }
    int attempt() const { return position_.attempt; }

    /// Whether anyone reads the trace. Ask before building a line that is costly.
    bool tracing() const { return listener() != nullptr && options_->trace; }

    void trace(std::string_view line) const {
        if (tracing()) options_->trace(path(), line);
    }

    /// Whether anyone reads the counters.
    bool counting() const { return listener() != nullptr && options_->count; }

    void count(std::string_view counter, std::int64_t amount = 1) const {
        if (counting()) options_->count(path(), counter, amount);
    }

    /// Counts uses of the content entry `name` in `list`. It costs nothing unless someone is counting.
    void count_use(std::string_view list, std::string_view name, std::int64_t amount = 1) const {
        if (counting()) report_use(list, name, amount);
    }

    /// Books work against the budget. A fault means that the run is over: return it.
    fault spend(std::int64_t steps) {
        steps_left_ -= steps;
        if (options_ != nullptr && options_->cancelled && options_->cancelled()) {
            return error{error_code::cancelled, "the run was cancelled"};
        }
        if (steps_left_ >= 0) return {};
        return error{error_code::step_limit, "the run used up its step budget; ask for less, or raise step_budget"};
    }

    /// For a pipeline, which moves it from stage to stage.
    run_position& position() { return position_; }

    /// The options whose callbacks are to be told of the work. Null if there are none.
    const run_options* listener() const { return position_.quiet ? nullptr : options_; }

private:
    void report_use(std::string_view list, std::string_view name, std::int64_t amount) const {
        count(concat(list, '/', name), amount);
    }

    const run_options* options_ = nullptr;
    std::int64_t steps_left_ = default_step_budget;
    run_position position_;
};

/// Books a long loop's work in batches. A turn costs one addition, and cancelling is polled well within a millisecond.
class step_meter {
public:
    explicit step_meter(context& run) : run_(run) {}

    /// False once the run is over: leave the loop, and return `stopped()`.
    bool spend(std::int64_t steps) { return (unbooked_ += steps) < batch || book(); }

    /// Books the rest. The fault is that which ended the run, if one did.
    const fault& stopped() {
        book();
        return stopped_;
    }

private:
    static constexpr std::int64_t batch = 1 << 14;

    bool book() {
        if (!stopped_) stopped_ = run_.spend(unbooked_);
        unbooked_ = stopped_ ? batch : 0;
        return !stopped_;
    }

    context& run_;
    std::int64_t unbooked_ = 0;
    fault stopped_;
};

} // namespace seedbed
