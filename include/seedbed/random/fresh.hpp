#pragma once

#include <seedbed/core/seed.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>
#include <random>
#include <string>
#include <string_view>

namespace seedbed {

/// A code of eight base-36 characters, such as "78GH21J9", drawn from `source`.
inline std::string seed_code(stream& source) {
    constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::string code(8, '0');
    for (char& digit : code) digit = digits[source.below(digits.size())];
    return code;
}

/// A new code from the system's entropy. This is the library's only call whose result varies.
inline std::string fresh_code() {
    std::random_device device;
    const std::uint64_t high = device();
    stream source(seed::from_bits(high << 32 | device()));
    return seed_code(source);
}

} // namespace seedbed
