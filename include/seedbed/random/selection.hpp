#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/random/heats.hpp>
#include <seedbed/random/race.hpp>

#include <string_view>
#include <vector>

namespace seedbed {

/// Some entries of a list, ready for stable picks. Its indices are those of the whole list.
class selection {
public:
    selection() = default;

    /// Those entries for which `chosen(entry)` holds.
    template <named_entry Entry, class Chosen> selection(const std::vector<Entry>& list, Chosen chosen) {
        vector_of<runner> runners(list.size());
        for (int i = 0; i < count_of(list); ++i) {
            if (chosen(list[i])) runners[i] = enter(i, list[i].name, weight_of(list[i]));
        }
        heats_ = heats({runners.begin(), runners.size()});
    }

    /// The chosen entries, those of weight 0 too.
    const std::vector<int>& indices() const { return indices_; }

    /// The index of the winner among those for which `allowed(index)` holds, or -1.
    template <class Allowed> int pick(seed from, Allowed allowed) const { return heats_.winner(from, allowed); }
    int pick(seed from) const { return heats_.winner(from); }

private:
    SEEDBED_OUTLINE runner enter(int index, std::string_view name, decimal weight) {
        indices_.push_back(index);
        return {name, weight};
    }

    vector_of<int> indices_;
    heats heats_;
};

} // namespace seedbed
