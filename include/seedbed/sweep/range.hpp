#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/text.hpp>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string>
#include <vector>

namespace seedbed::sweep {

/// The most seeds in one sweep, shards and all. Any reader of JSON can count so far.
inline constexpr std::uint64_t most_seeds = 1'000'000'000'000'000;

/// The whole numbers from `first` to `last`, with both ends, as seeds.
struct range {
    std::uint64_t first = 1;
    std::uint64_t last = 1;

    std::uint64_t size() const { return last - first + 1; }
    std::string text() const { return concat(first, "..", last); }

    /// A fault if it runs backward, or is too long.
    fault check_size() const {
        if (first > last) return bad_input("the seeds ", text(), " run backward; put the lower first");
        if (last - first < most_seeds) return {};
        return bad_input("the seeds ", text(), " are too many; the limit is ", most_seeds);
    }

    friend bool operator==(const range&, const range&) = default;
};

/// Part `number`, from 1, of `whole` cut into `parts` whose sizes differ by one at most.
inline result<range> shard(range whole, int number, int parts) {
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

/// Calls `visit(seed number)` for each seed in order, while that returns true.
template <class Visit> void for_each_seed(range seeds, Visit visit) {
    for (std::uint64_t number = seeds.first; visit(number) && number != seeds.last;) ++number;
}

/// Seeds as ranges in order, which neither overlap nor touch.
class seed_set {
public:
    const std::vector<range>& ranges() const { return ranges_; }
    std::uint64_t size() const { return size_; }

    /// A fault if `added` holds a seed that is here already, or makes too many.
    fault check_addition(range added) const {
        if (auto wrong = added.check_size()) return wrong;
        const auto next = first_reaching(added.first);
        if (next != ranges_.end() && next->first <= added.last) {
            const range both{greater(added.first, next->first), lesser(added.last, next->last)};
            return bad_input("the ranges overlap, so the seeds ", both.text(),
                             " would count twice; sweep each seed once");
        }
        if (size_ + added.size() <= most_seeds) return {};
        return bad_input("the seeds are too many; the limit is ", most_seeds);
    }

    /// Adds a range that is not refused.
    void add(range added) {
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

    /// Such as "1..500, 901..1000", with the first few ranges.
    std::string text() const {
        constexpr std::size_t shown = 6;
        std::vector<std::string> parts;
        parts.reserve(shown);
        for (std::size_t i = 0; i < lesser(shown, ranges_.size()); ++i) parts.push_back(ranges_[i].text());
        return joined(parts) + (ranges_.size() > shown ? concat(" and ", ranges_.size() - shown, " more ranges") : "");
    }

    friend bool operator==(const seed_set&, const seed_set&) = default;

private:
    std::vector<range>::const_iterator first_reaching(std::uint64_t number) const {
        return std::partition_point(ranges_.begin(), ranges_.end(), [&](range each) { return each.last < number; });
    }

    vector_of<range> ranges_;
    std::uint64_t size_ = 0;
};

} // namespace seedbed::sweep
