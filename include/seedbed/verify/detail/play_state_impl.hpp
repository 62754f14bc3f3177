#pragma once

#include <seedbed/verify/play_state.hpp>

#include <algorithm>
#include <utility>

namespace seedbed::verify {

SEEDBED_FUNC play_state::play_state(level map) : map_(std::move(map)) {
    for (int number = 0; number < map_.floor_count(); ++number) {
        const level& own = map_.floor(number);
        grid<fixture_state>& states = fixtures_.emplace_back(own.tiles.width(), own.tiles.height());
        for (int i = 0; i < count_of(own.entities); ++i) {
            if (is_fixture(own.entities[i])) states[own.entities[i].at].index = i;
        }
        if (const entity* start = own.find(entity_role::start)) enter(start->at, number);
    }
    for (const std::string& id : map_.carried) ++keys_[id];
}

SEEDBED_FUNC bool play_state::is_won() const {
    const entity* underfoot = fixture_at(hero_);
    return has_met_goal_ && (!map_.round_trip || (underfoot != nullptr && underfoot->role == entity_role::start));
}

SEEDBED_FUNC bool play_state::holds(span_of<const std::string> ids) const {
    return std::all_of(ids.begin(), ids.end(), [&](const std::string& id) {
        const auto held = keys_.find(id);
        return held != keys_.end() && held->second >= std::count(ids.begin(), ids.end(), id);
    });
}

SEEDBED_FUNC const entity* play_state::fixture_on(int floor, point at) const {
    const int index = fixtures_[floor].get(at, {}).index;
    return index < 0 ? nullptr : &map_.floor(floor).entities[index];
}

SEEDBED_FUNC bool play_state::is_cleared_on(int floor, const entity& fixture) const {
    if (fixture.role == entity_role::gate) return is_on(fixture.id) == fixture.open_when;
    return is_fixture(fixture) && fixtures_[floor].get(fixture.at, {}).is_cleared;
}

SEEDBED_FUNC void play_state::enter(point at, int floor) {
    hero_ = at;
    floor_ = floor;
    const entity* met = fixture_at(at);
    if (met == nullptr) return;
    if (met->role == entity_role::goal || met->role == entity_role::key || met->role == entity_role::door) clear(*met);
}

SEEDBED_FUNC void play_state::clear(const entity& fixture) {
    if (std::exchange(fixtures_[floor_][fixture.at].is_cleared, true)) return;
    if (fixture.role == entity_role::goal) has_met_goal_ = true;
    if (fixture.role == entity_role::key) ++keys_[fixture.id];
    if (fixture.role != entity_role::door || !fixture.consumes) return;
    for (const std::string& id : fixture.needs) {
        if (--keys_[id] == 0) keys_.erase(id);
    }
}

SEEDBED_FUNC const entity* play_state::lever_at_hand() const {
    const entity* lever = fixture_at(hero_);
    return lever != nullptr && lever->role == entity_role::lever && !(lever->once && is_on(lever->id)) ? lever
                                                                                                       : nullptr;
}

SEEDBED_FUNC void play_state::toggle(const entity& lever) {
    if (levers_on_.erase(lever.id) == 0) levers_on_.insert(lever.id);
}

} // namespace seedbed::verify
