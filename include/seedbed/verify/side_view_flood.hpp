#pragma once

#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace seedbed::verify {

/// Tiles side by side on which the hero rests, and so walks from any to any.
struct floor_run {
    tile_bits tiles;
    int index; ///< Of its row.
    int entry; ///< How it was first reached, for `side_flood::entry_of`.

    // Left unset, since a flood keeps many in reserve.
    floor_run() {} // NOLINT(modernize-use-equals-default)
    floor_run(tile_bits all, int row, int by) : tiles(all), index(row), entry(by) {}

    /// Whether the flood began here.
    bool is_seed() const { return entry == -1; }
    /// Whether it was first reached by a move that does not hurt.
    bool entered_gently() const { return entry >= 0; }
};

/// Where some moves from one run end in one row.
struct landing {
    tile_bits tiles;
    int index;
    int run;

    landing() {} // NOLINT(modernize-use-equals-default)
    landing(tile_bits all, int row, int from) : tiles(all), index(row), run(from) {}
};

namespace detail {

/// The jumps of the default hero. Known when compiling, they make a flood quicker.
struct usual_jumps {
    static constexpr int highest_jump() { return 2; }
    static constexpr int carry(int rise) { return rise == 1 ? 4 : 2; }

    static bool are_those_of(const side_terrain& ground) {
        return ground.highest_jump() == highest_jump() && ground.carry(1) == carry(1) && ground.carry(2) == carry(2);
    }
};

} // namespace detail

/// Finds where the hero can come to rest, and keeps the moves between those places. It plays a whole run of floor at
/// once, and follows no fall that hurts until `allow_hurt`. The terrain must outlive it.

class side_flood {
public:
    /// It gives up after `most_runs`.
    explicit side_flood(const side_terrain& ground, int most_runs = longest_level_side * longest_level_side)
        : ground_(ground), most_runs_(most_runs), seen_(slot(ground.row_count())),
          runs_(slot(lesser(ground.bounds().width * ground.bounds().height / 8, most_runs) + most_runs_in_row)),
          landings_(3 * runs_.size()) {}

    /// Floods on from a tile, if the hero rests there.
    void add(point at) {
        const int index = ground_.index_of(at);
        enter(index, bit_of(at) & ground_[index].rests & ~spots(index), -1);
        follow();
    }

    /// Floods on with falls of any length.
    void allow_hurt() {
        hurt_allowed_ = true;
        follow();
    }

    /// Floods on after the tiles in `changed` were made to allow more moves, and no fewer.
    void revisit(rect changed) {
        // A fall may come from far above.
        const auto is_shaft = [&](int y) {
            tile_bits air = 0;
            ground_.each_row({changed.x, y, changed.width, 1}, [&](int i, point, tile_bits columns) {
                air |= ground_[i].fits & ~ground_[i].rests & columns;
            });
            return air != 0;
        };
        const int height = ground_.hero_height();
        int top = changed.y - height - 1;
        while (is_shaft(top)) --top;
        const point from{changed.x - ground_.longest_carry(), top};
        const point to{changed.right() + ground_.longest_carry(), changed.bottom() + ground_.highest_jump() + height};
        ground_.each_row(spanning(from, to - point{1, 1}),
                         [&](int i, point, tile_bits columns) { enter(i, spots(i) & columns, -1); });
        follow();
    }

    /// The tiles of a row on which the hero comes to rest.
    tile_bits spots(int index) const { return seen_[slot(index)]; }
    const std::vector<tile_bits>& spots() const { return seen_; }
    bool has(point at) const { return (spots(ground_.index_of(at)) & bit_of(at)) != 0; }
    int most_runs() const { return most_runs_; }
    bool gave_up() const { return run_count_ > most_runs_; }

    const side_terrain& ground() const { return ground_; }
    /// In the order in which they were found, the nearest first.
    std::span<const floor_run> runs() const { return {runs_.data(), slot(run_count_)}; }
    /// The ends of moves that do not hurt, and of those that do.
    std::span<const landing> landings() const { return {landings_.data(), slot(landed_)}; }
    std::span<const landing> hard_landings() const { return hard_; }

