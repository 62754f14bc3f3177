#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/mission/cycle_outline.hpp>
#include <seedbed/mission/detail/draw_cycles.hpp>
#include <seedbed/mission/detail/floor_draft.hpp>
#include <seedbed/mission/detail/join_floors.hpp>

#include <optional>
#include <utility>

namespace seedbed::mission::detail {

/// Draws a plan that has several floors, or pins. Each floor is a plan by the same rules, whose goal becomes the stairs
/// to the start of the next. The floors are joined before their minor cycles fill them.
class floor_stack {
public:
    floor_stack(const compiled_cycles& compiled, const cycle_outline& brief, context& run)
        : compiled_(compiled), brief_(brief), run_(run), cells_(brief.columns * brief.rows), floors_(brief.floors) {}

    result<plan<>> draw(int pattern, seed from) {
        for (int number = 0; number < brief_.floors; ++number) {
            if (number > 0 && brief_.mixed) pattern = pattern_after(pattern, from.child("pattern").child(number));
            if (auto wrong = add_floor(number, pattern, from.child(number))) return *wrong;
            if (number > 0) run_.count_use("patterns", compiled_.source.patterns[pattern].name);
        }
        for (int number = 0; number < brief_.floors; ++number) {
            cycle_drawer rules(compiled_, floors_[number].cells, run_);
            rules.variables() = std::move(floors_[number].variables);
            if (auto wrong = rules.fill_up(from.child(number))) return *wrong;
        }
        return stacked();
    }

private:
    /// Each floor has tries of its own, since all of many floors would never fit at once.
    static constexpr int most_tries = 64;
    static constexpr int tries_for_loop = 12;
    static constexpr int misses_per_pattern = 16;
    static constexpr int most_shutting = 2;

    /// A designer's pattern may not bear a shortcut into it, so later attempts do without.
    static constexpr int attempts_with_shortcuts = 3;

