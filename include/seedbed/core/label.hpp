#pragma once

#include <seedbed/core/assert.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace seedbed {

/// What rules know a node or an edge by: a short word, held in place.
class graph_label {
public:
    static constexpr std::size_t longest = 24;

    constexpr graph_label() = default;
    constexpr graph_label(const char* word) : graph_label(std::string_view(word)) {}
    constexpr explicit graph_label(std::string_view word) {
        SEEDBED_ASSERT(word.size() <= longest, "a label has at most 24 bytes");
        for (std::size_t i = 0; i < word.size() && i < longest; ++i) letters_[i] = word[i];
    }

    constexpr std::string_view text() const {
        const std::string_view all(letters_.data(), longest);
        return all.substr(0, all.find('\0'));
    }

    friend bool operator==(const graph_label& a, const graph_label& b) {
        using words = std::array<std::uint64_t, 3>;
        const auto x = std::bit_cast<words>(a.letters_);
        const auto y = std::bit_cast<words>(b.letters_);
        return ((x[0] ^ y[0]) | (x[1] ^ y[1]) | (x[2] ^ y[2])) == 0;
    }

    /// Against a literal, this is a comparison with a constant.
    template <std::size_t Size> bool operator==(const char (&word)[Size]) const {
        static_assert(Size <= longest + 1, "a label has at most 24 bytes");
        return std::memcmp(letters_.data(), word, Size < longest ? Size : longest) == 0;
    }

private:
    std::array<char, longest> letters_{};
};

} // namespace seedbed
