#pragma once

// Where a story can close the way: sets of routes without which there is no getting from the start to the goal.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/world/detail/plots.hpp>
#include <seedbed/world/story_content.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace seedbed::world::detail {

struct story_border {
    border_kind kind = border_kind::open;
    vector_of<int> routes{};
    vector_of<std::uint8_t> beyond{}; ///< For each cell, whether it lies on the goal's side.
};

/// Cuts the travel graph into a row of lands. Each border lies wholly beyond the one before it.
class border_finder {
public:
    static constexpr int most_borders = 3;

    /// One of `stops` must lie before each border, to hold its key.
    border_finder(const catalog& all, const map& land, span_of<const int> stops, step_meter& meter)
        : land_(land), stops_(stops), meter_(meter) {
        const auto is_pass = [&](int id) { return is_mountain(all, land.cells[id]); };
        kinds_.reserve(land.routes.size());
        for (const route& each : land.routes) {
            if (each.is_boat()) kinds_.push_back(border_kind::water);
            else if (is_pass(each.a) || is_pass(each.b)) kinds_.push_back(border_kind::mountains);
            else kinds_.push_back(each.crossing == crossing::none ? border_kind::open : border_kind::river);
        }
    }

    /// From the start on.
    vector_of<story_border> find(seed from) {
        for (const border_kind kind : {border_kind::water, border_kind::mountains, border_kind::river}) {
            if (!is_listed(kinds_, kind)) continue;
            // The first such routes may leave no room for a key before them, and there may be more further on.
            for (const int past : {0, hardest / 2}) {
                try_cut(kind, [&](int id) { return kinds_[id] == kind && difficulties(id).second > past; });
            }
        }
        const auto [level, routes] = narrows(from);
        if (found_.empty() || routes <= few_routes) {
            try_cut(border_kind::open, [&, line = level](int id) {
                return difficulties(id).first <= line && line < difficulties(id).second;
            });
        }
        return std::move(found_);
    }

private:
    /// More than these would not be believed in open country, where there is a better border.
    static constexpr int few_routes = 3;

    std::pair<int, int> difficulties(int id) const {
        const int a = land_.cells[land_.routes[id].a].difficulty;
        const int b = land_.cells[land_.routes[id].b].difficulty;
        return {lesser(a, b), greater(a, b)};
    }

    /// A difficulty, clear of the borders found, from which few routes lead to harder country, and their number.
    std::pair<int, int> narrows(seed from) const {
        array_of<int, hardest> routes{};
        for (int id = 0; id < count_of(land_.routes); ++id) {
            for (int level = difficulties(id).first; level < difficulties(id).second; ++level) ++routes[level];
        }
        for (const story_border& each : found_) {
            for (const int id : each.routes) {
                const auto [low, high] = difficulties(id);
                for (int level = low - 1; level <= lesser(high, hardest - 1); ++level) routes[level] = INT32_MAX;
            }
        }
        int best = stream(from).between(3, hardest - 2);
        for (int level = 3; level <= hardest - 2; ++level) best = routes[level] < routes[best] ? level : best;
        return {best, routes[best]};
    }

    /// Of the routes that `may_close`, takes those nearest to the start that part it from the goal.
    template <class Closable> void try_cut(border_kind kind, Closable may_close) {
        const int cells = count_of(land_.cells);
        if (count_of(found_) == most_borders || !meter_.spend(std::int64_t{4} * count_of(land_.routes))) return;
        disjoint_sets before(cells);
        for (int id = 0; id < count_of(land_.routes); ++id) {
            if (!may_close(id)) before.join(land_.routes[id].a, land_.routes[id].b);
        }
        const int home = before.root_of(land_.start);
        if (before.root_of(land_.goal) == home) return;
        disjoint_sets after(cells);
        for (const route& each : land_.routes) {
            if (before.root_of(each.a) != home && before.root_of(each.b) != home) after.join(each.a, each.b);
        }
        story_border made{kind, {}, vector_of<std::uint8_t>(cells)};
        const int away = after.root_of(land_.goal);
        for (int id = 0; id < cells; ++id) made.beyond[id] = after.root_of(id) == away ? 1 : 0;
        for (int id = 0; id < count_of(land_.routes); ++id) {
            if (made.beyond[land_.routes[id].a] != made.beyond[land_.routes[id].b]) made.routes.push_back(id);
        }
        // The narrowest part of the country may be a strait, and no wall of thorns grows there.
        if (std::ranges::all_of(made.routes, [&](int id) { return kinds_[id] == border_kind::water; }))
            made.kind = border_kind::water;
        add(std::move(made));
    }

    bool lies_beyond(const story_border& later, const story_border& earlier) const {
        return std::ranges::all_of(later.routes, [&](int id) {
            return earlier.beyond[land_.routes[id].a] != 0 && earlier.beyond[land_.routes[id].b] != 0;
        });
    }

    void add(story_border made) {
        if (made.routes.empty() || std::ranges::all_of(stops_, [&](int id) { return made.beyond[id] != 0; })) return;
        auto place = found_.begin();
        while (place != found_.end() && lies_beyond(made, *place)) ++place;
        if (place == found_.end() || lies_beyond(*place, made)) found_.insert(place, std::move(made));
    }

    const map& land_;
    span_of<const int> stops_;
    step_meter& meter_;
    vector_of<border_kind> kinds_; ///< For each route.
    vector_of<story_border> found_;
};

} // namespace seedbed::world::detail
