#pragma once

#include <seedbed/core/hash.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/text.hpp>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace seedbed {

/// The address of some randomness: 64 bits, made from any text or integer, or from a parent.
///
/// Space around the text and ASCII letter case do not matter, and `42` is the same seed as `"42"`.
class seed {
public:
    template <whole_number Whole> seed(Whole number) : bits_(hash_text(std::to_string(number))) {}

    template <std::convertible_to<std::string_view> Text> seed(const Text& typed) : bits_(bits_of(canonical(typed))) {}

    static constexpr seed from_bits(std::uint64_t bits) { return {bits, raw{}}; }

    constexpr std::uint64_t bits() const { return bits_; }

    /// An unrelated seed for the part called `name`. Names are case-sensitive.
    constexpr seed child(std::string_view name) const { return from_bits(combine(bits_, hash_text(name))); }

    /// An unrelated seed for item number `index`.
    template <whole_number Whole> constexpr seed child(Whole index) const {
        return from_bits(combine(bits_, static_cast<std::uint64_t>(index)));
    }

    /// An unrelated seed for a place, such as a chunk.
    constexpr seed child(std::int64_t x, std::int64_t y) const { return child(x).child(y); }
    constexpr seed child(std::int64_t x, std::int64_t y, std::int64_t z) const { return child(x, y).child(z); }

    /// `#` and sixteen hexadecimal digits, which read back as this very seed.
    std::string text() const {
        std::string out = "#";
        for (int shift = 60; shift >= 0; shift -= 4) out += hex_digits[static_cast<std::size_t>(bits_ >> shift) & 15U];
        return out;
    }

    /// The one spelling of typed text: trimmed, in upper case.
    static std::string canonical(std::string_view typed) {
        std::string out(trimmed(typed));
        for (char& letter : out) letter = ascii_upper(letter);
        return out;
    }

    friend constexpr bool operator==(seed, seed) = default;

private:
    struct raw {};
    static constexpr std::string_view hex_digits = "0123456789ABCDEF";

    constexpr seed(std::uint64_t bits, raw /*tag*/) : bits_(bits) {}

    static constexpr std::uint64_t bits_of(std::string_view text) {
        const bool spelled_out =
            text.size() == 17 && text[0] == '#' && text.find_first_not_of(hex_digits, 1) == std::string_view::npos;
        if (!spelled_out) return hash_text(text);
        std::uint64_t bits = 0;
        for (const char digit : text.substr(1)) bits = bits << 4 | hex_digits.find(digit);
        return bits;
    }

    std::uint64_t bits_;
};

/// The seed of a whole run, which keeps its text so that results and errors can show it.
class root_seed {
public:
    template <whole_number Whole>
    root_seed(Whole number) : text_(std::to_string(number)), value_(seed::from_bits(hash_text(text_))) {}

    template <std::convertible_to<std::string_view> Text>
    root_seed(const Text& typed) : text_(seed::canonical(typed)), value_(text_) {}

    root_seed(seed derived) : text_(derived.text()), value_(derived) {}

    /// Empty for blank text, which pipelines refuse.
    const std::string& text() const { return text_; }
    seed value() const { return value_; }

private:
    std::string text_;
    seed value_;
};

/// A fault if the seed's text is blank.
inline fault check_seed(const root_seed& from) {
    return from.text().empty() ? bad_input("the seed is blank; give any other text or a number") : fault{};
}

} // namespace seedbed
