#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/nesting.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/sorting.hpp>
#include <seedbed/loot/table.hpp>
#include <seedbed/random/selection.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::loot::detail {

/// An entry with its names resolved.
struct line : entry {
    std::string key{};
    int inner = -1; ///< The index of its table.
    int drop = -1;  ///< Its number among all lines that have an item.
    std::uint64_t hash = 0;
    std::string counter{}; ///< "table/key", under which its uses and its pity are counted.

    int most() const { return max_count.value_or(count); }
};

/// A table that is ready to roll. Its lines are sorted by key.
struct ready_table {
    std::string name{};
    vector_of<line> lines{};
    int picks = 1;
    int max_picks = 1;
    selection odds{};
    vector_of<int> always{};
    vector_of<int> pitied{};
    bool leveled = false;   ///< Whether any line has a level range.
    std::int64_t drops = 0; ///< The most that one roll gives.
    std::int64_t steps = 0; ///< The most work that one roll takes.
};

/// The most lines that one run may have to look at.
inline constexpr std::int64_t most_steps = 200'000'000;

template <class Entry> fault check_levels(const Entry& given, std::string_view path) {
    return check_bounds(path, "min_level", given.min_level, "max_level", given.max_level);
}

inline fault check_entry(const entry& given, std::string_view path) {
    const int kinds = int{!trimmed(given.item).empty()} + int{!given.table.empty()} + int{given.nothing};
    if (kinds != 1) return bad_input(path, R"(: give it exactly one of "item", "table" and "nothing")");
    const int most = given.max_count.value_or(given.count);
    if (auto wrong = check_bounds(path, "count", given.count, "max_count", most)) return wrong;
    if (given.always && given.pity) return bad_input(path, R"(: has both "always" and "pity"; take one out)");
    return check_levels(given, path);
}

inline result<line> read_line(const entry& given, const std::vector<table>& all, const std::string& path) {
    if (auto wrong = check_entry(given, path)) return *wrong;
    line made{given, key_of(given)};
    made.hash = hash_text(made.key);
    if (given.table.empty()) return made;
    const result<int> inner = look_up(all, given.table, "table", path + ".table");
    if (!inner) return inner.error();
    made.inner = *inner;
    return made;
}

/// Refuses two lines with one key, and two with pity, at any one level.
inline fault check_overlaps(const ready_table& made, std::string_view path) {
    for (std::size_t i = 1; i < made.lines.size(); ++i) {
        const line& before = made.lines[i - 1];
        if (before.key != made.lines[i].key || before.max_level < made.lines[i].min_level) continue;
        return bad_input(path, ": \"", before.key,
                         R"(" is given twice; give one a "label", or other levels or editions)");
    }
    for (std::size_t i = 1; i < made.pitied.size(); ++i) {
        const line& before = made.lines[made.pitied[i - 1]];
        const line& after = made.lines[made.pitied[i]];
        if (before.max_level < after.min_level) continue;
        return bad_input(path, ": both \"", before.key, "\" and \"", after.key,
                         "\" have pity, and one pick cannot serve two; move one into a nested table");
    }
    return {};
}

inline result<ready_table> read_table(const table& given, const std::vector<table>& all, const std::string& path) {
    ready_table made{.name = given.name, .picks = given.picks, .max_picks = given.max_picks.value_or(given.picks)};
    if (auto wrong = check_bounds(path, "picks", made.picks, "max_picks", made.max_picks)) return *wrong;
    if (auto wrong = check_weights(given.entries, path + ".entries")) return *wrong;
    for (const entry& each : given.entries) {
        result<line> next = read_line(each, all, concat(path, ".entries[", made.lines.size(), ']'));
        if (!next) return next.error();
        made.lines.push_back(std::move(*next));
    }
    sort_stably(made.lines, [](const line& a, const line& b) {
        return a.key != b.key ? a.key < b.key : a.min_level < b.min_level;
    });
    std::vector<runner> runners;
    for (line& each : made.lines) {
        if (each.always && each.weight > decimal{}) made.always.push_back(count_of(runners));
        if (each.pity) made.pitied.push_back(count_of(runners));
        each.counter = concat(made.name, '/', each.key);
        made.leveled = made.leveled || each.min_level > 0 || each.max_level < top_level;
        runners.emplace_back(each.key, each.always ? decimal{} : each.weight);
    }
    made.odds = selection(runners);
    sort_stably(made.pitied, [&](int a, int b) { return made.lines[a].min_level < made.lines[b].min_level; });
    if (auto wrong = check_overlaps(made, path + ".entries")) return *wrong;
    return made;
}

