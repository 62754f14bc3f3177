#pragma once

#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/platformer/detail/catalog.hpp>
#include <seedbed/platformer/detail/pattern_window.hpp>
#include <seedbed/platformer/detail/reach.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

namespace seedbed::platformer::detail {

/// Spends each room's budgets on the rules of one theme.
class spawner {
public:
    spawner(level& map, int depth, const reach& known, const catalog& from, int theme, const context& run)
        : map_(map), depth_(clamped(depth, 1, 1'000'000)), rules_(from.source), theme_(from.themes[theme]), run_(run),
          start_(map.find(entity_role::start)->at), refuge_(spanning(start_, start_).inset(-rules_.safe_distance)),
          window_(known), offers_(theme_.rule_count) {
        std::erase_if(map_.entities, [&](const entity& each) { return !may_stay(each, known); });
        for (const entity& each : map_.entities) window_.take(each.at);
        for (const rule_list* list : {&theme_.dangers, &theme_.treasures, &theme_.prizes}) set_prices(*list);
    }

    /// The top left of a window that shows a room. Rooms that share one are best filled one after the other.
    point window_for(const room& here) const {
        const auto along = [](int first, int length, int cell, int longest) {
            if (first >= 1 && first - 1 + length <= longest) return 1; // the usual case, which needs no division
            const int aligned = first - (first - 1) % (longest / cell * cell);
            return aligned <= first && first + length <= aligned + longest ? aligned : first;
        };
        const rect area = area_of(here);
        if (area.empty()) return {};
        return {along(area.x, area.width, rules_.room_width, pattern_window::largest.x),
                along(area.y, area.height, rules_.room_height, pattern_window::largest.y)};
    }

    /// `entry` is the side by which the room is entered.
    void fill(const room& here, direction entry, seed own) {
        area_ = area_of(here);
        if ((here.danger <= 0 && !here.on_path) || area_.empty()) return;
        if (area_.clipped(window_.view()) != area_) {
            window_.show(window_for(here));
            for (offer& each : offers_) each.is_matched = false;
        }
        source_ = stream(own);
        top_ = area_.y - window_.view().y;
        const bit_row columns = columns_of(area_);
        for (int y = 0; y < area_.height; ++y) vacant_[y] = window_.vacant(top_ + y) & columns;
        std::fill_n(&vacant_[area_.height], pattern_window::block, 0);
        const int first = count_of(map_.entities);
        const int spent = here.danger > 0 ? buy_dangers(danger_of(here)) : 0;
        if (spent > 0 && !here.on_path) buy_prize(spent, first, entry);
        buy(theme_.treasures, source_.rounded(rules_.budget.treasure));
    }

    /// Keeps later rooms off the tiles of the entities from `first` on, which the last `fill` placed.
    void keep_tiles(int first) {
        for (int i = first; i < count_of(map_.entities); ++i) window_.occupy(map_.entities[i].at);
    }

private:
    static constexpr int not_for_sale = spawn::most_points + 1;

    /// What is known of a rule in this level.
    struct offer {
        int price = 0;
        bool is_matched = false;                    ///< Whether `facing` is true of the window.
        std::array<pattern_window::rows, 2> facing; ///< Where it fits facing right and, unless it is symmetric, left.

        offer() {} // NOLINT(*-member-init, *-equals-default): `facing` is large, and written before it is read
    };

    /// The tiles of a room that get entities.
    rect area_of(const room& here) const {
        const rect area = here.bounds.clipped(map_.tiles.bounds());
        return {area.x, area.y, lesser(area.width, pattern_window::largest.x),
                lesser(area.height, pattern_window::largest.y)};
    }

    void set_prices(const rule_list& list) {
        for (const indexed_rule& each : list.rules) {
            offers_[each.number].price = each.rule.debut <= depth_ ? each.rule.cost : not_for_sale;
        }
    }

    bool may_stay(const entity& thing, const reach& known) const {
        if (thing.role == entity_role::enemy || thing.role == entity_role::trap) return !refuge_.contains(thing.at);
        if (thing.role != entity_role::treasure || known.has(thing.at)) return true;
        const int index = map_.room_of.get(thing.at, -1);
        return index >= 0 && index < count_of(map_.rooms) && map_.rooms[index].needs_tools;
    }

    bit_row columns_of(rect part) const {
        return bit_row::between(part.x - window_.corner().x, part.right() - window_.corner().x);
    }

    int danger_of(const room& here) {
        const budgets& points = rules_.budget;
        const std::int64_t total = points.danger.millionths() + (here.on_path ? 0 : points.off_path.millionths()) +
                                   points.per_floor.millionths() * (area_.y / rules_.room_height) +
                                   points.per_depth.millionths() * (depth_ - 1);
        return source_.rounded(decimal::from_millionths(lesser(total, points.max_danger * decimal::unit)));
    }

