#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>

#include <cstddef>
#include <cstdint>

namespace seedbed::sweep {

/// A value, and the lowest seed that gave it.
struct extreme {
    std::int64_t value = 0;
    std::uint64_t seed = 0;

    void keep_lowest(extreme other) { keep(other, other.value < value); }
    void keep_highest(extreme other) { keep(other, other.value > value); }

    friend bool operator==(const extreme&, const extreme&) = default;

private:
    void keep(extreme other, bool beyond) {
        if (beyond || (other.value == value && other.seed < seed)) *this = other;
    }
};

/// The values that one metric took. The width of a bin is the least power of two that covers them with `most_bins`
/// bins, and bins start at its multiples. So two histograms join exactly, in any order.
struct histogram {
    static constexpr std::uint64_t most_bins = 64;

    extreme lowest{};
    extreme highest{};
    std::uint64_t sum = 0;           ///< Modulo 2^64.
    vector_of<std::uint64_t> bins{}; ///< From the one that holds `lowest`. Empty before the first value.

    void add(std::int64_t value, std::uint64_t seed) {
        cover({value, seed}, {value, seed});
        ++bins[index_of(value)];
        sum += static_cast<std::uint64_t>(value);
    }

    void add(const histogram& other) {
        if (other.bins.empty()) return;
        cover(other.lowest, other.highest);
        pour(other);
        sum += other.sum;
    }

    /// How many values there are.
    std::uint64_t count() const {
        std::uint64_t all = 0;
        for (const std::uint64_t each : bins) all += each;
        return all;
    }

    std::int64_t bin_width() const { return std::int64_t{1} << shift(); }
    /// How many bins it takes from `lowest` to `highest`.
    std::size_t bins_needed() const { return index_of(highest.value) + 1; }
    /// The least value that a bin stands for.
    std::int64_t bin_start(std::size_t index) const {
        return ((lowest.value >> shift()) + static_cast<std::int64_t>(index)) * bin_width();
    }

    /// For people, and not for decisions. It is exact, unless the sum may have overflowed.
    double mean() const;

    /// The value that `percent` of the values do not exceed, for people. It is exact while bins are one wide.
    double percentile(int percent) const;

    friend bool operator==(const histogram&, const histogram&) = default;

private:
    static std::uint64_t bins_between(std::int64_t low, std::int64_t high, int bits) {
        return static_cast<std::uint64_t>(high >> bits) - static_cast<std::uint64_t>(low >> bits);
    }

    int shift() const {
        int bits = 0;
        while (bins_between(lowest.value, highest.value, bits) >= most_bins) ++bits;
        return bits;
    }

    std::size_t index_of(std::int64_t value) const {
        return static_cast<std::size_t>(bins_between(lowest.value, value, shift()));
    }

    void pour(const histogram& other);

    /// Widens the bins to hold the values from `low` to `high`.
    void cover(extreme low, extreme high);
};

} // namespace seedbed::sweep

#if SEEDBED_HEADER_ONLY
#include <seedbed/sweep/detail/histogram_impl.hpp>
#endif
