#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/layers/content.hpp>
#include <seedbed/layers/map.hpp>
#include <seedbed/random/namer.hpp>
#include <seedbed/random/selection.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/spawn/curve.hpp>
#include <seedbed/spawn/table.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The stages that fill the rooms. Each room has a seed of its own, from its depth and its column.

namespace seedbed::layers {

namespace detail {

inline seed seed_of(const node& room, seed from) {
    return from.child(std::int64_t{room.depth} * most_rooms + room.column);
}

/// A pick looks at several entries in the time of one step.
inline constexpr int entries_per_step = 5;

template <class Entries> int cost_of_pick(const Entries& entries) { return 1 + count_of(entries) / entries_per_step; }

} // namespace detail

/// The stage that gives each encounter its enemies: a number of picks by weight, or what a budget buys.
template <class Enemy> class add_enemies {
public:
    add_enemies(spawn::spawn_table<Enemy> table, int most, std::optional<spawn::budget_curve> budgets)
        : table_(std::move(table)), odds_(std::make_shared<selection>(table_.enemies())), most_(most),
          budgets_(budgets) {
        for (const Enemy& each : table_.enemies()) last_debut_ = greater(last_debut_, spawn::debut_of(each));
    }

    result<room_graph> operator()(room_graph rooms, seed from, context& run) const {
        if (auto wrong = validate(most_, "layers.max_enemies_per_encounter", limits{1, 10'000})) return *wrong;
        if (auto wrong = validate(budgets_, "layers.budget")) return *wrong;
        step_meter meter(run);
        for (int id = 0; id < rooms.node_ids() && meter.spend(4); ++id) {
            node& room = rooms.node(id);
            if (!rooms.has_node(id) || room.role != node_role::encounter) continue;
            if (!room.enemies.empty()) room.enemies.clear();
            if (!budgets_) pick(room, detail::seed_of(room, from), run, meter);
            else if (auto wrong = buy(room, detail::seed_of(room, from), run)) return *wrong;
            if (room.enemies.empty() && meter.spend(0)) {
                return bad_input("layers.enemy_types: none can appear at depth ", room.depth,
                                 "; give one a weight, an earlier debut or a lower cost");
            }
        }
        if (const fault& over = meter.stopped()) return *over;
        return rooms;
    }

private:
    void pick(node& room, seed from, const context& run, step_meter& meter) const {
        const span_of<const Enemy> types = table_.enemies();
        const int depth = greater(room.depth, 1);
        const auto has_debuted = [&](int index) { return spawn::debut_of(types[index]) <= depth; };
        stream source(from);
        for (int left = source.between(1, most_); left > 0 && meter.spend(detail::cost_of_pick(types)); --left) {
            const seed draw = seed::from_bits(source());
            const int enemy = depth >= last_debut_ ? odds_->pick(draw) : odds_->pick(draw, has_debuted);
            if (enemy < 0) return;
            room.enemies.push_back(enemy);
            run.count_use("enemy_types", types[enemy].name);
        }
    }

    fault buy(node& room, seed from, context& run) const {
        const int depth = greater(room.depth, 1);
        const auto bought = table_({budgets_->budget_of(depth), depth, most_}, from, run);
        if (!bought) return bought.error();
        for (const auto& each : bought->spawns) {
            for (int i = 0; i < each.count; ++i) room.enemies.push_back(each.index);
        }
        return {};
    }

    spawn::spawn_table<Enemy> table_;
    std::shared_ptr<const selection> odds_;
    int most_;
    int last_debut_ = 1;
    std::optional<spawn::budget_curve> budgets_;
};

/// The stage that puts a reward or a merchant after each encounter.
template <class Item> class add_events {
public:
    add_events(std::vector<Item> rewards, std::vector<Item> wares, decimal merchant_chance, int wares_per_merchant)
        : rewards_(std::make_shared<stock>(std::move(rewards))), wares_(std::make_shared<stock>(std::move(wares))),
          merchant_chance_(merchant_chance), wares_per_merchant_(wares_per_merchant) {
        first_fault checks{validate(merchant_chance, "layers.merchant_chance", limits{0, 1})};
        checks.note(validate(wares_per_merchant, "layers.wares_per_merchant", limits{1, 100}));
        if (merchant_chance < 1) checks.note(check_weights(rewards_->items, "layers.reward_types"));
        if (merchant_chance > 0) checks.note(check_weights(wares_->items, "layers.merchant_wares"));
        broken_ = std::move(checks.wrong);
    }

    /// Why it cannot run, if it cannot.
    const fault& broken() const { return broken_; }

    result<room_graph> operator()(room_graph rooms, seed from, context& run) const {
        if (broken_) return *broken_;
        step_meter meter(run);
        for (int id = 0; id < rooms.node_ids() && meter.spend(4 + detail::cost_of_pick(rewards_->items)); ++id) {
            node& room = rooms.node(id);
            if (!rooms.has_node(id) || room.role != node_role::encounter) continue;
            stream source(detail::seed_of(room, from));
            room.event = source.chance(merchant_chance_) ? event_type::merchant : event_type::reward;
            room.reward = -1;
            if (!room.wares.empty()) room.wares.clear();
            const seed draw = seed::from_bits(source());
            if (room.event == event_type::merchant) {
                stock_merchant(room.wares, draw, run, meter);
            } else {
                room.reward = reward_for(rooms, id, draw);
                run.count_use("reward_types", rewards_->items[room.reward].name);
            }
        }
        if (const fault& over = meter.stopped()) return *over;
        return rooms;
    }

private:
    struct stock {
        explicit stock(std::vector<Item> entries) : items(std::move(entries)), odds(items) {}

        vector_of<Item> items;
        selection odds;
    };

    /// A choice between two rooms with one reward is none, so a reward that the last three rooms of this depth have
    /// gives way to another of the same weight. That leaves the odds as they are written.
    int reward_for(const room_graph& rooms, int id, seed from) const {
        array_of<int, 3> taken{-1, -1, -1};
        for (int back = 1; back <= lesser(id, 3) && rooms.node(id - back).depth == rooms.node(id).depth; ++back) {
            taken[back - 1] = rooms.node(id - back).reward;
        }
        const int first = rewards_->odds.pick(from);
        if (!is_listed(taken, first)) return first;
        const decimal weight = weight_of(rewards_->items[first]);
        const int second = rewards_->odds.pick(
            from, [&](int index) { return weight_of(rewards_->items[index]) == weight && !is_listed(taken, index); });
        return second < 0 ? first : second;
    }

    /// The first few of one race.
    void stock_merchant(references& wares, seed from, const context& run, step_meter& meter) const {
        const auto is_new = [&](int index) { return !is_listed(wares, index); };
        while (count_of(wares) < wares_per_merchant_ && meter.spend(detail::cost_of_pick(wares_->items))) {
            const int next = wares_->odds.pick(from, is_new);
            if (next < 0) return;
            wares.push_back(next);
            run.count_use("merchant_wares", wares_->items[next].name);
        }
    }

    std::shared_ptr<const stock> rewards_;
    std::shared_ptr<const stock> wares_;
    decimal merchant_chance_;
    int wares_per_merchant_;
    fault broken_;
};

/// The stage that gives the rooms a blackboard of their own, and makes up the names that are empty.
template <class Enemy, class Item> class add_blackboard {
public:
    /// `blank` is a map without rooms.
    static result<add_blackboard> make(map<Enemy, Item> blank, std::vector<name_list> lists, int edition) {
        result<namer> names = namer::make(std::move(lists), edition, "layers.names");
        if (!names) return names.error();
        shared made{std::move(blank), *std::move(names)};
        first_fault checks;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const bool is_given = !names_on(made.blank)[i]->empty();
            made.lists[i] = is_given ? -1 : checks.found(made.names.find(keys[i], "layers.names"));
        }
        if (checks.wrong) return *checks.wrong;
        return add_blackboard(std::make_shared<const shared>(std::move(made)));
    }

    map<Enemy, Item> operator()(room_graph rooms, seed from) const {
        map<Enemy, Item> made = shared_->blank;
        made.rooms = std::move(rooms);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (shared_->lists[i] >= 0) *names_on(made)[i] = shared_->names.name(shared_->lists[i], from.child(i));
        }
        return made;
    }

private:
    static constexpr std::array<std::string_view, 3> keys{"name", "start_room", "end_room"};

    struct shared {
        map<Enemy, Item> blank;
        namer names;
        array_of<int, 3> lists{}; ///< For each of `keys`, or -1 if the name is given.
    };

    explicit add_blackboard(std::shared_ptr<const shared> made) : shared_(std::move(made)) {}

    static std::array<std::string*, 3> names_on(map<Enemy, Item>& own) {
        return {&own.name, &own.board.start_room, &own.board.end_room};
    }

    std::shared_ptr<const shared> shared_;
};

} // namespace seedbed::layers
