#pragma once

#include <seedbed/core/any_value.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/pipeline/detail/stage_rows.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::detail {

/// One run of a list of stages: their seeds, the retries and the rerolls.
class pipeline_run {
public:
    pipeline_run(const stage_rows& stages, seed from, context& outer)
        : stages_(stages), rows_(stages.all), seed_(from), context_(outer), position_(outer.position()),
          outer_(position_), progress_(rows_.size()) {}

    /// Turns the input in `value` into the output.
    fault run(any_value& value, copier copy, span_of<const stage_reroll> rerolls) {
        if (outer_.rerolls != nullptr) {
            outer_.rerolls->taken = true;
            rerolls = outer_.rerolls->all;
        }
        fault wrong = stages_.broken;
        if (!wrong) wrong = rerolls.empty() ? pass(value, 0) : rerolled(value, copy, rerolls);
        position_ = outer_;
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
        any_value input; ///< Kept while the stage has attempts left.
    };

    // Which attempts the earlier stages win is known only by running without the reroll. So each reroll, from
    // the earliest on, costs one more pass, and only the last pass is observed.
    fault rerolled(any_value& value, copier copy, span_of<const stage_reroll> rerolls) {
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
            if (copy == nullptr) return cannot_copy("a reroll", rows_[0].input);
            any_value rehearsal = copy(value);
            const bool was_quiet = std::exchange(position_.quiet, true);
            fault wrong = pass(rehearsal, kept);
            position_.quiet = was_quiet;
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
    fault pass(any_value& value, int kept) {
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

    fault attempt(int at, any_value& value, bool may_retry) {
        const stage_row& row = rows_[at];
        progress& now = progress_[at];
        now.own = seed_of(at);
        if (!outer_.path.empty()) nested_path_ = concat(outer_.path, '/', row.path);
        position_.path = outer_.path.empty() ? row.path : nested_path_;
        position_.attempt = now.attempt;
        position_.rerolls = now.inner.all.empty() ? nullptr : &now.inner;
        if (const run_options* told = context_.listener(); told != nullptr && told->begin)
            told->begin(position_.path, now.attempt);

        fault wrong = context_.spend(now.attempt > 0 ? retry_cost : 1);
        if (!wrong && may_retry && has_attempts_left(at)) now.input = row.copy_input(value);
        if (!wrong && row.body) wrong = row.body->run(value, now.own, context_);
        if (!wrong && !now.inner.all.empty() && !now.inner.taken)
            wrong = bad_input("it ran no stage \"", now.inner.all.front().stage, "\" for this seed; reroll another");
        if (wrong && wrong->stage.empty()) wrong->stage = position_.path;
        if (row.body) observe(value, wrong);
        return wrong;
    }

    void observe(const any_value& value, const fault& wrong) const {
        if (context_.listener() == nullptr || !context_.listener()->observe) return;
        context_.listener()->observe(
            {position_.path, position_.attempt, wrong ? &*wrong : nullptr, wrong ? nullptr : &value});
    }

    const stage_rows& stages_;
    span_of<const stage_row> rows_;
    seed seed_;
    context& context_;
    run_position& position_;
    run_position outer_;
    std::string nested_path_;
    vector_of<progress> progress_;
};

} // namespace seedbed::detail
