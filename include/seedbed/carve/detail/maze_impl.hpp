#pragma once

#include <seedbed/carve/detail/dead_ends.hpp>
#include <seedbed/carve/maze.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>

namespace seedbed::carve {

namespace detail {

/// For each set of directions, twelve draws that name each of them equally often.
inline constexpr auto way_draws = [] {
    array_of<array_of<std::uint8_t, 12>, 16> table{};
    for (int ways = 1; ways < 16; ++ways) {
        for (int draw = 0, way = 0; draw < 12; way = (way + 1) % 4) {
            if ((ways >> way & 1) != 0) table[ways][draw++] = static_cast<std::uint8_t>(way);
        }
    }
    return table;
}();

/// Grows a tree over each group of cells. A cell's number is half its place, so a step between cells is as long as one
/// between places.
class maze_grower {
public:
    maze_grower(canvas& ground, step_meter& meter)
        : ground_(ground), meter_(meter), usable_(ground.open | ground.free) {}

    void grow(maze_style style, stream& source) {
        if (!meter_.grow_to(exits_, usable_.places() / 2 + usable_.pitch())) return;
        if (!meter_.grow_to(waiting_, (usable_.width() / 2) * (usable_.height() / 2) + 1)) return;
        for_each_word([&](int index) { find_exits(index); });
        const auto grow_from = [&](int cell) {
            if (exits_[cell] == 0) return;
            if (style == maze_style::winding) grow_tree<maze_style::winding>(cell, source);
            else grow_tree<maze_style::branchy>(cell, source);
        };
        if (meter_.is_over() || count_of(waiting_) == 1) return;
        const int x = 1 + 2 * source.below(usable_.width() / 2);
        grow_from(usable_.place_of({x, 1 + 2 * source.below(usable_.height() / 2)}) / 2);
        // A mask may part the cells into groups. A cell that a tree has reached has no exits left.
        for_each_word([&](int index) {
            for (const int column : odd_columns& usable_.word(index)) grow_from(index * 32 + column / 2);
        });
    }

private:
    static constexpr bit_row odd_columns = 0xaaaaaaaaaaaaaaaaU;

    template <class Visit> void for_each_word(Visit visit) {
        for (int y = 1; y < usable_.height() && meter_.spend(usable_.width()); y += 2) {
            for (int i = 0; i < usable_.stride(); ++i) visit(usable_.word_of({0, y}) + i);
        }
    }

    void find_exits(int index) {
        const bit_grid& all = usable_;
        const bit_row cells = all.word(index) & odd_columns;
        const bit_row up = all.north(index) & all.north(index - all.stride());
        const bit_row down = index + all.stride() < all.end_word() ? all.south(index + all.stride()) : bit_row{};
        const bit_row right = all.east(index) & (all.word(index).moved_left(2) | all.word(index + 1).moved_right(62));
        const bit_row left = all.west(index) & (all.word(index).moved_right(2) | all.word(index - 1).moved_left(62));
        // Two bits for each cell, which has two columns to itself.
        std::uint64_t low = ((up & cells).moved_left() | (right & cells)).word();
        std::uint64_t high = ((down & all.south(index) & cells).moved_left() | (left & cells)).word();
        for (std::uint16_t* exits = &exits_[index * 32]; (low | high) != 0; low >>= 2, high >>= 2)
            *exits++ = static_cast<std::uint16_t>((low & 3) | (high & 3) << 2);
        ground_.open.word(index) |= cells;
    }

    template <maze_style Style> void grow_tree(int cell, stream& outer) {
        stream source = outer;
        const array_of<int, 4> steps = usable_.steps();
        std::uint16_t* const exits = exits_.data();
        int* const waiting = waiting_.data();
        int count = 0;
        const auto enter = [&](int entered) {
            for (int way = 0; way < 4; ++way)
                exits[entered + steps[way]] &= static_cast<std::uint16_t>(~(1 << (way ^ 2)));
        };
        enter(cell);
        while (meter_.spend(4)) {
            const std::uint64_t random = source();
            if constexpr (Style == maze_style::branchy) {
                waiting[count++] = cell;
                do {
                    if (count == 0) return void(outer = source);
                    int& drawn = waiting[source.below(count)];
                    cell = drawn;
                    if (exits[cell] == 0) drawn = waiting[--count];
                } while (exits[cell] == 0);
            } else {
                while (exits[cell] == 0) {
                    if (count == 0) return void(outer = source);
                    cell = waiting[--count];
                }
                waiting[count] = cell;
                count += int{(exits[cell] & (exits[cell] - 1)) != 0};
            }
            const auto draw = static_cast<int>((random >> 32) * 12 >> 32);
            const int step = steps[int{way_draws[int{exits[cell]}][draw]}];
            ground_.open.add(2 * cell + 1 + step);
            cell += step;
            enter(cell);
        }
    }

    canvas& ground_;
    step_meter& meter_;
    bit_grid usable_;
    vector_of<std::uint16_t> exits_; ///< For each cell, a bit for each direction in which an unvisited one lies.
    vector_of<int> waiting_;
};

} // namespace detail

SEEDBED_FUNC fault maze::apply(canvas& ground, seed from, context& run) const {
    if (auto wrong = validate(*this, "maze")) return wrong;
    if (auto wrong = check_canvas(ground)) return wrong;
    step_meter meter(run);
    stream source(from);
    ground.clear();
    detail::maze_grower(ground, meter).grow(style, source);
    if (loops > decimal{}) detail::add_loops(ground, loops, source, meter);
    if (pruning > decimal{}) detail::prune(ground, pruning, source, meter);
    return meter.stopped();
}

} // namespace seedbed::carve
