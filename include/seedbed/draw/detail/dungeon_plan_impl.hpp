#pragma once

#include <seedbed/draw/dungeon_plan.hpp>
#include <seedbed/draw/mission.hpp>

#include <string_view>

namespace seedbed::draw {

SEEDBED_FUNC picture plan_picture(const dungeon::plan& layout, const dungeon::content& source,
                                  std::string_view seed_text) {
    const dungeon::outline& brief = layout.brief;
    const auto notes = [&](int node) {
        const mission::key* held = layout.cells.key_in(node);
        const int design = layout.design_of(node).template_index;
        return room_notes{held != nullptr ? source.locks[held->lock].name : "",
                          design >= 0 ? source.templates[design].name : ""};
    };
    return mission_picture(layout.cells, {.columns = brief.columns,
                                          .rows = brief.rows,
                                          .floors = brief.floors,
                                          .title = concat("dungeon plan, seed ", seed_text),
                                          .heading = concat(brief.theme, ": ", brief.pattern),
                                          .notes = notes});
}

} // namespace seedbed::draw
