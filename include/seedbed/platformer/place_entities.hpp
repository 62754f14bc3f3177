#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/platformer/catalog.hpp>
#include <seedbed/platformer/cave.hpp>
#include <seedbed/platformer/detail/spawner.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>

namespace seedbed::platformer {

/// The stage "entities": places enemies, traps and treasure by their patterns, from each room's budgets.
struct place_entities {
    shared_catalog from;

    result<level> operator()(cave built, seed own, context& run) const {
        const result<std::shared_ptr<const reach>> known = built.played();
        if (!known) return known.error();
        const bool rooms_may_overlap = built.is_edited();
        level& map = built.edit();
        const result<int> theme = from->theme_called(map.theme);
        if (!theme) return theme.error();
        if (auto wrong = run.spend(count_of(map.tiles.tiles()))) return *wrong;

        detail::spawner spender(map, built.depth(), **known, *from, *theme, run);
        // For each room: its window, its index, and whether it is entered from the east.
        vector_of<std::uint64_t> order(map.rooms.size());
        for (std::size_t i = 0; i < order.size(); ++i) {
            const point window = spender.window_for(map.rooms[i]);
            order[i] = std::uint64_t{uid_for(entity_role::start, window)} << 32 | i << 1;
        }
        for (const passage& each : map.passages) {
            if (slot(each.to) >= order.size()) continue;
            order[each.to] |= each.at.x > map.rooms[each.to].bounds.center().x ? 1U : 0U;
        }
        if (!std::is_sorted(order.begin(), order.end())) std::sort(order.begin(), order.end());
        for (const std::uint64_t key : order) {
            const std::uint32_t i = static_cast<std::uint32_t>(key) >> 1;
            const std::size_t first = map.entities.size();
            spender.fill(map.rooms[i], (key & 1) != 0 ? direction::east : direction::west, own.child(i));
            if (rooms_may_overlap) spender.keep_tiles(first);
        }
        return std::move(map);
    }
};

} // namespace seedbed::platformer
