#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/platformer/cave.hpp>
#include <seedbed/platformer/library.hpp>
#include <seedbed/platformer/sight.hpp>
#include <seedbed/platformer/tile_choice.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace seedbed::platformer {

namespace detail {

/// Spends each room's budgets on the rules of one theme.
class spawner {
public:
    spawner(level& map, int depth, const reach& known, const library& from, int theme, const context& run)
        : map_(map), depth_(clamped(depth, 1, 1'000'000)), rules_(from.rules()), theme_(from.theme_at(theme)),
          run_(run), start_(map.find(entity_role::start)->at),
          refuge_(spanning(start_, start_).inset(-rules_.safe_distance)), sight_(known, theme_.rule_count),
          placeless_(slot(theme_.rule_count)) {
        std::erase_if(map_.entities, [&](const entity& each) { return !may_stay(each, known); });
        for (const entity& each : map_.entities) sight_.take(each.at);
    }

    /// `entry` is the side by which the room is entered.
    void fill(const room& here, direction entry, seed own) {
        if (here.danger <= 0 && !here.on_path) return;
        area_ = here.bounds.clipped(map_.tiles.bounds());
        area_ = area_.clipped({area_.x, area_.y, sight::largest.x, sight::largest.y});
        if (area_.empty()) return;
        source_ = stream(own);
        sight_.show(area_);
        std::copy_n(sight_.vacant(), area_.height, vacant_.begin());
        const std::size_t first = map_.entities.size();
        const int spent = here.danger > 0 ? buy_dangers(danger_of(here)) : 0;
        if (spent > 0 && !here.on_path) buy_prize(spent, first, entry);
        buy(theme_.treasures, whole(rules_.budget.treasure.millionths()), columns_of(area_));
    }

private:
    using rows = std::array<tile_bits, sight::largest.y>;

    /// An entity keeps its tile and the two beside it.
    static constexpr tile_bits elbow_room(int column) { return tile_bits{7} << (column - 1); }

    bool may_stay(const entity& thing, const reach& known) const {
        if (thing.role == entity_role::enemy || thing.role == entity_role::trap) return !refuge_.contains(thing.at);
        if (thing.role != entity_role::treasure || known.has(thing.at)) return true;
        const int index = map_.room_of.get(thing.at, -1);
        return index >= 0 && index < count_of(map_.rooms) && map_.rooms[slot(index)].needs_tools;
    }

    tile_bits columns_of(rect part) const {
        return verify::bits_between(part.x - sight_.corner().x, part.right() - sight_.corner().x);
    }

    /// Rounds up or down by chance, so that fractions of a point count.
    int whole(std::int64_t millionths) {
        return static_cast<int>((millionths + source_.below(decimal::unit)) / decimal::unit);
    }

    int danger_of(const room& here) {
        const budgets& points = rules_.budget;
        const std::int64_t total = points.danger.millionths() + (here.on_path ? 0 : points.off_path.millionths()) +
                                   points.per_floor.millionths() * (area_.y / rules_.room_height) +
                                   points.per_depth.millionths() * (depth_ - 1);
        return whole(lesser(total, points.most_danger * decimal::unit));
    }

    /// Keeps them away from the start, and out of its row, where they could shoot at it from afar.
    int buy_dangers(int points) {
        const int top = greater(refuge_.y, area_.y) - area_.y;
        const int end = lesser(refuge_.bottom(), area_.bottom()) - area_.y;
        if (top >= end) return buy(theme_.dangers, points, columns_of(area_));
        rows spared; // NOLINT(*-member-init): read only where it is written
        for (int y = top; y < end; ++y) {
            spared[slot(y)] = vacant_[slot(y)] & columns_of(area_.y + y == start_.y ? area_ : refuge_);
            vacant_[slot(y)] ^= spared[slot(y)];
        }
        const int spent = buy(theme_.dangers, points, columns_of(area_));
        for (int y = top; y < end; ++y) vacant_[slot(y)] |= spared[slot(y)];
        return spent;
    }

    /// One prize, worth no more than the danger from entity `first` on, and beyond some of it.
    void buy_prize(int worth, std::size_t first, direction entry) {
        tile_bits beyond = 0;
        for (std::size_t i = first; i < map_.entities.size(); ++i) {
            const int x = map_.entities[i].at.x - sight_.corner().x;
            beyond |= entry == direction::east ? verify::bits_between(0, x) : verify::bits_between(x + 1, 64);
        }
        buy(theme_.prizes, worth, beyond & columns_of(area_), 1);
    }

