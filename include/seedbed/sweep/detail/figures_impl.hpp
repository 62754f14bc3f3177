#pragma once

#include <seedbed/core/decimal.hpp>
#include <seedbed/core/sorting.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/sweep/figures.hpp>

namespace seedbed::sweep {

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
        lists[slash == std::string::npos ? "other" : name.substr(0, slash)].push_back({name.substr(slash + 1), use});
    }
    for (auto& each : lists) {
        sort_stably(each.second, [](const named_use& a, const named_use& b) { return a.use.seeds > b.use.seeds; });
    }
    return lists;
}

} // namespace seedbed::sweep
