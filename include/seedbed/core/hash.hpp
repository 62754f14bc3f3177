#pragma once

#include <seedbed/core/config.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace seedbed {

/// Scrambles 64 bits, one to one. This is the output function of SplitMix64.
constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/// Folds `value` into a hash. For one hash, different values give different results.
constexpr std::uint64_t combine(std::uint64_t hash, std::uint64_t value) {
    return mix(hash + (value + 1) * 0x9e3779b97f4a7c15U);
}

/// A hash of the bytes of `text`, the same on every platform.
constexpr std::uint64_t hash_text(std::string_view text) {
    std::uint64_t hash = 0x5eedbed5eedbed00U + text.size();
    const auto byte = [&](std::size_t at) { return std::uint64_t{static_cast<unsigned char>(text[at])}; };
    // Spelled out, so that compilers make one load of it.
    const auto four = [&](std::size_t first) {
        const char* const bytes = text.data() + first;
        const auto at = [&](int i) { return std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i); };
        return std::uint64_t{at(0) | at(1) | at(2) | at(3)};
    };
    for (; text.size() >= 8; text.remove_prefix(8)) hash = combine(hash, four(0) | four(4) << 32);
    // The last bytes, from reads that may overlap.
    const std::size_t size = text.size();
    std::uint64_t tail = 0;
    if (size >= 4) tail = four(0) | four(size - 4) << (8 * (size - 4));
    else if (size > 0) tail = byte(0) | byte(size / 2) << (8 * (size / 2)) | byte(size - 1) << (8 * (size - 1));
    return combine(hash, tail);
}

} // namespace seedbed
