#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/integer.hpp>

#include <cstdint>

// Long loops that a run can cancel. Once it is over, each of these does nothing and gives false.

namespace seedbed {

/// Calls `body(index)` for each index below `count`, at a `cost` in steps for each.
template <class Body> bool for_each_index(int count, int cost, step_meter& meter, Body body) {
    const int batch = greater(4096 / cost, 1);
    for (int first = 0; first < count; first += batch) {
        const int end = first + lesser(batch, count - first);
        if (!meter.spend(std::int64_t{cost} * (end - first))) return false;
        for (int index = first; index < end; ++index) body(index);
    }
    return meter.spend(0);
}

/// Lengthens a vector in parts, since filling fresh memory takes about a millisecond for each two megabytes.
/// The new items are copies of `item`, if that is given.
template <class T, class... Item> bool grow_to(vector_of<T>& items, int size, step_meter& meter, const Item&... item) {
    constexpr int batch = 1 << 15;
    items.reserve(size);
    while (count_of(items) < size) {
        const int more = lesser(batch, size - count_of(items));
        if (!meter.spend(more / 2)) return false;
        items.resize(count_of(items) + more, item...);
    }
    return meter.spend(0);
}

} // namespace seedbed
