#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/loot/detail/gear_index.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::loot::detail {

/// The making of one item.
class item_maker {
public:
    item_maker(const gear_index& index, const ready_item& base, int level, seed from, const context& run)
        : index_(index), base_(base), level_(level), seed_(from), run_(run) {}

    /// `owned` is sorted.
    void finish(const crafted_parts& made, int count, span_of<const std::string> owned) {
        run_.count_use("items", base_.name);
        made.title = base_.given.title.empty() ? base_.name : base_.given.title;
        made.item_data = base_.given.data;
        if (base_.given.tags.empty()) return;
        const named_item* named = count == 1 ? pick_named(owned) : nullptr;
        const ready_rarity* grade = pick_rarity(named != nullptr);
        if (grade != nullptr) {
            made.rarity = grade->given.name;
            run_.count_use("rarities", made.rarity);
            made.color = grade->given.color;
            made.rarity_data = grade->given.data;
        }
        if (grade != nullptr && grade->given.named) {
            run_.count_use("named_items", named->name);
            made.title = named->name;
            made.named = true;
            made.powers = named->powers;
            made.lore = named->lore;
            made.named_data = named->data;
            return;
        }
        const int each = count_of(index_.categories);
        pick_affixes(grade != nullptr ? grade->given.affixes.value_or(each) : index_.rarities.empty() ? each : 0);
        made.affixes = effects();
        made.title = title(std::move(made.title), grade);
    }

private:
    const named_item* pick_named(span_of<const std::string> owned) const {
        const int winner = base_.named_odds.pick(seed_.child("named"), [&](int i) {
            return exists_at(base_.named[i], level_) &&
                   !std::binary_search(owned.begin(), owned.end(), base_.named[i].name);
        });
        return winner < 0 ? nullptr : &base_.named[winner];
    }

    const ready_rarity* pick_rarity(bool may_be_named) const {
        const int winner = index_.rarity_odds.pick(seed_.child("rarity"), [&](int i) {
            const rarity& each = index_.rarities[i].given;
            return exists_at(each, level_) && (may_be_named || !each.named);
        });
        return winner < 0 ? nullptr : &index_.rarities[winner];
    }

    // Categories take their turns in the order in which they finish one race, so a new one moves no other.
    void pick_affixes(int wanted) {
        std::uint64_t tried = 0;
        const seed turns = seed_.child("categories");
        while (count_of(chosen_) < wanted) {
            race contest(turns);
            for (int i = 0; i < count_of(index_.categories); ++i) {
                if (((tried >> i) & 1U) == 0) contest.enter(i, index_.categories[i].odds);
            }
            const int at = contest.winner();
            if (at < 0) break;
            tried |= std::uint64_t{1} << at;
            if (const ready_affix* next = pick_affix(index_.categories[at])) chosen_.emplace_back(at, next);
        }
        std::sort(chosen_.begin(), chosen_.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    }

    const ready_affix* pick_affix(const ready_category& from) const {
        race contest(seed_.child(from.odds.name));
        for (int i = 0; i < count_of(from.affixes); ++i) {
            const ready_affix& each = from.affixes[i];
            const bool fits = each.fits.empty() || share_any(each.fits, base_.tags);
            if (!fits || !exists_at(each.given, level_) || paired(each, &ready_affix::excludes)) continue;
            runner odds = each.odds;
            if (paired(each, &ready_affix::attracts)) odds.weight *= static_cast<std::uint64_t>(index_.attraction);
            contest.enter(i, odds);
        }
        return contest.winner() < 0 ? nullptr : &from.affixes[contest.winner()];
    }

    /// Whether an affix lists one that was chosen, or is listed by one.
    bool paired(const ready_affix& next, vector_of<int> ready_affix::* list) const {
        for (const auto& [at, held] : chosen_) {
            if (share_any(next.*list, held->answers_to) || share_any(held->*list, next.answers_to)) return true;
        }
        return false;
    }

    std::vector<effect> effects() const {
        std::vector<effect> all;
        all.reserve(chosen_.size());
        for (const auto& [at, held] : chosen_) {
            const affix& given = held->given;
            run_.count_use("categories", given.category);
            run_.count_use("affixes", given.name);
            stream source(seed_.child("value").child(held->odds.name));
            const int value = source.between(given.min_value, given.max_value.value_or(given.min_value));
            all.push_back({given.name, given.category, value, held->effect.with(std::to_string(value)), given.data});
        }
        return all;
    }

    std::string title(std::string plain, const ready_rarity* grade) const {
        if (grade == nullptr || grade->names < 0) {
            for (const auto& [at, held] : chosen_) plain = held->title.with(plain);
            return plain;
        }
        const array_of<std::string, 2> parts{index_.names.name(grade->names, seed_.child("name")), std::move(plain)};
        std::string text;
        grade->title.write(text, [&](const phrase::blank& each, std::string& out) { out += parts[each.target]; });
        return text;
    }

    const gear_index& index_;
    const ready_item& base_;
    int level_;
    seed seed_;
    const context& run_;
    vector_of<std::pair<int, const ready_affix*>> chosen_; ///< With the index of each one's category.
};

} // namespace seedbed::loot::detail
