#pragma once

// The parser copies each byte twice. Most of a result is so plain that it can be taken from under it, in place. All
// else is left to the parser, and so is the last item of each list and object, so it still finds every fault.

#include <seedbed/core/text.hpp>
#include <seedbed/io/json_value.hpp>
#include <seedbed/io/unicode.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace seedbed::io::detail {

/// ASCII text without escapes, a whole number from 0 up, or a boolean.
struct plain_item {
    std::string_view key{};
    json_kind kind = json_kind::text;
    std::string_view text{};
    double number = 0;
    std::size_t length = 0; ///< With its key, and the comma after it.
};

inline std::optional<std::string_view> take_plain_text(std::string_view& rest) {
    if (!rest.starts_with('"')) return std::nullopt;
    std::size_t end = 1;
    while (end < rest.size() && is_plain_in_json(rest[end])) ++end;
    if (end == rest.size() || rest[end] != '"') return std::nullopt;
    const std::string_view text = rest.substr(1, end - 1);
    rest.remove_prefix(end + 1);
    return text;
}

inline std::optional<plain_item> take_plain_value(std::string_view& rest) {
    const std::string_view start = rest;
    if (const std::optional<std::string_view> text = take_plain_text(rest)) return plain_item{.text = *text};
    if (const std::optional<std::int64_t> whole = take_number(rest)) {
        const std::string_view digits = start.substr(0, start.size() - rest.size());
        if (digits.size() > 1 && digits[0] == '0') return std::nullopt;
        return plain_item{.kind = json_kind::number, .text = digits, .number = static_cast<double>(*whole)};
    }
    const bool truth = rest.starts_with('t');
    const std::string_view word = truth ? "true" : "false";
    if (!rest.starts_with(word)) return std::nullopt;
    rest.remove_prefix(word.size());
    return plain_item{.kind = json_kind::boolean, .text = word, .number = truth ? 1.0 : 0.0};
}

/// The item that `ahead` starts with, if it is plain, and a comma and a quote follow it at once.
inline std::optional<plain_item> plain_item_in(std::string_view ahead, bool has_key) {
    std::string_view rest = ahead;
    const std::optional<std::string_view> key = has_key ? take_plain_text(rest) : std::string_view();
    if (!key || (has_key && !rest.starts_with(':'))) return std::nullopt;
    rest.remove_prefix(has_key ? 1 : 0);
    std::optional<plain_item> item = take_plain_value(rest);
    if (!item || !rest.starts_with(",\"")) return std::nullopt;
    item->key = *key;
    item->length = ahead.size() - rest.size() + 1;
    return item;
}

} // namespace seedbed::io::detail
