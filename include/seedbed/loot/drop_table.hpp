#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/loot/detail/table_index.hpp>
#include <seedbed/loot/odds.hpp>
#include <seedbed/loot/table.hpp>
#include <seedbed/random/stream.hpp>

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

/// One roll, down through nested tables. `found(line, count, origin)` gets each item.
template <class Found> struct table_roll {
    const table_index& index;
    int level;
    pity_counters* pity;
    const context& run;
    Found found;

    void roll(int at, seed from) const {
        const ready_table& own = index.tables[at];
        for (const int i : own.always) {
            if (exists_at(own.lines[i], level)) take(own.lines[i], from);
        }
        const int picks = how_many(own.picks, own.max_picks, from);
        for (int number = 0; number < picks; ++number) {
            const seed here = from.child(number);
            if (const int i = pick(own, here); i >= 0) take(own.lines[i], here);
        }
    }

    static int how_many(int least, int most, seed from) {
        return least == most ? least : stream(from).between(least, most);
    }

    int pick(const ready_table& own, seed from) const {
        const auto here = [&](int i) { return exists_at(own.lines[i], level); };
        int winner = own.leveled ? own.odds.winner(from, here) : own.odds.winner(from);
        for (const int i : own.pitied) {
            if (pity == nullptr || !here(i)) continue;
            int& misses = (*pity)[own.lines[i].counter];
            if (misses >= *own.lines[i].pity - 1) winner = i;
            misses = winner == i ? 0 : misses + 1;
        }
        return winner;
    }

    void take(const line& taken, seed from) const {
        run.count_use("tables", taken.counter);
        const seed origin = from.child(taken.hash);
        const int count = how_many(taken.count, taken.most(), origin);
        if (taken.drop >= 0 && count > 0) found(taken, count, origin);
        for (int number = 0; taken.inner >= 0 && number < count; ++number) roll(taken.inner, origin.child(number));
    }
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
        auto index = detail::table_index::make(std::move(tables), edition, concat(section, ".tables"));
        if (!index) return index.error();
        shared made{std::move(*index), {}, std::string(section)};
        for (const detail::ready_table& own : made.index.tables) {
            for (const detail::line& each : own.lines) {
                if (each.drop < 0) continue;
                std::optional<Item> item = convert(static_cast<const entry&>(each));
                if (!item) {
                    return bad_input(entry_path(made.index.path, own.name), ": the game has no item \"", each.item,
                                     "\"; correct the name, or add the item");
                }
                made.items.push_back(std::move(*item));
            }
        }
        return drop_table(std::make_shared<const shared>(std::move(made)));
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
    fault roll_into(std::vector<drop<Item>>& drops, const request& wanted, seed from, pity_counters* pity = nullptr,
                    const context& run = {}) const {
        const result<int> at = shared_->index.find(wanted, shared_->section);
        if (!at) return at.error();
        const auto found = [&](const detail::line& taken, int count, seed origin) {
            drops.push_back({shared_->items[taken.drop], count, wanted.level, origin});
        };
        const detail::table_roll<decltype(found)> roller{shared_->index, wanted.level, pity, run, found};
        for (int number = 0; number < wanted.rolls; ++number) roller.roll(*at, from.child(number));
        return {};
    }

    /// As a pipeline stage. Pity counts from 0, over the rolls of the request.
    result<std::vector<drop<Item>>> operator()(const request& wanted, seed from, context& run) const {
        std::vector<drop<Item>> drops;
        pity_counters pity;
        if (auto wrong = roll_into(drops, wanted, from, &pity, run)) return *wrong;
        if (auto wrong = run.spend(std::int64_t{10} * (wanted.rolls + count_of(drops)))) return *wrong;
        return drops;
    }

    /// Why a request cannot be rolled, if it cannot.
    fault check_request(const request& wanted) const {
        const result<int> at = shared_->index.find(wanted, shared_->section);
        return at ? fault{} : at.error();
    }

    /// What one roll of a table gives at a level, worked out from the weights.
    result<table_odds> odds(std::string_view table_name, int level = 1) const {
        const result<int> at = shared_->index.find({std::string(table_name), level}, shared_->section);
        if (!at) return at.error();
        return detail::odds_of(shared_->index, *at, level);
    }

private:
    struct shared {
        detail::table_index index;
        vector_of<Item> items;
        std::string section;
    };

    explicit drop_table(std::shared_ptr<const shared> made) : shared_(std::move(made)) {}

    std::shared_ptr<const shared> shared_;
};

} // namespace seedbed::loot
