#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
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
    plan_budgets(std::vector<int> listed, const spawn::budget_curve& curve);

    result<std::vector<spawn::request>> operator()(range wanted, seed /*from*/, context& run = by_hand()) const;

private:
    std::shared_ptr<const std::vector<int>> listed_;
    spawn::budget_curve curve_;
    fault broken_;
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
result<generator> make(content given, int edition = latest_edition);

/// The ten built-in waves.
result<schedule<>> generate(const root_seed& from);

} // namespace seedbed::waves

#if SEEDBED_HEADER_ONLY
#include <seedbed/waves/builtin/generate_impl.hpp>
#include <seedbed/waves/detail/generate_impl.hpp>
#endif
