#pragma once

#include <seedbed/carve/bit_grid.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/inlining.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

namespace seedbed::carve::detail {

/// For each byte, its bits as eight bytes.
inline constexpr auto bits_as_bytes = [] {
    array_of<array_of<std::uint8_t, 8>, 256> table{};
    for (int byte = 0; byte < 256; ++byte) {
        for (int bit = 0; bit < 8; ++bit) table[byte][bit] = static_cast<std::uint8_t>(byte >> bit & 1);
    }
    return table;
}();

// These two are enums, since after a write of a plain byte a compiler must read every pointer again.

/// The steps from a search's start, counted 1, 2, 3, 1... Neighbors are at most a step apart, so that tells which is
/// nearer.
enum class depth : std::uint8_t { unknown, first };
constexpr depth after(depth last) { return static_cast<depth>(static_cast<int>(last) % 3 + 1); }

enum class unseen : std::uint8_t { no, yes };

/// The places that a search has yet to put in its queue. Unlike `fewest_steps`, it tests no bounds and has no branch on
/// the tiles.
class unseen_places {
public:
    /// How many places it may write past the end of a queue.
    static constexpr int slack = 4;

    /// Begins with the places of a set. False if the run is over.
    bool reset(const bit_grid& places, step_meter& meter) {
        pitch_ = places.pitch();
        for (unsigned sides = 0; sides < 16; ++sides) {
            for (int count = 0; const int side : bit_row(sides)) steps_[sides][count++] = places.steps()[side];
        }
        if (!meter.grow_to(marks_, places.places(), unseen::no)) return false;
        return meter.repeat(places.end_word(), 16, [&, marks = marks_.data()](int index) {
            const std::uint64_t word = places.word(index).word();
            SEEDBED_UNROLL
            for (int first = 0; first < 64; first += 8)
                std::memcpy(marks + (index << 6) + first, bits_as_bytes[word >> first & 255].data(), 8);
        });
    }

    bool has(int place) const { return marks_[place] == unseen::yes; }

    /// Moves a place to the `end` of a queue, if it is unseen. Gives the new end.
    SEEDBED_INLINE int* take(int place, int* end) {
        *end = place;
        return end + static_cast<int>(std::exchange(marks_[place], unseen::no));
    }

    /// The same for its four neighbors. They go in one write, since a CPU would wait to learn where each of four goes.
    SEEDBED_INLINE int* take_beside(int place, int* end) {
        unseen* const own = &marks_[place];
        const auto north = static_cast<int>(own[-pitch_]);
        const auto east = static_cast<int>(own[1]);
        const auto south = static_cast<int>(own[pitch_]);
        const auto west = static_cast<int>(own[-1]);
        const array_of<int, slack> steps = steps_[north + 2 * east + 4 * (south + 2 * west)];
        own[-pitch_] = own[1] = own[pitch_] = own[-1] = unseen::no;
        SEEDBED_UNROLL
        for (int i = 0; i < slack; ++i) end[i] = place + steps[i];
        return end + (north + east + south + west);
    }

private:
    vector_of<unseen> marks_;
    std::ptrdiff_t pitch_ = 0;
    array_of<array_of<int, slack>, 16> steps_{}; ///< For each set of sides, the steps to them.
};

} // namespace seedbed::carve::detail
