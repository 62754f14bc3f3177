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

/// The spellings of the numbers that fill a map or a picture. Copying one takes no branch on its length.
struct short_numbers {
    static constexpr int least = -9;
    static constexpr int most = 999;

    struct spelling {
        std::array<char, 3> digits{};
        std::uint8_t length = 0;
    };
    array_of<spelling, most - least + 1> all{};

    short_numbers() {
        for (int number = least; number <= most; ++number) {
            char* digits = all[number - least].digits.data();
            all[number - least].length =
                static_cast<std::uint8_t>(std::to_chars(digits, digits + 3, number).ptr - digits);
        }
    }

    static const short_numbers& get() {
        static const short_numbers known;
        return known;
    }
};

/// As `std::to_chars`. A loop should get the `known` spellings once.
template <whole_number Whole>
char* put_whole(char* at, Whole number, const short_numbers& known = short_numbers::get()) {
    if (std::cmp_less(number, short_numbers::least) || std::cmp_greater(number, short_numbers::most))
        return std::to_chars(at, at + longest_whole, number).ptr;
    const short_numbers::spelling& found = known.all[static_cast<int>(number) - short_numbers::least];
    std::memcpy(at, &found, sizeof found);
    return at + found.length;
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
