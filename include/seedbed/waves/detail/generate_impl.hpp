#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/waves/generate.hpp>

namespace seedbed::waves {

SEEDBED_FUNC plan_budgets::plan_budgets(std::vector<int> listed, const spawn::budget_curve& curve)
    : listed_(std::make_shared<std::vector<int>>(std::move(listed))), curve_(curve),
      broken_(validate(curve, "waves.curve")) {
    if (!broken_) broken_ = validate(*listed_, "waves.budgets", limits{0, spawn::most_points, 0, most_waves});
}

SEEDBED_FUNC result<std::vector<spawn::request>> plan_budgets::operator()(range wanted, seed /*from*/,
                                                                          context& run) const {
    if (broken_) return *broken_;
    if (auto wrong = validate(wanted, "waves")) return *wrong;
    step_meter meter(run);
    vector_of<spawn::request> requests;
    requests.reserve(wanted.count);
    meter.repeat(wanted.count, 10,
                 [&](int i) { requests.push_back({curve_.budget_of(wanted.first + i, *listed_), wanted.first + i}); });
    if (const fault& over = meter.stopped()) return *over;
    return std::vector<spawn::request>(std::move(requests));
}

SEEDBED_FUNC result<generator> make(content given, int edition) {
    auto kept = for_edition(std::move(given), "waves", edition);
    if (!kept) return kept.error();
    const int listed = count_of(kept->budgets) - kept->first + 1;
    const range wanted{kept->first, kept->count.value_or(listed > 0 ? listed : 10)};
    const std::int64_t entries = count_of(kept->enemies) + count_of(kept->spending.characters);
    if (entries * wanted.count > most_entries_raced) {
        return bad_input("waves.count: ", wanted.count, " waves are too many for ", entries,
                         " enemies and characters; use up to ", most_entries_raced / entries);
    }
    auto table =
        spawn::spawn_table<spawn::enemy>::make(std::move(kept->enemies), std::move(kept->spending), edition, "waves");
    if (!table) return table.error();
    return generator(wanted, pipeline<range>{}
                                 .then("budgets", plan_budgets(std::move(kept->budgets), kept->curve))
                                 .then("spawns", spend_budgets<spawn::enemy>{*std::move(table)}));
}

} // namespace seedbed::waves
