#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>

#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::io::detail {

/// The room that `put_whole` needs.
inline constexpr std::size_t longest_whole = 21;

/// The digits of each number under 1,000, and last how many there are.
inline constexpr auto short_numbers = [] {
    array_of<std::array<char, 4>, 1000> all{};
    for (int number = 0; number < count_of(all); ++number) {
        auto& digits = all[number];
        const int count = number < 10 ? 1 : number < 100 ? 2 : 3;
        digits[3] = static_cast<char>(count);
        for (int at = count, rest = number; at-- > 0; rest /= 10) digits[at] = static_cast<char>('0' + rest % 10);
    }
    return all;
}();

inline char* put_long_whole(char* at, std::uint64_t number) {
    return std::to_chars(at, at + longest_whole - 1, number).ptr;
}

/// Writes a number in decimal, and returns its end. Those of a map are short, and take no branch on their length.
template <whole_number Whole> char* put_whole(char* at, Whole number) {
    const bool negative = std::cmp_less(number, 0);
    const auto bits = static_cast<std::uint64_t>(+number);
    const std::uint64_t size = negative ? 0 - bits : bits;
    *at = '-';
    at += negative ? 1 : 0;
    if (size >= short_numbers.size()) return put_long_whole(at, size);
    const auto& digits = short_numbers[static_cast<std::size_t>(size)];
    std::memcpy(at, digits.data(), digits.size());
    return at + digits[3];
}

/// A string that the writers fill through a plain pointer. Most of what they write is a few bytes long, and for that
/// `std::string::append` costs far more than the copy.
class byte_buffer {
public:
    /// Where up to `most` bytes may be written. Then call `end_at`.
    char* room(std::size_t most) {
        if (bytes_.size() - used_ < most) grow(most);
        return bytes_.data() + used_;
    }

    void end_at(const char* end) { used_ = static_cast<std::size_t>(end - bytes_.data()); }

    byte_buffer& add(char letter) {
        *room(1) = letter;
        ++used_;
        return *this;
    }

    byte_buffer& add(std::string_view text) {
        used_ += text.copy(room(text.size()), text.size());
        return *this;
    }

    byte_buffer& whole(int number) {
        end_at(put_whole(room(longest_whole), number));
        return *this;
    }

    std::string_view text() const { return {bytes_.data(), used_}; }

    /// Hands over what was written.
    std::string take() {
        bytes_.resize(std::exchange(used_, 0));
        return std::exchange(bytes_, {});
    }

private:
    /// In steps, so that the part of the string's capacity which is never used is never touched.
    void grow(std::size_t most) { bytes_.resize(used_ + most + lesser<std::size_t>(used_, 16384)); }

    std::string bytes_;
    std::size_t used_ = 0;
};

} // namespace seedbed::io::detail
