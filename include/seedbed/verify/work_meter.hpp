#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>

#include <cstdint>

namespace seedbed::verify {

/// A `step_meter` for a search of many parts, each of which must know whether those before it have finished.
class work_meter {
public:
    explicit work_meter(context& run) : steps_(run) {}

    /// Counts steps of some nanoseconds each. False if the run is over.
    bool tick(std::int64_t steps) {
        if (steps_.spend(steps)) return true;
        stopped_ = true;
        return false;
    }

    /// Whether the run was cancelled, or used up its budget. Whatever was being made is then incomplete.
    bool stopped() const { return stopped_; }

    /// Books what is left, and gives the fault that ended the run, if any.
    const fault& poll() {
        const fault& over = steps_.stopped();
        stopped_ = over.has_value();
        return over;
    }

    /// Calls `body(i)` for each `i` from 0 to just before `count`, at a step each. False if the run is over.
    template <class Body> bool repeat(int count, Body body) {
        for (int first = 0; first < count && !stopped(); first += batch) {
            const int end = lesser(count, first + batch);
            for (int i = first; i < end; ++i) body(i);
            tick(end - first);
        }
        return !stopped();
    }

    // To copy or fill a huge list takes many milliseconds, so these two poll as they go. They always finish.

    /// Reserves room for `more` items.
    template <class T> SEEDBED_INLINE void make_room(vector_of<T>& items, int more) {
        if (items.capacity() - items.size() < static_cast<std::size_t>(more)) grow(items, more);
    }

    /// Adds `more` copies of an item.
    template <class T> void append(vector_of<T>& items, int more, const T& item = {}) {
        make_room(items, more);
        for (; more > batch; more -= batch) {
            items.resize(count_of(items) + batch, item);
            poll();
        }
        items.resize(count_of(items) + more, item);
    }

private:
    static constexpr int batch = 4096;

    template <class T> SEEDBED_OUTLINE void grow(vector_of<T>& items, int more) {
        vector_of<T> larger;
        larger.reserve(2 * std::int64_t{count_of(items)} + more);
        for (int first = 0; first < count_of(items); first += batch) {
            if (first > 0) poll();
            larger.insert(larger.end(), items.begin() + first, items.begin() + lesser(count_of(items), first + batch));
        }
        items.swap(larger);
    }

    step_meter steps_;
    bool stopped_ = false;
};

/// For a search that may have no meter: counts steps, and tells whether to go on.
inline bool goes_on(work_meter* meter, std::int64_t steps) { return meter == nullptr || meter->tick(steps); }

/// For a search that may have no meter: adds default items to a list.
template <class T> void lengthen(work_meter* meter, vector_of<T>& items, int more) {
    if (meter != nullptr) meter->append(items, more);
    else items.resize(count_of(items) + more);
}

template <class T> vector_of<T> filled_list(work_meter* meter, int count) {
    if (meter == nullptr || count < 4096) return vector_of<T>(count);
    vector_of<T> items;
    meter->append(items, count);
    return items;
}

} // namespace seedbed::verify
