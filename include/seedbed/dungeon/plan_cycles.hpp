#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/plan.hpp>
#include <seedbed/grammar/rewriter.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

namespace seedbed::dungeon {

namespace detail {

SEEDBED_FLATTEN inline graph<plan_room, plan_link> blank_grid(int columns, int rows) {
    static constexpr plan_room blank{};
    static constexpr plan_link gap{};
    graph<plan_room, plan_link> cells;
    cells.reserve(columns * rows, 2 * columns * rows);
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            const int node = cells.add_node(blank);
            if (x > 0) cells.add_edge(node - 1, node, gap);
            if (y > 0) cells.add_edge(node - columns, node, gap);
        }
    }
    return cells;
}

/// Ten at the most up to 8x8, where the proof can try them in every order.
inline int usual_max_keys(int cells) { return cells <= 64 ? 1 + cells / 7 : lesser(9 + cells / 40, 24); }

/// Takes the side branches that a pattern drew off its cycle.
inline void trim_cycle(graph<plan_room, plan_link>& cells) {
    for (int first = 0; first < cells.node_ids(); ++first) {
        for (int node = first; node >= 0;) {
            int count = 0;
            graph<plan_room, plan_link>::link only;
            for (const auto link : cells.links(node)) {
                if (cells.edge(link.edge).cycle < 0) continue;
                ++count;
                only = link;
            }
            if (count == 1) cells.edge(only.edge).cycle = -1;
            node = count == 1 ? only.other : -1;
        }
    }
}

