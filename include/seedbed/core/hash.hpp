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
    const auto byte = [&](std::size_t at) { return std::uint64_t{static_cast<unsigned char>(text[at])} << (8 * at); };
    // Spelled out, so that compilers make one load of it.
    const auto first_four = [&] { return byte(0) | byte(1) | byte(2) | byte(3); };
    for (; text.size() >= 8; text.remove_prefix(8)) {
        hash = combine(hash, first_four() | byte(4) | byte(5) | byte(6) | byte(7));
    }
    std::uint64_t tail = text.size() >= 4 ? first_four() : 0;
    const std::size_t done = text.size() & 4U;
    if (text.size() > done) tail |= byte(done) | byte((done + text.size()) / 2) | byte(text.size() - 1);
    return combine(hash, tail);
}

} // namespace seedbed
