#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/random/race.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// How an outline picks from the lists of a dungeon's content.

namespace seedbed::campaign::detail {

template <class Entry> bool can_appear(const Entry& entry, std::string_view theme) {
    return entry.weight > decimal{} && dungeon::detail::appears_in(entry.themes, theme);
}

/// Picks by weight, and passes over what it picked lately for as long as there is anything else.
class rotation {
public:
    /// An entry sits out `rest` picks. `runners` must outlive the rotation.
    rotation(const std::vector<runner>& runners, int rest)
        : runners_(runners), rest_(rest), picked_at_(runners.size(), -rest) {}

    /// The index of an entry for which `allowed(index)` holds, or -1.
    template <class Allowed> int pick(seed from, Allowed allowed) {
        int longest = 0;
        for (int i = 0; i < count_of(runners_); ++i) {
            if (runners_[i].weight > 0 && allowed(i)) longest = greater(longest, rested(i));
        }
        const int winner = race_among(runners_, from, [&](int i) { return rested(i) == longest && allowed(i); });
        if (winner >= 0) picked_at_[winner] = ++picks_;
        return winner;
    }

private:
    int rested(int index) const { return lesser(picks_ - picked_at_[index], rest_); }

    const std::vector<runner>& runners_;
    int rest_;
    int picks_ = 0;
    vector_of<int> picked_at_;
};

/// Entries with a strength each, of which a campaign allows ever stronger ones.
template <class Entry> class ladder {
public:
    ladder(std::vector<Entry> entries, int Entry::* strength)
        : entries_(std::move(entries)), runners_(runners_of(entries_)), strength_(strength) {
        for (const Entry& each : entries_) {
            if (each.weight > decimal{}) rungs_.push_back(each.*strength);
        }
        std::sort(rungs_.begin(), rungs_.end());
        rungs_.erase(std::unique(rungs_.begin(), rungs_.end()), rungs_.end());
    }

    /// The rung at `step` of `steps`, where the first step has the lowest to itself and the others share the rest.
    int rung_after_gentle_start(int step, int steps) const {
        return ((count_of(rungs_) - 1) * step + steps - 1) / steps;
    }

    /// The rung at `step` of `steps`, where all have an even share.
    int even_rung(int step, int steps) const {
        return step == steps ? count_of(rungs_) - 1 : count_of(rungs_) * step / steps;
    }

    /// Up to `count` names for a theme, up to a rung, from the weakest. One of the strongest and one of the weakest
    /// are among them.
    std::vector<std::string> pick(std::string_view theme, int rung, int count, seed from) const {
        if (rungs_.empty()) return {};
        const std::vector<int> open = open_to(theme, rung, from);
        if (open.empty()) return {};
        std::vector<int> chosen;
        const auto choose = [&](int least, int most) {
            race contest(from);
            for (const int i : open) {
                const bool is_new = !is_listed(chosen, i);
                if (is_new && strength_of(i) >= least && strength_of(i) <= most) contest.enter(i, runners_[i]);
            }
            if (contest.winner() >= 0 && count_of(chosen) < count) chosen.push_back(contest.winner());
        };
        const int weakest = strength_of(open.front());
        const int strongest = strength_of(open.back());
        choose(strongest, strongest);
        choose(weakest, weakest);
        while (count_of(chosen) < lesser(count, count_of(open))) choose(weakest, strongest);

        std::sort(chosen.begin(), chosen.end(), [&](int a, int b) { return is_before(a, b); });
        std::vector<std::string> names;
        names.reserve(chosen.size());
        for (const int i : chosen) names.push_back(entries_[i].name);
        return names;
    }

private:
    /// The theme's entries up to a rung, or else its weakest, from the weakest. If they end two rungs short or more,
    /// a stray from another theme joins them, so that a later level is not the tamer one.
    std::vector<int> open_to(std::string_view theme, int rung, seed from) const {
        std::vector<int> open;
        open.reserve(entries_.size());
        for (int i = 0; i < count_of(entries_); ++i) {
            if (can_appear(entries_[i], theme)) open.push_back(i);
        }
        if (open.empty()) return open;
        std::sort(open.begin(), open.end(), [&](int a, int b) { return is_before(a, b); });
        const int most = rungs_[rung];
        const int least = rungs_[greater(rung - 1, 0)];
        while (strength_of(open.back()) > greater(most, strength_of(open.front()))) open.pop_back();
        if (strength_of(open.back()) >= least) return open;
        open.push_back(
            race_among(runners_, from, [&](int i) { return strength_of(i) >= least && strength_of(i) <= most; }));
        return open;
    }

    int strength_of(int index) const { return entries_[index].*strength_; }

    bool is_before(int a, int b) const {
        return strength_of(a) != strength_of(b) ? strength_of(a) < strength_of(b) : entries_[a].name < entries_[b].name;
    }

    vector_of<Entry> entries_;
    vector_of<runner> runners_;
    int Entry::* strength_;
    vector_of<int> rungs_; ///< The strengths that there are, from the least.
};

} // namespace seedbed::campaign::detail
