#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/layers/content.hpp>
#include <seedbed/layers/map.hpp>
#include <seedbed/random/heats.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/spawn/curve.hpp>
#include <seedbed/spawn/table.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Each depth and each room has a seed of its own, so a deeper map begins as the shallower one does.

namespace seedbed::layers {

/// The shape of a map: the input of its pipeline.
struct outline {
    int depth = 8;
    int max_rooms_per_depth = 4;
    decimal branching = 0.4;
};

namespace detail {

inline fault size_fault(const outline& shape) {
    const bool each_fits = shape.depth >= 1 && shape.max_rooms_per_depth >= 1;
    if (each_fits && std::int64_t{shape.depth} * shape.max_rooms_per_depth <= most_rooms) return {};
    return bad_input("layers: depth (", shape.depth, ") and max_rooms_per_depth (", shape.max_rooms_per_depth,
                     ") must each be 1 or more, and their product at most ", most_rooms);
}

inline seed seed_of(const node& room, seed from) {
    return from.child(std::int64_t{room.depth} * most_rooms + room.column);
}

/// A run of node ids.
struct layer {
    int first = 0;
    int last = 0;
};

/// Whether two nodes are over half the map apart, with each layer spread evenly across it.
constexpr bool far_apart(layer upper, int from, layer lower, int to) {
    const std::int64_t above = upper.last - upper.first + 1;
    const std::int64_t below = lower.last - lower.first + 1;
    const std::int64_t apart = (2 * (from - upper.first) + 1) * below - (2 * (to - lower.first) + 1) * above;
    return greater(apart, -apart) > above * below;
}

/// Walks along both layers from left to right, and joins each pair that it stands on. It never steps back, so no
/// edges cross, and it skips no node.
inline void join(room_graph& rooms, layer upper, layer lower, decimal branching, stream& source) {
    for (int from = upper.first, to = lower.first;;) {
        rooms.add_edge(from, to);
        const int above = upper.last - from;
        const int below = lower.last - to;
        if (above + below == 0) return;
        // The odds keep the two sides level, so that no one node gathers all the leftover edges.
        const std::int64_t both = lesser(above, below) * (decimal::unit - branching.millionths());
        const std::int64_t drawn = source.below((above + below) * decimal::unit - both);
        const bool upper_only = drawn >= both && drawn < above * decimal::unit;
        const int next_from = from + (drawn < above * decimal::unit ? 1 : 0);
        const int next_to = to + (upper_only ? 0 : 1);
        // A way across half the map is hard to follow, so the side that lags behind steps too.
        const bool too_long = above > 0 && below > 0 && far_apart(upper, next_from, lower, next_to);
        from = too_long ? from + 1 : next_from;
        to = too_long ? to + 1 : next_to;
    }
}

template <class Entry>
void count_use(const context& run, std::string_view list, const std::vector<Entry>& entries, int index) {
    if (run.counting()) run.count(concat(list, '/', entries[slot(index)].name));
}

} // namespace detail

/// The stage that lays out the rooms and the ways between them.
struct lay_out {
    result<room_graph> operator()(const outline& shape, seed from, context& run) const {
        if (auto wrong = detail::size_fault(shape)) return *wrong;
        const int usual_rooms = shape.depth * (2 * shape.max_rooms_per_depth + 1) / 3 + 2;
        if (auto wrong = run.spend(std::int64_t{10} * usual_rooms)) return *wrong;
        const decimal branching = clamped<decimal>(shape.branching, 0, 1);
        room_graph rooms;
        rooms.reserve(usual_rooms, 2 * usual_rooms);
        rooms.add_node({node_role::start});
        detail::layer upper;
        for (int depth = 1; depth <= shape.depth + 1; ++depth) {
            stream source(from.child(depth));
            const bool last = depth > shape.depth;
            const int width = last ? 1 : source.between(1, shape.max_rooms_per_depth);
            for (int column = 0; column < width; ++column) {
                rooms.add_node({last ? node_role::end : node_role::encounter, depth, column});
            }
            const detail::layer lower{upper.last + 1, upper.last + width};
            detail::join(rooms, upper, lower, branching, source);
            upper = lower;
        }
        return rooms;
    }
};

/// The stage that gives each encounter its enemies: a number of picks by weight, or what a budget buys.
template <class Enemy> class add_enemies {
public:
    add_enemies(spawn::spawn_table<Enemy> table, int most, std::optional<spawn::budget_curve> budgets)
        : table_(std::move(table)), odds_(std::make_shared<heats>(runners_of(table_.enemies()))), most_(most),
          budgets_(budgets) {}

    result<room_graph> operator()(room_graph rooms, seed from, context& run) const {
        const std::vector<Enemy>& types = table_.enemies();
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
        const std::vector<Enemy>& types = table_.enemies();
        const int depth = greater(room.depth, 1);
        const auto has_debuted = [&](int index) { return spawn::debut_of(types[slot(index)]) <= depth; };
        stream source(from);
        for (int left = source.between(1, most_); left > 0; --left) {
            const int enemy = odds_->winner(seed::from_bits(source()), has_debuted);
            room.enemies.push_back(enemy);
            detail::count_use(run, "enemy_types", types, enemy);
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
                room.reward = rewards_->odds.winner(draw);
                detail::count_use(run, "reward_types", rewards_->items, room.reward);
            }
        }
        return rooms;
    }

private:
    struct stock {
        explicit stock(std::vector<Item> entries) : items(std::move(entries)), odds(runners_of(items)) {}

        std::vector<Item> items;
        heats odds;
    };

    /// The first few of one race.
    void stock_merchant(references& wares, seed from, const context& run) const {
        const auto is_new = [&](int index) { return std::find(wares.begin(), wares.end(), index) == wares.end(); };
        while (count_of(wares) < wares_per_merchant_) {
            const int next = wares_->odds.winner(from, is_new);
            if (next < 0) return;
            wares.push_back(next);
            detail::count_use(run, "merchant_wares", wares_->items, next);
        }
    }

    std::shared_ptr<const stock> rewards_;
    std::shared_ptr<const stock> wares_;
    decimal merchant_chance_;
    int wares_per_merchant_;
};

/// The stage that gives the rooms their name and a blackboard of their own.
template <class Enemy, class Item> struct add_blackboard {
    std::string name;
    blackboard<Enemy, Item> board;

    map<Enemy, Item> operator()(room_graph rooms, seed /*from*/) const { return {name, std::move(rooms), board}; }
};

} // namespace seedbed::layers
