#pragma once

#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/pipeline/context.hpp>
#include <seedbed/spawn/cart.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

namespace seedbed::spawn::detail {

/// Adds to a cart whatever spends the most of its points, within every cap.
///
/// Each type is cut into lots of 1, 2, 4... packs, and the search keeps the fewest enemies for each sum that some
/// lots make. Large lots go first, and a sum is dropped when the remaining lots cannot lift it over the best one.
/// So the list's length depends on the costs, and not on how large the budget is.
class knapsack {
public:
    /// The search stops at once if it spends `enough`.
    static fault fill(cart& wave, int enough, context& run) {
        knapsack search(wave);
        if (auto wrong = search.search(enough, run)) return wrong;
        for (int at = search.sums_.back().trail; at >= 0; at = search.trails_[slot(at)].before) {
            const int choice = search.trails_[slot(at)].choice;
            const lot& taken = search.lots_[slot(choice / 2)];
            const bool elite = taken.elite && choice % 2 == 0;
            wave.buy(wave.offers[slot(taken.offer)], elite ? 0 : taken.packs, elite ? taken.packs : 0);
        }
        return {};
    }

private:
    /// Keeps memory under half a gigabyte.
    static constexpr std::size_t most_trails = 20'000'000;

    struct lot {
        int packs = 1;
        int points = 0;
        int offer = 0;
        bool elite = false;
        bool or_plain = false; ///< An elite pack that may be taken as a plain one instead.
    };
    struct sum {
        int points = 0;
        int heads = 0;
        int trail = -1;
    };
    struct trail {
        int before = -1;
        int choice = 0; ///< Twice the lot, plus 1 if it was taken as plain instead.
    };

    explicit knapsack(const cart& wave) : wave_(wave) {
        lots_.reserve(64);
        for (int i = 0; i < count_of(wave.offers); ++i) {
            const offer& kind = wave.offers[slot(i)];
            if (!wave.can_buy(kind)) continue;
            counts_heads_ = counts_heads_ || wave.points / kind.each > wave.room;
            cut(i, kind);
        }
        std::sort(lots_.begin(), lots_.end(), [](const lot& a, const lot& b) {
            return std::tie(b.points, b.packs, a.offer, a.elite, a.or_plain) <
                   std::tie(a.points, a.packs, b.offer, b.elite, b.or_plain);
        });
    }

    // `multiple` plain packs cost the same as an elite one and use more of the caps, so fewer are always enough.
    void cut(int index, const offer& kind) {
        const int plain = wave_.most_packs(kind, 1);
        const int elites = kind.multiple > 1 ? wave_.most_packs(kind, kind.multiple) : 0;
        if (elites == 0) return cut_in_powers(index, plain, kind.cost(), false);
        const int either = lesser(plain, kind.multiple - 1);
        lots_.insert(lots_.end(), slot(either), {1, kind.cost() * kind.multiple, index, true, true});
        cut_in_powers(index, lesser(elites, kind.left - either), kind.cost() * kind.multiple, true);
    }

    /// One or two lots of each power of two, which make every number up to `packs`.
    void cut_in_powers(int index, int packs, int cost, bool elite) {
        for (int size = 1; packs > 0; size *= 2) {
            const int copies = 2 - packs % 2;
            lots_.insert(lots_.end(), slot(copies), {size, size * cost, index, elite, false});
            packs = (packs - copies) / 2;
        }
    }

    fault search(int enough, context& run) {
        std::int64_t to_come = 0;
        for (const lot& each : lots_) to_come += each.points;
        std::vector<sum> before;
        std::vector<sum> middle;
        for (auto* list : {&sums_, &before}) list->reserve(64);
        trails_.reserve(128);
        sums_.emplace_back();
        for (int i = 0; i < count_of(lots_) && sums_.back().points < enough; ++i) {
            const lot& next = lots_[slot(i)];
            const offer& kind = wave_.offers[slot(next.offer)];
            const int heads = counts_heads_ ? next.packs * kind.size : 0;
            to_come -= next.points;
            const std::int64_t least = sums_.back().points - to_come;
            before.swap(sums_);
            merge(before, before, {next.points, heads, 2 * i}, least);
            if (next.or_plain) {
                middle.swap(sums_);
                merge(middle, before, {kind.cost(), heads, 2 * i + 1}, least);
            }
            if (auto wrong = run.spend(2 * std::int64_t{count_of(sums_)})) return wrong;
            if (trails_.size() > most_trails) {
                return error{error_code::step_limit,
                             "the costs are too large and uneven to spend exactly; round them, or allow some slack"};
            }
        }
        return {};
    }

    /// Sets `sums_` to `kept` and to `base` plus `added`, whose trail is its choice, without those below `least`.
    void merge(const std::vector<sum>& kept, const std::vector<sum>& base, sum added, std::int64_t least) {
        sums_.clear();
        auto old = std::partition_point(kept.begin(), kept.end(), [&](const sum& each) { return each.points < least; });
        for (const sum& from : base) {
            const sum grown{from.points + added.points, from.heads + added.heads, count_of(trails_)};
            if (grown.points > wave_.points) break;
            if (grown.points < least || grown.heads > wave_.room) continue;
            while (old != kept.end() && old->points < grown.points) sums_.push_back(*old++);
            if (old != kept.end() && old->points == grown.points) {
                if (old->heads <= grown.heads) continue;
                ++old;
            }
            sums_.push_back(grown);
            trails_.push_back({from.trail, added.trail});
        }
        sums_.insert(sums_.end(), old, kept.end());
    }

    const cart& wave_;
    bool counts_heads_ = false; ///< Whether the cap on all enemies could bind.
    std::vector<lot> lots_;
    std::vector<sum> sums_; ///< By points, from the least.
    std::vector<trail> trails_;
};

} // namespace seedbed::spawn::detail
