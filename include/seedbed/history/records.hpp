#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/history/saga.hpp>
#include <seedbed/world/map.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace seedbed::history {

/// The most bytes of the game's data in one record.
inline constexpr std::size_t largest_record = std::size_t{1} << 20U;

/// A fault unless the place of a cell has been visited.
inline fault check_visited(const saga& game, int cell) {
    if (auto wrong = world::check_passable(game.world, cell)) return wrong;
    if (game.visited(cell) != nullptr) return {};
    return bad_input("cell ", cell, " has not been visited; visit it first");
}

/// Keeps a record in place of any other of its entity. An empty one takes that back.
inline fault keep_record(saga& game, int cell, record given) {
    if (auto wrong = check_visited(game, cell)) return wrong;
    visited_place& here = game.places[game.place_index(cell)];
    if (given.uid != whole_place && here.scene.find(given.uid) == nullptr) {
        return bad_input("the place in cell ", cell, " has no entity ", given.uid,
                         "; use a uid from its last visit, or 0 for the place itself");
    }
    if (given.data.text.size() > largest_record) {
        return bad_input("the data has ", given.data.text.size(), " bytes; the limit for one record is ",
                         largest_record);
    }
    auto at = std::partition_point(here.records.begin(), here.records.end(),
                                   [&](const record& each) { return each.uid < given.uid; });
    if (at != here.records.end() && at->uid == given.uid) at = here.records.erase(at);
    if (!given.empty()) here.records.insert(at, std::move(given));
    return {};
}

namespace detail {

/// What a death does to the records. Locks, keys and levers must be as they were proved, or a key that was lost with
/// the dead would shut a door for ever. Only treasure stays taken, until its site is upset. The game's data stays.
inline void fade_records(saga& game, int died) {
    for (visited_place& here : game.places) {
        const bool restocked = game.cells[here.cell].upset.value_or(0) > died;
        for (record& each : here.records) {
            const entity* thing = here.scene.find(each.uid);
            if (restocked || thing == nullptr || thing->role != entity_role::treasure) each.taken = each.opened = false;
        }
        std::erase_if(here.records, [](const record& each) { return each.empty(); });
    }
}

} // namespace detail
} // namespace seedbed::history
