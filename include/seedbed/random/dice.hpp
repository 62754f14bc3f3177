#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/random/stream.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace seedbed {

/// A sum of dice and numbers in tabletop notation: "3d6+2", "d20", "2d8 - 1d4", "7".
class dice {
public:
    /// The most dice in one sum, and the most sides or the largest number.
    static constexpr int most_dice = 1000;
    static constexpr int most_sides = 1'000'000;

    static result<dice> parse(std::string_view text);

    int roll(stream& source) const {
        int total = 0;
        for (const term& each : terms_) {
            int pips = each.count;
            for (int i = 0; each.sides > 1 && i < each.count; ++i) pips += source.below(each.sides);
            total += each.sign * pips;
        }
        return total;
    }

    /// The lowest and the highest roll.
    int least() const { return extreme(-1); }
    int most() const { return extreme(1); }

private:
    /// A plain number is that many dice of one side.
    struct term {
        int sign = 1;
        int count = 1;
        int sides = 1;
    };

    static std::optional<term> take_term(std::string_view& rest, bool first);

    int extreme(int toward) const;

    vector_of<term> terms_;
};

} // namespace seedbed

#if SEEDBED_HEADER_ONLY
#include <seedbed/random/detail/dice_impl.hpp>
#endif