/// Runs the pattern, then minor cycles and dead ends until the grid is full enough, and then the finish.
class planner {
public:
    planner(const catalog& parts, plan& made, context& run)
        : parts_(parts), made_(made), run_(run), cells_(made.cells.node_ids()),
          rules_(parts.book, made.cells, run, 1'000'000 + std::int64_t{20'000} * cells_) {
        rules_.variable("side") = static_cast<int>(square_root(slot(cells_)));
        rules_.variable("growth") = 1 + cells_ / 8;
        rules_.variable("max_keys") = parts.source.max_keys.value_or(usual_max_keys(cells_));
    }

    fault draw(int pattern, seed from) {
        const auto major = rules_.apply(parts_.pattern_recipes[pattern], from.child("major"));
        if (!major) return major.error();
        if (!*major) {
            return failure("the pattern \"", made_.brief.pattern, "\" does not fit a grid of ", made_.brief.columns,
                           'x', made_.brief.rows, ": the rule \"", major->name,
                           "\" has no match; mend the pattern, or raise its min_cells");
        }
        run_.count_use("recipes", major->name, -1); // it has been counted as a pattern
        made_.cycles.reserve(8);
        add_cycle(major->name);
        trim_cycle(made_.cells);
        const std::int64_t rooms = rooms_wanted(from.child("fill"));
        const std::int64_t dead_ends = parts_.source.dead_ends.of(rooms);
        if (auto wrong = fill(parts_.minor, rooms - dead_ends, from.child("minor"))) return wrong;
        if (auto wrong = fill(parts_.dead_end, rooms, from.child("dead ends"))) return wrong;
        if (parts_.finish < 0) return {};
        const auto finished = rules_.apply(parts_.finish, from.child("finish"));
        if (!finished) return finished.error();
        if (!*finished)
            return failure("the recipe \"finish\" does not fit: the rule \"", finished->name, "\" has no match");
        return {};
    }

private:
    /// The spread shrinks near an empty or a full grid, so that `fill` stays the mean.
    int rooms_wanted(seed from) const {
        const int usual = parts_.source.fill.of(cells_);
        const int spread = lesser(parts_.source.fill_spread.of(cells_), lesser(usual, cells_ - usual));
        return usual + stream(from).between(-spread, spread);
    }

    SEEDBED_OUTLINE void add_cycle(std::string_view name) {
        rules_.for_changed_edges([&](int id) {
            plan_link& link = made_.cells.edge(id);
            if (link.cycle < 0 && link.used()) link.cycle = count_of(made_.cycles);
        });
        made_.cycles.emplace_back(name);
    }

    SEEDBED_OUTLINE fault fill(int step, std::int64_t rooms, seed from) {
        static constexpr grammar::label unused = "void";
        // The count is bounded too, since a rule need not use up a cell.
        for (int i = 0; step >= 0 && i < cells_ && cells_ - rules_.count(unused) < rooms; ++i) {
            const auto done = rules_.apply(step, from.child(i));
            if (!done) return done.error();
            if (!*done) break;
            if (step == parts_.minor) add_cycle(done->name);
        }
        return {};
    }

    const catalog& parts_;
    plan& made_;
    context& run_;
    int cells_;
    grammar::rewriter<plan_room, plan_link> rules_;
};

/// What is wrong with a link that the rules left, if anything.
inline std::string_view flaw_in(const graph<plan_room, plan_link>& cells, int id) {
    const plan_link& link = cells.edge(id);
    const auto is_room = [&](int node) { return cells.has_node(node) && cells.node(node).used(); };
    if (!is_room(cells.from(id)) || !is_room(cells.to(id))) return "a passage into a void cell; give the cell a label";
    if (!link.locked()) return {};
    if (!is_room(link.key)) return "a lock without a key; set the edge's key to the id of a room";
    if (link.second_key < 0) return {};
    if (!is_room(link.second_key) || link.second_key == link.key)
        return "a second_key that is not the id of another room";
    return link.label == "gate" ? "a gate with a second_key; use a lock" : "";
}

/// What is wrong with the plan that the rules left, if anything. Whether it can be won is for the proof to say.
inline std::string_view flaw_in(const graph<plan_room, plan_link>& cells) {
    disjoint_sets wings(cells.node_ids());
    int joins = 0;
    for (int id = 0; id < cells.edge_ids(); ++id) {
        if (!cells.edge(id).used()) continue;
        if (const std::string_view flaw = flaw_in(cells, id); !flaw.empty()) return flaw;
        if (cells.edge(id).label != "window") joins += wings.join(cells.from(id), cells.to(id)) ? 1 : 0;
    }
    int rooms = 0;
    int starts = 0;
    int goals = 0;
    for (int node = 0; node < cells.node_ids(); ++node) {
        const plan_room& cell = cells.node(node);
        rooms += cell.used() ? 1 : 0;
        goals += cell.label == "goal" ? 1 : 0;
        starts += cell.label == "start" ? 1 : 0;
    }
    if (starts != 1 || goals != 1) return "a plan without exactly one start and one goal; label one room as each";
    return joins + 1 == rooms ? "" : "a room that no passage leads to; join it to another";
}

} // namespace detail

/// The stage that runs the grammar: from an outline with its pattern chosen to a graph of rooms on the grid.
struct plan_cycles {
    shared_catalog parts;
    /// Whether a malformed plan is bad input. Otherwise it is retried, so that a rule's rare slip costs no player a
    /// level.
    bool strict = false;

    result<plan> operator()(outline brief, seed from, context& run) const {
        const int pattern = index_named(parts->source.patterns, brief.pattern);
        if (pattern < 0 || index_named(parts->source.themes, brief.theme) < 0 ||
            lesser(brief.columns, brief.rows) < shortest_side || greater(brief.columns, brief.rows) > longest_side) {
            return bad_input("the outline is not settled; pass it through dungeon::choose first");
        }
        plan made{std::move(brief)};
        made.cells = detail::blank_grid(made.brief.columns, made.brief.rows);
        if (auto wrong = detail::planner(*parts, made, run).draw(pattern, from)) return std::move(*wrong);
        if (const std::string_view flaw = detail::flaw_in(made.cells); !flaw.empty()) {
            error wrong = failure("dungeon.rules: after the cycles \"", joined(made.cycles, "\", \""),
                                  "\" and the dead ends, there is ", flaw);
            if (strict) wrong.code = error_code::bad_input;
            return wrong;
        }
        return made;
    }
};

} // namespace seedbed::dungeon
