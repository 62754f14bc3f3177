#pragma once

#include <seedbed/sweep/range.hpp>

#include <algorithm>
#include <iterator>

namespace seedbed::sweep {

SEEDBED_FUNC result<range> shard(range whole, int number, int parts) {
    if (auto wrong = whole.check_size()) return *wrong;
    if (number < 1 || number > parts) return bad_input("there is no shard ", number, " of ", parts, "; count from 1");
    const auto count = static_cast<std::uint64_t>(parts);
    if (count > whole.size()) return bad_input(whole.size(), " seeds do not fill ", parts, " shards; use fewer");
    const auto start = [&](int before) {
        const auto index = static_cast<std::uint64_t>(before);
        return whole.first + whole.size() / count * index + lesser(index, whole.size() % count);
    };
    return range{start(number - 1), start(number) - 1};
}

SEEDBED_FUNC fault seed_set::check_addition(range added) const {
    if (auto wrong = added.check_size()) return wrong;
    const auto next = first_reaching(added.first);
    if (next != ranges_.end() && next->first <= added.last) {
        const range both{greater(added.first, next->first), lesser(added.last, next->last)};
        return bad_input("the ranges overlap, so the seeds ", both.text(), " would count twice; sweep each seed once");
    }
    if (size_ + added.size() <= most_seeds) return {};
    return bad_input("the seeds are too many; the limit is ", most_seeds);
}

SEEDBED_FUNC void seed_set::add(range added) {
    size_ += added.size();
    auto next = first_reaching(added.first);
    if (next != ranges_.end() && next->first - 1 == added.last) {
        added.last = next->last;
        next = ranges_.erase(next);
    }
    if (next != ranges_.begin() && std::prev(next)->last + 1 == added.first)
        ranges_[static_cast<std::size_t>(next - ranges_.cbegin()) - 1].last = added.last;
    else ranges_.insert(next, added);
}

SEEDBED_FUNC std::string seed_set::text() const {
    constexpr std::size_t shown = 6;
    std::vector<std::string> parts;
    parts.reserve(shown);
    for (std::size_t i = 0; i < lesser(shown, ranges_.size()); ++i) parts.push_back(ranges_[i].text());
    return joined(parts) + (ranges_.size() > shown ? concat(" and ", ranges_.size() - shown, " more ranges") : "");
}

SEEDBED_FUNC std::vector<range>::const_iterator seed_set::first_reaching(std::uint64_t number) const {
    return std::partition_point(ranges_.begin(), ranges_.end(), [&](range each) { return each.last < number; });
}

} // namespace seedbed::sweep
