#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/verify/play_graph.hpp>

namespace seedbed::verify::detail {

/// The exits of a graph by the area that they leave, each area's in the graph's order.
class exit_index {
public:
    exit_index(const play_graph& graph, step_meter& work) {
        // A counting sort. The counts are two places on, so that filling leaves each start in its own place.
        work.append(starts_, count_of(graph.areas) + 2);
        work.append(exits_, count_of(graph.exits));
        work.repeat(count_of(exits_), [&](int id) { ++starts_[graph.exits[id].from + 2]; });
        work.repeat(count_of(starts_) - 1, [&](int i) { starts_[i + 1] += starts_[i]; });
        work.repeat(count_of(exits_), [&](int id) { exits_[starts_[graph.exits[id].from + 1]++] = id; });
    }

    span_of<const int> leaving(int from) const {
        return {exits_.data() + starts_[from], starts_[from + 1] - starts_[from]};
    }

private:
    vector_of<int> starts_;
    vector_of<int> exits_;
};

} // namespace seedbed::verify::detail
