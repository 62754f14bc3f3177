#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/random/selection.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed {

/// A named item with its odds and its editions.
template <class Item> struct choice {
    std::string name{};
    Item item{};
    decimal weight = 1;
    int since = 1;
    std::optional<int> until{};

    static void fields(auto& self, auto& field) { entry_fields(self, field); }
};

/// A table for stable picks: a seed keeps its item through content updates, unless a new entry wins it.
/// A pick takes time in proportion to the table; `alias_table` is the one for hot loops.
template <class Item> class weighted {
public:
    /// Keeps the choices of one edition. `path` names the table in messages.
    static result<weighted> make(std::vector<choice<Item>> choices, int edition = latest_edition,
                                 std::string_view path = "table") {
        auto kept = for_edition(std::move(choices), path, edition);
        if (!kept) return kept.error();
        if (auto wrong = check_weights(*kept, path)) return *wrong;
        return weighted(*std::move(kept));
    }

    const Item& pick(seed from) const { return choices_[odds_.pick(from)].item; }

    /// Picks among the items for which `allowed(item)` holds. Null if there is none.
    template <class Allowed> const Item* pick_if(seed from, Allowed allowed) const {
        const int winner = odds_.pick(from, [&](int i) { return allowed(choices_[i].item); });
        return winner < 0 ? nullptr : &choices_[winner].item;
    }

    const std::vector<choice<Item>>& choices() const { return choices_; }

private:
    explicit weighted(std::vector<choice<Item>> choices) : choices_(std::move(choices)), odds_(choices_) {}

    vector_of<choice<Item>> choices_;
    selection odds_;
};

} // namespace seedbed
