#pragma once

#include <seedbed/core/hash.hpp>
#include <seedbed/io/json_value.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

// The checksum of a save is a hash of its JSON values, not of their spelling. Space, line ends, escapes and the order
// of keys do not change it. These functions are part of the format.

namespace seedbed::io::detail {

/// Tools that read JSON into doubles keep every number up to this.
inline constexpr std::int64_t largest_saved_number = (std::int64_t{1} << 53) - 1;

/// A save has only whole numbers, but a tool may spell 12 as 12.0.
inline std::optional<std::int64_t> saved_number(const json_value& given) {
    constexpr auto bound = static_cast<double>(largest_saved_number);
    if (given.kind != json_kind::number || given.number < -bound || given.number > bound) return std::nullopt;
    const auto whole = static_cast<std::int64_t>(given.number);
    return static_cast<double>(whole) == given.number ? std::optional(whole) : std::nullopt;
}

namespace checksum {

using sum = std::uint64_t;

inline constexpr sum of_null = mix(1);
inline constexpr sum of_empty_list = mix(2);
inline constexpr sum of_empty_object = mix(3);

constexpr sum of_truth(bool truth) { return combine(mix(4), truth ? 1 : 0); }
constexpr sum of_number(std::int64_t number) { return combine(mix(5), static_cast<std::uint64_t>(number)); }
constexpr sum of_text(std::string_view text) { return hash_text(text); }

constexpr sum with_item(sum list, sum item) { return combine(list, item); }
constexpr sum with_member(sum object, std::string_view key, sum value) {
    return object + combine(hash_text(key), value);
}

inline sum of_value(const json_value& given) {
    sum whole = given.kind == json_kind::list ? of_empty_list : of_empty_object;
    switch (given.kind) {
    case json_kind::null: return of_null;
    case json_kind::boolean: return of_truth(given.number != 0);
    case json_kind::text: return of_text(given.text);
    case json_kind::number: {
        const std::optional<std::int64_t> number = saved_number(given);
        return number ? of_number(*number) : of_text(given.text);
    }
    case json_kind::list:
        for (const json_value& item : given.items) whole = with_item(whole, of_value(item));
        break;
    case json_kind::object:
        for (const json_value& member : given.items) whole = with_member(whole, member.key, of_value(member));
        break;
    }
    return whole;
}

} // namespace checksum
} // namespace seedbed::io::detail
