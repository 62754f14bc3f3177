#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/draw/path.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace seedbed::draw::detail {

/// The corners that a line needs to stay within `slack` of itself (Douglas and Peucker).
inline std::vector<xy> simplified(std::span<const xy> line, double slack) {
    if (line.size() < 3) return {line.begin(), line.end()};
    std::vector<xy> kept;
    kept.reserve(line.size());
    kept.push_back(line.front());
    std::vector<std::size_t> ends{line.size() - 1};
    for (std::size_t from = 0; !ends.empty();) {
        const xy normal = across(unit(line[ends.back()] - line[from]));
        std::size_t worst = from;
        double most = slack;
        for (std::size_t i = from + 1; i < ends.back(); ++i) {
            const double off = magnitude(dot_product(line[i] - line[from], normal));
            worst = off > most ? i : worst;
            most = greater(most, off);
        }
        if (worst != from) {
            ends.push_back(worst);
            continue;
        }
        from = ends.back();
        ends.pop_back();
        kept.push_back(line[from]);
    }
    return kept;
}

/// How a grid lies in a picture, and how closely its contours are drawn. All are lengths in the picture.
struct contour_options {
    double size = 1;     ///< Each sample is the middle of a square with this side.
    double overhang = 0; ///< How far beyond the edge of the grid an outline runs, where the shape meets it.
    double slack = 0;    ///< How far an outline may stray, to save corners.
    double speck = 0;    ///< A loop along fewer sides of squares than make up this length is left out.
};

/// Finds each loop round the samples that are at or above a level, and walks it once, clockwise round the inside.
class contour_tracer {
public:
    contour_tracer(const grid<float>& values, float level, const contour_options& options)
        : values_(values), level_(level), options_(options), states_(values.width() + 2, values.height() + 2) {
        for (int y = 0; y < values.height(); ++y) mark_inside(values.row(y), states_.row(y + 1).subspan(1));
    }

    path trace() {
        path outline;
        for (int y = 0; y < values_.height(); ++y) {
            const std::span<const std::uint8_t> row = states_.row(y + 1).subspan(1);
            const std::span<const std::uint8_t> above = states_.row(y).subspan(1);
            for (std::size_t x = 0; x < row.size(); ++x) {
                // A loop begins where a sample is inside and the one above is not. Most are the same as that one.
                while (x % block == 0 && x + block < row.size() && std::memcmp(&row[x], &above[x], block) == 0)
                    x += block;
                if (row[x] != inside || above[x] != outside) continue;
                walk_from({static_cast<int>(x), y});
                if (count_of(loop_) * options_.size >= options_.speck)
                    outline.polygon(simplified(loop_, options_.slack));
            }
        }
        return outline;
    }

private:
    enum : std::uint8_t { outside, inside, walked };
    static constexpr std::size_t block = 16;

    /// In blocks of a fixed size, which compilers turn into vector code at -O2.
    void mark_inside(std::span<const float> row, std::span<std::uint8_t> states) const {
        std::array<std::uint8_t, block> marks{};
        for (; row.size() >= marks.size(); row = row.subspan(block), states = states.subspan(block)) {
            for (std::size_t i = 0; i < marks.size(); ++i) marks[i] = row[i] >= level_ ? inside : outside;
            std::copy(marks.begin(), marks.end(), states.begin());
        }
        for (std::size_t i = 0; i < row.size(); ++i) states[i] = row[i] >= level_ ? inside : outside;
    }

    std::uint8_t& state(point at) { return states_[at + point{1, 1}]; }

    /// Where the outline passes between a sample inside and its neighbor outside.
    xy crossing(point at, point way) const {
        const double share = values_.contains(at + way) ? (values_[at] - level_) / (values_[at] - values_[at + way])
                                                        : 0.5 + options_.overhang / options_.size;
        return (to_xy(at) + xy{0.5, 0.5} + to_xy(way) * share) * options_.size;
    }

    void walk_from(point start) {
        constexpr point north = step(direction::north);
        loop_.clear();
        point at = start;
        point out = north;
        do {
            loop_.push_back(crossing(at, out));
            if (out == north) state(at) = walked;
            const point on{-out.y, out.x};
            if (state(at + on) == outside) {
                out = on;
            } else if (state(at + on + out) != outside) {
                at = at + on + out;
                out = on * -1;
            } else {
                at = at + on;
            }
        } while (at != start || out != north);
    }

    const grid<float>& values_;
    float level_;
    contour_options options_;
    grid<std::uint8_t> states_; ///< With a rim that is outside.
    vector_of<xy> loop_;
};

/// The outline of all that is at or above `level`, to be filled.
inline path contour_of(const grid<float>& values, double level, const contour_options& options = {}) {
    return contour_tracer(values, static_cast<float>(level), options).trace();
}

} // namespace seedbed::draw::detail
