#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/core/sorting.hpp>
#include <seedbed/random/race.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedbed {

/// The weighted table behind every stable pick from a fixed list. Its indices are those of the whole list.
///
/// It gives the winner of a `race`, and sooner where weights repeat: among entries of one weight the lowest hash
/// wins, so only the best of each weight needs a time.
class selection {
public:
    selection() = default;

    /// All entries of a list.
    template <named_entry Entry>
    explicit selection(const std::vector<Entry>& list) : selection(list, [](const Entry&) { return true; }) {}

    /// Those entries for which `chosen(entry)` holds.
    template <named_entry Entry, class Chosen> selection(const std::vector<Entry>& list, Chosen chosen) {
        for (const Entry& entry : list) {
            if (chosen(entry)) add(static_cast<int>(&entry - list.data()), {entry.name, weight_of(entry)});
        }
        group_by_weight();
    }

    /// For names or weights that are not an entry's own.
    explicit selection(span_of<const runner> runners) {
        for (int i = 0; i < count_of(runners); ++i) add(i, runners[i]);
        group_by_weight();
    }

    /// The chosen entries, those of weight 0 too.
    const std::vector<int>& indices() const { return indices_; }

    /// The index of the winner among those for which `allowed(index)` holds, or -1.
    template <class Allowed> int pick(seed from, Allowed allowed) const {
        return ends_.size() == 1 && singles_.empty() ? best_of(0, ends_[0], from, allowed).index
                                                     : race_groups(from, allowed);
    }

    int pick(seed from) const {
        return pick(from, [](int) { return true; });
    }

private:
    struct candidate {
        runner odds;
        int index = 0;
    };

    void add(int index, const runner& odds) {
        indices_.push_back(index);
        if (odds.weight > 0) candidates_.push_back({odds, index});
    }

    void group_by_weight() {
        sort_stably(candidates_, [](const candidate& a, const candidate& b) { return a.odds.weight > b.odds.weight; });
        vector_of<candidate> all = std::exchange(candidates_, {});
        for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
            while (end < all.size() && all[end].odds.weight == all[first].odds.weight) ++end;
            const bool is_group = end - first > 1 || all.size() == 1;
            for (std::size_t i = first; i < end; ++i) (is_group ? candidates_ : singles_).push_back(all[i]);
            if (is_group) ends_.push_back(candidates_.size());
        }
        candidates_.push_back({{}, -1});
        place_bits_ = std::bit_ceil(std::uint64_t{candidates_.size()}) - 1;
    }

    template <class Allowed> SEEDBED_FLATTEN int race_groups(seed from, Allowed allowed) const {
        race contest(from);
        std::size_t at = 0;
        for (const std::size_t end : ends_) {
            const candidate& best = best_of(std::exchange(at, end), end, from, allowed);
            if (best.index >= 0) contest.enter(best.index, best.odds);
        }
        for (const candidate& each : singles_) {
            if (allowed(each.index)) contest.enter(each.index, each.odds);
        }
        return contest.winner();
    }

    /// The best of one weight, or the empty candidate. No branch depends on `allowed`, which is hard to predict.
    template <class Allowed>
    SEEDBED_INLINE const candidate& best_of(std::size_t at, std::size_t end, seed from, Allowed allowed) const {
        // A candidate's place stands in for the last bits of its luck, so that one comparison keeps both.
        const auto key = [&](std::size_t i) SEEDBED_INLINE_LAMBDA {
            const std::uint64_t barred = allowed(candidates_[i].index) ? 0 : 1;
            return (detail::luck_of(from, candidates_[i].odds.name) & ~place_bits_) | i | (0 - barred);
        };
        std::uint64_t lowest = key(end - 1);
        for (; at + 1 < end; at += 2) lowest = lesser(lowest, lesser(key(at), key(at + 1)));
        return candidates_[lesser(static_cast<std::size_t>(lowest & place_bits_), candidates_.size() - 1)];
    }

    vector_of<int> indices_;
    vector_of<candidate> candidates_; ///< Those that share a weight, the heaviest first, and then an empty one.
    vector_of<candidate> singles_;    ///< Those with a weight of their own.
    vector_of<std::size_t> ends_;     ///< Where each weight ends in `candidates_`.
    std::uint64_t place_bits_ = 0;    ///< The bits that hold any place in `candidates_`.
};

} // namespace seedbed
