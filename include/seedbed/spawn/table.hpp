#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/core/sorting.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/random/selection.hpp>
#include <seedbed/spawn/detail/cart.hpp>
#include <seedbed/spawn/enemy.hpp>
#include <seedbed/spawn/rules.hpp>
#include <seedbed/spawn/wave.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::spawn {

/// The most types of enemy in one table.
inline constexpr int most_enemy_types = 10'000;

namespace detail {

/// The part of a `spawn_table` that is the same for every type of enemy.
class price_list {
public:
    /// What a purchase came to.
    struct receipt {
        cart bought;
        const character* sort = nullptr;
        int swapped = -1;
    };

    /// `enemies` go from the dearest to the cheapest.
    price_list(std::vector<enemy> enemies, spending rules);

    result<receipt> buy(const request& wanted, seed from, context& run) const;

private:
    cart cart_for(const request& wanted) const;

    vector_of<enemy> enemies_;
    vector_of<runner> odds_;
    spending rules_;
    selection character_odds_;
};

fault check_characters(const std::vector<character>& characters, const std::string& path);

} // namespace detail

/// Spends budgets on enemies of the game's own type. A wave spends its budget exactly whenever some allowed mix
/// can, and otherwise as much as can be spent. It is a stage from `request` to `wave`; copies share their content.
template <priced_entry Enemy> class spawn_table {
public:
    /// Keeps the enemies of one edition. Messages call the list `section.list`, and a rule `section.rule`.
    static result<spawn_table> make(std::vector<Enemy> enemies, spending rules = {}, int edition = latest_edition,
                                    std::string_view section = "spawn", std::string_view list = "enemies") {
        auto kept_rules = for_edition(std::move(rules), section, edition);
        if (!kept_rules) return kept_rules.error();
        if (auto wrong = detail::check_characters(kept_rules->characters, concat(section, ".characters"))) {
            return *wrong;
        }
        const std::string path = concat(section, '.', list);
        if (auto wrong = validate(settings_of(enemies), path, {.longest = most_enemy_types})) return *wrong;
        std::erase_if(enemies, [&](const Enemy& each) { return !editions_of(each).contains(edition); });
        if (auto wrong = check_weights(enemies, path)) return *wrong;
        sort_by_name(enemies);
        sort_stably(enemies, [](const Enemy& a, const Enemy& b) { return a.cost > b.cost; });
        detail::price_list prices(settings_of(enemies), *std::move(kept_rules));
        return spawn_table(
            std::make_shared<indexed>(indexed{std::move(enemies), std::move(prices), std::string(list)}));
    }

    /// One wave. Give each its own seed, such as `from.child(number)`.
    result<wave<Enemy>> spend(const request& wanted, seed from) const {
        context run;
        return (*this)(wanted, from, run);
    }

    result<wave<Enemy>> operator()(const request& wanted, seed from, context& run) const {
        const auto paid = content_->prices.buy(wanted, from, run);
        if (!paid) return paid.error();
        wave<Enemy> out{wanted.number, wanted.budget, wanted.budget - paid->bought.points, paid->sort->name};
        if (paid->swapped >= 0) out.swapped = content_->enemies[paid->swapped].name;
        out.spawns.reserve(lesser<std::size_t>(paid->bought.offers.size(), 4));
        out.character_data = paid->sort->data;
        for (const detail::offer& kind : paid->bought.offers) {
            const auto add = [&](int packs, int multiple) {
                if (packs == 0) return;
                out.spawns.push_back(
                    {content_->enemies[kind.entry], kind.each * multiple, packs * kind.size, multiple > 1, kind.entry});
            };
            add(kind.elites, kind.multiple);
            add(kind.plain, 1);
        }
        run.count_use("characters", out.character);
        for (const group<Enemy>& each : out.spawns) run.count_use(content_->list, each.enemy.name, each.count);
        return out;
    }

    /// The edition's enemies, the dearest first.
    const std::vector<Enemy>& enemies() const { return content_->enemies; }

private:
    struct indexed {
        vector_of<Enemy> enemies;
        detail::price_list prices;
        std::string list; ///< What counters call the enemies.
    };

    explicit spawn_table(std::shared_ptr<const indexed> content) : content_(std::move(content)) {}

    static std::vector<enemy> settings_of(const std::vector<Enemy>& enemies) {
        std::vector<enemy> settings;
        settings.reserve(enemies.size());
        for (const Enemy& each : enemies) settings.push_back(detail::settings_of(each));
        return settings;
    }

    std::shared_ptr<const indexed> content_;
};

} // namespace seedbed::spawn

#if SEEDBED_HEADER_ONLY
#include <seedbed/spawn/detail/table_impl.hpp>
#endif
