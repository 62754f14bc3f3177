#pragma once

#include <seedbed/dungeon/blueprint.hpp>
#include <seedbed/level/level.hpp>

#include <vector>

// The entities in doorways, and their links to what opens or reveals them.

namespace seedbed::dungeon::detail {

inline void link_up(entity& one, entity& other) {
    one.links.push_back(other.uid);
    other.links.push_back(one.uid);
}

/// Whether a key or a lever works a door or a gate. A small key works every small door.
inline bool works(const entity& key, const entity& lock) {
    if (lock.role == entity_role::gate) return key.role == entity_role::lever && key.id == lock.id;
    return key.role == entity_role::key && lists(lock.needs, key.id);
}

inline entity lock_in(const blueprint& print, const doorway& door) {
    const plan& layout = print.layout;
    const plan_link& link = layout.cells.edge(door.edge);
    const auto id_in = [&](int node) -> const std::string& {
        return layout.key_ids[slot(layout.cells.node(node).key_id)];
    };
    const lock_kind& kind = print.parts.source.locks[slot(layout.cells.node(link.key).lock)];
    entity lock{
        .role = entity_role::door, .at = door.middle(), .kind = kind.name, .facing = door.way, .data = kind.data};
    if (door.kind == passage_kind::gate) {
        lock.role = entity_role::gate;
        lock.id = id_in(link.key);
        lock.open_when = link.shuts == 0;
        return lock;
    }
    lock.needs.push_back(id_in(link.key));
    if (link.second_key >= 0) lock.needs.push_back(id_in(link.second_key));
    lock.consumes = kind.type == lock_type::spent;
    return lock;
}

inline void add_secret(const blueprint& print, const doorway& door, level& map) {

    const std::size_t hint = map.entities.size();
    map.add({entity_role::hint, door.threshold(door.from), print.theme.hint, door.way});
    entity& secret = map.add({entity_role::secret, door.middle(), print.theme.secret, door.way});
    link_up(map.entities[hint], secret);
}

inline void add_barriers(const blueprint& print, level& map) {
    std::vector<std::size_t> keys;
    for (std::size_t i = 0; i < map.entities.size(); ++i) {
        if (map.entities[i].role == entity_role::key || map.entities[i].role == entity_role::lever) keys.push_back(i);
    }
    for (const doorway& door : print.doorways) {
        if (door.kind == passage_kind::valve) map.add({entity_role::valve, door.middle(), print.theme.valve, door.way});
        if (door.kind == passage_kind::secret) add_secret(print, door, map);
        if (door.kind != passage_kind::door && door.kind != passage_kind::gate) continue;
        entity& lock = map.add(lock_in(print, door));
        for (const std::size_t key : keys) {
            if (works(map.entities[key], lock)) link_up(map.entities[key], lock);
        }
    }
}

} // namespace seedbed::dungeon::detail
