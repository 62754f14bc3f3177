#pragma once

// Small questions about entities, and how reasons and errors name them.

#include <seedbed/core/result.hpp>
#include <seedbed/level/entity.hpp>
#include <seedbed/verify/play_graph.hpp>
#include <seedbed/verify/report.hpp>

#include <string>
#include <string_view>

namespace seedbed::verify::detail {

/// An entity and its floor.
struct placed {
    const entity* thing = nullptr;
    int floor = 0;

    const entity* operator->() const { return thing; }
};

inline bool has_role(const entity* thing, entity_role role) { return thing != nullptr && thing->role == role; }
inline bool is_door_or_gate(const entity* thing) {
    return has_role(thing, entity_role::door) || has_role(thing, entity_role::gate);
}

inline constexpr const char* why_safe = "it can be won, and no play leads to a dead end";

/// "3,4", or "3,4 on floor 1"
inline std::string text_of(point at, int floor = 0) {
    return floor == 0 ? concat(at.x, ',', at.y) : concat(at.x, ',', at.y, " on floor ", floor);
}

/// "the door at 3,4"
inline std::string text_of(placed each) {
    return concat("the ", name_of(each->role), " at ", text_of(each->at, each.floor));
}
inline std::string text_of(const entity& thing) { return text_of(placed{&thing}); }

inline std::string text_of(const area& named) {
    const std::string where = text_of(named.at, named.floor);
    return named.fixture == nullptr ? where : concat("the ", name_of(named.fixture->role), " at ", where);
}

/// The error for a report that is not safe. `where` names the start, unless it is the level's own.
inline error not_safe(const report& found, std::string_view where = {}) {
    return failure("the level is ", name_of(found.verdict), where, ": ", found.reason);
}

} // namespace seedbed::verify::detail