    /// The move by which a run that is no seed was first reached.
    const landing& entry_of(const floor_run& run) const {
        return run.entered_gently() ? landings_[slot(run.entry)] : hard_[slot(-2 - run.entry)];
    }

private:
    /// For each row from one below the hero up, the tiles on which a step or a jump ends.
    using releases = std::array<tile_bits, side_terrain::most_jumps + 2>;

    static constexpr int most_runs_in_row = 64;

    void follow() {
        if (detail::usual_jumps::are_those_of(ground_)) follow_with(detail::usual_jumps{});
        else follow_with(ground_);
    }

    template <class Jumps> void follow_with(const Jumps& jumps) {
        const terrain_row* const rows = &ground_[0];
        tile_bits* const seen = seen_.data();
        const bool has_strips = ground_.strips() > 1;
        while (!gave_up()) {

            for (; played_ < run_count_; ++played_) {
                const int index = runs_[slot(played_)].index;
                const tile_bits run = runs_[slot(played_)].tiles & ~rows[index].stops;
                fall(jumps, index, ends_of(jumps, index, run), run, played_);
                if (!has_strips) continue;
                if (std::countl_zero(run) < ground_.longest_carry()) spill<true>(index, run, played_);
                if (std::countr_zero(run) < ground_.longest_carry()) spill<false>(index, run, played_);
            }
            const landing* const all = landings_.data();
            int id = entered_;
            while (id < landed_ && (all[id].tiles & ~seen[all[id].index]) == 0) ++id;
            entered_ = id;
            if (id < landed_) {
                enter(all[id].index, all[id].tiles & ~seen[all[id].index], entered_++);
            } else if (hurt_allowed_ && hard_entered_ < count_of(hard_)) {
                const landing& next = hard_[slot(hard_entered_)];
                enter(next.index, next.tiles & ~spots(next.index), -2 - hard_entered_++);
            } else {
                return;
            }
        }
    }

    /// Notes each run that has one of `tiles`. A tile on which play ends is a run by itself.
    SEEDBED_INLINE void enter(int index, tile_bits tiles, int entry) {
        if (slot(run_count_ + most_runs_in_row) >= runs_.size()) grow(runs_, most_runs_in_row);
        const tile_bits floor = ground_[index].rests & ~ground_[index].stops;
        const tile_bits starts = floor & ~(floor << 1);
        while (tiles != 0) {
            const tile_bits lowest = tiles & (0 - tiles);
            const tile_bits first = tile_bits{1} << (63 - std::countl_zero((starts & (tiles ^ (tiles - 1))) | 1));
            const tile_bits run = (floor & lowest) != 0 ? ~(floor + first) & floor : lowest;
            seen_[slot(index)] |= run;
            runs_[slot(run_count_++)] = {run, index, entry};
            tiles &= ~run;
        }
    }

    /// Tries each step and jump from a run.
    template <class Jumps> SEEDBED_INLINE releases ends_of(const Jumps& jumps, int index, tile_bits run) const {
        const terrain_row* row = &ground_[index];
        const int highest = jumps.highest_jump();
        releases ends; // NOLINT(*-member-init): filled as far as it is read
        ends[0] = run & row[1].fits;
        ends[1] = (run << 1 | run >> 1) & ~run & row->fits;
        tile_bits rising = run;
        SEEDBED_UNROLL
        for (int rise = 1; rise <= highest; ++rise) {
            const tile_bits through = row[-rise].fits;
            const int carry = jumps.carry(rise);
            rising &= through;
            tile_bits spread = rising;
            SEEDBED_UNROLL
            for (int step = 0; step < carry; ++step) spread |= (spread << 1 | spread >> 1) & through;
            ends[slot(rise + 1)] = spread;
        }
        return ends;
    }

