#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/random/stream.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace seedbed {

/// Weighted picks in constant time, from one draw each (Walker's alias method). Odds are right to within 2^-40.
/// Any change to the weights or their order changes many picks: use `weighted` where seeds must outlive content.
class alias_table {
public:
    static constexpr int most_weights = 1'000'000;

    /// `path` names the weights in messages.
    static result<alias_table> make(const std::vector<decimal>& weights, std::string_view path = "weights");

    /// The index of a weight.
    int pick(stream& source) const {
        const wide scaled = multiply_wide(source(), columns_.size());
        const column& hit = columns_[static_cast<std::size_t>(scaled.high)];
        // A subscript, since a branch here would be mispredicted half the time.
        return hit.outcomes[scaled.low < hit.own_share ? 0 : 1];
    }

    int size() const { return count_of(columns_); }

private:
    struct column {
        std::uint64_t own_share = 0;   ///< In units of 2^-64.
        std::array<int, 2> outcomes{}; ///< Its own index, and the one that fills the rest.
    };

    // Each column holds `total` of the weights times their count, so the pouring is exact.
    alias_table(span_of<const decimal> weights, std::uint64_t total);

    /// part / whole in units of 2^-64, by long division, for part < whole < 2^60.
    static std::uint64_t fraction(std::uint64_t part, std::uint64_t whole);

    vector_of<column> columns_;
};

} // namespace seedbed

#if SEEDBED_HEADER_ONLY
#include <seedbed/random/detail/alias_table_impl.hpp>
#endif
