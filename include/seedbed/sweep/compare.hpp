#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/sweep/range.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace seedbed::sweep {

/// One side of a comparison: a generator, and hashes of what it makes that do not depend on the order of its content.
struct contender {
    /// Runs one seed, and gives the hash of the result. Empty if there is none.
    std::function<std::optional<std::uint64_t>(const root_seed&, const run_options&)> run{};
    /// The hash of a stage's output. Give 0 for a type that you cannot hash; a later stage then gets the blame.
    std::function<std::uint64_t(const stage_event&)> hash{};
};

/// The seeds whose first difference is at one stage.
struct change {
    int order = 0; ///< The fewest other stages that ended before it in any of those runs.
    std::uint64_t count = 0;
    std::uint64_t first_seed = 0;

    friend bool operator==(const change&, const change&) = default;
};

/// How two generators differ on some seeds.
struct comparison {
    std::uint64_t count = 0;
    std::uint64_t changed = 0;
    std::uint64_t broken = 0; ///< Those of the changed that had a result before, and have none after...
    std::uint64_t mended = 0; ///< ...and the other way round.
    std::map<std::string, change> stages{};

    void add(const std::string& stage, const change& more);

    /// Takes in a comparison on other seeds.
    void merge(const comparison& other);

    friend bool operator==(const comparison&, const comparison&) = default;
};

/// Runs both on each seed, on the calling thread, and for a result that differs finds the first stage that does.
result<comparison> compare(const contender& before, const contender& after, range seeds);

} // namespace seedbed::sweep

#if SEEDBED_HEADER_ONLY
#include <seedbed/sweep/detail/compare_impl.hpp>
#endif
