#pragma once

#include <seedbed/random/fresh.hpp>

#include <cstdint>
#include <random>
#include <string_view>

namespace seedbed {

SEEDBED_FUNC std::string seed_code(stream& source) {
    constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::string code(8, '0');
    for (char& digit : code) digit = digits[source.below(digits.size())];
    return code;
}

SEEDBED_FUNC std::string fresh_code() {
    std::random_device device;
    const std::uint64_t high = device();
    stream source(seed::from_bits(high << 32 | device()));
    return seed_code(source);
}

} // namespace seedbed
