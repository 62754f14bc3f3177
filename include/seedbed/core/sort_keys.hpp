#pragma once

#include <seedbed/core/integer.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace seedbed {

/// Sorts numbers, each of which may hold a rank above an index. One copy serves every caller, and a few numbers are
/// sorted with no branch on their values.
inline void sort_keys(std::uint64_t* keys, std::size_t count) {
    if (count > 32) return std::sort(keys, keys + count);
    for (std::size_t end = 1; end < count; ++end) {
        std::uint64_t carried = keys[end];
        for (std::size_t i = 0; i < end; ++i) {
            const std::uint64_t least = lesser(keys[i], carried);
            carried ^= keys[i] ^ least;
            keys[i] = least;
        }
        keys[end] = carried;
    }
}

} // namespace seedbed