/// Checked tables of one edition, sorted by name.
struct table_index {
    vector_of<ready_table> tables{};
    std::string path{};
    std::string section{};

    static result<table_index> make(std::vector<table> given, int edition, std::string_view section) {
        const std::string path = concat(section, ".tables");
        auto kept = for_edition(std::move(given), path, edition);
        if (!kept) return kept.error();
        sort_by_name(*kept);
        table_index made{.path = path, .section = std::string(section)};
        std::vector<std::vector<int>> includes(kept->size());
        int drops = 0;
        for (const table& each : *kept) {
            result<ready_table> next = read_table(each, *kept, entry_path(path, each.name));
            if (!next) return next.error();
            for (line& own : next->lines) {
                if (own.inner >= 0) includes[made.tables.size()].push_back(own.inner);
                else if (!own.nothing) own.drop = drops++;
            }
            made.tables.push_back(std::move(*next));
        }
        auto order = innermost_first(names_in(*kept), includes, path);
        if (!order) return order.error();
        for (const int at : *order) {
            made.measure(made.tables[at]);
            if (auto wrong = made.check_size(at, 1)) return *wrong;
        }
        return made;
    }

    /// The index of the table of a request, if it can be rolled so often and at that level.
    result<int> find(const request& wanted) const {
        const int at = index_in_sorted(tables, wanted.table);
        if (at < 0) return look_up(tables, wanted.table, "table", concat(section, ".table"));
        if (wanted.level < 0 || wanted.level > top_level || wanted.rolls < 0) return *validate(wanted, section);
        if (auto wrong = check_size(at, wanted.rolls)) return *wrong;
        for (const line& each : tables[at].lines) {
            if ((each.weight > decimal{} || each.pity) && exists_at(each, wanted.level)) return at;
        }
        return bad_input(entry_path(path, wanted.table), ": has no entry for level ", wanted.level,
                         "; widen a level range, or add {\"nothing\": true} for that level");
    }

private:
    fault check_size(int at, std::int64_t rolls) const {
        const ready_table& own = tables[at];
        if (own.drops * rolls <= most_drops && own.steps * rolls <= most_steps) return {};
        return bad_input(entry_path(path, own.name), ": ", rolls, rolls == 1 ? " roll" : " rolls", " of it could ",
                         own.drops * rolls > most_drops ? concat("give over ", most_drops, " drops")
                                                        : concat("look at over ", most_steps, " entries"),
                         "; lower the rolls, the picks or the counts of nested tables");
    }

    // Each figure is held just past its limit, so that none overflows.
    void measure(ready_table& own) const {
        std::int64_t picked_drops = 0;
        std::int64_t picked_steps = 0;
        own.steps = count_of(own.lines);
        for (const line& each : own.lines) {
            const ready_table* inner = each.inner < 0 ? nullptr : &tables[each.inner];
            const std::int64_t drops =
                inner ? lesser<std::int64_t>(inner->drops * each.most(), most_drops + 1) : std::int64_t{!each.nothing};
            const std::int64_t steps = inner ? lesser(inner->steps * each.most(), most_steps + 1) : 0;
            if (each.always) {
                own.drops += drops;
                own.steps += steps;
            } else {
                picked_drops = greater(picked_drops, drops);
                picked_steps = greater(picked_steps, steps);
            }
        }
        own.drops += own.max_picks * picked_drops;
        own.steps += own.max_picks * (picked_steps + count_of(own.lines));
    }
};

} // namespace seedbed::loot::detail
