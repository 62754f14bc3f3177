#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace seedbed {

/// Sorts by `before(a, b)`, and keeps ties in their order. Use it in place of `std::stable_sort`, which in
/// libstdc++ 12 makes Clang warn in the game's build.
template <class Item, class Before> void sort_stably(std::vector<Item>& items, Before before) {
    std::vector<std::size_t> order(items.size());
    for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return a < b ? !before(items[b], items[a]) : before(items[a], items[b]);
    });
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (const std::size_t i : order) sorted.push_back(std::move(items[i]));
    items = std::move(sorted);
}

} // namespace seedbed
