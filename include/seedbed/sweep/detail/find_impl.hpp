#pragma once

#include <seedbed/core/lookup.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/sweep/detail/probe.hpp>
#include <seedbed/sweep/find.hpp>

#include <array>
#include <cstddef>
#include <optional>

namespace seedbed::sweep {

SEEDBED_FUNC result<condition> condition::parse(std::string_view text) {
    constexpr std::array<std::string_view, 7> signs{"<=", ">=", "==", "!=", "<", ">", "="};
    // Read from the right, since the name of an entry may hold any sign.
    const std::size_t end = text.find_last_of("<=>") + 1;
    std::string_view digits = trimmed(text.substr(end));
    const bool negative = digits.starts_with('-');
    digits.remove_prefix(negative ? 1 : 0);
    const std::optional<std::int64_t> number = take_number(digits);
    bool is_whole = true;
    if (digits.size() > 1 && digits[0] == '.') {
        for (digits.remove_prefix(1); !digits.empty() && is_digit(digits[0]); digits.remove_prefix(1))
            is_whole = is_whole && digits[0] == '0';
    }
    for (const std::string_view sign : signs) {
        if (!number || !digits.empty() || !text.substr(0, end).ends_with(sign)) continue;
        const std::string_view name = trimmed(text.substr(0, end - sign.size()));
        if (name.empty()) break;
        const bool unequal = sign == "!=";
        condition read{std::string(name), negative ? -*number : *number, unequal || sign[0] == '<',
                       !unequal && sign.back() == '=', unequal || sign[0] == '>'};
        // Values are whole, so one that equals the bound's whole part lies below 2.5, or above -2.5.
        if (!is_whole) read.equal = negative ? read.above : read.below;
        return read;
    }
    return bad_input('"', cut_to(text, 100), "\" is not a condition; write a metric, one of < <= = != >= >, ",
                     "and a number of up to 18 digits, all in quotes for the shell: 'rooms>=20'");
}

SEEDBED_FUNC result<matches> find(const subject& searched, range seeds, const std::vector<condition>& where,
                                  std::uint64_t most) {
    if (auto wrong = seeds.check_size()) return *wrong;
    if (auto wrong = searched.check_ready()) return *wrong;
    std::vector<std::string_view> known(searched.metrics.begin(), searched.metrics.end());
    known.insert(known.end(), searched.entries.names.begin(), searched.entries.names.end());
    detail::probe one(searched);
    std::vector<std::size_t> sources; // an index into the metrics, or past them into the counters
    for (const condition& each : where) {
        if (!is_listed(known, each.name)) {
            if (each.name.find('/') == std::string::npos) known.resize(one.values.size());
            return no_such(known, cut_to(each.name, 100), "metric or entry");
        }
        const auto at = static_cast<std::size_t>(index_in(known, each.name));
        if (at >= one.values.size()) one.count_uses();
        sources.push_back(at < one.values.size() ? at : one.values.size() + one.counters.index_of(each.name));
    }
    const auto meets_all = [&] {
        for (std::size_t i = 0, metrics = one.values.size(); i < where.size(); ++i) {
            const std::size_t at = sources[i];
            if (!where[i].met_by(at < metrics ? one.values[at] : one.counters.items[at - metrics].second.amount))
                return false;
        }
        return true;
    };
    matches found;
    for_each_seed(seeds, [&](std::uint64_t number) {
        if (found.seeds.size() >= most) return false;
        if (one.run(number)) found.failed.push_back(number);
        else if (meets_all()) found.seeds.push_back(number);
        return true;
    });
    return found;
}

} // namespace seedbed::sweep
