#pragma once

#include <seedbed/core/lookup.hpp>
#include <seedbed/spawn/detail/buyer.hpp>
#include <seedbed/spawn/table.hpp>

namespace seedbed::spawn::detail {

inline fault check_request(const request& wanted) {
    const bool plain = wanted.budget >= 0 && wanted.budget <= most_points && wanted.number >= 1 &&
                       wanted.max_enemies.value_or(0) >= 0 && wanted.alive.empty();
    return plain ? fault{} : validate(wanted, "request");
}

inline int packs_allowed(const enemy& kind, const vector_of<headcount>& alive) {
    if (!kind.cap) return most_points;
    const int living = index_named(alive, kind.name);
    return greater(*kind.cap - (living < 0 ? 0 : alive[living].count), 0) / kind.pack;
}

SEEDBED_FUNC price_list::price_list(std::vector<enemy> enemies, spending rules)
    : enemies_(std::move(enemies)), rules_(std::move(rules)), character_odds_(rules_.characters) {
    for (const enemy& each : enemies_) odds_.emplace_back(each.name, each.weight);
}

SEEDBED_FUNC result<price_list::receipt> price_list::buy(const request& wanted, seed from, context& run) const {
    if (auto wrong = check_request(wanted)) return *wrong;
    receipt out{cart_for(wanted), &rules_.characters[character_odds_.pick(from.child(0))]};
    buyer shopper(rules_, from.child(1), run);
    if (auto wrong = shopper.fill(out.bought, *out.sort)) return *wrong;
    const result<int> swapped = shopper.maybe_swap(out.bought);
    if (!swapped) return swapped.error();
    out.swapped = *swapped;
    return out;
}

SEEDBED_FUNC cart price_list::cart_for(const request& wanted) const {
    std::int64_t room =
        lesser(rules_.max_enemies.value_or(4 * most_points), wanted.max_enemies.value_or(4 * most_points));
    for (const headcount& each : wanted.alive) room -= each.count;
    cart wave{{}, wanted.budget, static_cast<int>(greater<std::int64_t>(room, 0))};
    wave.offers.reserve(enemies_.size());
    for (int i = 0; i < count_of(enemies_); ++i) {
        const enemy& kind = enemies_[i];
        const std::int64_t cost = std::int64_t{kind.cost} * kind.pack;
        if (odds_[i].weight == 0 || kind.debut > wanted.number || cost > wanted.budget) continue;
        const int multiple = wanted.number >= rules_.elite_debut ? kind.elite.value_or(1) : 1;
        wave.offers.push_back({.entry = i,
                               .each = kind.cost,
                               .size = kind.pack,
                               .multiple = cost * multiple <= wanted.budget ? multiple : 1,
                               .left = packs_allowed(kind, wanted.alive),
                               .debuts = kind.debut > 1 && kind.debut == wanted.number,
                               .odds = odds_[i]});
    }
    return wave;
}

SEEDBED_FUNC fault check_characters(const std::vector<character>& characters, const std::string& path) {
    for (const character& each : characters) {
        const std::string own = entry_path(path, each.name);
        if (auto wrong = check_bounds(own, "min_kinds", each.min_kinds, "max_kinds", each.max_kinds)) return wrong;
    }
    return check_weights(characters, path);
}

} // namespace seedbed::spawn::detail
