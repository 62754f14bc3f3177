#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/random/alias_table.hpp>

namespace seedbed {

SEEDBED_FUNC result<alias_table> alias_table::make(const std::vector<decimal>& weights, std::string_view path) {
    if (auto wrong = validate(weights, path, {0, heaviest_weight, 1, most_weights})) return *wrong;
    std::uint64_t total = 0;
    for (const decimal weight : weights) total += static_cast<std::uint64_t>(weight.millionths());
    if (total == 0) return bad_input(path, ": no weight is above 0, so nothing can be picked; raise one");
    return alias_table(weights, total);
}

SEEDBED_FUNC alias_table::alias_table(span_of<const decimal> weights, std::uint64_t total) : columns_(weights.size()) {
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

SEEDBED_FUNC std::uint64_t alias_table::fraction(std::uint64_t part, std::uint64_t whole) {
    std::uint64_t quotient = 0;
    for (int digit = 0; digit < 16; ++digit) {
        quotient = quotient << 4 | (part << 4) / whole;
        part = (part << 4) % whole;
    }
    return quotient;
}

} // namespace seedbed
