#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/sweep/range.hpp>
#include <seedbed/sweep/subject.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::sweep {

/// Compares a metric, or the uses of an entry of content, with a number.
struct condition {
    std::string name{};
    std::int64_t bound = 0;
    bool below = false; ///< Whether a value below the bound meets it.
    bool equal = false;
    bool above = false;

    bool met_by(std::int64_t value) const { return value < bound ? below : value == bound ? equal : above; }

    /// Reads "rooms>=20" or "templates/shrine>0". The signs are `<`, `<=`, `=`, `==`, `!=`, `>=` and `>`.
    static result<condition> parse(std::string_view text);

    friend bool operator==(const condition&, const condition&) = default;
};

/// What a search found, in order of seed.
struct matches {
    vector_of<std::uint64_t> seeds{};
    vector_of<std::uint64_t> failed{}; ///< Those that gave no result, and so meet no condition.
};

/// The seeds that meet all conditions, up to `most`. Each condition names one of the subject's metrics or entries.
result<matches> find(const subject& searched, range seeds, const std::vector<condition>& where,
                     std::uint64_t most = most_seeds);

} // namespace seedbed::sweep

#if SEEDBED_HEADER_ONLY
#include <seedbed/sweep/detail/find_impl.hpp>
#endif
