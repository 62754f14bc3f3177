#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/sorting.hpp>
#include <seedbed/sweep/histogram.hpp>
#include <seedbed/sweep/range.hpp>
#include <seedbed/sweep/subject.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::sweep {

/// How many failures a summary lists: those of the lowest seeds. It counts them all.
inline constexpr std::size_t most_failures = 1000;

/// A list of counters called "BASE: TRAIT" tells of the entries of the list BASE: "patterns: locks matter/gambit" is
/// reported as a share of the results with "patterns/gambit". This gives BASE, or nothing for any other counter.
constexpr std::string_view base_of_trait(std::string_view counter) {
    const std::size_t colon = counter.substr(0, counter.find('/')).find(": ");
    return colon == std::string_view::npos ? std::string_view() : counter.substr(0, colon);
}

/// A seed that gave no result.
struct failed_seed {
    std::uint64_t seed = 0;
    std::string stage{};
    std::string message{};

    friend bool operator==(const failed_seed&, const failed_seed&) = default;
};

/// How one stage fared.
struct stage_tally {
    int order = 0;              ///< The fewest other stages that began before it in any run.
    std::uint64_t attempts = 0; ///< How often it began.
    std::uint64_t rejected = 0; ///< How many attempts it failed itself.
    std::uint64_t retries = 0;  ///< How often the run came back to it, because it or a later stage failed.
    std::uint64_t failures = 0; ///< How many seeds gave no result because of it.
    extreme max_retries{};      ///< For one seed. All 0 if there were none.

    void add(const stage_tally& other) {
        order = lesser(order, other.order);
        attempts += other.attempts;
        rejected += other.rejected;
        retries += other.retries;
        failures += other.failures;
        max_retries.keep_highest(other.max_retries);
    }

    friend bool operator==(const stage_tally&, const stage_tally&) = default;
};

/// How often a counter, such as an entry of content, went into results. Attempts that failed do not count.
struct use_tally {
    std::uint64_t count = 0;
    std::uint64_t seeds = 0; ///< In how many results.

    friend bool operator==(const use_tally&, const use_tally&) = default;
};

struct measured {
    std::string name{};
    histogram values{};

    friend bool operator==(const measured&, const measured&) = default;
};

/// The items of a map of stages, in the order in which they run.
template <class Tally>
std::vector<std::pair<std::string, Tally>> in_stage_order(const std::map<std::string, Tally>& stages) {
    std::vector<std::pair<std::string, Tally>> all(stages.begin(), stages.end());
    sort_stably(all, [](const auto& a, const auto& b) { return a.second.order < b.second.order; });
    return all;
}

/// What some seeds gave. Its size does not grow with their number, and however they were split up and in whatever
/// order the parts are merged, it is the same.
struct summary {
    sweep::label label{};
    seed_set seeds{};
    std::uint64_t failed = 0;
    vector_of<failed_seed> failures{}; ///< In order of seed, up to `most_failures`.
    std::map<std::string, stage_tally> stages{};
    vector_of<measured> metrics{};
    std::map<std::string, use_tally> uses{}; ///< With each of the subject's entries, used or not.

    /// The entries that went into no result.
    std::vector<std::string> unused() const;

    /// Takes in a sweep of other seeds. One without seeds takes in any. After a fault, nothing has changed.
    fault merge(const summary& other);

    friend bool operator==(const summary&, const summary&) = default;

private:
    fault mismatch(const summary& other) const;
};

} // namespace seedbed::sweep

#if SEEDBED_HEADER_ONLY
#include <seedbed/sweep/detail/summary_impl.hpp>
#endif