    /// Tries the moves from a run into the strip on its right or left.
    template <bool Right> void spill(int index, tile_bits rising, int run) {
        const int beside = Right ? index + ground_.stride() : index - ground_.stride();
        if (beside < 0 || beside >= ground_.row_count()) return;
        const auto ones_at = [](bool right, tile_bits bits) {
            return right ? std::countl_one(bits) : std::countr_one(bits);
        };
        releases ends{};
        for (int rise = 0; rise <= ground_.highest_jump(); ++rise) {
            const tile_bits through = ground_[index - rise].fits;
            rising &= through;
            const int gap = ones_at(Right, ~rising);
            if (gap >= ones_at(Right, through)) continue;
            const int count = lesser(ground_.carry(rise) - gap, ones_at(!Right, ground_[beside - rise].fits));
            ends[slot(rise + 1)] = Right ? bits_between(0, count) : bits_between(64 - count, 64);
        }
        fall(ground_, beside, ends, 0, run);
    }

    /// Lets the hero fall from all `ends` at once, and notes where it lands. To land on its `own` run leads nowhere.
    template <class Jumps>
    SEEDBED_INLINE void fall(const Jumps& jumps, int index, const releases& ends, tile_bits own, int run) {
        if (slot(landed_ + ground_.stride()) > landings_.size()) grow(landings_, ground_.stride());
        const int highest = jumps.highest_jump();
        int at = index - highest;
        const terrain_row* row = &ground_[at];
        landing* const first = &landings_[slot(landed_)];
        landing* out = first;
        tile_bits falling = 0;
        const auto land = [&]() SEEDBED_INLINE_LAMBDA {
            const tile_bits tiles = falling & row->rests;
            // It is written in any case and kept if it has tiles, since a branch here is hard to predict.
            *out = {tiles, at++, run};
            out += tiles != 0 ? 1 : 0;
            falling = (falling ^ tiles) & (++row)->fits;
        };
        SEEDBED_UNROLL
        for (int rise = highest; rise > 0; --rise) {
            falling |= ends[slot(rise + 1)];
            land();
        }
        falling = (falling | ends[1]) & ~own;
        land();
        falling |= ends[0];
        // Most falls end within the margin below the map, so those rows need no test.
        SEEDBED_UNROLL
        for (int down = 1; down < side_terrain::least_margin; ++down) land();
        while (falling != 0) land(); // NOLINT(bugprone-infinite-loop): `land` changes it
        landed_ += static_cast<int>(out - first);
        while (at - 1 - index + highest > ground_.safe_fall() && out != first) {
            at = (--out)->index + 1;
            split_off_hurts(*out, highest, index, ends);
        }
    }

    /// A landing is gentle in the columns in which a fall began no more than a safe fall above it.
    SEEDBED_INLINE void split_off_hurts(landing& made, int highest, int index, const releases& ends) {
        tile_bits low_ends = 0;
        SEEDBED_UNROLL
        for (int rise = -1; rise <= highest; ++rise) {
            const int drop = made.index - (index - rise);
            low_ends |= drop >= 0 && drop <= ground_.safe_fall() ? ends[slot(rise + 1)] : 0;
        }
        if ((made.tiles & ~low_ends) != 0) hard_.emplace_back(made.tiles & ~low_ends, made.index, made.run);
        made.tiles &= low_ends;
    }

    template <class Item> SEEDBED_COLD static void grow(std::vector<Item>& items, int least) {
        items.resize(2 * items.size() + slot(least));
    }

    const side_terrain& ground_;
    int most_runs_;
    std::vector<tile_bits> seen_;
    std::vector<floor_run> runs_;   ///< With room to spare after the first `run_count_`.
    std::vector<landing> landings_; ///< The same, after the first `landed_`.
    std::vector<landing> hard_;
    int run_count_ = 0;
    int played_ = 0;
    int landed_ = 0;
    int entered_ = 0;
    int hard_entered_ = 0;
    bool hurt_allowed_ = false;
};

} // namespace seedbed::verify
