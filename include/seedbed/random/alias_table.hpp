#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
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
    static result<alias_table> make(const std::vector<decimal>& weights, std::string_view path = "weights") {
        if (auto wrong = validate(weights, path, {0, heaviest_weight, 1, most_weights})) return *wrong;
        std::uint64_t total = 0;
        for (const decimal weight : weights) total += static_cast<std::uint64_t>(weight.millionths());
        if (total == 0) return bad_input(path, ": no weight is above 0, so nothing can be picked; raise one");
        return alias_table(weights, total);
    }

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
    alias_table(const std::vector<decimal>& weights, std::uint64_t total) : columns_(weights.size()) {
        vector_of<std::uint64_t> left(weights.size());
        std::vector<int> short_ones;
        std::vector<int> tall_ones;
        for (int i = 0; i < size(); ++i) {
            columns_[i].outcomes = {i, i};
            left[i] = static_cast<std::uint64_t>(weights[i].millionths()) * weights.size();
            (left[i] < total ? short_ones : tall_ones).push_back(i);
        }
        while (!short_ones.empty()) {
            const int low = short_ones.back();
            const int tall = tall_ones.back();
            short_ones.pop_back();
            columns_[low] = {fraction(left[low], total), {low, tall}};
            left[tall] -= total - left[low];
            if (left[tall] >= total) continue;
            tall_ones.pop_back();
            short_ones.push_back(tall);
        }
    }

    /// part / whole in units of 2^-64, by long division, for part < whole < 2^60.
    static std::uint64_t fraction(std::uint64_t part, std::uint64_t whole) {
        std::uint64_t quotient = 0;
        for (int digit = 0; digit < 16; ++digit) {
            quotient = quotient << 4 | (part << 4) / whole;
            part = (part << 4) % whole;
        }
        return quotient;
    }

    vector_of<column> columns_;
};

} // namespace seedbed
