#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/verify/detail/exit_index.hpp>
#include <seedbed/verify/detail/rule_book.hpp>

#include <utility>

namespace seedbed::verify::detail {

/// The `exit` of a move that flips the lever of an area, and stays there.
inline constexpr int flip_in_place = -1;

/// A move from an area, and the rule that it goes by.
struct link {
    int to = 0;
    int rule = free_rule;
    int exit = flip_in_place; ///< Its index in the play graph.
};

/// A play graph as the solver reads it: the links that leave each area, with no two alike.
class board {
public:
    board(const play_graph& graph, bool rough, step_meter& work) : graph_(&graph), rules_(graph, rough, work) {
        if (!rules_.fits() || work.is_over()) return;
        const exit_index exits(graph, work);
        work.append(entries_, count_of(graph.areas));
        work.append(starts_, count_of(graph.areas) + 1);
        links_.reserve(count_of(graph.exits) + 8);
        for (int from = 0; from < count_of(graph.areas) && work.spend(4); ++from) {
            const span_of<const int> leaving = exits.leaving(from);
            work.repeat(count_of(leaving), [&](int i) { add_exit(leaving[i]); });
            if (const int flips = rules_.of_area(from).flips; flips != 0) {
                links_.push_back({from, flips});
                if (!graph.areas[from].fixture->once) links_.push_back({from, flips + 1});
            }
            starts_[from + 1] = count_of(links_);
        }
    }

    const play_graph& graph() const { return *graph_; }
    const rule_book& rules() const { return rules_; }
    int area_count() const { return count_of(graph_->areas); }
    int link_count() const { return count_of(links_); }

    span_of<const link> links_from(int from) const {
        return {links_.data() + starts_[from], starts_[from + 1] - starts_[from]};
    }

    /// The rule of the last exit into an area. From above, all exits into an area have the same.
    const rule& rule_into(int to) const { return rules_[entries_[to].rule]; }

private:
    /// The last link into an area.
    struct entry {
        int from = -1;
        int terms = no_terms;
        int rule = free_rule;
    };

    void add_exit(int id) {
        const area_exit& way = graph_->exits[id];
        entry& last = entries_[way.to];
        if (last.from == way.from && last.terms == way.terms) return;
        if (last.from < 0 || last.terms != way.terms) last.rule = rules_.add_exit(way);
        last = {way.from, way.terms, last.rule};
        links_.push_back({way.to, last.rule, id});
        if (const int first = rules_[last.rule].payments; first != 0) {
            links_.push_back({way.to, first, id});
            links_.push_back({way.to, first + 1, id});
        }
    }

    const play_graph* graph_;
    rule_book rules_;
    vector_of<entry> entries_;
    vector_of<int> starts_; ///< For each area, its first link.
    vector_of<link> links_;
};

/// One player's game on a board.
struct game {
    const board* on = nullptr;
    int start = 0;
    facts initial{};

    const rule_book& rules() const { return on->rules(); }

    bool is_won(int area_id, const facts& held) const {
        return held.meets(goal_met) && (area_id == start || !on->graph().round_trip);
    }
};

} // namespace seedbed::verify::detail
