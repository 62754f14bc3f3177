#pragma once

#include <seedbed/loot/detail/odds_walk.hpp>
#include <seedbed/loot/detail/table_index.hpp>
#include <seedbed/loot/drop_table.hpp>
#include <seedbed/random/stream.hpp>

namespace seedbed::loot {

namespace detail {

/// One roll, down through nested tables.
struct table_roll {
    const table_index& index;
    int level;
    pity_counters* pity;
    const context& run;
    step_meter& meter;
    const table_set::found_item& found;

    void roll(int at, seed from) const {
        const ready_table& own = index.tables[at];
        for (const int i : own.always) {
            if (exists_at(own.lines[i], level)) take(own.lines[i], from);
        }
        const int picks = how_many(own.picks, own.max_picks, from);
        for (int number = 0; number < picks && meter.spend(count_of(own.lines)); ++number) {
            const seed here = from.child(number);
            if (const int i = pick(own, here); i >= 0) take(own.lines[i], here);
        }
    }

    static int how_many(int least, int most, seed from) {
        return least == most ? least : stream(from).between(least, most);
    }

    int pick(const ready_table& own, seed from) const {
        const auto here = [&](int i) { return exists_at(own.lines[i], level); };
        int winner = own.leveled ? own.odds.pick(from, here) : own.odds.pick(from);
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
        if (!meter.spend(5)) return;
        const seed origin = from.child(taken.hash);
        const int count = how_many(taken.count, taken.most(), origin);
        if (taken.drop >= 0 && count > 0) found(taken.drop, count, origin);
        for (int number = 0; taken.inner >= 0 && number < count && meter.spend(1); ++number)
            roll(taken.inner, origin.child(number));
    }
};

SEEDBED_FUNC result<table_set> table_set::make(std::vector<table> tables, int edition, std::string_view section) {
    result<table_index> index = table_index::make(std::move(tables), edition, section);
    if (!index) return index.error();
    table_set made;
    made.index_ = std::make_shared<const table_index>(std::move(*index));
    return made;
}

SEEDBED_FUNC std::vector<item_entry> table_set::items() const {
    std::vector<item_entry> all;
    for (const ready_table& own : index_->tables) {
        for (const line& each : own.lines) {
            if (each.drop >= 0) all.push_back({&each, own.name});
        }
    }
    return all;
}

SEEDBED_FUNC error table_set::unknown_item(const item_entry& item) const {
    return bad_input(entry_path(index_->path, item.table), ": the game has no item \"", item.given->item,
                     "\"; correct the name, or add the item");
}

SEEDBED_FUNC fault table_set::roll(const request& wanted, seed from, pity_counters* pity, context& run,
                                   const found_item& found) const {
    const result<int> at = index_->find(wanted);
    if (!at) return at.error();
    step_meter meter(run);
    const table_roll roller{*index_, wanted.level, pity, run, meter, found};
    for (int number = 0; number < wanted.rolls && meter.spend(1); ++number) roller.roll(*at, from.child(number));
    return meter.stopped();
}

SEEDBED_FUNC fault table_set::check_request(const request& wanted) const {
    const result<int> at = index_->find(wanted);
    return at ? fault{} : at.error();
}

SEEDBED_FUNC result<table_odds> table_set::odds(std::string_view table_name, int level) const {
    const result<int> at = index_->find({std::string(table_name), level});
    if (!at) return at.error();
    return odds_of(*index_, *at, level);
}

} // namespace detail

} // namespace seedbed::loot
