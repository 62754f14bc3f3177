#pragma once

#include <seedbed/loot/detail/table_index.hpp>
#include <seedbed/loot/odds.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace seedbed::loot::detail {

/// The chance that at least one of two independent things happens. Nothing is subtracted from it, which keeps tiny
/// chances precise.
constexpr fraction either(const fraction& a, const fraction& b) { return a + a.complement() * b; }

/// The chance of at least one hit in `tries`.
constexpr fraction in_tries(fraction once, std::int64_t tries) {
    fraction hit;
    for (; tries > 0; tries /= 2) {
        if (tries % 2 == 1) hit = either(hit, once);
        if (tries > 1) once = either(once, once);
    }
    return hit;
}

/// The sum of `in_tries` over 0 to `count - 1` tries. The upper half of the range is the lower after `half` tries.
constexpr fraction sum_of_tries(const fraction& once, std::int64_t count) {
    if (count < 2) return {};
    const std::int64_t half = count / 2;
    const fraction lower = sum_of_tries(once, half);
    const fraction early = in_tries(once, half);
    const fraction both = lower + early * static_cast<std::uint64_t>(half) + early.complement() * lower;
    return count % 2 == 0 ? both : both + in_tries(once, count - 1);
}

/// The odds of `once` after it is repeated any number of times from `least` to `most`.
inline item_odds repeated(item_odds once, int least, int most) {
    if (least == 1 && most == 1) return once;
    const std::int64_t choices = std::int64_t{most} - least + 1;
    const fraction extra = sum_of_tries(once.chance, choices) * fraction(1, static_cast<std::uint64_t>(choices));
    const fraction times(static_cast<std::uint64_t>(std::int64_t{least} + most), 2);
    return {{}, either(in_tries(once.chance, least), extra), once.mean * times, once.mean_with_pity * times.value()};
}

/// Odds by item. The empty name stands for any item at all.
using odds_by_name = std::map<std::string_view, item_odds>;

class odds_walk {
public:
    odds_walk(const table_index& index, int level) : index_(index), level_(level), known_(index.tables.size()) {}

    const odds_by_name& of_table(int at) {
        std::optional<odds_by_name>& known = known_[at];
        if (known) return *known;
        const ready_table& own = index_.tables[at];
        odds_by_name all = of_one_pick(own);
        for (auto& [name, odds] : all) odds = repeated(odds, own.picks, own.max_picks);
        for (const int i : own.always) {
            if (!exists_at(own.lines[i], level_)) continue;
            for (const auto& [name, odds] : of_line(own.lines[i])) {
                item_odds& sum = all[name];
                sum = {{},
                       either(sum.chance, odds.chance),
                       sum.mean + odds.mean,
                       sum.mean_with_pity + odds.mean_with_pity};
            }
        }
        return known.emplace(std::move(all));
    }

    /// Whether it gave up, since too many large tables were included too often.
    bool overworked() const { return work_ > most_work; }

    static constexpr std::size_t most_work = 1'000'000;

private:
    odds_by_name of_line(const line& own) {
        if (own.nothing || overworked()) return {};
        const item_odds certain{{}, 1, 1, 1};
        odds_by_name all = own.inner >= 0 ? of_table(own.inner) : odds_by_name{{"", certain}, {own.item, certain}};
        for (auto& [name, odds] : all) odds = repeated(odds, own.count, own.most());
        work_ += all.size();
        return all;
    }

    odds_by_name of_one_pick(const ready_table& own) {
        const auto weight = [&](const line& each) {
            return static_cast<std::uint64_t>(!each.always && exists_at(each, level_) ? each.weight.millionths() : 0);
        };
        std::uint64_t total = 0;
        for (const line& each : own.lines) total += weight(each);
        // A pitied entry comes once in a spell, whose mean length is the chance of a natural hit within the limit
        // over that in one pick. What it gains, the others lose in proportion.
        double pitied_share = 0;
        double others_keep = 1;
        for (const int i : own.pitied) {
            const line& each = own.lines[i];
            if (!exists_at(each, level_)) continue;
            if (weight(each) == 0) {
                pitied_share = 1.0 / *each.pity;
                others_keep = 1 - pitied_share;
                continue;
            }
            const fraction once(weight(each), total);
            const double gain = 1 / in_tries(once, *each.pity).value();
            pitied_share = once.value() * gain;
            others_keep = in_tries(once, *each.pity - 1).value() * gain;
        }
        odds_by_name all;
        for (const line& each : own.lines) {
            if (weight(each) == 0 && !(each.pity && exists_at(each, level_))) continue;
            const fraction share(weight(each), greater<std::uint64_t>(total, 1));
            const double long_run = each.pity ? pitied_share : share.value() * others_keep;
            for (const auto& [name, odds] : of_line(each)) {
                item_odds& sum = all[name];
                sum = {{},
                       sum.chance + share * odds.chance,
                       sum.mean + share * odds.mean,
                       sum.mean_with_pity + long_run * odds.mean_with_pity};
            }
        }
        return all;
    }

    const table_index& index_;
    int level_;
    vector_of<std::optional<odds_by_name>> known_;
    std::size_t work_ = 0;
};

inline result<table_odds> odds_of(const table_index& index, int at, int level) {
    table_odds all{index.tables[at].name, level, {}, 1};
    odds_walk walk(index, level);
    for (const auto& [name, odds] : walk.of_table(at)) {
        if (name.empty()) all.nothing = odds.chance.complement();
        else all.items.push_back({std::string(name), odds.chance, odds.mean, odds.mean_with_pity});
    }
    if (!walk.overworked()) return all;
    return bad_input(entry_path(index.path, all.table), ": its odds take over ", odds_walk::most_work,
                     " sums to work out; list those of the tables that it includes");
}

} // namespace seedbed::loot::detail