    /// A pin may hold a room out of sight, and many floors may never all keep their promises at once. After so many
    /// attempts, neither fails a level. Each attempt on a huge plan is slow, so that gets fewer.
    int strict_attempts() const { return greater(40 / brief_.floors, lesser(16'000 / (cells_ * brief_.floors), 40)); }

    int pattern_after(int last, seed from) const {
        const int next = compiled_.pattern_odds.pick(from, [&](int i) {
            const cycle_pattern& each = compiled_.source.patterns[i];
            return i != last && each.fits(brief_.columns, brief_.rows) && each.suits(brief_.theme);
        });
        return next < 0 ? last : next;
    }

    fault draw_pattern(floor_draft& floor, int pattern, seed from) const {
        floor = {blank_grid(brief_.columns, brief_.rows), {{brief_.columns, brief_.rows}}};
        cycle_drawer rules(compiled_, floor.cells, run_, brief_.floors);
        if (auto wrong = rules.draw_pattern(pattern, brief_.columns, from)) return wrong;
        floor.variables = std::move(rules.variables());
        floor.start = floor.cells.find("start");
        floor.goal = floor.cells.find("goal");
        if (floor.start >= 0 && floor.goal >= 0) return {};
        return failure("the pattern \"", floor.cells.cycles[0],
                       "\" must itself label a start and a goal, for pins and floors");
    }

    /// Brings a floor's start under the goal of the one above. That goal may come a few rooms to meet it.
    bool pin(int number, bool may_hide_goal, seed from) {
        const std::optional<rect> goal = number + 1 == brief_.floors ? brief_.goal : std::nullopt;
        const int first = stream(from).below(8);
        if (number == 0) return pin_ends(floors_[0], brief_.start, goal, first, may_hide_goal);
        floor_draft& above = floors_[number - 1];
        const vector_of<int> spots = ways_through_rock(above.cells, above.goal).order;
        const bool stays = goal || (!may_hide_goal && is_on_show(above.cells, above.goal));
        for (int i = 0; i < lesser(count_of(spots), stays ? 1 : 4); ++i) {
            const rect stairs = spanning(above.pose.cell_of(spots[i]), above.pose.cell_of(spots[i]));
            if (pin_ends(floors_[number], stairs, goal, first, may_hide_goal))
                return move_into(above, above.goal, stairs);
        }
        return false;
    }

    /// Draws a floor until it fits, and then for a while until a loop does.
    fault add_floor(int number, int& pattern, seed from) {
        fault wrong;
        for (int tries = 0, misses = 0, fits = 0; tries < most_tries; ++tries) {
            const seed own = from.child(tries);
            wrong = draw_pattern(floors_[number], pattern, own);
            if (wrong && wrong->code != error_code::failed) break;
            if (wrong) continue;
            if (!pin(number, tries >= most_tries / 2, own)) {
                wrong = failure("the pattern \"", floors_[number].cells.cycles[0], "\" cannot have its start and its ",
                                "goal in the cells where they are wanted; move a pin, or raise columns or rows");
                if (++misses % misses_per_pattern == 0 && brief_.mixed) pattern = pattern_after(pattern, own);
                continue;
            }
            if (number == 0) return {};
            floor_joiner joiner(floors_, number - 1, links_, run_.attempt() < attempts_with_shortcuts,
                                own.child("join"));
            // On a small grid a key's loop seldom fits at once.
            const bool needs_key = cells_ < 20 && fits < tries_for_loop / 2;
            if (!joiner.add_loop(needs_key) && ++fits < tries_for_loop) continue;
            joiner.add_ways_down();
            return {};
        }
        return wrong ? wrong : failure("no loop fits between two floors; raise columns or rows");
    }

    /// Each gate that a lever shuts doubles the states that the proof must try. So past a few of them, a one-way door
    /// closes behind the hero instead.
    void limit_shutting(plan<>& cells, int edge) {
        passage& way = cells.edge(edge);
        if (way.shuts == 0 || !is_locked(way.kind()) || brief_.floors == 1 || ++shutting_ <= most_shutting) return;
        way = {.label = way.key == cells.to(edge) ? "valve" : "path", .cycle = way.cycle};
    }

    int id_of(int floor, point cell) const { return floor * cells_ + cell.y * brief_.columns + cell.x; }
    int id_of(int floor, int node) const { return id_of(floor, floors_[floor].pose.cell_of(node)); }

    /// What is no node stays wrong, for `check_plan` to refuse.
    int key_id_of(int floor, int edge, int node) const {
        if (node < 0 || node >= cells_) return node < 0 ? -1 : cells_ * brief_.floors;
        for (const moved_key& each : links_.moved_keys) {
            if (each.from.floor == floor && each.from.node == node && each.lock == edge)
                return id_of(each.to.floor, each.to.node);
        }
        return id_of(floor, node);
    }

    void add_rooms(plan<>& all, int number) const {
        const floor_draft& floor = floors_[number];
        for_each_point({0, 0, brief_.columns, brief_.rows}, [&](point cell) {
            const int id = all.add_node(floor.cells.node(floor.pose.node_at(cell)));
            room& added = all.node(id);
            added.cell = id;
            if ((added.label == "start" && number > 0) || (added.label == "goal" && number + 1 < brief_.floors))
                added.label = "stairs";
        });
    }

    void add_promises(plan<>& all, int number) const {
        const floor_draft& floor = floors_[number];
        for (promise each : floor.cells.promises) {
            if (brief_.floors > 1 && compares_ways(each.kind) && !each.from.is_set()) each.from.room = floor.start;
            if (brief_.floors > 1 && compares_ways(each.kind) && !each.to.is_set()) each.to.room = floor.goal;
            const bool may_yield = brief_.floors > 1 || each.kind == promise_kind::seen;
            if (may_yield && run_.attempt() >= strict_attempts()) each.required = false;
            each.for_parts([&](level_part& part) {
                if (part.room >= 0) part.room = part.room < cells_ ? id_of(number, part.room) : cells_ * brief_.floors;
                else part.passage += all.edge_ids();
            });
            all.promises.push_back(each);
        }
    }

    plan<> stacked() {
        plan<> all;
        all.reserve(cells_ * brief_.floors, 2 * cells_ * brief_.floors);
        vector_of<int> first_minor;
        for (const floor_draft& floor : floors_) all.cycles.push_back(floor.cells.cycles[0]);
        const auto cycle_of = [&](int floor, int own) {
            return own < 0 ? -1 : own == 0 ? floor : first_minor[floor] + own - 1;
        };
        for (int number = 0; number < brief_.floors; ++number) {
            plan<>& own = floors_[number].cells;
            first_minor.push_back(count_of(all.cycles));
            for (int i = 1; i < count_of(own.cycles); ++i) all.cycles.push_back(std::move(own.cycles[i]));
            add_rooms(all, number);
            add_promises(all, number);
            for (int edge = 0; edge < own.edge_ids(); ++edge) {
                limit_shutting(own, edge);
                passage& way = own.edge(edge);
                way.key = key_id_of(number, edge, way.key);
                way.second_key = key_id_of(number, edge, way.second_key);
                way.cycle = cycle_of(number, way.cycle);
                all.add_edge(id_of(number, own.from(edge)), id_of(number, own.to(edge)), way);
            }
        }
        for (const crossing& each : links_.crossings) {
            all.add_edge(
                id_of(each.floor, each.cell), id_of(each.floor + 1, each.cell),
                {.label = each.is_chute ? "valve" : "path", .cycle = cycle_of(each.cycle.floor, each.cycle.index)});
        }
        return all;
    }

    const compiled_cycles& compiled_;
    const cycle_outline& brief_;
    context& run_;
    int cells_; ///< Of one floor.
    vector_of<floor_draft> floors_;
    floor_links links_;
    int shutting_ = 0;
};

} // namespace seedbed::mission::detail
