#pragma once

#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace seedbed::verify {

/// Tiles side by side on which the hero rests, and so walks from any to any.
struct floor_run {
    tile_bits tiles = 0;
    int index = 0;  ///< Of its row.
    int entry = -1; ///< The landing by which it was first reached, or -1 for a seed.
};

/// Where the moves from one run end in one row.
struct landing {
    tile_bits tiles;
    tile_bits gently; ///< Those of them that some move reaches unhurt.
    int index;
    int run;

    // Left unset, since a flood keeps many in reserve.
    landing() {} // NOLINT(modernize-use-equals-default)
    landing(tile_bits all, int row, int from) : tiles(all), gently(all), index(row), run(from) {}
};

/// Finds where the hero can come to rest, and keeps the moves between those places. It plays a whole run of floor at
/// once, and follows no fall that hurts until `allow_hurt`. The terrain must outlive it.
class side_flood {
public:
    /// It gives up after `most_runs`.
    explicit side_flood(const side_terrain& ground, int most_runs = longest_level_side * longest_level_side)
        : ground_(ground), most_runs_(slot(most_runs)), seen_(slot(ground.row_count())) {
        const rect map = ground.bounds();
        runs_.reserve(slot(lesser(map.width * map.height / 10, most_runs)));
        landings_.resize(3 * runs_.capacity() + slot(ground.stride()));
    }

    /// Floods on from a tile, if the hero rests there.
    void add(point at) {
        const int index = ground_.index_of(at);
        enter(index, bit_of(at) & ground_[index].rests & ~spots(index), -1);
        follow();
    }

    /// Floods on with falls of any length.
    void allow_hurt() {
        usable_ = &landing::tiles;
        for (const int id : std::exchange(hurting_, {})) {
            const landing hard = landings_[slot(id)];
            if (!gave_up()) enter(hard.index, hard.tiles & ~spots(hard.index), id);
        }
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
    std::size_t most_runs() const { return most_runs_; }
    bool gave_up() const { return runs_.size() > most_runs_; }

    const side_terrain& ground() const { return ground_; }
    /// Both in the order in which they were found, the nearest first.
    const std::vector<floor_run>& runs() const { return runs_; }
    std::span<const landing> landings() const { return {landings_.data(), landed_}; }

private:
    /// For each row from one below the hero up, the tiles on which a step or a jump ends.
    using releases = std::array<tile_bits, side_terrain::most_jumps + 2>;

    SEEDBED_FLATTEN void follow() {
        for (std::size_t id = followed_; id < landed_; ++id) {
            const landing& next = landings_[id];
            const tile_bits fresh = next.*usable_ & ~spots(next.index);
            if (fresh == 0) continue;
            if (gave_up()) break;
            enter(next.index, fresh, static_cast<int>(id));
        }
        followed_ = landed_;
    }

    /// Plays each run that has one of `tiles`. A tile on which play ends is a run by itself, with no moves.
    void enter(int index, tile_bits tiles, int entry) {
        const terrain_row& row = ground_[index];
        const tile_bits floor = row.rests & ~row.stops;
        while (tiles != 0) {
            const tile_bits lowest = tiles & (0 - tiles);
            const tile_bits first = std::bit_floor((floor & ~(floor << 1) & (lowest | (lowest - 1))) | 1);
            const bool plays = (floor & lowest) != 0;
            const tile_bits run = plays ? ((floor + first) ^ floor) & floor : lowest;
            tiles &= ~run;
            seen_[slot(index)] |= run;
            runs_.push_back({run, index, entry});
            if (plays) play(index, run);
        }
    }

    /// Tries each move from a run.
    void play(int index, tile_bits run) {
        const terrain_row* row = &ground_[index];
        releases ends; // NOLINT(*-member-init): filled as far as it is read
        ends[0] = run & row[1].fits;
        ends[1] = (run << 1 | run >> 1) & ~run & row->fits;
        tile_bits rising = run;
        for (int rise = 1; rise <= ground_.highest_jump(); ++rise) {
            const tile_bits through = row[-rise].fits;
            rising &= through;
            tile_bits spread = rising;
            const auto widen = [&] { spread |= (spread << 1 | spread >> 1) & through; };
            int left = ground_.carry(rise);
            for (; left >= 2; left -= 2) {
                widen();
                widen();
            }
            if (left > 0) widen();
            ends[slot(rise + 1)] = spread;
        }
        fall(index, ends, run);
        if (ground_.strips() == 1) return;
        if (std::countl_zero(run) < ground_.longest_carry()) spill<true>(index, run);
        if (std::countr_zero(run) < ground_.longest_carry()) spill<false>(index, run);
    }

    /// Tries the moves from a run into the strip on its right or left.
    template <bool Right> void spill(int index, tile_bits rising) {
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
        fall(beside, ends, 0);
    }

    /// Lets the hero fall from all `ends` at once, and notes where it lands. To land on its `own` run leads nowhere.
    void fall(int index, const releases& ends, tile_bits own) {
        if (landed_ + slot(ground_.stride()) > landings_.size()) landings_.resize(2 * landings_.size());
        const int run = count_of(runs_) - 1;
        const int top = index - ground_.highest_jump();
        int at = top;
        const terrain_row* row = &ground_[at];
        landing* const first = &landings_[landed_];
        landing* out = first;
        tile_bits falling = 0;
        const auto land = [&] {
            const tile_bits tiles = falling & row->rests;
            // It is written in any case and kept if it has tiles, since a branch here is hard to predict.
            *out = {tiles, at++, run};
            out += tiles != 0 ? 1 : 0;
            falling = (falling ^ tiles) & (++row)->fits;
        };
        while (at < index) {
            falling |= ends[slot(index - at + 1)];
            land();
        }
        falling = (falling | ends[1]) & ~own;
        land();
        falling |= ends[0];
        do land();
        while (falling != 0);
        if (at - 1 - top > ground_.safe_fall()) mark_hurts(index, ends, {first, out});
        landed_ += static_cast<std::size_t>(out - first);
    }

    /// A landing is gentle in the columns in which a fall began no more than a safe fall above it.
    void mark_hurts(int index, const releases& ends, std::span<landing> made) {
        for (landing& each : made) {
            tile_bits low_ends = 0;
            for (int rise = -1; rise <= ground_.highest_jump(); ++rise) {
                const int drop = each.index - (index - rise);
                if (drop >= 0 && drop <= ground_.safe_fall()) low_ends |= ends[slot(rise + 1)];
            }
            each.gently &= low_ends;
            if (each.gently != each.tiles) hurting_.push_back(static_cast<int>(&each - landings_.data()));
        }
    }

    const side_terrain& ground_;
    std::size_t most_runs_;
    std::vector<tile_bits> seen_;
    std::vector<floor_run> runs_;
    std::vector<landing> landings_; ///< With room to spare after the first `landed_`.
    std::size_t landed_ = 0;
    std::size_t followed_ = 0;
    std::vector<int> hurting_; ///< The landings with tiles that only a fall that hurts reaches.
    tile_bits landing::* usable_ = &landing::gently;
};

} // namespace seedbed::verify
