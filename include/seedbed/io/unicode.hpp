#pragma once

#include <seedbed/core/text.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace seedbed::io {

/// The bytes in the UTF-8 character that `text` starts with, or 0 if it starts with none.
constexpr std::size_t character_length(std::string_view text) {
    const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0xffU; };
    const unsigned lead = byte(0);
    if (lead < 0x80U) return 1;
    if (lead < 0xc2U || lead > 0xf4U) return 0;
    // These four ranges are overlong spellings, surrogates, or beyond Unicode.
    if ((lead == 0xe0U && byte(1) < 0xa0U) || (lead == 0xedU && byte(1) > 0x9fU)) return 0;
    if ((lead == 0xf0U && byte(1) < 0x90U) || (lead == 0xf4U && byte(1) > 0x8fU)) return 0;
    const std::size_t length = lead < 0xe0U ? 2 : lead < 0xf0U ? 3 : 4;
    for (std::size_t at = 1; at < length; ++at) {
        if ((byte(at) & 0xc0U) != 0x80U) return 0;
    }
    return length;
}

/// Whether a byte is printable ASCII that JSON holds without an escape.
inline bool is_plain_in_json(char letter) {
    static constexpr auto plain = [] {
        std::array<bool, 256> all{};
        for (std::size_t each = ' '; each <= '~'; ++each) all[each] = each != '"' && each != '\\';
        return all;
    }();
    return plain[static_cast<unsigned char>(letter)];
}

/// U+FFFD, which stands in for what cannot be shown.
inline constexpr std::string_view replacement_character = "\xEF\xBF\xBD";

/// `text` as valid UTF-8 on one line, with nothing in it that a terminal would obey or that XML forbids.
inline std::string printable(std::string_view text) {
    if (std::all_of(text.begin(), text.end(), [](char each) { return each >= ' ' && each <= '~'; }))
        return std::string(text);
    std::string out;
    out.reserve(text.size());
    while (!text.empty()) {
        const std::size_t length = character_length(text);
        const std::string_view letter = text.substr(0, length == 0 ? 1 : length);
        const bool control = letter < " " || (letter >= "\x7F" && letter < "\xC2\xA0");
        if (letter == "\n" || letter == "\r" || letter == "\t") out += ' ';
        else if (length == 0 || control || letter == "\xEF\xBF\xBE" || letter == "\xEF\xBF\xBF")
            out += replacement_character;
        else out += letter;
        text.remove_prefix(letter.size());
    }
    return out;
}

/// `text`, cut to a length that suits a message.
inline std::string shortened(std::string_view text, std::size_t longest = 60) {
    return text.size() <= longest ? printable(text) : printable(cut_to(text, longest)) + "...";
}

} // namespace seedbed::io
