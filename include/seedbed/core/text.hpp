#pragma once

#include <seedbed/core/decimal.hpp>
#include <seedbed/core/integer.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed {

namespace detail {

/// One argument of `concat`. Sharing one joining function keeps each message to a few instructions.
class text_part {
public:
    text_part(std::string_view text) : text_(text) {}
    text_part(const std::string& text) : text_(text) {}
    text_part(const char* text) : text_(text) {}
    text_part(const char& letter) : text_(&letter, 1) {}
    text_part(decimal value) : number_(value.millionths()), kind_(kind::fraction) {}
    template <whole_number Whole>
    text_part(Whole value)
        : number_(static_cast<std::int64_t>(value)),
          kind_(std::signed_integral<Whole> ? kind::signed_whole : kind::unsigned_whole) {}

    void append_to(std::string& out) const {
        switch (kind_) {
        case kind::text: out += text_; break;
        case kind::signed_whole: out += std::to_string(number_); break;
        case kind::unsigned_whole: out += std::to_string(static_cast<std::uint64_t>(number_)); break;
        case kind::fraction: out += decimal::from_millionths(number_).text(); break;
        }
    }

private:
    enum class kind : std::uint8_t { text, signed_whole, unsigned_whole, fraction };

    std::string_view text_;
    std::int64_t number_ = 0;
    kind kind_ = kind::text;
};

inline std::string concat_parts(std::initializer_list<text_part> parts) {
    std::string out;
    for (const text_part& part : parts) part.append_to(out);
    return out;
}

} // namespace detail

/// Joins text and numbers into one string.
template <class... Parts> std::string concat(const Parts&... parts) { return detail::concat_parts({parts...}); }

/// Upper case for ASCII letters, whatever the locale.
constexpr char ascii_upper(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Whether a byte of UTF-8 belongs to the character that began before it.
constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; }

/// At most the first `bytes` of some UTF-8, with no character cut in two.
constexpr std::string_view cut_to(std::string_view text, std::size_t bytes) {
    while (bytes > 0 && bytes < text.size() && continues_character(text[bytes])) --bytes;
    return text.substr(0, bytes);
}

/// Drops the space around text, with the invisible kinds that come with a paste.
constexpr std::string_view trimmed(std::string_view text) {
    // After ASCII's: no-break space, ideographic space, zero-width space, byte order mark.
    constexpr std::array<std::string_view, 10> spaces{" ",  "\t",       "\n",           "\r",           "\v",
                                                      "\f", "\xC2\xA0", "\xE3\x80\x80", "\xE2\x80\x8B", "\xEF\xBB\xBF"};
    const auto is_visible = [](char byte) { return byte > ' ' && byte <= '~'; };
    for (std::size_t before = 0; before != text.size();) {
        if (text.empty() || (is_visible(text.front()) && is_visible(text.back()))) break;
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

/// The parts of `text` between separators, as they are. Empty text has no parts.
inline std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    if (text.empty()) return parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

/// The words of `text`, between spaces and line ends.
inline std::vector<std::string> words_of(std::string_view text) {
    std::vector<std::string> words;
    for (const std::string_view line : split(text, '\n')) {
        for (const std::string_view word : split(line, ' ')) {
            if (!word.empty()) words.emplace_back(word);
        }
    }
    return words;
}

/// The items with a separator between them.
template <class Texts> std::string joined(const Texts& items, std::string_view separator = ", ") {
    std::string out;
    std::string_view before;
    for (const auto& item : items) {
        out.append(before).append(item);
        before = separator;
    }
    return out;
}

/// Takes a run of digits off the front of `text`. Empty if there is none, or it has over 18 digits.
constexpr std::optional<std::int64_t> take_number(std::string_view& text) {
    std::size_t length = 0;
    while (length < text.size() && is_digit(text[length])) ++length;
    if (length == 0 || length > 18) return std::nullopt;
    std::int64_t value = 0;
    for (const char digit : text.substr(0, length)) value = value * 10 + (digit - '0');
    text.remove_prefix(length);
    return value;
}

} // namespace seedbed
