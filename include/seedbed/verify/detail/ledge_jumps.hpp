#pragma once

// The moves from all tiles of a ledge at once, in a window of 64 columns that has the ledge in its middle.

#include <seedbed/verify/detail/allowance.hpp>
#include <seedbed/verify/detail/ledge_map.hpp>
#include <seedbed/verify/detail/row_moves.hpp>

#include <algorithm>

namespace seedbed::verify::detail {

class ledge_jumps {
public:
    /// How far the window reaches to each side of the columns that a ledge may have. No jump may carry further.
    static constexpr int reach = (bit_row::width - ledge_map::widest) / 2;

    /// Tiles of one row of the window.
    struct tile_row {
        int y = 0;
        bit_row tiles = 0;
        bool hurts = false;
    };

    /// Where some moves end, and where they meet doors and gates.
    struct outcome {
        int corner = 0;                     ///< The window's first column.
        span_of<const tile_row> landings{}; ///< Until the next play.
        vector_of<tile_row> barred{};
        bool meets_top = false; ///< Whether the hero may land on a door or a gate.
    };

    ledge_jumps(const side_terrain& ground, const ledge_map& ledges, allowance& work)
        : ground_(ground), ledges_(ledges), work_(work), landings_(2 * (ground.bounds().height + 2)),
          windows_(ground.bounds().width / ledge_map::widest + 1) {}

    struct manner {
        bool steps = false;    ///< Whether these are the hero's own jumps, and the three steps go with them.
        bool open = true;      ///< Whether all doors and gates are open, or else all in the way.
        bool only_new = false; ///< Whether to leave out falls that the hero's own moves, just played, make freely too.
    };

    void play(ledge from, const vector_of<int>& jumps, manner how, outcome& out) {
        const window_row* const rows = window_at(from.left.x) + from.left.y;
        out.corner = from.left.x / ledge_map::widest * ledge_map::widest - reach;

        out.barred.clear();
        const bit_row shut = how.open ? 0 : bit_row::all();
        const auto fits = [&](int down) { return rows[down].fits - (rows[down].barred & shut); };
        const int left = from.left.x - out.corner;
        const auto widened = [&](int by) {
            return bit_row::all().moved_left(bit_row::width - from.width - 2 * by).moved_right(left - by);
        };
        const bit_row feet = widened(0);
        releases ends; // NOLINT(*-member-init): filled as far as it is read
        ends[0] = how.steps ? feet & fits(1) : 0;
        ends[1] = how.steps ? feet.neighbors() & fits(0) : 0;
        int highest = 0;
        for (bit_row rising = feet; highest < count_of(jumps) && (rising &= fits(-highest - 1)).any(); ++highest) {
            const bit_row open = fits(-highest - 1);
            const int carry = jumps[highest];
            // Mostly nothing is over the ledge, and then its jumps end in one run.
            ends[highest + 2] = rising == feet ? run_around(feet, open) & widened(carry) : rising.spread(open, carry);
        }
        fall(rows, from.left.y, ends, highest, how, out);
        if (!how.steps) return;
        const bool hurts =
            std::any_of(out.landings.begin(), out.landings.end(), [](const tile_row& row) { return row.hurts; });
        free_count_ = hurts || out.meets_top || !out.barred.empty() ? 0 : highest + 2;
        std::copy_n(ends.begin(), free_count_, free_ends_.begin());
    }

private:
    struct window_row {
        bit_row fits = 0;
        bit_row rests = 0;
        bit_row barred = 0;
        bit_row tops = 0;
    };

    /// The run of `open` columns that holds the run `feet`.
    static bit_row run_around(bit_row feet, bit_row open) {
        const bit_row walls_on_left = bit_row(feet.word() - 1) - open;
        return feet.filled_right(open) |
               (bit_row(feet.word() - 1) & bit_row::all().moved_right(walls_on_left.last() + 1));
    }

    /// Lets the hero fall from all `ends` of a ledge in the row `y`.
    void fall(const window_row* rows, int y, const releases& ends, int highest, manner how, outcome& out) {
        const bit_row shut = how.open ? 0 : bit_row::all();
        const int known = how.only_new ? free_count_ : 0;
        bit_row falling = 0;
        bit_row on_top = 0;
        int down = -highest;
        tile_row* next = landings_.data();
        const int last_gentle = ground_.safe_fall() - highest;
        for (; down <= 1 || falling.any(); ++down) {
            const window_row& row = rows[down];
            falling = (falling & row.fits) - (row.barred & shut);
            if (down <= 1) falling = (falling | ends[1 - down]) - (1 - down < known ? free_ends_[1 - down] : 0);
            if (falling.meets(row.barred)) out.barred.push_back({y + down, falling & row.barred});
            on_top |= falling & row.tops;
            const bit_row landed = falling & row.rests;
            falling -= landed;
            const bit_row gentle = down <= last_gentle ? landed : landed & close_above(ends, highest, down);
            // Written whether or not it counts, since that is hard to predict.
            *next = {y + down, gentle};
            next += gentle.any() ? 1 : 0;
            if (gentle != landed) *next++ = {y + down, landed - gentle, true};
        }
        out.landings = span_of<const tile_row>(landings_).subspan(0, next - landings_.data());
        out.meets_top = on_top.any();
        work_.spend_looks(4 + (down + highest) / 8);
    }

    /// The columns in which a fall that ends `down` below the ledge does not hurt.
    bit_row close_above(const releases& ends, int highest, int down) const {

        bit_row close = 0;
        for (int rise = greater(-1, -down); rise <= highest && down + rise <= ground_.safe_fall(); ++rise) {
            close |= ends[rise + 1];
        }
        return close;
    }

    /// Row 0 of the window round a column. It has a solid row above the map, and one below.
    const window_row* window_at(int x) {
        vector_of<window_row>& rows = windows_[x / ledge_map::widest];
        if (!rows.empty()) return &rows[1];
        const int height = ground_.bounds().height;
        const int corner = x / ledge_map::widest * ledge_map::widest - reach;
        rows.resize(height + 2);
        ground_.each_row({corner, 0, bit_row::width, height}, [&](int index, point band, bit_row) {
            const auto moved = [by = band.x - corner](bit_row tiles) {
                return by >= 0 ? tiles.moved_right(by) : tiles.moved_left(-by);
            };
            window_row& row = rows[band.y + 1];
            row.fits |= moved(ground_[index].fits);
            row.rests |= moved(ground_[index].rests);
            row.barred |= moved(ledges_[index].barred);
            row.tops |= moved(ledges_[index].tops);
        });
        work_.spend(4 * std::int64_t{height});
        return &rows[1];
    }

    const side_terrain& ground_;
    const ledge_map& ledges_;
    allowance& work_;
    vector_of<tile_row> landings_; ///< Space for as many as a play can have.

    vector_of<vector_of<window_row>> windows_; ///< Each is empty until a ledge in it is played.
    releases free_ends_{};                     ///< Of the last play of the hero's own moves...
    int free_count_ = 0;                       ///< ...as far as they are known to ask for nothing.
};

} // namespace seedbed::verify::detail
