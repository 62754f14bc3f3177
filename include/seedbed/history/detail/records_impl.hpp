#pragma once

#include <seedbed/history/records.hpp>

#include <algorithm>
#include <utility>

namespace seedbed::history {

SEEDBED_FUNC fault check_visited(const saga& game, int cell) {
    if (auto wrong = world::check_passable(game.world, cell)) return wrong;
    if (game.visited(cell) != nullptr) return {};
    return bad_input("cell ", cell, " has not been visited; visit it first");
}

SEEDBED_FUNC fault keep_record(saga& game, int cell, record given) {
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

} // namespace seedbed::history
