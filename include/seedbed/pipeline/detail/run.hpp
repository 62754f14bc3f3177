#pragma once

#include <seedbed/core/box.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/pipeline/detail/stage_list.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::detail {

/// One run of a list of stages: their seeds, the retries and the rerolls.
class pipeline_run {
public:
    pipeline_run(const stage_list& stages, seed from, context& outer)
        : stages_(stages), rows_(stages.rows()), seed_(from), context_(outer), outer_path_(outer.path_),
          outer_attempt_(outer.attempt_), progress_(rows_.size()) {}

    /// Turns the input in `value` into the output.
    fault run(box& value, const std::vector<stage_reroll>& given) {
        inner_rerolls* const handed = context_.inner_;
        if (handed != nullptr) handed->taken = true;
        const std::vector<stage_reroll>& rerolls = handed != nullptr ? handed->all : given;
        fault wrong = stages_.broken();
        if (!wrong) wrong = rerolls.empty() ? pass(value, 0) : rerolled(value, rerolls);
        context_.path_ = outer_path_;
        context_.attempt_ = outer_attempt_;
        context_.inner_ = handed;
        return wrong;
    }

private:
    /// What a retry books against the step budget, so that many attempts on many stages still end.
    static constexpr std::int64_t retry_cost = 10'000;

    struct progress {
        int attempt = 0;
        int reroll = 0;
        inner_rerolls inner;
        seed own = seed::from_bits(0);
        box input; ///< Kept while the stage has attempts left.
    };

    // Which attempts the earlier stages win is known only by running without the reroll. So each reroll, from
    // the earliest on, costs one more pass, and only the last pass is observed.
    fault rerolled(box& value, const std::vector<stage_reroll>& rerolls) {
        vector_of<int> counts(rows_.size());
        vector_of<inner_rerolls> inner(rows_.size());
        for (const stage_reroll& each : rerolls) {
            const int caller = caller_of(each.stage);
            const result<int> at = caller >= 0 ? caller : stages_.find(each.stage);
            if (!at) return at.error();
            if (each.count < 0) return bad_input("the reroll count of \"", each.stage, "\" must be 0 or more");
            if (caller < 0) counts[*at] = each.count;
            else inner[*at].all.push_back({each.stage.substr(rows_[*at].path.size() + 1), each.count});
        }
        int kept = 0;
        for (int at = 0; at < count_of(rows_); ++at) {
            if (counts[at] == 0 && inner[at].all.empty()) continue;
            box rehearsal = value.copy();
            if (rehearsal.empty()) return bad_input("a reroll needs an input that can be copied");
            const bool was_quiet = std::exchange(context_.quiet_, true);
            fault wrong = pass(rehearsal, kept);
            context_.quiet_ = was_quiet;
            if (wrong) return wrong;
            progress_[at].reroll = counts[at];
            progress_[at].inner = std::move(inner[at]);
            kept = counts[at] == 0 ? at + 1 : at;
        }
        return pass(value, kept);
    }

    /// The stage under which a path lies, as that of a pipeline which the stage calls. -1 if there is none.
    int caller_of(std::string_view path) const {
        for (int at = 0; at < count_of(rows_); ++at) {
            if (rows_[at].body && path.starts_with(rows_[at].path + '/')) return at;
        }
        return -1;
    }

    /// Runs all rows. Those before `kept` repeat the attempt that they won, and are not retried.
    fault pass(box& value, int kept) {
        restart(kept, count_of(rows_));
        int failures = 0;
        // The failure that got furthest is the one to mend: earlier stages did get through at times.
        fault furthest;
        int furthest_at = -1;
        for (int at = 0; at < count_of(rows_);) {
            fault wrong = attempt(at, value, at >= kept);
            if (!wrong) {
                ++at;
                continue;
            }
            if (wrong->code != error_code::failed) return wrong;
            ++failures;
            if (at >= furthest_at) furthest = std::move(wrong);
            furthest_at = greater(furthest_at, at);
            const int back = nearest_retry(at, kept);
            if (back < kept) {
                if (failures > 1) furthest->message += concat("; gave up after ", failures, " tries");
                return furthest;
            }
            restart(back + 1, at + 1);
            ++progress_[back].attempt;
            value = std::move(progress_[back].input);
            at = back;
        }
        return {};
    }

    void restart(int from, int end) {
        for (int at = from; at < end; ++at) progress_[at].attempt = 0;
    }

    bool has_attempts_left(int at) const { return progress_[at].attempt + 1 < rows_[at].attempts; }

    int nearest_retry(int at, int kept) const {
        while (at >= kept && !has_attempts_left(at)) --at;
        return at;
    }

    seed seed_of(int at) const {
        const stage_row& row = rows_[at];
        int parent = row.folder().empty() ? -1 : at - 1;
        while (parent >= 0 && !rows_[parent].holds(row)) --parent;
        const progress& now = progress_[at];
        return (parent < 0 ? seed_ : progress_[parent].own).child(row.name()).child(now.attempt, now.reroll);
    }

    fault attempt(int at, box& value, bool may_retry) {
        const stage_row& row = rows_[at];
        progress& now = progress_[at];
        now.own = seed_of(at);
        if (!outer_path_.empty()) nested_path_ = concat(outer_path_, '/', row.path);
        context_.path_ = outer_path_.empty() ? row.path : nested_path_;
        context_.attempt_ = now.attempt;
        context_.inner_ = now.inner.all.empty() ? nullptr : &now.inner;
        if (const run_options* told = listener(); told != nullptr && told->begin)
            told->begin(context_.path_, now.attempt);

        fault wrong = context_.spend(now.attempt > 0 ? retry_cost : 1);
        if (!wrong && may_retry && has_attempts_left(at)) {
            now.input = value.copy();
            if (now.input.empty()) wrong = bad_input("a stage with several attempts needs an input that can be copied");
        }
        if (!wrong && row.body) wrong = row.body->run(value, now.own, context_);
        if (!wrong && !now.inner.all.empty() && !now.inner.taken)
            wrong = bad_input("it ran no stage \"", now.inner.all.front().stage, "\" for this seed; reroll another");
        if (wrong && wrong->stage.empty()) wrong->stage = context_.path_;
        if (row.body) observe(value, wrong);
        return wrong;
    }

    const run_options* listener() const { return context_.quiet_ ? nullptr : context_.options_; }

    void observe(const box& value, const fault& wrong) const {
        if (listener() == nullptr || !listener()->observe) return;
        listener()->observe({context_.path_, context_.attempt_, wrong ? &*wrong : nullptr, wrong ? nullptr : &value});
    }

    const stage_list& stages_;
    span_of<const stage_row> rows_;
    seed seed_;
    context& context_;
    std::string_view outer_path_;
    int outer_attempt_;
    std::string nested_path_;
    vector_of<progress> progress_;
};

/// Runs stages inside another.
SEEDBED_OUTLINE inline fault run_stages(const stage_list& stages, box& value, seed from, context& outer,
                                        const std::vector<stage_reroll>& rerolls = {}) {
    return pipeline_run(stages, from, outer).run(value, rerolls);
}

/// Runs stages as a whole run.
SEEDBED_OUTLINE inline fault run_stages(const stage_list& stages, box& value, const root_seed& from,
                                        const run_options& options) {
    if (auto wrong = check_seed(from)) return wrong;
    context whole(options);
    fault wrong = run_stages(stages, value, from.value(), whole, options.reroll);
    if (wrong) wrong->seed = from.text();
    return wrong;
}

} // namespace seedbed::detail
