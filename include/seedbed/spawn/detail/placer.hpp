#pragma once

#include <seedbed/core/bits.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/random/shuffle.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/spawn/detail/catalog.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace seedbed::spawn::detail {

/// The tiles of a level on which nothing more should be placed. Off the map, all are taken.
class crowding {
public:
    explicit crowding(const level& map)
        : bounds_(map.tiles.bounds()), stride_(slot(bounds_.width / 64 + 1)), words_(stride_ * slot(bounds_.height)) {}

    bool is_free(point at) const { return !has(&word::crowded, at); }
    bool is_taken(point at) const { return has(&word::taken, at); }

    /// Takes a tile, and keeps `gap` tiles around it from all but required markers.
    SEEDBED_OUTLINE void take(point at, int gap) {
        if (!bounds_.contains(at)) return;
        words_[index_of(at)].taken |= std::uint64_t{1} << (at.x & 63);
        const rect area = rect{at.x, at.y, 1, 1}.inset(-gap).clipped(bounds_);
        for (int x = area.x & ~63; x < area.right(); x += 64) {
            const std::uint64_t columns = bits_between(area.x - x, area.right() - x);
            for (int y = area.y; y < area.bottom(); ++y) words_[index_of({x, y})].crowded |= columns;
        }
    }

private:
    /// A bit for each of 64 tiles in a row.
    struct word {
        std::uint64_t crowded = 0;
        std::uint64_t taken = 0;
    };

    std::size_t index_of(point at) const { return slot(at.y) * stride_ + slot(at.x) / 64; }

    bool has(std::uint64_t word::* layer, point at) const {
        return !bounds_.contains(at) || (words_[index_of(at)].*layer >> (at.x & 63) & 1U) != 0;
    }

    rect bounds_;
    std::size_t stride_;
    vector_of<word> words_;
};

/// Fills the markers of one role in one level.
class placer {
public:
    /// `points` is a room's budget for each step of its danger, in thousandths.
    SEEDBED_OUTLINE placer(level& map, entity_role role, const catalog& list, vector_of<candidate> candidates,
                           std::int64_t points, const bestiary& rules, seed from)
        : map_(map), role_(role), list_(list), candidates_(std::move(candidates)), gap_(rules.gap), source_(from) {
        for (const candidate& each : candidates_) {
            cheapest_ = lesser(cheapest_, each.cost);
            if (each.reserved == 0) dearest_ = greater(dearest_, each.cost);
        }
        fit_to(0);
        fund_rooms(points, rules.distance_bonus);
        spots_.reserve(map.markers.size());
        for (const marker& each : map.markers) {
            if (each.holds != role || candidates_.empty()) continue;
            spots_.push_back({&each, &purses_[room_at(each.at) + 1]});
            ++spots_.back().room->markers;
        }
        shuffle(spots_, source_);
    }

    SEEDBED_OUTLINE void fill_required(std::optional<int> quota, crowding& tiles, const context& run) {
        for (const spot& each : spots_) {
            if (quota && placed_ >= *quota) return;
            if (!each.mark->required) continue;
            if (!tiles.is_taken(each.mark->at)) place(each, choose(each, true), tiles, run);
            --each.room->markers;
        }
    }

    /// Spends what the rooms have left. With a quota, that number counts instead of their budgets.
    SEEDBED_OUTLINE void fill_rest(std::optional<int> quota, crowding& tiles, const context& run) {
        for (const spot& each : spots_) {
            if (quota && placed_ >= *quota) return;
            if (each.mark->required) continue;
            const bool wanted = quota ? each.room->dangerous : each.room->points >= cheapest_;
            if (wanted && tiles.is_free(each.mark->at)) place(each, choose(each, quota.has_value()), tiles, run);
            --each.room->markers;
        }
    }

private:
    static constexpr int barred = -32;

    struct purse {
        std::int64_t points = 0;
        int markers = 0; ///< Not yet visited.
        int last = -1;   ///< The candidate that the room got last.
        bool dangerous = false;
    };

    struct spot {
        const marker* mark = nullptr;
        purse* room = nullptr;
    };

