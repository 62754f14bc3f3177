#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/random/selection.hpp>

#include <vector>

namespace seedbed::rooms {

/// Templates or chunks to pick from. Entry `n` has two variants: `2 * n` as drawn, and `2 * n + 1` mirrored.
class pool {
public:
    /// The `entries` of `all` that `belongs(index)`.
    template <class Entry, class Belongs> static pool among(const std::vector<Entry>& all, Belongs belongs) {
        pool made;
        made.odds_ = selection(all, [&](const Entry& each) {
            return each.weight > decimal{} && belongs(static_cast<int>(&each - all.data()));
        });
        return made;
    }

    const std::vector<int>& entries() const { return odds_.indices(); }

    /// A stable pick among the variants that are `allowed(variant)`, or -1.
    template <class Allowed> int pick(seed from, Allowed allowed) const {
        const int side = static_cast<int>(from.bits() & 1);
        const auto variant_of = [&](int entry) {
            const int id = 2 * entry + side;
            // In arithmetic, since which way round it fits is hard to predict.
            const auto misfit = static_cast<int>(!allowed(id));
            return (id ^ misfit) | -(misfit & static_cast<int>(!allowed(id ^ 1)));
        };
        if (entries().empty()) return -1;
        // A race among all is quick, and its winner is usually allowed. Throwing out others leaves the odds as they
        // are.
        for (int attempt = 0; attempt < 3; ++attempt, from = from.child(0)) {
            if (const int id = variant_of(odds_.pick(from)); id >= 0) return id;
        }
        const int entry = odds_.pick(from, [&](int each) { return variant_of(each) >= 0; });
        return entry < 0 ? -1 : variant_of(entry);
    }

private:
    selection odds_;
};

} // namespace seedbed::rooms
