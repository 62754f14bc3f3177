#pragma once

#include <seedbed/core/decimal.hpp>
#include <seedbed/core/sorting.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/sweep/figures.hpp>

namespace seedbed::sweep {

SEEDBED_FUNC std::optional<decimal> number_in(std::string_view text) {
    text = trimmed(text);
    const bool is_negative = text.starts_with('-');
    if (is_negative) text.remove_prefix(1);
    const std::string_view whole = text.substr(0, text.find('.'));
    const std::string_view fraction = text.substr(lesser(whole.size() + 1, text.size()));
    if (whole.size() > 12 || fraction.size() > 6 || whole.size() + fraction.size() == 0) return std::nullopt;
    std::int64_t millionths = 0;
    for (const char digit : concat(whole, fraction, std::string(6 - fraction.size(), '0'))) {
        if (!is_digit(digit)) return std::nullopt;
        millionths = millionths * 10 + (digit - '0');
    }
    return decimal::from_millionths(is_negative ? -millionths : millionths);
}

SEEDBED_FUNC std::string rounded_text(double value) {
    if (magnitude(value) > 1e12) return concat(static_cast<std::int64_t>(value / 10), '0');
    return decimal::from_millionths(static_cast<std::int64_t>(value * 100 + (value < 0 ? -0.5 : 0.5)) * 10'000).text();
}

SEEDBED_FUNC std::string percent_text(std::uint64_t part, std::uint64_t whole) {
    const double percent = 100 * static_cast<double>(part) / static_cast<double>(greater<std::uint64_t>(whole, 1));
    if (part > 0 && percent < 0.01) return "<0.01%";
    if (part < whole && percent > 99.99) return ">99.99%";
    return rounded_text(lesser(percent, 100.0)) + '%';
}

SEEDBED_FUNC std::string headline(const summary& swept) {
    const std::uint64_t count = swept.seeds.size();
    return concat(swept.label.generator, ": ", count, count == 1 ? " seed (" : " seeds (", swept.seeds.text(), "), ",
                  swept.failed == 0 ? "no failure"
                                    : concat(swept.failed, " failed (", percent_text(swept.failed, count), ')'));
}

SEEDBED_FUNC std::map<std::string, std::vector<named_use>> uses_by_list(const summary& swept) {
    std::map<std::string, std::vector<named_use>> lists;
    for (const auto& [name, use] : swept.uses) {
        const std::size_t slash = name.find('/');
        const std::string list = slash == std::string::npos ? "other" : name.substr(0, slash);
        if (slash == std::string::npos || base_of_trait(name).empty())
            lists[list].push_back({name.substr(slash + 1), use, swept.seeds.size() - swept.failed});
        else if (use.seeds > 0) lists.try_emplace(list);
    }
    for (auto& [list, uses] : lists) {
        const auto base = lists.find(std::string(base_of_trait(list)));
        if (base_of_trait(list).empty() || base == lists.end()) continue;
        for (const named_use& each : base->second) {
            const auto own = swept.uses.find(concat(list, '/', each.name));
            if (each.use.seeds > 0)
                uses.push_back({each.name, own == swept.uses.end() ? use_tally{} : own->second, each.use.seeds});
        }
    }
    for (auto& each : lists) {
        sort_stably(each.second, [](const named_use& a, const named_use& b) {
            return multiply_wide(a.use.seeds, b.out_of) > multiply_wide(b.use.seeds, a.out_of);
        });
    }
    return lists;
}

} // namespace seedbed::sweep
