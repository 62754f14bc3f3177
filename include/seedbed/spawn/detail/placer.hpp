#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/random/shuffle.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/spawn/detail/catalog.hpp>
#include <seedbed/spawn/detail/crowding.hpp>
#include <seedbed/spawn/site.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace seedbed::spawn::detail {

/// What the placers of one map share.
struct filling {
    const site& map;
    step_meter meter;
    crowding tiles;
    vector_of<placement> placed{};
};

/// Fills the markers of one role in one level.
class placer {
public:
    /// `points` is a room's budget for each step of its danger, in thousandths.
    placer(filling& work, entity_role role, const catalog& list, vector_of<candidate> candidates, std::int64_t points,
           const bestiary& rules, seed from)
        : work_(work), map_(work.map), list_(list), candidates_(std::move(candidates)), gap_(rules.gap), source_(from) {
        for (candidate& each : candidates_) {
            if (!map_.elsewhere.empty() && list.entries()[each.entry].cap) {
                const auto others = std::ranges::count(map_.elsewhere, list.entries()[each.entry].name);
                each.left = greater(each.left - static_cast<int>(others), 0);
            }
            cheapest_ = lesser(cheapest_, each.cost);
            if (each.reserved == 0) dearest_ = greater(dearest_, each.cost);
        }
        fit_to(0);
        fund_rooms(points, rules.distance_bonus);
        spots_.reserve(map_.markers.size());
        const int search = map_.room_of == nullptr ? count_of(map_.rooms) : 0;
        for (const marker& each : map_.markers) {
            if (each.holds != role || candidates_.empty()) continue;
            if (!work_.meter.spend(4 + search)) return;
            spots_.push_back({&each, &purses_[room_at(each.at) + 1]});
            ++spots_.back().room->markers;
        }
        shuffle(spots_, source_);
    }

    void fill_required(std::optional<int> quota) {
        for (const spot& each : spots_) {
            if (!each.mark->required) continue;
            if ((quota && placed_ >= *quota) || !work_.meter.spend(count_of(candidates_))) return;
            if (!work_.tiles.is_taken(each.mark->at)) place(each, choose(each, true));
            --each.room->markers;
        }
    }

    /// Spends what the rooms have left. With a quota, that number counts instead of their budgets.
    void fill_rest(std::optional<int> quota) {
        for (const spot& each : spots_) {
            if (each.mark->required) continue;
            if ((quota && placed_ >= *quota) || !work_.meter.spend(4 + count_of(candidates_))) return;
            const bool wanted = quota ? each.room->dangerous : each.room->points >= cheapest_;
            if (wanted && work_.tiles.is_free(each.mark->at)) place(each, choose(each, quota.has_value()));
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
        std::int64_t farthest = greater(map_.farthest, 1);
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
        if (map_.room_of != nullptr) return clamped<int>(map_.room_of->get(at, -1), -1, count_of(map_.rooms) - 1);
        int index = count_of(map_.rooms) - 1;
        while (index >= 0 && !map_.rooms[index].bounds.contains(at)) --index;
        return index;
    }

    /// Works out each candidate's `fit` for markers with a tag.
    void fit_to(std::uint64_t tag) {
        tag_ = tag;
        for (candidate& each : candidates_) {
            const bool allowed = each.left != 0 && (each.reserved == 0 || (each.reserved & tag) != 0);
            each.fit = allowed ? 1 + (each.reserved != 0 ? 8 : 0) + ((each.tags & tag) != 0 ? 4 : 0) : barred;
        }
    }

    /// The candidate for a marker, or -1. Only one that is `owed` may cost more than its room has.
    int choose(const spot& where, bool owed) {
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

    void place(const spot& where, int chosen) {
        if (chosen < 0) return;
        candidate& bought = candidates_[chosen];
        if (--bought.left == 0) bought.fit = barred;
        ++placed_;
        where.room->points -= bought.cost;
        where.room->last = chosen;
        work_.tiles.take(where.mark->at, gap_);
        work_.placed.push_back({static_cast<int>(where.mark - map_.markers.data()), bought.entry});
    }

    filling& work_;
    const site& map_;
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
