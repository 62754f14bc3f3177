#pragma once

#include <seedbed/core/hash.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/random/share_code.hpp>

#include <cstdint>
#include <vector>

namespace seedbed {

namespace detail {

/// Crockford's base 32, which leaves out the letters that look like digits.
inline constexpr std::string_view code_digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// The lowest `count` digits of `bits`.
inline std::string in_base_32(std::uint64_t bits, int count) {
    std::string out;
    for (int i = count - 1; i >= 0; --i) out += code_digits[static_cast<std::size_t>(bits >> (5 * i)) & 31U];
    return out;
}

/// A remainder modulo a prime, which changes with any one wrong character and any two that were swapped.
inline std::string typo_guard(std::string_view text) {
    std::uint64_t remainder = 1;
    for (const char letter : text) remainder = (remainder * 263 + static_cast<unsigned char>(letter)) % 1'048'573;
    return in_base_32(remainder, 4);
}

/// Keeps digits and capitals, and spells any other byte as `_` and two digits of base 32.
inline std::string escaped_seed(std::string_view text) {
    std::string out;
    for (const char letter : text) {
        if (is_digit(letter) || (letter >= 'A' && letter <= 'Z')) out += letter;
        else out.append("_").append(in_base_32(static_cast<unsigned char>(letter), 2));
    }
    return out;
}

inline std::string unescaped_seed(std::string_view text) {
    std::string out;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool escape = text[i] == '_' && i + 2 < text.size();
        out += escape ? static_cast<char>(code_digits.find(text[i + 1]) * 32 + code_digits.find(text[i + 2])) : text[i];
        if (escape) i += 2;
    }
    return out;
}

/// Reads O as 0, and I and L as 1.
inline std::string without_lookalikes(std::string_view text) {
    std::string out(text);
    for (char& letter : out) letter = letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter;
    return out;
}

/// Takes a letter and the number after it off the front of `text`. 0 if they are not there.
constexpr int take_tagged(std::string_view& text, char tag) {
    if (!text.starts_with(tag)) return 0;
    text.remove_prefix(1);
    const std::int64_t number = take_number(text).value_or(0);
    return number <= latest_edition ? static_cast<int>(number) : 0;
}

} // namespace detail

SEEDBED_FUNC result<share_code> share_code::make(std::string_view generator, const content_mark& content,
                                                 const root_seed& from) {
    if (auto wrong = check_seed(from)) return *wrong;
    if (content.edition < 1) return bad_input("edition ", content.edition, " is out of range; use 1 or more");
    return share_code{from.text(), content.edition, output_version, check_for(generator, content)};
}

SEEDBED_FUNC result<share_code> share_code::parse(std::string_view typed) {
    const std::string whole = seedbed::seed::canonical(typed);
    const std::vector<std::string_view> parts = split(whole, '-');
    if (parts.size() != 4) {
        return bad_input("this is not a share code; one has four parts, like 78GH21J9-E1V1-AQZNYTQE-15D4");
    }
    const std::string numbers = detail::without_lookalikes(parts[1]);
    std::string_view rest = numbers;
    share_code code{.seed = detail::unescaped_seed(parts[0]), .check = detail::without_lookalikes(parts[2])};
    code.edition = detail::take_tagged(rest, 'E');
    code.version = detail::take_tagged(rest, 'V');
    const std::string read = concat(parts[0], '-', numbers, '-', code.check, '-', detail::without_lookalikes(parts[3]));
    if (code.text() == read && code.edition > 0) return code;
    return bad_input("the share code has a typo; compare it with the original, character by character");
}

SEEDBED_FUNC std::string share_code::text() const {
    const std::string body = concat(detail::escaped_seed(seed), "-E", edition, 'V', version, '-', check);
    return concat(body, '-', detail::typo_guard(body));
}

SEEDBED_FUNC fault share_code::mismatch(std::string_view generator, const content_mark& content) const {
    if (version != output_version) {
        return bad_input("the share code is from output version ", version, ", and this is version ", output_version,
                         ", whose levels differ; use ", version > output_version ? "a newer" : "an older", " release");
    }
    const std::string here = check_for(generator, content);
    if (here == check) return {};
    if (!check.starts_with(here.substr(0, 2))) {
        return bad_input("the share code is for another generator than \"", generator, "\"; run it with that one");
    }
    if (content.edition < edition) {
        return bad_input("the share code needs edition ", edition, ", and this content ends at edition ",
                         content.edition, "; update the content");
    }
    return bad_input("the share code was made with other content for edition ", edition,
                     "; use the same content and settings as its maker");
}

SEEDBED_FUNC std::string share_code::check_for(std::string_view generator, const content_mark& content) {
    return detail::in_base_32(hash_text(generator), 2) + detail::in_base_32(mix(content.check), 6);
}

} // namespace seedbed
