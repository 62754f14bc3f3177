#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/text.hpp>

#include <cstdint>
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
result<range> shard(range whole, int number, int parts);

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
    fault check_addition(range added) const;

    /// Adds a range that is not refused.
    void add(range added);

    /// Such as "1..500, 901..1000", with the first few ranges.
    std::string text() const;

    friend bool operator==(const seed_set&, const seed_set&) = default;

private:
    std::vector<range>::const_iterator first_reaching(std::uint64_t number) const;

    vector_of<range> ranges_;
    std::uint64_t size_ = 0;
};

} // namespace seedbed::sweep

#if SEEDBED_HEADER_ONLY
#include <seedbed/sweep/detail/range_impl.hpp>
#endif
