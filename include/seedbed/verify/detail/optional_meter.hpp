#pragma once

// For searches that may be given no meter.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>

#include <cstdint>

namespace seedbed::verify::detail {

/// Counts steps, and tells whether to go on.
inline bool goes_on(step_meter* meter, std::int64_t steps) { return meter == nullptr || meter->spend(steps); }

/// Adds default items to a list.
template <class T> void lengthen(step_meter* meter, vector_of<T>& items, int more) {
    if (meter != nullptr) meter->append(items, more);
    else items.resize(count_of(items) + more);
}

template <class T> vector_of<T> filled_list(step_meter* meter, int count) {
    if (meter == nullptr || count < 4096) return vector_of<T>(count);
    vector_of<T> items;
    meter->append(items, count);
    return items;
}

} // namespace seedbed::verify::detail
