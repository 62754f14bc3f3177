#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace seedbed {

namespace detail {

/// It is no template, since each copy of `std::sort` is slow to compile.
inline std::vector<int> sorted_indices(int count, const void* state, bool (*before)(const void*, int, int)) {
    vector_of<int> order(count);
    for (int i = 0; i < count; ++i) order[i] = i;
    std::sort(order.begin(), order.end(),
              [&](int a, int b) { return a < b ? !before(state, b, a) : before(state, a, b); });
    return order;
}

} // namespace detail

/// The numbers below `count`, sorted by `before(a, b)`. Ties keep their order.
template <class Before> std::vector<int> stable_order(int count, const Before& before) {
    return detail::sorted_indices(count, &before, [](const void* state, int a, int b) -> bool {
        return (*static_cast<const Before*>(state))(a, b);
    });
}

/// Sorts by `before(a, b)`, and keeps ties in their order. Use it in place of `std::stable_sort`, which in
/// libstdc++ 12 makes Clang warn in the game's build.
template <class Item, class Before> void sort_stably(std::vector<Item>& list, Before before) {
    const span_of<Item> items(list);
    vector_of<int> order = stable_order(count_of(items), [&](int a, int b) { return before(items[a], items[b]); });
    // Each cycle of the order is followed round once, and marked as done.
    for (int first = 0; first < count_of(order); ++first) {
        int at = first;
        for (; order[at] != first; at = std::exchange(order[at], at)) std::swap(items[at], items[order[at]]);
        order[at] = at;
    }
}

} // namespace seedbed