    /// Picks rules until the points or the `picks` are used up, or none has a place. Returns the points spent.
    int buy(const rule_list& list, int points, tile_bits columns, int picks = spawn::most_points) {
        ++purchase_;
        int left = points;
        while (left >= list.cheapest && picks > 0) {
            const int winner = list.odds.winner(seed::from_bits(source_()), [&](int i) {
                const indexed_rule& each = list.rules[slot(i)];
                // One test and not three, since each is hard to predict.
                return ((left - each.rule->cost) | (depth_ - each.rule->debut) |
                        (purchase_ - 1 - placeless_[slot(each.number)])) >= 0;
            });
            if (winner < 0) break;
            const indexed_rule& chosen = list.rules[slot(winner)];
            const int most = lesser(source_.between(1, chosen.rule->group), left / chosen.rule->cost);
            const bool leftward = source_.coin();
            int placed = place(chosen, most, leftward, columns);
            if (placed == 0 && !chosen.around.symmetric) placed = place(chosen, most, !leftward, columns);
            if (placed == 0) placeless_[slot(chosen.number)] = purchase_;
            else --picks;
            left -= placed * chosen.rule->cost;
        }
        return points - left;
    }

    /// Places up to `most` of a rule, and returns how many.
    int place(const indexed_rule& chosen, int most, bool leftward, tile_bits columns) {
        const tile_bits* matches = sight_.matches(chosen, leftward);
        for (int placed = 0; placed < most; ++placed) {
            tile_bits usable = 0;
            for (int y = area_.height - 1; y >= 0; --y) {
                usable = 2 * usable + ((matches[y] & vacant_[slot(y)] & columns) != 0 ? 1 : 0);
            }
            if (usable == 0) return placed;
            const int y = any_bit(usable, source_());
            const int x = any_bit(matches[y] & vacant_[slot(y)] & columns, source_());
            vacant_[slot(y)] &= ~elbow_room(x);
            add(chosen, sight_.corner() + point{x, y}, leftward ? direction::west : direction::east);
        }
        return most;
    }

    void add(const indexed_rule& chosen, point at, direction facing) {
        entity& made = map_.entities.emplace_back();
        made.role = chosen.role;
        made.at = at;
        made.kind = chosen.rule->name;
        made.facing = facing;
        if (!chosen.rule->data.text.empty()) made.data = chosen.rule->data;
        made.uid = uid_for(made.role, at);
        if (run_.counting()) run_.count(concat(chosen.list, '/', made.kind));
    }

    level& map_;
    int depth_;
    const content& rules_;
    const indexed_theme& theme_;
    const context& run_;
    point start_;
    rect refuge_;
    sight sight_;

    std::vector<int> placeless_; ///< For each rule, the last purchase in which it found no place.
    int purchase_ = 0;
    rect area_;
    rows vacant_{};
    stream source_{seed::from_bits(0)};
};

} // namespace detail

/// The stage "entities": places enemies, traps and treasure by their patterns, from each room's budgets.
struct place_entities {
    std::shared_ptr<const library> from;

    result<level> operator()(cave built, seed own, context& run) const {
        const result<std::shared_ptr<const reach>> known = built.played();
        if (!known) return known.error();
        level& map = built.edit();
        const result<int> theme = from->theme_called(map.theme);
        if (!theme) return theme.error();
        if (auto wrong = run.spend(count_of(map.tiles.tiles()))) return *wrong;

        // Floor by floor from the left, so that neighbors share a window.
        std::vector<std::uint64_t> order;
        order.reserve(map.rooms.size());
        for (const room& each : map.rooms) {
            const std::uint64_t place = uid_for(entity_role::start, each.bounds.clipped(map.tiles.bounds()).corner());
            order.push_back(place << 32 | order.size());
        }
        std::sort(order.begin(), order.end());
        std::vector<direction> entries(map.rooms.size(), direction::west);
        for (const passage& each : map.passages) {
            if (slot(each.to) < entries.size() && each.at.x > map.rooms[slot(each.to)].bounds.center().x) {
                entries[slot(each.to)] = direction::east;
            }
        }
        detail::spawner spender(map, built.depth(), **known, *from, *theme, run);
        for (const std::uint64_t key : order) {
            const auto i = static_cast<std::uint32_t>(key);
            spender.fill(map.rooms[i], entries[i], own.child(i));
        }
        return std::move(map);
    }
};

} // namespace seedbed::platformer
