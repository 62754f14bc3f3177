#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/rooms/openings.hpp>
#include <seedbed/rooms/room_set.hpp>

#include <cstdint>

namespace seedbed::rooms {

/// What a place asks of the openings of the room that fills it.
struct socket {
    side_set sides = 0;                ///< Those that must be open.
    direction back = direction::north; ///< The side on which the room before it lies.
    std::uint64_t meets = 0;           ///< That room's openings there, of which it must share one. 0 if there is none.

    /// The socket beside `before` in the direction `way`, which must be open toward it and on `onward`.
    static constexpr socket beside(const variant& before, direction way, side_set onward) {
        return {onward | side_bit(opposite(way)), opposite(way), before.open[way]};
    }

    constexpr bool takes(const variant& room) const {
        // One test and not three, since each is hard to predict.
        const std::uint64_t apart = std::uint64_t{meets != 0} & std::uint64_t{(room.open[back] & meets) == 0};
        return ((sides & ~room.sides) | apart) == 0;
    }
};

/// Deals the templates of one theme for one level, each once until it is told to start again.
template <class Tile> class dealer {
public:
    /// `set` must outlive the dealer.
    explicit dealer(const room_set<Tile>& set, int theme = 0)
        : set_(set), theme_(theme), dealt_(set.templates().size()) {}

    /// A variant of a kind that is `allowed(variant)` and whose template is not yet dealt, or -1.
    template <class Allowed> int deal(int kind, seed from, Allowed allowed) {
        const int id = set_.of_kind(kind, theme_).pick(from, [&](int each) {
            return (static_cast<int>(!allowed(set_[each])) | dealt_[each >> 1]) == 0;
        });
        if (id >= 0) dealt_[id / 2] = 1;
        return id;
    }

    /// Lets the templates of a kind be dealt again.
    void start_again(int kind) {
        for (const int entry : set_.of_kind(kind, theme_).entries()) dealt_[entry] = 0;
    }

private:
    const room_set<Tile>& set_;
    int theme_;
    vector_of<std::uint8_t> dealt_;
};

} // namespace seedbed::rooms