    /// Keeps them away from the start, and out of its row, where they could shoot at it from afar.
    int buy_dangers(int points) {
        if (refuge_.bottom() <= area_.y || area_.bottom() <= refuge_.y) return buy(theme_.dangers, points);
        // The spared tiles are taken out of `vacant_` only for now, since treasure may lie on them.
        const bit_row refuge = columns_of(refuge_);
        pattern_window::rows spared; // NOLINT(*-member-init): read only where it is written
        for (int y = 0; y < area_.height; ++y) {
            const int rise = magnitude(area_.y + y - start_.y);
            spared[y] = vacant_[y] & (rise == 0 ? bit_row::all() : rise <= rules_.safe_distance ? refuge : bit_row{});
            vacant_[y] ^= spared[y];
        }
        const int spent = buy(theme_.dangers, points);
        for (int y = 0; y < area_.height; ++y) vacant_[y] |= spared[y];
        return spent;
    }

    /// One prize, worth no more than the danger from entity `first` on, and beyond some of it.
    void buy_prize(int worth, int first, direction entry) {
        int leftmost = 64;
        int rightmost = 0;
        for (int i = first; i < count_of(map_.entities); ++i) {
            leftmost = lesser(leftmost, map_.entities[i].at.x - window_.corner().x);
            rightmost = greater(rightmost, map_.entities[i].at.x - window_.corner().x);
        }
        const bool from_east = entry == direction::east;
        buy(theme_.prizes, worth, bit_row::between(from_east ? 0 : leftmost + 1, from_east ? rightmost : 64), 1);
    }

    /// Picks rules until the points or the `picks` are used up, or none has a place. Returns the points spent.
    int buy(const rule_list& list, int points, bit_row columns = bit_row::all(), int picks = spawn::most_points) {
        int left = points;
        bool any_placeless = false;
        while (left >= list.cheapest && picks > 0) {
            offer* const offers = &offers_[list.rules[0].number];
            const int winner =
                list.odds.pick(seed::from_bits(source_()), [=](int i) { return offers[i].price <= left; });
            if (winner < 0) break;
            const int after = place(list.rules[winner], offers[winner], left, columns);
            if (after == left) {
                offers[winner].price = not_for_sale;
                any_placeless = true;
            } else {
                --picks;
            }
            left = after;
        }
        if (any_placeless) set_prices(list);
        return points - left;
    }

    /// Places a group of a rule, as far as there are places and `points`. Returns the points that are left.
    SEEDBED_INLINE int place(const indexed_rule& chosen, offer& known, int points, bit_row columns) {
        const bool turns = !chosen.around.symmetric;
        if (!std::exchange(known.is_matched, true)) {
            window_.match(chosen.around, false, known.facing[0]);
            if (turns) window_.match(chosen.around, true, known.facing[1]);
        }
        const bit_row* const right = &known.facing[0][top_];
        const bit_row* const left = &known.facing[turns ? 1 : 0][top_];
        const auto places = [&](int y) { return (left[y] | right[y]) & vacant_[y] & columns; };
        // One draw serves for an entity's row, its column, the way that it faces, and the size of its group.
        std::uint64_t luck = source_();
        int wanted = 1 + (static_cast<int>(luck & 0xffffU) * chosen.rule.group >> 16);
        for (; wanted > 0 && points >= known.price; --wanted, points -= known.price, luck = source_()) {
            const bit_row usable = rows_with(places);
            if (usable.empty()) break;
            const int y = usable.pick(luck);
            const int x = places(y).pick(luck << 32);
            // Where it fits both ways, one bit of luck decides.
            const bool rightward = (right[y] - (left[y] & bit_row::only(x, (luck >> 16 & 1) != 0))).has(x);
            add(chosen, x, y, rightward ? direction::east : direction::west);
        }
        return points;
    }

    /// A bit for each row of the area that has some `places(y)`.
    template <class Places> SEEDBED_INLINE bit_row rows_with(Places places) const {
        bit_row rows = 0;
        for (int top = 0; top < area_.height; top += pattern_window::block) {
            unsigned some = 0;
            SEEDBED_UNROLL
            for (int y = pattern_window::block - 1; y >= 0; --y) some = 2 * some + (places(top + y).any() ? 1 : 0);
            rows |= bit_row(some).moved_right(top);
        }
        return rows;
    }

    /// Adds an entity at a bit of one of the area's rows. It keeps that tile and the two beside it.
    SEEDBED_INLINE void add(const indexed_rule& chosen, int x, int y, direction facing) {
        vacant_[y] -= bit_row(0b111).moved_right(x - 1);
        entity& made = map_.add(chosen.role, {window_.corner().x + x, area_.y + y}, chosen.rule.name, facing);
        if (!chosen.rule.data.text.empty()) made.data = chosen.rule.data;
        run_.count_use(chosen.list, chosen.rule.name);
    }

    level& map_;
    int depth_;
    const content& rules_;
    const indexed_theme& theme_;
    const context& run_;
    point start_;
    rect refuge_;
    pattern_window window_;
    vector_of<offer> offers_; ///< For each rule of the theme.

    rect area_;
    int top_ = 0; ///< The area's first row in the window.
    pattern_window::rows vacant_{};
    stream source_{seed::from_bits(0)};
};

} // namespace seedbed::platformer::detail
