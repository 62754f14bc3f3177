#pragma once

#include <seedbed/loot/crafter.hpp>
#include <seedbed/loot/detail/gear_index.hpp>
#include <seedbed/loot/detail/item_maker.hpp>

namespace seedbed::loot {

SEEDBED_FUNC result<crafter> crafter::make(gear given, int edition, std::string_view section) {
    auto index = detail::gear_index::make(std::move(given), edition, std::string(section));
    if (!index) return index.error();
    crafter made;
    made.steps_ = index->steps;
    made.index_ = std::make_shared<const detail::gear_index>(std::move(*index));
    return made;
}

SEEDBED_FUNC void crafter::finish(std::string_view name, const drop<nothing>& plain, span_of<const std::string> owned,
                                  const context& run, const detail::crafted_parts& made) const {
    const int at = index_in_sorted(index_->items, name);
    if (at < 0) made.title = name;
    else
        detail::item_maker(*index_, index_->items[at], plain.level, plain.origin, run).finish(made, plain.count, owned);
}

} // namespace seedbed::loot
