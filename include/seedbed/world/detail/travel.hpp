#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/world/detail/cells.hpp>

#include <cstdint>
#include <numeric>

namespace seedbed::world::detail {

/// The routes that end in each cell. It is lighter than a `graph`.
class route_index {
public:
    explicit route_index(const map& land) : land_(land), firsts_(land.cells.size() + 2), ids_(2 * land.routes.size()) {
        for (const route& each : land.routes) {
            for (const int end : {each.a, each.b}) ++firsts_[end + 2];
        }
        std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
        for (int id = 0; id < count_of(land.routes); ++id) {
            for (const int end : {land.routes[id].a, land.routes[id].b}) ids_[firsts_[end + 1]++] = id;
        }
    }

    /// The cheapest ways from some cells, by `cost(route)`.
    template <class Starts, class Cost>
    path_tree<std::int64_t> search(const Starts& starts, Cost cost, step_meter& meter) const {
        return least_cost(count_of(land_.cells), starts, [&](int cell, auto visit) {
            if (!meter.spend(item_steps)) return;
            for (int i = firsts_[cell]; i < firsts_[cell + 1]; ++i)
                visit(land_.routes[ids_[i]].other(cell), cost(ids_[i]));
        });
    }

    path_tree<std::int64_t> journeys_from(int cell, step_meter& meter) const {
        return search(cell, [&](int id) { return land_.routes[id].days; }, meter);
    }

private:
    const map& land_;
    vector_of<int> firsts_;
    vector_of<int> ids_;
};

} // namespace seedbed::world::detail
