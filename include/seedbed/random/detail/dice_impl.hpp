#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/random/dice.hpp>

#include <cstdint>

namespace seedbed {

SEEDBED_FUNC result<dice> dice::parse(std::string_view text) {
    dice sum;
    int thrown = 0;
    std::string_view rest = trimmed(text);
    do {
        const bool first = sum.terms_.empty();
        const std::optional<term> next = take_term(rest, first);
        if (!next) {
            return bad_input("\"", text, "\" is not a dice roll; write it like \"3d6+2\", with up to ", most_dice,
                             " dice of 1 to ", most_sides, " sides");
        }
        thrown += next->sides > 1 ? next->count : 1;
        if (thrown > most_dice) return bad_input("\"", text, "\" has too many dice; the limit is ", most_dice);
        sum.terms_.push_back(*next);
    } while (!rest.empty());
    return sum;
}

SEEDBED_FUNC std::optional<dice::term> dice::take_term(std::string_view& rest, bool first) {
    const auto take = [&](char letter) {
        const bool there = !rest.empty() && ascii_upper(rest.front()) == letter;
        if (there) rest = trimmed(rest.substr(1));
        return there;
    };
    const bool minus = take('-');
    if (!minus && !take('+') && !first) return std::nullopt;
    const std::optional<std::int64_t> count = take_number(rest);
    rest = trimmed(rest);
    const bool thrown = take('D');
    const std::int64_t sides = thrown ? take_number(rest).value_or(0) : 1;
    rest = trimmed(rest);
    if ((!thrown && !count) || count.value_or(1) > most_sides || sides < 1 || sides > most_sides) {
        return std::nullopt;
    }
    return term{minus ? -1 : 1, static_cast<int>(count.value_or(1)), static_cast<int>(sides)};
}

SEEDBED_FUNC int dice::extreme(int toward) const {
    int total = 0;
    for (const term& each : terms_) total += each.sign * each.count * (each.sign == toward ? each.sides : 1);
    return total;
}

} // namespace seedbed
