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
        : flood_(flood), usable_(allowed == falls::any ? &landing::tiles : &landing::gently),
          rows_(slot(flood.ground().row_count())) {
        pending_.reserve(rows_.size());
    }

    /// Adds targets.
    void add(int index, tile_bits tiles) {
        lead(index, tiles);
        if (earlier_.empty()) sweep(index, tiles);
        if (!std::ranges::all_of(flood_.runs(), [&](const floor_run& run) { return leads(run); })) catch_up();
    }
    void add(point at) { add(flood_.ground().index_of(at), bit_of(at)); }

    /// Takes in the moves that the flood has found since.
    void catch_up() {
        const std::span<const landing> all = flood_.landings();
        std::size_t id = earlier_.size();
        earlier_.resize(all.size());
        for (; id < all.size(); ++id) {
            if (leads(flood_.runs()[slot(all[id].run)])) continue;
            row& target = rows_[slot(all[id].index)];
            earlier_[id] = std::exchange(target.last, static_cast<int>(id));
            if ((all[id].*usable_ & target.leading) != 0) lead_from(all[id]);
        }
        drain();
    }

    tile_bits spots(int index) const { return rows_[slot(index)].leading; }
    bool has(point at) const { return (spots(flood_.ground().index_of(at)) & bit_of(at)) != 0; }

private:
    struct row {
        tile_bits leading = 0;
        int last = -1; ///< The last landing in this row.
        bool pending = false;
    };

    bool leads(const floor_run& run) const { return (run.tiles & ~spots(run.index)) == 0; }

    void lead(int index, tile_bits tiles) {
        row& here = rows_[slot(index)];
        if ((tiles & ~here.leading) == 0) return;
        here.leading |= tiles;
        if (!std::exchange(here.pending, true)) pending_.push_back(index);
    }

    /// Back along the way by which the flood came to some targets, and then once through all moves in their order,
    /// with no branch to predict. That settles nearly all runs.
    void sweep(int index, tile_bits tiles) {
        const std::vector<floor_run>& runs = flood_.runs();
        const std::span<const landing> all = flood_.landings();
        const auto is_target = [&](const floor_run& run) { return run.index == index && (run.tiles & ~tiles) == 0; };
        auto run = std::find_if(runs.begin(), runs.end(), is_target);
        while (run != runs.end() && run->entry >= 0 && (all[slot(run->entry)].*usable_ & run->tiles) != 0) {
            run = runs.begin() + all[slot(run->entry)].run;
            rows_[slot(run->index)].leading |= run->tiles;
        }
        std::for_each(all.begin(), all.end(),
                      [runs = runs.data(), rows = rows_.data(), usable = usable_](const landing& move) {
                          const floor_run& source = runs[move.run];
                          const tile_bits hit = (move.*usable & rows[move.index].leading) != 0 ? 1 : 0;
                          rows[source.index].leading |= source.tiles & (0 - hit);
                      });
    }

    void lead_from(const landing& move) {
        const floor_run& source = flood_.runs()[slot(move.run)];
        lead(source.index, source.tiles);
    }

    void drain() {
        const std::span<const landing> all = flood_.landings();
        while (!pending_.empty()) {
            row& here = rows_[slot(pending_.back())];
            pending_.pop_back();
            here.pending = false;
            // A landing that has been followed leaves its row's list.
            for (int* link = &here.last; *link >= 0;) {
                const std::size_t id = slot(*link);
                if ((all[id].*usable_ & here.leading) == 0) {
                    link = &earlier_[id];
                } else {
                    *link = earlier_[id];
                    lead_from(all[id]);
                }
            }
        }
    }

    const side_flood& flood_;
    tile_bits landing::* usable_;
    std::vector<row> rows_;
    std::vector<int> earlier_; ///< For each landing, the one before it in its row.
    std::vector<int> pending_;
};

} // namespace seedbed::verify
