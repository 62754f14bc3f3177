#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/layers/content.hpp>
#include <seedbed/layers/map.hpp>
#include <seedbed/random/heats.hpp>
#include <seedbed/random/namer.hpp>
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

} // namespace detail

/// The stage that gives each encounter its enemies: a number of picks by weight, or what a budget buys.
template <class Enemy> class add_enemies {
public:
    add_enemies(spawn::spawn_table<Enemy> table, int most, std::optional<spawn::budget_curve> budgets)
        : table_(std::move(table)), odds_(std::make_shared<heats>(runners_of(table_.enemies()))), most_(most),
          budgets_(budgets) {
        for (const Enemy& each : table_.enemies()) last_debut_ = greater(last_debut_, spawn::debut_of(each));
    }

    result<room_graph> operator()(room_graph rooms, seed from, context& run) const {
        const auto& types = table_.enemies();
        if (auto wrong = run.spend(std::int64_t{rooms.node_ids()} * (budgets_ ? 1 : most_ / 2) * count_of(types))) {
            return *wrong;
        }
        for (int id = 0; id < rooms.node_ids(); ++id) {
            node& room = rooms.node(id);
            if (!rooms.has_node(id) || room.role != node_role::encounter) continue;
            if (!budgets_) pick(room, detail::seed_of(room, from), run);
            else if (auto wrong = buy(room, detail::seed_of(room, from), run)) return *wrong;
        }
        return rooms;
    }

private:
    void pick(node& room, seed from, const context& run) const {
        const auto& types = table_.enemies();
        const int depth = greater(room.depth, 1);
        const auto has_debuted = [&](int index) { return spawn::debut_of(types[index]) <= depth; };
        stream source(from);
        for (int left = source.between(1, most_); left > 0; --left) {
            const seed draw = seed::from_bits(source());
            const int enemy = depth >= last_debut_ ? odds_->winner(draw) : odds_->winner(draw, has_debuted);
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
    std::shared_ptr<const heats> odds_;
    int most_;
    int last_debut_ = 1;
    std::optional<spawn::budget_curve> budgets_;
};

/// The stage that puts a reward or a merchant after each encounter.
template <class Item> class add_events {
public:
    add_events(std::vector<Item> rewards, std::vector<Item> wares, decimal merchant_chance, int wares_per_merchant)
        : rewards_(std::make_shared<stock>(std::move(rewards))), wares_(std::make_shared<stock>(std::move(wares))),
          merchant_chance_(merchant_chance), wares_per_merchant_(wares_per_merchant) {}

    result<room_graph> operator()(room_graph rooms, seed from, context& run) const {
        const int longest = greater(count_of(rewards_->items), count_of(wares_->items) * wares_per_merchant_);
        if (auto wrong = run.spend(std::int64_t{rooms.node_ids()} * longest)) return *wrong;
        for (int id = 0; id < rooms.node_ids(); ++id) {
            node& room = rooms.node(id);
            if (!rooms.has_node(id) || room.role != node_role::encounter) continue;
            stream source(detail::seed_of(room, from));
            room.event = source.chance(merchant_chance_) ? event_type::merchant : event_type::reward;
            const seed draw = seed::from_bits(source());
            if (room.event == event_type::merchant) {
                stock_merchant(room.wares, draw, run);
            } else {
                room.reward = reward_for(rooms, id, draw);
                run.count_use("reward_types", rewards_->items[room.reward].name);
            }
        }
        return rooms;
    }

private:
    struct stock {
        explicit stock(std::vector<Item> entries) : items(std::move(entries)), odds(runners_of(items)) {}

        vector_of<Item> items;
        heats odds;
    };

    /// A choice between two rooms with one reward is none, so a reward that the last three rooms of this depth have
    /// gives way to another of the same weight. That leaves the odds as they are written.
    int reward_for(const room_graph& rooms, int id, seed from) const {
        array_of<int, 3> taken{-1, -1, -1};
        for (int back = 1; back <= lesser(id, 3) && rooms.node(id - back).depth == rooms.node(id).depth; ++back) {
            taken[back - 1] = rooms.node(id - back).reward;
        }
        const int first = rewards_->odds.winner(from);
        if (!is_listed(taken, first)) return first;
        const decimal weight = weight_of(rewards_->items[first]);
        const int second = rewards_->odds.winner(
            from, [&](int index) { return weight_of(rewards_->items[index]) == weight && !is_listed(taken, index); });
        return second < 0 ? first : second;
    }

    /// The first few of one race.
    void stock_merchant(references& wares, seed from, const context& run) const {
        const auto is_new = [&](int index) { return !is_listed(wares, index); };
        while (count_of(wares) < wares_per_merchant_) {
            const int next = wares_->odds.winner(from, is_new);
            if (next < 0) return;
            wares.push_back(next);
            run.count_use("merchant_wares", wares_->items[next].name);
        }
    }

    std::shared_ptr<const stock> rewards_;
    std::shared_ptr<const stock> wares_;
    decimal merchant_chance_;
    int wares_per_merchant_;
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
