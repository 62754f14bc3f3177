#pragma once

#include <seedbed/core/hash.hpp>

#include <cstdint>
#include <string_view>

// The checksum of a save is a hash of its JSON values, not of their spelling. Space, line ends, escapes and the order
// of keys do not change it. These functions are part of the format.

namespace seedbed::io::detail::checksum {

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

} // namespace seedbed::io::detail::checksum
