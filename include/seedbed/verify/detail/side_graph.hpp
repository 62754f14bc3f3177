#pragma once

// The play graph of a level seen from the side: an area for each ledge that the hero may get to, and an exit for each
// way from one to another.

#include <seedbed/core/containers.hpp>
#include <seedbed/verify/detail/folded_graph.hpp>
#include <seedbed/verify/detail/ledge_moves.hpp>
#include <seedbed/verify/play_graph.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace seedbed::verify::detail {

class side_graph {
public:
    /// It is incomplete if the allowance is used up.
    side_graph(const level& map, const roster& roles, const side_terrain& ground, const pit_tiles& pits,
               allowance& work)
        : map_(map), ground_(ground), pits_(pits), work_(work), ledges_(roles, ground, pits, work),
          moves_(map, roles, ground, ledges_, work), graph_{.carried = map.carried, .round_trip = map.round_trip} {
        if (work.is_over()) return;
        work.append(areas_in_row_, ground.row_count(), -1);
        simple_terms_.resize(2 * (map.hero->abilities.size() + 1), unknown);
        const int likely = lesser(count_of(map.tiles.tiles()) / 12, 4096);
        area_of_.reserve(12 * likely);
        graph_.areas.reserve(likely);
        graph_.exits.reserve(6 * likely);
        known_.reserve(likely);
        add_area(roles.start->at);
        for (const placed each : roles.goals) add_area(each->at); // so that a reason can name those out of reach
        for (int from = 0; from < count_of(known_) && !work.used_up(); ++from) add_exits(from);
    }

    side_graph(const side_graph&) = delete; // its parts refer to each other
    side_graph& operator=(const side_graph&) = delete;
    side_graph(side_graph&&) = delete;
    side_graph& operator=(side_graph&&) = delete;
    ~side_graph() = default;

    const play_graph& graph() const { return graph_; }

    /// The area of a tile, or -1.
    int area_at(point at) const { return ground_.bounds().contains(at) ? area_on_map(at) : -1; }

    /// Writes some exits, taken one after the other from the start, as the tiles on which the hero rests.
    void write_walk(span_of<const int> exits, report& out) {
        out.path.reserve(4 * lesser(count_of(exits), 4096) + 1);
        out.path.push_back(graph_.areas[0].at);
        for (const int id : exits) {
            if (work_.is_over()) return;
            const area_exit& way = graph_.exits[id];
            const auto [from, to] = move_for(way, out.path.back().x);
            work_.make_room(out.path, ledge_map::widest + 1);
            while (out.path.back() != from) out.path.push_back(out.path.back() + step(heading(out.path.back(), from)));
            if (way.terms != no_terms) note_act(graph_.terms[way.terms], out);
            out.path.push_back(to);
        }
    }

private:
    static constexpr int unknown = -2;

    struct known_area {
        ledge tiles{};
        area_exit last_entry{-1};
    };

    int area_on_map(point at) const {
        const int row = areas_in_row_[ground_.index_of(at)];
        return row < 0 ? -1 : area_of_[row + column_of(at)];
    }

    int add_area(point at) {
        const int id = area_on_map(at);
        return id >= 0 ? id : new_area(at);
    }

    int new_area(point at) {
        int& row = areas_in_row_[ground_.index_of(at)];
        if (row < 0) {
            row = count_of(area_of_);
            work_.append(area_of_, bit_row::width, -1);
        }
        const ledge tiles = ledges_.ledge_at(at);
        std::fill_n(&area_of_[row + column_of(tiles.left)], tiles.width, count_of(graph_.areas));
        work_.make_room(graph_.areas, 1);
        work_.make_room(known_, 1);
        known_.push_back({tiles});
        const entity* met = moves_.fixture_at(at, {entity_role::start, entity_role::goal, entity_role::key});
        return graph_.add_area({at, met, 0, pits_[ground_.index_of(at)].has(column_of(at))});
    }

    void add_exits(int from) {
        const auto land = [&](point corner, bit_row tiles, const move_terms& terms) {
            while (tiles.any()) {
                const int to = add_area({corner.x + tiles.first(), corner.y});
                tiles -= bit_row::between(0, known_[to].tiles.left.x + known_[to].tiles.width - corner.x);
                area_exit& last = known_[to].last_entry;
                // A move that acts always counts. Any other is needless if it goes nowhere, or a free one goes there
                // too.
                if (terms.works < 0 && (to == from || (last.from == from && last.terms == no_terms))) continue;
                const int id = terms_id(terms);
                if (last.from == from && last.terms == id) continue;
                last = {from, to, id};
                work_.make_room(graph_.exits, 1);
                graph_.exits.push_back(last);
            }
        };
        moves_.play_all(known_[from].tiles, land);
        moves_.act(known_[from].tiles, land);
    }

