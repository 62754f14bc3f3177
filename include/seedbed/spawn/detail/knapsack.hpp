#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/spawn/detail/cart.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

namespace seedbed::spawn::detail {

/// Adds to a cart whatever spends the most of its points, within every cap.
///
/// Each type is cut into lots of 1, 2, 4... packs, and the search keeps the fewest enemies for each sum that some
/// lots make. Large lots go first, and a sum is dropped when the remaining lots cannot lift it over the best one.
/// So the list's length depends on the costs, and not on how large the budget is.
class knapsack {
public:
    /// What a search is after, in points spent.
    struct aim {
        int useful = 0; ///< Below this, the search need not find the best.
        int enough = 0; ///< With this, it stops at once.
    };

    /// Takes its steps from `patience`, and settles for the best so far if that falls below 0.
    static fault fill(cart& wave, aim wanted, std::int64_t& patience, context& run) {
        knapsack search(wave, wanted);
        if (auto wrong = search.search(patience, run)) return wrong;
        for (int at = search.sums_.back().trail; at >= 0; at = search.trails_[at].before) {
            const int choice = search.trails_[at].choice;
            const lot& taken = search.lots_[choice / 2];
            const bool elite = taken.elite && choice % 2 == 0;
            wave.buy(wave.offers[taken.offer], elite ? 0 : taken.packs, elite ? taken.packs : 0);
        }
        return {};
    }

private:
    /// Keeps memory under half a gigabyte.
    static constexpr std::size_t most_trails = 20'000'000;

    struct sum {
        int points = 0;
        int heads = 0;
        int trail = -1;
    };
    struct trail {
        int before = -1;
        int choice = 0; ///< Twice the lot, plus 1 if it was taken as plain instead.
    };

    knapsack(const cart& wave, aim wanted) : wave_(wave), aim_(wanted) {
        lots_.reserve(64);
        for (int i = 0; i < count_of(wave.offers); ++i) {
            const offer& kind = wave.offers[i];
            if (!wave.can_buy(kind)) continue;
            counts_heads_ = counts_heads_ || wave.points / kind.each > wave.room;
            cut_in_lots(kind, wave.most_packs(kind, 1), wave.most_packs(kind, kind.multiple), [&](const lot& each) {
                lots_.push_back(each);
                lots_.back().offer = i;
            });
        }
        std::sort(lots_.begin(), lots_.end(), [](const lot& a, const lot& b) {
            return std::tie(b.points, b.packs, a.offer, a.elite, a.or_plain) <
                   std::tie(a.points, a.packs, b.offer, b.elite, b.or_plain);
        });
    }

    int heads_of(const lot& each) const { return counts_heads_ ? each.packs * wave_.offers[each.offer].size : 0; }

    /// The cost of the first enemy that finds no room when the dearest go first, or 0.
    int going_rate() const {
        if (!counts_heads_) return 0;
        std::vector<std::pair<int, int>> rates;
        rates.reserve(lots_.size());
        for (const lot& each : lots_) rates.emplace_back(each.points / heads_of(each), heads_of(each));
        std::sort(rates.rbegin(), rates.rend());
        int room = wave_.room;
        for (const auto& [rate, heads] : rates) {
            room -= heads;
            if (room < 0) return rate;
        }
        return 0;
    }

    /// What a lot spends beyond the going rate for its enemies.
    std::int64_t premium_of(const lot& each) const {
        return greater<std::int64_t>(each.points - std::int64_t{heads_of(each)} * rate_, 0);
    }

    /// Whether a sum stays useless with all its room filled at the going rate, and every premium to come.
    bool is_hopeless(const sum& each) const {
        return each.points + std::int64_t{wave_.room - each.heads} * rate_ + premiums_ < aim_.useful;
    }

    fault search(std::int64_t& patience, context& run) {
        std::int64_t to_come = 0;
        rate_ = going_rate();
        for (const lot& each : lots_) {
            to_come += each.points;
            premiums_ += premium_of(each);
        }
        vector_of<sum> before;
        std::vector<sum> middle;
        for (auto* list : {&sums_, &before}) list->reserve(64);
        trails_.reserve(128);
        sums_.emplace_back();
        for (int i = 0; i < count_of(lots_) && sums_.back().points < aim_.enough && patience >= 0; ++i) {
            const lot& next = lots_[i];
            const offer& kind = wave_.offers[next.offer];
            const int heads = heads_of(next);
            to_come -= next.points;
            premiums_ -= premium_of(next);
            const std::int64_t least = sums_.back().points - to_come;
            before.swap(sums_);
            merge(before, before, {next.points, heads, 2 * i}, least);
            if (next.or_plain) {
                middle.swap(sums_);
                merge(middle, before, {kind.cost(), heads, 2 * i + 1}, least);
            }
            // The best stays, so that the list is never empty.
            const auto best = sums_.end() - 1;
            sums_.erase(std::remove_if(sums_.begin(), best, [&](const sum& each) { return is_hopeless(each); }), best);
            const std::int64_t steps = 2 * std::int64_t{count_of(sums_)};
            patience -= steps;
            if (auto wrong = run.spend(steps)) return wrong;
            if (trails_.size() > most_trails) {
                return error{error_code::step_limit, "the costs are too large and uneven to spend exactly within "
                                                     "max_enemies; raise it, round the costs, or allow some slack"};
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
            if (grown.points < least || grown.heads > wave_.room || is_hopeless(grown)) continue;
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
    aim aim_;
    bool counts_heads_ = false; ///< Whether the cap on all enemies could bind.
    int rate_ = 0;
    std::int64_t premiums_ = 0; ///< Of the lots to come.
    vector_of<lot> lots_;
    vector_of<sum> sums_; ///< By points, from the least.
    vector_of<trail> trails_;
};

} // namespace seedbed::spawn::detail
