#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/pipeline/pipeline.hpp>
#include <seedbed/spawn/curve.hpp>
#include <seedbed/spawn/table.hpp>
#include <seedbed/waves/content.hpp>

#include <memory>
#include <utility>
#include <vector>

namespace seedbed::waves {

/// Which waves to make. A wave is the same in every range that holds it.
struct range {
    int first = 1;
    int count = 1;

    static void fields(auto& self, auto& field) {
        field("first", self.first, "The number of the first wave.", limits{1, spawn::last_wave - most_waves});
        field("count", self.count, "How many waves.", limits{0, most_waves});
    }
};

/// Some waves, in order.
template <class Enemy = spawn::enemy> using schedule = std::vector<spawn::wave<Enemy>>;

/// The stage that gives each wave of a range its budget.
class plan_budgets {
public:
    plan_budgets(std::vector<int> listed, const spawn::budget_curve& curve)
        : listed_(std::make_shared<std::vector<int>>(std::move(listed))), curve_(curve) {}

    result<std::vector<spawn::request>> operator()(range wanted, seed /*from*/) const {
        if (auto wrong = validate(wanted, "waves")) return *wrong;
        vector_of<spawn::request> requests;
        requests.reserve(wanted.count);
        for (int number = wanted.first; number < wanted.first + wanted.count; ++number) {
            requests.push_back({curve_.budget_of(number, *listed_), number});
        }
        return requests;
    }

private:
    std::shared_ptr<const std::vector<int>> listed_;
    spawn::budget_curve curve_;
};

/// The stage that spends each budget, with a seed from the wave's number.
template <class Enemy> struct spend_budgets {
    spawn::spawn_table<Enemy> table;

    result<schedule<Enemy>> operator()(const std::vector<spawn::request>& requests, seed from, context& run) const {
        schedule<Enemy> all;
        all.reserve(requests.size());
        for (const spawn::request& wanted : requests) {
            auto next = table(wanted, from.child(wanted.number), run);
            if (!next) return next.error();
            all.push_back(std::move(*next));
        }
        return all;
    }
};

using generator = seedbed::generator<range, schedule<>>;

/// The most that the waves of one run, times the enemies and characters, may come to.
inline constexpr std::int64_t most_entries_raced = 100'000'000;

/// The stages are "budgets" and "spawns".
inline result<generator> make(content given, int edition = latest_edition) {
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

/// The ten built-in waves.
inline result<schedule<>> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::waves
