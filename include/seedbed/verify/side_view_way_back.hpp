#pragma once

#include <seedbed/core/integer.hpp>
#include <seedbed/verify/side_view_flood.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace seedbed::verify {

/// Whether a way may have falls that hurt.
enum class falls : std::uint8_t { gentle, any };

/// Of the tiles that a flood has found, those from which the hero can get to some targets.
class way_back {
public:
    /// The flood must outlive it.
    way_back(const side_flood& flood, falls allowed)
        : flood_(flood), allowed_(allowed), rows_(slot(flood.ground().row_count())) {}

    /// Adds targets.
    void add(int index, tile_bits tiles) {
        lead(index, tiles);
        if (!begun_) retrace(index, tiles);
        catch_up();
    }
    void add(point at) { add(flood_.ground().index_of(at), bit_of(at)); }

    /// Takes in the moves that the flood has found since.
    void catch_up() {
        const bool first_time = !std::exchange(begun_, true);
        const std::span<const landing> fresh =
            flood_.landings().subspan(std::exchange(known_, flood_.landings().size()));
        const std::size_t linked = waiting_.size();
        if (first_time) sweep(fresh);
        else waiting_.insert(waiting_.end(), fresh.begin(), fresh.end());
        if (allowed_ == falls::any) {
            const std::span<const landing> hard = flood_.hard_landings();
            waiting_.insert(waiting_.end(), hard.begin() + std::exchange(hard_known_, count_of(hard)), hard.end());
        }
        earlier_.resize(waiting_.size());
        for (std::size_t id = linked; id < waiting_.size(); ++id) {
            row& target = rows_[slot(waiting_[id].index)];
            if ((waiting_[id].tiles & target.leading) != 0) lead_from(waiting_[id]);
            else earlier_[id] = std::exchange(target.last, static_cast<int>(id));
        }
        drain();
    }

    tile_bits spots(int index) const { return rows_[slot(index)].leading; }
    bool has(point at) const { return (spots(flood_.ground().index_of(at)) & bit_of(at)) != 0; }

private:
    struct row {
        tile_bits leading = 0;
        int last = -1;    ///< The last of `waiting_` that lands in this row.
        int next_up = -2; ///< The next row that has news, -1 at the end of that list, and -2 if this has none.
    };

    void lead(int index, tile_bits tiles) {
        row& here = rows_[slot(index)];
        if ((tiles & ~here.leading) == 0) return;
        here.leading |= tiles;
        if (here.next_up == -2) here.next_up = std::exchange(news_, index);
    }

    void lead_from(const landing& move) {
        const floor_run& source = flood_.runs()[slot(move.run)];
        lead(source.index, source.tiles);
    }

    /// Back along the way by which the flood came to some targets.
    void retrace(int index, tile_bits tiles) {
        const std::span<const floor_run> runs = flood_.runs();
        const auto is_target = [&](const floor_run& run) { return run.index == index && (run.tiles & ~tiles) == 0; };
        auto run = std::find_if(runs.begin(), runs.end(), is_target);
        while (run != runs.end() && run->entered_gently()) {
            run = runs.begin() + flood_.entry_of(*run).run;
            rows_[slot(run->index)].leading |= run->tiles;
        }
    }

    /// Goes through the moves twice, with no branch to predict, and leaves waiting those whose runs are not
    /// known to lead anywhere. That settles nearly all runs.
    void sweep(std::span<const landing> moves) {
        waiting_.resize(moves.size());
        const floor_run* const runs = flood_.runs().data();
        row* const rows = rows_.data();
        for (int round = 0; round < 2; ++round) {
            landing* kept = waiting_.data();
            for (const landing move : moves) {
                const floor_run source = runs[move.run];
                const tile_bits hit = (move.tiles & rows[move.index].leading) != 0 ? 1 : 0;
                const tile_bits leading = rows[source.index].leading | (source.tiles & (0 - hit));
                rows[source.index].leading = leading;
                *kept = move;
                kept += (source.tiles & ~leading) != 0 ? 1 : 0;
            }
            moves = {waiting_.data(), kept};
        }
        waiting_.resize(moves.size());
    }

    void drain() {
        while (news_ >= 0) {
            row& here = rows_[slot(news_)];
            news_ = std::exchange(here.next_up, -2);
            // A move that has been followed leaves its row's list.
            for (int* link = &here.last; *link >= 0;) {
                const std::size_t id = slot(*link);
                if ((waiting_[id].tiles & here.leading) == 0) {
                    link = &earlier_[id];
                } else {
                    *link = earlier_[id];
                    lead_from(waiting_[id]);
                }
            }
        }
    }

    const side_flood& flood_;
    falls allowed_;
    std::vector<row> rows_;
    std::vector<landing> waiting_; ///< Moves from runs that were not known to lead anywhere.
    std::vector<int> earlier_;     ///< For each of those, the one before it in its row.
    std::size_t known_ = 0;        ///< How many of the flood's landings it has taken in.
    int hard_known_ = 0;
    bool begun_ = false;
    int news_ = -1; ///< The first row whose waiting moves need another look.
};

} // namespace seedbed::verify
