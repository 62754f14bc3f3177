#pragma once

// The moves from all tiles of a ledge at once, in a window of 64 columns that has the ledge in its middle.

#include <seedbed/verify/detail/allowance.hpp>
#include <seedbed/verify/detail/ledge_map.hpp>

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
        int corner = 0; ///< The window's first column.
        vector_of<tile_row> landings{};
        vector_of<tile_row> barred{};
        bool meets_top = false; ///< Whether the hero may land on a door or a gate.
    };

    ledge_jumps(const side_terrain& ground, const ledge_map& ledges, allowance& work)
        : ground_(ground), ledges_(ledges), work_(work), windows_(ground.bounds().width / ledge_map::widest + 1) {}

    /// Plays some jumps, and the three steps if `steps`, with all doors and gates open or else all in the way.
    void play(ledge from, const vector_of<int>& jumps, bool steps, bool open, outcome& out) {
        const window_row* const rows = window_at(from.left.x) + from.left.y;
        out.corner = from.left.x / ledge_map::widest * ledge_map::widest - reach;
        out.landings.clear();
        out.barred.clear();
        out.meets_top = false;
        const bit_row shut = open ? 0 : bit_row::all();
        const auto fits = [&](int down) { return rows[down].fits - (rows[down].barred & shut); };
        const bit_row feet = bit_row::between(from.left.x - out.corner, from.left.x - out.corner + from.width);
        array_of<bit_row, side_terrain::most_jumps + 2> ends; // NOLINT(*-member-init): by rise + 1, as far as is read
        ends[0] = steps ? feet & fits(1) : 0;
        ends[1] = steps ? feet.neighbors() & fits(0) : 0;
        int highest = 0;
        for (bit_row rising = feet; highest < count_of(jumps) && (rising &= fits(-highest - 1)).any(); ++highest) {
            ends[highest + 2] = rising.spread(fits(-highest - 1), jumps[highest]);
        }
        bit_row falling = 0;
        int down = -highest;
        for (; down <= 1 || falling.any(); ++down) {
            const window_row& row = rows[down];
            falling = (falling & fits(down)) | (down <= 1 ? ends[1 - down] : 0);
            if (falling.meets(row.barred)) out.barred.push_back({from.left.y + down, falling & row.barred});
            out.meets_top = out.meets_top || falling.meets(row.tops);
            const bit_row landed = falling & row.rests;
            falling -= landed;
            if (landed.empty()) continue;
            const bit_row gentle = landed & close_above(ends, highest, down);
            if (gentle.any()) out.landings.push_back({from.left.y + down, gentle});
            if (gentle != landed) out.landings.push_back({from.left.y + down, landed - gentle, true});
        }
        work_.spend_looks(4 + (down + highest) / 8);
    }

private:
    struct window_row {
        bit_row fits = 0;
        bit_row rests = 0;
        bit_row barred = 0;
        bit_row tops = 0;
    };

    /// The columns in which a fall that ends `down` below the ledge does not hurt.
    template <class Ends> bit_row close_above(const Ends& ends, int highest, int down) const {
        if (down + highest <= ground_.safe_fall()) return bit_row::all();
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
    vector_of<vector_of<window_row>> windows_; ///< Each is empty until a ledge in it is played.
};

} // namespace seedbed::verify::detail
