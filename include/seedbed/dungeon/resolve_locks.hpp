#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/plan.hpp>

#include <string>
#include <string_view>

namespace seedbed::dungeon {

namespace detail {

/// What the plan asks of the key in one room.
struct key_demands {
    int locks = 0;
    bool lever = false;
    bool door = false;
    bool in_sight = false;
    bool needed = false; ///< Whether the hero must pass one of its locks.

    bool allow(lock_type type) const {
        if (lever) return type == lock_type::lever;
        if (door) return type == lock_type::kept;
        return (type != lock_type::spent || locks == 1) && (type != lock_type::terrain || !in_sight);
    }
};

inline vector_of<key_demands> demands_of(const plan& layout) {
    vector_of<key_demands> all(layout.cells.node_ids());
    for (int id = 0; id < layout.cells.edge_ids(); ++id) {
        const plan_link& link = layout.cells.edge(id);
        if (!link.locked()) continue;
        for (const int room : {link.key, link.second_key}) {
            if (room < 0) continue;
            key_demands& key = all[room];
            ++key.locks;
            key.lever = key.lever || link.label == "gate" || link.shuts != 0;
            key.door = key.door || link.second_key >= 0;
            key.in_sight = key.in_sight || link.sight != 0;
            key.needed = key.needed || link.optional == 0;
        }
    }
    return all;
}

} // namespace detail

/// The stage that turns each planned lock into one of the theme's: a door, a gate or terrain.
struct resolve_locks {
    /// Each key that is spent doubles the states that the proof must try.
    static constexpr int most_spent_keys = 3;

    shared_catalog parts;

    result<plan> operator()(plan layout, seed from, context& run) const {
        const content& all = parts->source;
        const detail::kit& kit = parts->kits[index_named(all.themes, layout.brief.theme)];
        const vector_of<detail::key_demands> demands = detail::demands_of(layout);
        layout.key_ids.reserve(8);
        int spent = 0;
        int named = 0;
        for (int room = 0; room < count_of(demands); ++room) {
            const detail::key_demands& key = demands[room];
            if (key.locks == 0) continue;
            if (key.lever && key.door)
                return failure("one room's key is for a gate and for a lock with two keys; use two rooms");
            const int index = kit.locks.pick(from.child(room), [&](int i) {
                const lock_type type = all.locks[i].type;
                // A second pair of the same boots would open both locks.
                if (type == lock_type::terrain && is_listed(layout.key_ids, gear_of(i))) return false;
                return key.allow(type) && (type != lock_type::spent || spent < most_spent_keys);
            });
            const lock_type type = all.locks[index].type;
            spent += type == lock_type::spent ? 1 : 0;
            layout.cells.node(room).lock = index;
            layout.cells.node(room).key_id = count_of(layout.key_ids);
            if (type == lock_type::terrain) layout.key_ids.emplace_back(std::string_view(gear_of(index)));
            else if (type == lock_type::spent && !key.needed) layout.key_ids.emplace_back(detail::small_key);
            else layout.key_ids.emplace_back(std::string_view(key_name(named++)));
            run.count_use("locks", all.locks[index].name);
        }
        return layout;
    }

private:
    const std::string& gear_of(int lock) const { return parts->source.tiles[parts->lock_tiles[lock]].needs[0]; }

    std::string key_name(int number) const {
        const auto& names = parts->source.key_names;
        const std::string& name = names[slot(number) % names.size()];
        return number < count_of(names) ? name : concat(name, ' ', number / count_of(names) + 1);
    }
};

} // namespace seedbed::dungeon
