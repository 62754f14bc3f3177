#pragma once

#include <seedbed/carve/bit_grid.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/inlining.hpp>

#include <cstdint>
#include <cstring>
#include <utility>

namespace seedbed::carve::detail {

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
        if (!meter.grow_to(bytes_, places.places())) return false;
        return meter.repeat(places.end_word(), 16, [&, bytes = bytes_.data()](int index) {
            const std::uint64_t word = places.word(index).word();
            SEEDBED_UNROLL
            for (int first = 0; first < 64; first += 8)
                std::memcpy(bytes + (index << 6) + first, bits_as_bytes[word >> first & 255].data(), 8);
        });
    }

    bool has(int place) const { return bytes_[place] != 0; }

    /// Moves a place to the `end` of a queue, if it is unseen. Gives the new end.
    SEEDBED_INLINE int* take(int place, int* end) {
        *end = place;
        return end + std::exchange(bytes_[place], std::uint8_t{0});
    }

    /// The same for its four neighbors. They go in one write, since a CPU would wait to learn where each of four goes.
    SEEDBED_INLINE int* take_beside(int place, int* end) {
        std::uint8_t* const own = &bytes_[place];
        const int pitch = pitch_;
        const int north = std::exchange(own[-pitch], std::uint8_t{0});
        const int east = std::exchange(own[1], std::uint8_t{0});
        const int south = std::exchange(own[pitch], std::uint8_t{0});
        const int west = std::exchange(own[-1], std::uint8_t{0});
        array_of<int, slack> taken = steps_[north + 2 * east + 4 * (south + 2 * west)];
        for (int& each : taken) each += place;
        std::memcpy(end, taken.data(), sizeof taken);
        return end + (north + east + south + west);
    }

private:
    vector_of<std::uint8_t> bytes_;
    int pitch_ = 0;
    array_of<array_of<int, slack>, 16> steps_{}; ///< For each set of sides, the steps to them.
};

} // namespace seedbed::carve::detail