    // The first purse is for markers in no room. Fractions of a point go on to the next room.
    void fund_rooms(std::int64_t points, decimal distance_bonus) {
        std::int64_t farthest = 1;
        for (const room& each : map_.rooms) farthest = greater<std::int64_t>(farthest, each.distance);
        const std::int64_t bonus = points * (distance_bonus.millionths() / 1000) / 1000 / farthest;
        purses_.reserve(map_.rooms.size() + 1);
        const std::int64_t roomless = map_.rooms.empty() ? 1 + count_of(map_.markers) / 4 : 1;
        purses_.push_back({.points = points * roomless / 1000, .dangerous = true});
        std::int64_t change = source_.below(1000);
        for (const room& each : map_.rooms) {
            change += clamped(each.danger, 0, 100) * (points + bonus * greater(each.distance, 0));
            purses_.push_back({.points = change / 1000, .dangerous = each.danger > 0});
            change %= 1000;
        }
    }

    int room_at(point at) const {
        if (!map_.room_of.empty()) return clamped<int>(map_.room_of.get(at, -1), -1, count_of(map_.rooms) - 1);
        int index = count_of(map_.rooms) - 1;
        while (index >= 0 && !map_.rooms[index].bounds.contains(at)) --index;
        return index;
    }

    /// Works out each candidate's `fit` for markers with a tag.
    SEEDBED_OUTLINE void fit_to(std::uint64_t tag) {
        tag_ = tag;
        for (candidate& each : candidates_) {
            const bool allowed = each.left != 0 && (each.reserved == 0 || (each.reserved & tag) != 0);
            each.fit = allowed ? 1 + (each.reserved != 0 ? 8 : 0) + ((each.tags & tag) != 0 ? 4 : 0) : barred;
        }
    }

    /// The candidate for a marker, or -1. Only one that is `owed` may cost more than its room has.
    SEEDBED_FLATTEN SEEDBED_OUTLINE int choose(const spot& where, bool owed) {
        const purse& room = *where.room;
        const std::uint64_t tag = where.mark->tag.empty() ? 0 : list_.bit_of(where.mark->tag);
        if (tag != tag_) fit_to(tag);
        const auto points = static_cast<int>(clamped<std::int64_t>(room.points, 0, most_points));
        // Passing over what is too cheap lets a rich room with few markers spend its budget.
        const auto cheap =
            static_cast<int>(clamped<std::int64_t>(room.points / greater(room.markers, 1), 0, dearest_) / 2);
        const int too_dear = owed ? -2 : barred;
        // Sums, since branches here cannot be predicted.
        const auto merit = [=](const candidate& each) {
            return each.fit + 2 + (too_dear & -int{each.cost > points}) + int{each.cost > cheap};
        };
        int best = 1;
        int count = 0;
        for (int i = 0, size = count_of(candidates_); i < size; ++i) {
            const int own = merit(candidates_[i]);
            count *= int{own <= best};
            best = greater(best, own);
            finalists_[count] = i;
            count += int{own == best};
        }
        if (count < 2) return count == 0 ? -1 : finalists_[0];
        // Rooms read better with one or two kinds than with one of each.
        if (room.last >= 0 && merit(candidates_[room.last]) == best && source_.chance(2, 3)) return room.last;
        race contest(seed::from_bits(source_()));
        for (int i = 0; i < count; ++i) contest.enter(finalists_[i], candidates_[finalists_[i]].odds);
        return contest.winner();
    }

    SEEDBED_OUTLINE void place(const spot& where, int chosen, crowding& tiles, const context& run) {
        if (chosen < 0) return;
        candidate& bought = candidates_[chosen];
        if (--bought.left == 0) bought.fit = barred;
        ++placed_;
        where.room->points -= bought.cost;
        where.room->last = chosen;
        const marker& mark = *where.mark;
        const creature& kind = list_.entry(bought.entry);
        tiles.take(mark.at, gap_);
        entity& made = map_.add(role_, mark.at, kind.name, mark.facing);
        if (!mark.route.empty()) made.route = std::vector(mark.route);
        if (!kind.data.text.empty()) made.data = kind.data;
        run.count_use(role_ == entity_role::enemy ? "enemies" : "traps", kind.name);
    }

    level& map_;
    entity_role role_;
    const catalog& list_;
    vector_of<candidate> candidates_;
    int gap_;
    stream source_;
    int cheapest_ = most_points;
    int dearest_ = 0;
    int placed_ = 0;
    std::uint64_t tag_ = 0; ///< The one that the candidates are fitted to.
    vector_of<purse> purses_;
    vector_of<spot> spots_;
    vector_of<int> finalists_ = vector_of<int>(candidates_.size()); ///< Scratch for `choose`.
};

} // namespace seedbed::spawn::detail
