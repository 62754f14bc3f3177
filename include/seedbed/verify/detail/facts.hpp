#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/hash.hpp>
#include <seedbed/core/integer.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace seedbed::verify::detail {

/// A set of things that are true of a game in play: this key is taken, that door is open, that lever is off.
/// (`std::bitset` tests for an empty set with a branch for each word.)
class facts {
public:
    static constexpr int capacity = 256;

    /// The set of one fact.
    static constexpr facts only(int number) {
        facts set;
        set.words_[number / 64] = std::uint64_t{1} << (number % 64);
        return set;
    }

    constexpr bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
    constexpr bool includes(const facts& part) const { return (part - *this).empty(); }
    constexpr bool meets(const facts& other) const { return !(*this & other).empty(); }

    constexpr int size() const {
        int count = 0;
        each([&](int) { ++count; });
        return count;
    }

    /// Calls `visit(number)` for each fact.
    template <class Visit> constexpr void each(Visit visit) const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1) {
                visit(static_cast<int>(64 * i) + std::countr_zero(rest));
            }
        }
    }

    friend constexpr facts operator|(const facts& a, const facts& b) {
        return zip(a, b, [](std::uint64_t x, std::uint64_t y) { return x | y; });
    }
    friend constexpr facts operator&(const facts& a, const facts& b) {
        return zip(a, b, [](std::uint64_t x, std::uint64_t y) { return x & y; });
    }
    friend constexpr facts operator-(const facts& a, const facts& b) {
        return zip(a, b, [](std::uint64_t x, std::uint64_t y) { return x & ~y; });
    }
    constexpr facts& operator|=(const facts& more) { return *this = *this | more; }

    friend constexpr bool operator==(const facts& a, const facts& b) { return ((a - b) | (b - a)).empty(); }

    constexpr std::uint64_t hash() const {
        return combine(combine(words_[0], words_[1]), combine(words_[2], words_[3]));
    }

private:
    template <class Combine> static constexpr facts zip(const facts& a, const facts& b, Combine combine) {
        facts out;
        out.words_ = {combine(a.words_[0], b.words_[0]), combine(a.words_[1], b.words_[1]),
                      combine(a.words_[2], b.words_[2]), combine(a.words_[3], b.words_[3])};
        return out;
    }

    array_of<std::uint64_t, capacity / 64> words_{};
};

} // namespace seedbed::verify::detail
