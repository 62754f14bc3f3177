#pragma once

// The texts and numbers of RFC 8259. Each function takes one off the front of `rest`. If it cannot, it leaves `rest` at
// the byte that is wrong, and returns the cause and the fix.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/io/unicode.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace seedbed::io::detail {

/// Null if all is well.
using syntax_error = const char*;

inline constexpr syntax_error not_json =
    "this is not JSON; put keys and text in straight double quotes, and write numbers in digits";
inline constexpr syntax_error not_utf8 = "the text is not UTF-8; save the file as UTF-8";

/// Which bytes are in some set.
using byte_set = std::array<bool, 256>;

template <class Test> constexpr byte_set bytes_where(Test test) {
    byte_set all{};
    for (std::size_t each = 0; each < all.size(); ++each) all[each] = test(static_cast<char>(each));
    return all;
}

/// What stands for itself between quotes.
inline constexpr byte_set plain_bytes =
    bytes_where([](char each) { return each >= ' ' && each <= '~' && each != '"' && each != '\\'; });
inline constexpr byte_set digit_bytes = bytes_where(is_digit);

/// Takes the bytes of a set off the front of `rest`.
constexpr std::string_view take_run(std::string_view& rest, const byte_set& set) {
    const auto is_in = [&](char each) { return set[static_cast<unsigned char>(each)]; };
    const std::string_view run(rest.begin(), std::find_if_not(rest.begin(), rest.end(), is_in));
    rest.remove_prefix(run.size());
    return run;
}

constexpr bool take(std::string_view& rest, char wanted) {
    if (!rest.starts_with(wanted)) return false;
    rest.remove_prefix(1);
    return true;
}

/// A unit of UTF-16, spelt as `u` and four hex digits.
inline std::optional<std::uint32_t> take_code_unit(std::string_view& rest) {
    std::uint32_t unit = 0;
    if (rest.size() < 5 || rest[0] != 'u') return std::nullopt;
    if (std::from_chars(rest.data() + 1, rest.data() + 5, unit, 16).ptr != rest.data() + 5) return std::nullopt;
    rest.remove_prefix(5);
    return unit;
}

/// What follows a backslash.
inline syntax_error take_escape(std::string_view& rest, std::string& out) {
    constexpr std::string_view signs = "\"\\/bfnrt";
    constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
    if (const std::size_t at = rest.empty() ? signs.npos : signs.find(rest[0]); at != signs.npos) {
        out += meanings[at];
        rest.remove_prefix(1);
        return nullptr;
    }
    std::optional<std::uint32_t> code = take_code_unit(rest);
    if (!code) return "a text holds a lone backslash; write it as \\\\";
    if (*code >= 0xd800U && *code < 0xe000U) {
        const std::uint32_t low = *code < 0xdc00U && take(rest, '\\') ? take_code_unit(rest).value_or(0) : 0;
        if (low < 0xdc00U || low >= 0xe000U) return "a text holds half of a \\u pair; write the character itself";
        code = 0x10000U + ((*code - 0xd800U) << 10U) + (low - 0xdc00U);
    }
    append_utf8(out, *code);
    return nullptr;
}

/// What follows an opening quote.
inline syntax_error take_text(std::string_view& rest, std::string& out) {
    while (true) {
        out.append(take_run(rest, plain_bytes));
        if (take(rest, '"')) return nullptr;
        if (rest.empty()) return "a text never ends; close its quotes";
        if (take(rest, '\\')) {
            if (const syntax_error wrong = take_escape(rest, out)) return wrong;
            continue;
        }
        const std::size_t length = character_length(rest);
        if (length == 0 || rest[0] == '\0') return not_utf8;
        if (length == 1 && rest[0] < ' ')
            return "a text holds a line end or a tab; close its quotes, or write \\n or \\t";
        out.append(rest.substr(0, length));
        rest.remove_prefix(length);
    }
}

/// The value of some digits, or `most` if it is more.
constexpr std::int64_t value_of_digits(std::string_view digits, std::int64_t most) {
    std::int64_t value = 0;
    for (const char digit : digits) value = lesser(value * 10 + (digit - '0'), most);
    return value;
}

inline syntax_error take_json_number(std::string_view& rest, double& out) {
    constexpr std::int64_t exact = std::int64_t{1} << 53U;
    const bool negative = take(rest, '-');
    const std::string_view whole = take_run(rest, digit_bytes);
    if (whole.empty()) return not_json;
    if (whole.size() > 1 && whole[0] == '0') return "a number starts with 0; add a missing comma, or drop a leading 0";
    const bool has_point = take(rest, '.');
    const std::string_view fraction = has_point ? take_run(rest, digit_bytes) : std::string_view();
    if (has_point && fraction.empty()) return "a number ends in a point; add a digit after it";
    std::int64_t exponent = -static_cast<std::int64_t>(fraction.size());
    if (take(rest, 'e') || take(rest, 'E')) {
        const bool downward = !take(rest, '+') && take(rest, '-');
        const std::string_view digits = take_run(rest, digit_bytes);
        if (digits.empty()) return "a number has no exponent after its e; add it";
        exponent += (downward ? -1 : 1) * value_of_digits(digits, 1'000'000'000);
    }
    const std::int64_t count = has_point || exponent != 0 ? exact : value_of_digits(whole, exact);
    // Spelt without a point, a number is the same in every locale. Some standard libraries lack `from_chars` for it.
    out = count < exact ? static_cast<double>(count)
                        : std::strtod(concat(whole, fraction, 'e', exponent).c_str(), nullptr);
    if (out > (std::numeric_limits<double>::max)()) return "a number is too large; write a smaller one";
    if (negative) out = -out;
    return nullptr;
}

} // namespace seedbed::io::detail
