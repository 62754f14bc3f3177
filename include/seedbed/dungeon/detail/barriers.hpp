#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/dungeon/detail/blueprint.hpp>
#include <seedbed/level/level.hpp>

#include <string_view>

// The entities in doorways, and their links to what opens or reveals them.

namespace seedbed::dungeon::detail {

SEEDBED_OUTLINE inline void link_up(entity& one, entity& other) {
    one.links.push_back(other.uid);
    other.links.push_back(one.uid);
}

/// Whether a key or a lever works a door or a gate. A small key works every small door.
inline bool works(const entity& key, const entity& lock) {
    if (lock.role == entity_role::gate) return key.role == entity_role::lever && key.id == lock.id;
    return key.role == entity_role::key && is_listed(lock.needs, key.id);
}

inline entity& add_lock(const blueprint& print, const doorway& door, level& map) {
    const plan& layout = print.layout;
    const plan_link& link = layout.cells.edge(door.edge);
    const auto id_in = [&](int node) -> std::string_view { return layout.key_ids[layout.cells.node(node).key_id]; };
    const lock_kind& kind = print.parts.source.locks[layout.cells.node(link.key).lock];
    const bool is_gate = door.kind == passage_kind::gate;
    entity& lock = map.add(is_gate ? entity_role::gate : entity_role::door, door.middle(), kind.name, door.way);
    lock.data = kind.data;
    if (is_gate) {
        lock.id = id_in(link.key);
        lock.open_when = link.shuts == 0;
        return lock;
    }
    for (const int room : {link.key, link.second_key}) {
        if (room >= 0) lock.needs.emplace_back(id_in(room));
    }
    lock.consumes = kind.type == lock_type::spent;
    return lock;
}

inline void add_secret(const blueprint& print, const doorway& door, level& map) {
    const std::size_t hint = map.entities.size();
    map.add(entity_role::hint, door.threshold(door.from), print.theme.hint, door.way);
    entity& secret = map.add(entity_role::secret, door.middle(), print.theme.secret, door.way);
    link_up(map.entities[hint], secret);
}

inline void add_barriers(const blueprint& print, level& map) {
    vector_of<std::size_t> keys;
    for (std::size_t i = 0; i < map.entities.size(); ++i) {
        if (map.entities[i].role == entity_role::key || map.entities[i].role == entity_role::lever) keys.push_back(i);
    }
    for (const doorway& door : print.doorways) {
        if (door.kind == passage_kind::valve) map.add(entity_role::valve, door.middle(), print.theme.valve, door.way);
        if (door.kind == passage_kind::secret) add_secret(print, door, map);
        if (door.kind != passage_kind::door && door.kind != passage_kind::gate) continue;
        entity& lock = add_lock(print, door, map);
        for (const std::size_t key : keys) {
            if (works(map.entities[key], lock)) link_up(map.entities[key], lock);
        }
    }
}

} // namespace seedbed::dungeon::detail
