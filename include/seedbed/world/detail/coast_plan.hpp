#pragma once

// How the land lies before the sea comes in. The sea floods what lies lowest.

#include <seedbed/core/containers.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/world/detail/plots.hpp>

#include <cstdint>
#include <utility>

namespace seedbed::world::detail {

/// A hump of height 1000 at `away` = 0, which is gone at `width`.
constexpr int hump(int away, int width) {
    const int rest = 1000 - lesser(1000 * magnitude(away) / width, 1000);
    return rest * rest * (3000 - 2 * rest) / 1'000'000;
}

/// Land that rises away from its shores, with gulfs, bays and capes.
class coast_plan {
public:
    coast_plan(const catalog& all, const map& land, const shape_space& space, seed from)
        : shape_(all.shape), size_(space.size()), crosswise_(space.is_crosswise()), all_round_(all.has_sea_all_round()),
          start_(space(land.cells[land.start].at)), goal_(space(land.cells[land.goal].at)),
          rough_(4200, octaves_for(all), from.child("rough")) {
        for (const direction side : shape_.shores) shores_[static_cast<int>(side)] = true;
        stream source(from);
        // The sea may reach along the top, along the bottom, and into the land between.
        for (int i = 0; i < 3; ++i) {
            dent& each = gulfs_[i];
            each.at.y = (i == 2 ? source.between(2000, 8000) : i * whole_height) * size_.y / whole_height;
            each.width = narrowed(source.between(1800, 3600));
            each.depth = source.chance(3, 5) ? source.between(2500, i == 2 ? 7500 : 11'000) : -source.below(2000);
            each.depth = shape_.gulfs.of(stretched(each.depth));
        }
        for (int i = 0; i < shape_.bays; ++i) bays_.push_back(some_bay(source));
    }

    int lie(point at) const {
        int height = shape_.slope.of(rise(at)) + shape_.roughness.of(3 * rough_(at));
        for (const dent& each : gulfs_) height -= each.depth * hump(at.y - each.at.y, each.width) / 1000;
        for (const dent& each : bays_) height -= each.depth * hump(distance_between(at, each.at), each.width) / 1000;
        if (all_round_) {
            // So that no coast runs straight along the map's edge.
            const int to_edge = lesser(lesser(at.x, size_.x - at.x), lesser(at.y, size_.y - at.y));
            height -= 7 * hump(to_edge, lesser(size_.x, size_.y) / 8);
        }
        return height + shape_.neck.of(greater(stretched(7000), 7000) * hump(off_the_way(at), 1700) / 1000);
    }

private:
    struct dent {
        point at{};
        int width = 1;
        int depth = 0;
    };

    /// A depth and a width that are meant for a map of 3:2, on this one.
    int stretched(int depth) const { return depth * size_.x / (whole_height * 3 / 2); }
    int narrowed(int width) const { return width * lesser(size_.y, whole_height) / whole_height; }

    bool has_shore(direction side) const { return shores_[static_cast<int>(side)]; }

    /// It lies off the middle, so that it bends a coast. One in three is a headland.
    dent some_bay(stream& source) const {
        point off;
        while (squared_distance({}, off) < std::int64_t{40} * 40 || squared_distance({}, off) > std::int64_t{95} * 95) {
            off.x = source.between(-100, 100);
            off.y = source.between(-100, 100);
        }
        const int width = narrowed(source.between(2200, 4200));
        const int depth = stretched(source.between(2500, 6000));
        return {{size_.x * (100 + off.x) / 200, size_.y * (100 + off.y) / 200},
                width,
                source.chance(2, 3) ? depth : -depth};
    }

    /// Between two shores the land is highest in the middle, and within four it is an oval.
    int rise(point at) const {
        const auto fall = [](int place, int length, bool before, bool after) {
            if (before && after) return magnitude(2 * place - length);
            return before ? length - place : after ? place : 0;
        };
        const bool west = has_shore(direction::west);
        const bool east = has_shore(direction::east);
        const int along = fall(at.x, size_.x, west, east);
        const int across = fall(at.y, size_.y, has_shore(direction::north), has_shore(direction::south));
        const int whole =
            across == 0 ? along
                        : distance_between({}, {along, static_cast<int>(std::int64_t{across} * size_.x / size_.y)});
        return (size_.x - whole) / (west && east ? 2 : 1);
    }

    /// How far a point is from the straight way between the start and the goal.
    int off_the_way(point at) const {
        const auto seen = [&](point own) { return crosswise_ ? point{own.y, own.x} : own; };
        point first = seen(start_);
        point last = seen(goal_);
        if (last.x < first.x) std::swap(first, last);
        const int x = clamped(seen(at).x, first.x, last.x);
        const int y = first.y + (last.y - first.y) * (x - first.x) / greater(last.x - first.x, 1);
        return steps_between(seen(at), {x, y});
    }

    const shape_kind& shape_;
    point size_;
    bool crosswise_;
    bool all_round_;
    point start_;
    point goal_;
    map_noise rough_;
    array_of<bool, 4> shores_{};
    array_of<dent, 3> gulfs_{};
    vector_of<dent> bays_;
};

/// Shares a map out among isles of unlike sizes. The first is the start's, and the second the goal's.
class isle_plan {
public:
    struct place {
        int isle = 0;
        int lie = 0; ///< 0 where two isles meet, and higher toward their middles.
    };