    int terms_id(const move_terms& key) {
        if (!key.open.empty() || !key.shut.empty() || key.works >= 0) return look_up(key);
        if (key.ability < 0 && !key.hurts) return no_terms;
        int& id = simple_terms_[2 * (key.ability + 1) + (key.hurts ? 1 : 0)];
        return id == unknown ? id = look_up(key) : id;
    }

    int look_up(const move_terms& key) {
        work_.spend_looks(4 + count_of(key.open));
        const auto [known, is_new] = terms_ids_.try_emplace(key, count_of(graph_.terms));
        if (!is_new) return known->second;
        work_.spend_state();
        keys_.push_back(&known->first);
        exit_terms made{.hurts = key.hurts, .turns_on = key.turns_on};
        if (key.ability >= 0) made.keys = {map_.hero->abilities[key.ability].key};
        for (const int each : key.open) made.open.push_back(&map_.entities[each]);
        for (const int each : key.shut) made.shut.push_back(&map_.entities[each]);
        if (key.works >= 0) {
            const entity& worked = map_.entities[key.works];
            (worked.role == entity_role::door ? made.opens : made.flips) = &worked;
        }
        return graph_.add_terms(std::move(made));
    }

    /// Whether a hero who meets the terms `met` can make a move that has the terms `asked`.
    bool allows(const move_terms& met, const move_terms& asked) const {
        const auto lists_all = [&](const std::vector<int>& list, const std::vector<int>& wanted) {
            return std::all_of(wanted.begin(), wanted.end(), [&](int barrier) {
                return std::any_of(list.begin(), list.end(), [&](int other) {
                    return open_together(map_.entities[barrier], map_.entities[other]);
                });
            });
        };
        return asked.works == met.works && asked.turns_on == met.turns_on && (met.hurts || !asked.hurts) &&
               lists_all(met.open, asked.open) && lists_all(met.shut, asked.shut);
    }

    /// Where a move of an exit begins and ends. It begins near the far ledge, or else near the hero's column `x`.
    std::pair<point, point> move_for(const area_exit& way, int x) {
        const move_terms none;
        const move_terms& met = way.terms == no_terms ? none : *keys_[way.terms];
        const ledge from = known_[way.from].tiles;
        const ledge to = known_[way.to].tiles;
        const int near_x =
            clamped(clamped(x, to.left.x, to.left.x + to.width - 1), from.left.x, from.left.x + from.width - 1);
        std::optional<point> end;
        for (int tried = 0; tried < 2 * from.width; ++tried) {
            const point feet{near_x + (tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2), from.left.y};
            if (feet.x < from.left.x || feet.x >= from.left.x + from.width) continue;
            const auto land = [&](point corner, bit_row tiles, const move_terms& terms) {
                tiles &= bit_row::between(to.left.x - corner.x, to.left.x + to.width - corner.x);
                if (corner.y != to.left.y || tiles.empty() || !allows(met, terms)) return;
                const point at{nearest_column(tiles, corner.x, feet.x), corner.y};
                if (!end || steps_between(feet, at) < steps_between(feet, *end)) end = at;
            };
            if (met.works >= 0) moves_.act({feet}, land);
            else moves_.play({feet}, met.ability, land);
            if (end) return {feet, *end};
        }
        SEEDBED_ASSERT(work_.used_up(), "an exit has no move");
        return {from.left, to.left};
    }

    const level& map_;
    const side_terrain& ground_;
    const pit_tiles& pits_;
    allowance& work_;
    ledge_map ledges_;
    ledge_moves moves_;
    play_graph graph_;
    vector_of<int> areas_in_row_; ///< By row index: where its 64 tiles begin in `area_of_`, or -1 if none has an area.
    vector_of<int> area_of_;
    vector_of<int> simple_terms_; ///< The ids of the terms that name no entity, by ability and hurt.
    vector_of<known_area> known_;
    std::map<move_terms, int> terms_ids_;
    vector_of<const move_terms*> keys_; ///< For each of the graph's terms.
};

/// Writes the solver's plans over a folded side graph as walks.
struct side_walker {
    side_graph& moves;
    const folded_graph& folded;

    void write_walk(const solver& player, report& out, step_meter& work) const {
        vector_of<int> exits;
        folded.follow(player, work, [&](int exit) { exits.push_back(exit); });
        moves.write_walk(exits, out);
    }
};

} // namespace seedbed::verify::detail
