#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/spawn/bestiary.hpp>
#include <seedbed/spawn/detail/catalog.hpp>
#include <seedbed/spawn/detail/placer.hpp>

#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::spawn {

/// The stage that fills a level's markers with enemies and traps. Copies share their content.
///
/// A `required` marker is filled first. The others share their room's budget, which grows with its `danger` and its
/// `distance`, and are skipped near an entrance and near each other. Nothing is placed on a fixture.
class populate {
public:
    /// Checks a bestiary and keeps the entries of one edition. `path` names it in messages.
    inline static result<populate> make(bestiary content, int edition = latest_edition,
                                        std::string_view path = "bestiary") {
        auto kept = for_edition(std::move(content), path, edition);
        if (!kept) return kept.error();
        populate made = make_unchecked(*kept);
        if (auto wrong = check_list(made.content_->enemies, concat(path, ".enemies"))) return *wrong;
        if (auto wrong = check_list(made.content_->traps, concat(path, ".traps"))) return *wrong;
        return made;
    }

    /// The same with less to compile, for one edition's bestiary that `make` is known to accept.
    static populate make_unchecked(const bestiary& content) { return populate(std::make_shared<indexed>(content)); }

    /// The same stage under other orders.
    populate with(orders wanted) const {
        populate other = *this;
        other.orders_ = std::move(wanted);
        return other;
    }

    result<level> operator()(level map, seed from, context& run) const {
        if (auto wrong = fill(map, orders_, from, run)) return *wrong;
        return map;
    }

    /// Adds enemies and traps to `map`, or leaves it as it was if the orders are wrong.
    fault fill(level& map, const orders& wanted, seed from, context& run) const {
        if (auto wrong = validate(wanted, "")) return wrong;
        const bestiary& rules = content_->rules;
        vector_of<detail::candidate> cast;
        if (wanted.monsters.empty()) cast = content_->enemies.of_theme(map.theme);
        else if (auto wrong = content_->enemies.find(wanted.monsters, cast)) return wrong;
        if (auto wrong = run.spend(std::int64_t{count_of(map.markers)} * (4 + count_of(cast)))) return wrong;

        const auto scaled = [&](decimal points) {
            return points.millionths() / 1000 * (wanted.difficulty.millionths() / 1000) / 1000;
        };
        detail::placer enemies(map, entity_role::enemy, content_->enemies, std::move(cast), scaled(rules.enemy_points),
                               rules, from.child("enemies"));
        detail::placer traps(map, entity_role::trap, content_->traps, content_->traps.of_theme(map.theme),
                             scaled(rules.trap_points), rules, from.child("traps"));
        detail::crowding tiles = crowding_of(map, rules);
        map.entities.reserve(map.entities.size() + map.markers.size());
        enemies.fill_required({}, tiles, run);
        traps.fill_required(wanted.traps, tiles, run);
        traps.fill_rest(wanted.traps, tiles, run);
        enemies.fill_rest({}, tiles, run);
        return {};
    }

    /// The edition's enemies, by name.
    const std::vector<creature>& enemies() const { return content_->enemies.entries(); }

private:
    struct indexed {
        explicit indexed(bestiary content) : rules(std::move(content)) {
            enemies.index(rules.enemies, rules.reserved_tags);
            traps.index(rules.traps, rules.reserved_tags);
        }

        bestiary rules; ///< Without its lists.
        detail::catalog enemies;
        detail::catalog traps;
    };

    explicit populate(std::shared_ptr<const indexed> content) : content_(std::move(content)) {}

    static fault check_list(const detail::catalog& list, std::string_view path) {
        if (list.has_too_many_tags()) {
            return bad_input(path, ": has more than ", detail::catalog::most_tags, " different tags; merge some");
        }
        return list.entries().empty() ? fault{} : check_weights(list.entries(), path);
    }

    static detail::crowding crowding_of(const level& map, const bestiary& rules) {
        detail::crowding tiles(map);
        for (const entity& each : map.entities) {
            const entity_role role = each.role;
            if (role == entity_role::start || role == entity_role::arrival) tiles.take(each.at, rules.entrance_gap);
            else if (role == entity_role::enemy || role == entity_role::trap) tiles.take(each.at, rules.gap);
            else if (is_fixture(role)) tiles.take(each.at, 0);
        }
        return tiles;
    }

    std::shared_ptr<const indexed> content_;
    orders orders_;
};

} // namespace seedbed::spawn
