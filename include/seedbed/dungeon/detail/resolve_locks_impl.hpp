#pragma once

#include <seedbed/dungeon/detail/check_input.hpp>
#include <seedbed/dungeon/resolve_locks.hpp>
#include <seedbed/mission/resolve_locks.hpp>

namespace seedbed::dungeon {

SEEDBED_FUNC result<plan> resolve_locks::operator()(plan layout, seed from, context& run) const {
    const result<int> theme = detail::check_plan(parts, layout, detail::plan_locks::placeholders);
    if (!theme) return theme.error();
    const content& all = parts->source;
    const mission::lock_choices choices{.kinds = all.locks,
                                        .key_names = all.key_names,
                                        .among = &parts->index().themes[*theme].locks,
                                        .tiles = all.tiles,
                                        .shared_key = all.shared_key};
    if (auto wrong = mission::resolve_locks(layout.cells, choices, from, run)) return *wrong;
    return layout;
}

} // namespace seedbed::dungeon
