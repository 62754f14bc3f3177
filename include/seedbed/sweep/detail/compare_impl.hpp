#pragma once

#include <seedbed/core/hash.hpp>
#include <seedbed/pipeline/journal.hpp>
#include <seedbed/sweep/compare.hpp>

#include <string_view>

namespace seedbed::sweep {

namespace detail {

/// Each start and end of a stage in one run. A moment's address tells which attempts at which stages led to it, so
/// that it can be looked up in another run, even if that went on to other attempts.
class trail {
public:
    struct moment {
        std::uint64_t address = 0;
        std::uint64_t hash = 0;
        std::string stage{};
    };

    trail(const contender& side, std::uint64_t number) {
        run_options options;
        options.begin = [&](std::string_view stage, int attempt) {
            kept_.begin(stage, attempt);
            add(stage, attempt, 0);
        };
        options.observe = [&](const stage_event& event) {
            add(event.path, -1, event.failed != nullptr ? 1 : mix(side.hash(event)));
            order_.try_emplace(std::string(event.path), count_of(order_));
        };
        side.run(number, options);
    }

    /// The first moment on the way to the result that `other` lacks, or at which it has another output.
    const moment* first_unlike(const trail& other) const {
        for (const moment& each : kept_.notes()) {
            const auto found = other.all_.find(each.address);
            if (found == other.all_.end() || found->second != each.hash) return &each;
        }
        return nullptr;
    }

    bool passed(const moment& other) const { return all_.contains(other.address); }
    bool has_stage(const std::string& path) const { return order_.contains(path); }
    int order_of(const std::string& path) const { return has_stage(path) ? order_.find(path)->second : 0; }
    std::string last_stage() const { return kept_.notes().empty() ? "" : kept_.notes().back().stage; }

private:
    void add(std::string_view stage, int attempt, std::uint64_t hash) {
        const std::uint64_t before = kept_.notes().empty() ? 0 : kept_.notes().back().address;
        const std::uint64_t address = combine(combine(before, hash_text(stage)), static_cast<std::uint64_t>(attempt));
        kept_.add({address, hash, std::string(stage)});
        all_[address] = hash;
    }

    journal<moment> kept_;
    std::map<std::uint64_t, std::uint64_t> all_;
    std::map<std::string, int> order_;
};

inline std::string first_difference(const trail& before, const trail& after) {
    const trail::moment* lost = before.first_unlike(after);
    const trail::moment* gained = after.first_unlike(before);
    // Where they won different attempts, the run with the later one has been through the earlier too.
    if (lost != nullptr && after.passed(*lost)) return lost->stage;
    if (gained != nullptr && before.passed(*gained)) return gained->stage;
    if (lost != nullptr && (gained == nullptr || !after.has_stage(lost->stage))) return lost->stage;
    return gained != nullptr ? gained->stage : after.last_stage();
}

} // namespace detail

SEEDBED_FUNC void comparison::add(const std::string& stage, const change& more) {
    changed += more.count;
    const auto [at, added] = stages.try_emplace(stage, more);
    change& own = at->second;
    if (!added) own = {lesser(own.order, more.order), own.count + more.count, lesser(own.first_seed, more.first_seed)};
}

SEEDBED_FUNC void comparison::merge(const comparison& other) {
    count += other.count;
    broken += other.broken;
    mended += other.mended;
    for (const auto& [stage, more] : other.stages) add(stage, more);
}

SEEDBED_FUNC result<comparison> compare(const contender& before, const contender& after, range seeds) {
    if (auto wrong = seeds.check_size()) return *wrong;
    if (!before.run || !before.hash || !after.run || !after.hash)
        return bad_input("each contender needs both `run` and `hash`");
    comparison made{.count = seeds.size()};
    for_each_seed(seeds, [&](std::uint64_t number) {
        const std::optional<std::uint64_t> old_hash = before.run(number, {});
        const std::optional<std::uint64_t> new_hash = after.run(number, {});
        if (old_hash == new_hash) return true;
        made.broken += new_hash ? 0U : 1U;
        made.mended += old_hash ? 0U : 1U;
        const detail::trail old_trail(before, number);
        const detail::trail new_trail(after, number);
        const std::string stage = detail::first_difference(old_trail, new_trail);
        made.add(stage, {(new_trail.has_stage(stage) ? new_trail : old_trail).order_of(stage), 1, number});
        return true;
    });
    return made;
}

} // namespace seedbed::sweep
