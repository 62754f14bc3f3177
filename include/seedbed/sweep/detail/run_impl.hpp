#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/sweep/detail/probe.hpp>
#include <seedbed/sweep/run.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace seedbed::sweep {

namespace detail {

/// Adds seeds, in rising order, to a summary.
class sweeper {
public:
    explicit sweeper(const subject& swept) : probe_(swept), made_{.label = swept.label} {
        for (const std::string& name : swept.metrics) made_.metrics.push_back({name});
        for (const std::string& name : swept.entries.names) made_.uses.try_emplace(name);
        probe_.count_uses();
        probe_.options.begin = [this, tell = probe_.options.begin](std::string_view stage, int attempt) {
            tell(stage, attempt);
            begin(state_of(stage), attempt);
        };
        probe_.options.observe = [this](const stage_event& event) {
            if (event.failed != nullptr) ++state_of(event.path).tally.rejected;
        };
    }

    void add(std::uint64_t number) {
        seed_ = number;
        begun_ = 0;
        ++runs_;
        if (const fault wrong = probe_.run(number)) {
            ++made_.failed;
            if (!wrong->stage.empty()) ++state_of(wrong->stage).tally.failures;
            if (made_.failures.size() < most_failures) made_.failures.push_back({number, wrong->stage, wrong->message});
            return;
        }
        for (std::size_t i = 0; i < probe_.values.size(); ++i) made_.metrics[i].values.add(probe_.values[i], number);
        uses_.resize(probe_.counters.items.size());
        for (const std::size_t index : probe_.touched) {
            const std::int64_t amount = probe_.counters.items[index].second.amount;
            if (amount > 0)
                uses_[index] = {uses_[index].count + static_cast<std::uint64_t>(amount), uses_[index].seeds + 1};
        }
    }

    summary finish(range seeds) {
        made_.seeds.add(seeds);
        for (const auto& [path, stage] : stages_.items) made_.stages.emplace(path, stage.tally);
        for (std::size_t i = 0; i < uses_.size(); ++i) {
            if (uses_[i].seeds > 0) made_.uses[probe_.counters.items[i].first] = uses_[i];
        }
        return std::move(made_);
    }

private:
    struct stage_state {
        stage_tally tally{.order = INT32_MAX};
        std::uint64_t run = 0; ///< The last one in which it began...
        int retries = 0;       ///< ...and its retries there.
    };

    /// Numbered stages inside another, such as "levels/level 3/plan", share the tally "levels/level N/plan".
    stage_state& state_of(std::string_view path) {
        if (path.find(' ', path.find('/')) == std::string_view::npos) return stages_[path];
        std::string shared;
        for (const std::string_view part : split(path, '/')) {
            const std::size_t last = part.find_last_not_of("0123456789");
            const bool is_numbered = !shared.empty() && last < part.size() - 1 && part[last] == ' ';
            shared +=
                concat(shared.empty() ? "" : "/", is_numbered ? concat(part.substr(0, last), " N") : std::string(part));
        }
        return stages_[shared];
    }

    void begin(stage_state& stage, int attempt) {
        if (std::exchange(stage.run, runs_) != runs_) {
            stage.tally.order = lesser(stage.tally.order, begun_++);
            stage.retries = 0;
        }
        ++stage.tally.attempts;
        if (attempt == 0) return;
        ++stage.tally.retries;
        stage.tally.max_retries.keep_highest({++stage.retries, seed_});
    }

    probe probe_;
    summary made_;
    name_table<stage_state> stages_;
    vector_of<use_tally> uses_; ///< By the probe's indices.
    std::uint64_t seed_ = 0;
    std::uint64_t runs_ = 0;
    int begun_ = 0; ///< How many stages have begun in this run.
};

} // namespace detail

SEEDBED_FUNC result<summary> run(const subject& swept, range seeds) {
    if (auto wrong = seeds.check_size()) return *wrong;
    if (auto wrong = swept.check_ready()) return *wrong;
    detail::sweeper all(swept);
    for_each_seed(seeds, [&](std::uint64_t number) {
        all.add(number);
        return true;
    });
    return all.finish(seeds);
}

} // namespace seedbed::sweep
