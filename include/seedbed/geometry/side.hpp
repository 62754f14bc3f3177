#pragma once

#include <seedbed/core/integer.hpp>
#include <seedbed/geometry/detail/cell_mesh.hpp>
#include <seedbed/geometry/detail/mesh.hpp>

#include <cstddef>
#include <span>

namespace seedbed::geometry {

/// An edge of a diagram as one of its two cells sees it.
struct side {
    int edge = 0;
    int cell = 0;
    int neighbor = outside; ///< The cell across it, or `outside` on the border.
    int from = 0;           ///< Its corners, clockwise round `cell`.
    int to = 0;

    friend constexpr bool operator==(side, side) = default;
};

namespace detail {

inline side side_of(const cell_half* halves, int half) {
    return {half >> 1, halves[half].cell, halves[half ^ 1].cell, halves[half ^ 1].corner, halves[half].corner};
}

} // namespace detail

/// Iterates over the sides of one cell. It is valid for as long as its diagram.
class side_range {
public:
    side_range(const detail::cell_half* halves, std::span<const int> ring) : halves_(halves), ring_(ring) {}

    std::size_t size() const { return ring_.size(); }
    bool empty() const { return ring_.empty(); }
    side operator[](std::size_t index) const { return detail::side_of(halves_, ring_[index]); }

    side_range begin() const { return *this; }
    side_range end() const { return {halves_, ring_.last(0)}; }
    side operator*() const { return (*this)[0]; }
    void operator++() { ring_ = ring_.subspan(1); }
    bool operator==(const side_range& other) const { return size() == other.size(); }

private:
    const detail::cell_half* halves_;
    std::span<const int> ring_;
};

/// Iterates over the neighbors of one cell. It is valid for as long as its diagram.
class neighbor_range {
public:
    explicit neighbor_range(side_range sides) : sides_(sides) { pass_border(); }

    neighbor_range begin() const { return *this; }
    neighbor_range end() const { return neighbor_range(sides_.end()); }
    int operator*() const { return (*sides_).neighbor; }
    void operator++() {
        ++sides_;
        pass_border();
    }
    bool operator==(const neighbor_range&) const = default;

private:
    void pass_border() {
        while (!sides_.empty() && **this == outside) ++sides_;
    }

    side_range sides_;
};

} // namespace seedbed::geometry
