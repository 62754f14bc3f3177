#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/hash.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/random/heats.hpp>
#include <seedbed/random/race.hpp>

#include <initializer_list>
#include <utility>
#include <vector>

namespace seedbed::rooms {

/// Templates or chunks to pick from. Entry `n` has two variants: `2 * n` as drawn, and `2 * n + 1` mirrored.
class pool {
public:
    /// The `entries` of `all` that `belongs(index)`.
    template <class Entry, class Belongs> static pool among(const std::vector<Entry>& all, Belongs belongs) {
        std::vector<int> entries;
        std::vector<runner> runners;
        for (int i = 0; i < count_of(all); ++i) {
            if (all[i].weight == decimal{} || !belongs(i)) continue;
            entries.push_back(i);
            runners.emplace_back(all[i].name, all[i].weight);
        }
        return {std::move(entries), heats(runners)};
    }

    const std::vector<int>& entries() const { return entries_; }

    /// A stable pick among the variants that are `allowed(variant)`, or -1.
    template <class Allowed> int pick(seed from, Allowed allowed) const {
        const int side = static_cast<int>(from.bits() & 1);
        const auto variant_of = [&](int place) {
            const int id = 2 * entries_[place] + side;
            // In arithmetic, since which way round it fits is hard to predict.
            const auto misfit = static_cast<int>(!allowed(id));
            return (id ^ misfit) | -(misfit & static_cast<int>(!allowed(id ^ 1)));
        };
        if (entries_.empty()) return -1;
        // A race among all is quick, and its winner is usually allowed. Throwing out others leaves the odds as they
        // are.
        for (int attempt = 0; attempt < 3; ++attempt, from = from.child(0)) {
            if (const int id = variant_of(odds_.winner(from)); id >= 0) return id;
        }
        const int place = odds_.winner(from, [&](int each) { return variant_of(each) >= 0; });
        return place < 0 ? -1 : variant_of(place);
    }

private:
    pool(std::vector<int> entries, heats odds) : entries_(std::move(entries)), odds_(std::move(odds)) {}

    vector_of<int> entries_;
    heats odds_;
};

} // namespace seedbed::rooms