    isle_plan(const catalog& all, const map& land, const shape_space& space, seed from)
        : size_(space.size()),
          count_(greater(all.grown(all.shape.isles).of(stream(from.child("count")).between(90, 145)) / 100, 2)),
          spacing_(static_cast<int>(square_root(static_cast<std::uint64_t>(size_.x * size_.y / count_)))),
          push_x_(spacing_, 3, from.child("x")), push_y_(spacing_, 3, from.child("y")) {
        stream source(from);
        for (const int id : {land.start, land.goal})
            isles_.push_back({warped(space(land.cells[id].at)), source.between(80, 115)});
        while (count_of(isles_) < count_) {
            const point at = roomy_point(source);
            isles_.push_back({at, source.between(80, 140)});
        }
    }

    place operator()(point at) const {
        at = warped(at);
        int nearest = 0;
        std::int64_t least = INT64_MAX;
        std::int64_t second = INT64_MAX;
        for (int id = 0; id < count_; ++id) {
            const std::int64_t away = squared_distance(at, isles_[id].at) * isles_[id].steepness;
            second = lesser(second, greater(least, away));
            nearest = away < least ? id : nearest;
            least = lesser(least, away);
        }
        const auto root = [](std::int64_t own) {
            return static_cast<int>(square_root(static_cast<std::uint64_t>(own / 100)));
        };
        return {nearest, (root(second) - root(least)) * 7000 / spacing_};
    }

private:
    struct isle {
        point at{};
        int steepness = 100; ///< The higher, the smaller it is.
    };

    point warped(point at) const { return at + point{push_x_(at) * spacing_ / 1800, push_y_(at) * spacing_ / 1800}; }

    /// Of a few points, the farthest from the isles so far.
    point roomy_point(stream& source) const {
        point best;
        std::int64_t most = -1;
        for (int tries = 0; tries < 5; ++tries) {
            const int x = source.between(size_.x / 8, size_.x * 7 / 8);
            const point at{x, source.between(size_.y / 7, size_.y * 6 / 7)};
            std::int64_t room = INT64_MAX;
            for (const isle& each : isles_) room = lesser(room, squared_distance(at, each.at));
            best = room > most ? at : best;
            most = greater(most, room);
        }
        return best;
    }

    point size_;
    int count_;
    int spacing_;
    map_noise push_x_;
    map_noise push_y_;
    vector_of<isle> isles_;
};

} // namespace seedbed::world::detail
