#pragma once

#include <seedbed/pipeline/pipeline.hpp>
#include <seedbed/platformer/build_rooms.hpp>
#include <seedbed/platformer/detail/needs.hpp>
#include <seedbed/platformer/generate.hpp>
#include <seedbed/platformer/place_entities.hpp>
#include <seedbed/platformer/plan_path.hpp>
#include <seedbed/verify/side_view.hpp>

#include <utility>

namespace seedbed::platformer {

SEEDBED_FUNC result<generator> make(content rules, int edition) {
    const outline shape{rules.columns, rules.rows, rules.depth, rules.theme, rules.direction};
    const result<shared_catalog> made = make_catalog(std::move(rules), edition);
    if (!made) return made.error();
    const catalog& indexed = **made;
    if (!shape.theme.empty()) {
        if (const result<int> known = indexed.theme_called(shape.theme); !known) return known.error();
    }
    for (int i = 0; i < count_of(indexed.source.themes); ++i) {
        const theme& each = indexed.source.themes[i];
        if (shape.theme.empty() ? each.weight == decimal{} : each.name != shape.theme) continue;
        if (auto wrong = detail::can_build(indexed, i, shape)) return *wrong;
    }
    // The built-in stages never fail. The attempts are for conditions and stages that a game adds.
    return generator(shape, pipeline<outline>{}
                                .then("path", plan_path{*made}, {.attempts = 20})
                                .then("rooms", build_rooms{*made})
                                .then("entities", place_entities{*made})
                                .then("proof", verify::side_view_prover{}));
}

} // namespace seedbed::platformer
