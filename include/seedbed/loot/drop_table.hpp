#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/loot/odds.hpp>
#include <seedbed/loot/table.hpp>

#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::loot {

/// A stack that dropped.
template <class Item> struct drop {
    Item item{};
    int count = 1;
    int level = 1;
    /// The address of its pick, from which to roll its details: other drops coming or going do not change it.
    seed origin = seed::from_bits(0);
};

namespace detail {

struct table_index;

/// An entry that has an item, and the name of its table.
struct item_entry {
    const entry* given = nullptr;
    std::string_view table;
};

/// The checked tables of a `drop_table`, which know an item only by its number.
class table_set {
public:
    using found_item = std::function<void(int item, int count, seed origin)>;

    static result<table_set> make(std::vector<table> tables, int edition, std::string_view section);

    /// In the order of their numbers.
    std::vector<item_entry> items() const;
    error unknown_item(const item_entry& item) const;

    fault roll(const request& wanted, seed from, pity_counters* pity, context& run, const found_item& found) const;
    fault check_request(const request& wanted) const;
    result<table_odds> odds(std::string_view table_name, int level) const;

private:
    std::shared_ptr<const table_index> index_;
};

} // namespace detail

/// Nested weighted tables that drop the game's own `Item`. It never changes and is cheap to copy.
///
/// Every pick is a race of its own, so a seed keeps its drop through content updates unless a new entry wins it.
template <class Item = std::string> class drop_table {
public:
    /// `convert(const entry&)` is called once for each entry that has an item. It returns an `Item`, or an empty
    /// optional for one that the game does not know. `section` starts the paths in messages.
    template <class Convert>
        requires std::invocable<Convert&, const entry&>
    static result<drop_table> make(vector_of<table> tables, Convert convert, int edition = latest_edition,
                                   std::string_view section = "loot") {
        auto checked = detail::table_set::make(std::move(tables), edition, section);
        if (!checked) return checked.error();
        const auto items = std::make_shared<vector_of<Item>>();
        for (const detail::item_entry& each : checked->items()) {
            std::optional<Item> item = convert(*each.given);
            if (!item) return checked->unknown_item(each);
            items->push_back(std::move(*item));
        }
        return drop_table(*std::move(checked), items);
    }

    /// For an `Item` that is made from its name.
    static result<drop_table> make(vector_of<table> tables, int edition = latest_edition)
        requires std::constructible_from<Item, const std::string&>
    {
        return make(std::move(tables), [](const entry& each) { return Item(each.item); }, edition);
    }

    /// Rolls a table. With `pity`, it reads and updates those counters; without, pity plays no part.
    result<std::vector<drop<Item>>> roll(const request& wanted, seed from, pity_counters* pity = nullptr) const {
        std::vector<drop<Item>> drops;
        if (auto wrong = roll_into(drops, wanted, from, pity)) return *wrong;
        return drops;
    }

    /// The same, appending to the caller's buffer.
    fault roll_into(std::vector<drop<Item>>& drops, const request& wanted, seed from,
                    pity_counters* pity = nullptr) const {
        context alone;
        return append(drops, wanted, from, pity, alone);
    }

    /// As a pipeline stage. Pity counts from 0, over the rolls of the request.
    result<std::vector<drop<Item>>> operator()(const request& wanted, seed from, context& run) const {
        std::vector<drop<Item>> drops;
        pity_counters pity;
        if (auto wrong = append(drops, wanted, from, &pity, run)) return *wrong;
        return drops;
    }

    /// Why a request cannot be rolled, if it cannot.
    fault check_request(const request& wanted) const { return tables_.check_request(wanted); }

    /// What one roll of a table gives at a level, worked out from the weights.
    result<table_odds> odds(std::string_view table_name, int level = 1) const {
        return tables_.odds(table_name, level);
    }

private:
    drop_table(detail::table_set tables, std::shared_ptr<const vector_of<Item>> items)
        : tables_(std::move(tables)), items_(std::move(items)) {}

    fault append(std::vector<drop<Item>>& drops, const request& wanted, seed from, pity_counters* pity,
                 context& run) const {
        const auto found = [&](int item, int count, seed origin) {
            drops.push_back({(*items_)[item], count, wanted.level, origin});
        };
        return tables_.roll(wanted, from, pity, run, std::cref(found));
    }

    detail::table_set tables_;
    std::shared_ptr<const vector_of<Item>> items_;
};

} // namespace seedbed::loot

#if SEEDBED_HEADER_ONLY
#include <seedbed/loot/detail/drop_table_impl.hpp>
#endif
