#pragma once

// The play graph of a level seen from the side: an area for each tile on which the hero may come to rest, and an exit
// for each move. A move's terms list the doors and gates that it passes through or lands on.

#include <seedbed/core/containers.hpp>
#include <seedbed/verify/detail/allowance.hpp>
#include <seedbed/verify/detail/sanity.hpp>
#include <seedbed/verify/play_graph.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

#include <algorithm>
#include <compare>
#include <cstdint>
#include <map>
#include <vector>

namespace seedbed::verify::detail {

class side_graph {
public:
    /// It is incomplete if the allowance is used up.
    side_graph(const level& map, const roster& roles, const side_terrain& ground, const pit_tiles& pits,
               allowance& work)
        : map_(map), ground_(ground), pits_(pits), work_(work), columns_(map.tiles.width()),
          graph_{.carried = map.carried, .round_trip = map.round_trip} {
        for (const placed each : roles.fixtures) columns_[each->at.x].fixtures.push_back(each.thing);
        add_area(roles.start->at);
        for (const placed each : roles.goals) add_area(each->at); // so that a reason can name those out of reach
        for (from_ = 0; from_ < count_of(graph_.areas) && !work.used_up(); ++from_) add_moves(graph_.areas[from_].at);
    }

    const play_graph& graph() const { return graph_; }

    /// The area of a tile of the map, or -1.
    int area_at(point at) const { return columns_[at.x].tiles.empty() ? -1 : columns_[at.x].tiles[at.y].area_id; }

private:
    struct tile {
        int area_id = -1;
        std::int16_t fall_end = 0; ///< The first row from here down in which more happens than a fall through air.
        bool has_fixture = false;
        bool is_by_barrier = false; ///< Whether a door or a gate covers a tile of the hero's body, or the one below it.
    };

    struct column {
        vector_of<const entity*> fixtures;
        vector_of<tile> tiles; ///< Empty until a move gets here.
    };

    /// The terms of a move, with entities by index so that they have an order.
    struct terms_key {
        std::vector<int> open{};
        std::vector<int> shut{};
        int ability = -1;
        int works = -1; ///< The door that it opens, or the lever that it flips.
        bool turns_on = false;
        bool hurts = false;

        friend auto operator<=>(const terms_key&, const terms_key&) = default;
    };

    static bool covers(const entity& thing, int top, int bottom) {
        return is_door_or_gate(&thing) && thing.at.y >= top && thing.at.y - thing.height < bottom;
    }

    int index_of(const entity* thing) const { return static_cast<int>(thing - map_.entities.data()); }

    tile& tile_at(point at) {
        if (columns_[at.x].tiles.empty()) survey(at.x);
        return columns_[at.x].tiles[at.y];
    }

    void survey(int x) {
        const int height = map_.tiles.height();
        vector_of<tile>& tiles = columns_[x].tiles;
        tiles.resize(height);
        for (const entity* each : columns_[x].fixtures) {
            tiles[each->at.y].has_fixture = true;
            if (!is_door_or_gate(each)) continue;
            const int end = lesser(each->at.y + ground_.hero_height(), height);
            for (int y = greater(each->at.y - each->height, 0); y < end; ++y) tiles[y].is_by_barrier = true;
            work_.tick(each->height);
        }
        for (int y = height - 1; y >= 0; --y) {
            const bool falls_on = !tiles[y].is_by_barrier && ground_.has(&terrain_row::air, {x, y});
            tiles[y].fall_end = falls_on ? tiles[y + 1].fall_end : static_cast<std::int16_t>(y);
        }
        work_.tick(4 * std::int64_t{height});
    }

    /// The fixture on a tile, if it has one of some roles.
    const entity* fixture_at(point at, std::initializer_list<entity_role> roles) {
        if (!map_.tiles.contains(at) || !tile_at(at).has_fixture) return nullptr;
        const vector_of<const entity*>& all = columns_[at.x].fixtures;
        const entity* found =
            *std::partition_point(all.begin(), all.end(), [&](const entity* each) { return each->at.y < at.y; });
        return std::count(roles.begin(), roles.end(), found->role) != 0 ? found : nullptr;
    }

    int add_area(point at) {
        int& id = tile_at(at).area_id;
        if (id >= 0) return id;
        work_.make_room(graph_.areas, 1);
        work_.make_room(last_entries_, 1);
        last_entries_.push_back({-1});
        const entity* met = fixture_at(at, {entity_role::start, entity_role::goal, entity_role::key});
        return id = graph_.add_area({at, met, 0, pits_[ground_.index_of(at)].has(column_of(at))});
    }

    /// Makes a move ask for a door or a gate to be open or shut. False if it cannot be.
    bool ask(terms_key& terms, const entity& barrier, bool open) const {
        if (terms.works >= 0 && barrier.role == entity_role::gate) {
            const entity& worked = map_.entities[terms.works];
            if (worked.role == entity_role::lever && worked.id == barrier.id) {
                return open == (terms.turns_on == barrier.open_when);
            }
        }
        const auto lists = [&](const std::vector<int>& list) {
            return std::count(list.begin(), list.end(), index_of(&barrier)) != 0;
        };
        if (lists(open ? terms.shut : terms.open)) return false;
        if (!lists(open ? terms.open : terms.shut)) (open ? terms.open : terms.shut).push_back(index_of(&barrier));
        return true;
    }

    /// Whether the hero can fit on a tile. It asks for what is in the way to be open.
    bool fit(point at, terms_key& terms) {
        if (!ground_.fits(at)) return false;
        if (!tile_at(at).is_by_barrier) return true;
        work_.spend_looks(count_of(columns_[at.x].fixtures));
        for (const entity* each : columns_[at.x].fixtures) {
            if (covers(*each, at.y - ground_.hero_height() + 1, at.y) && !ask(terms, *each, true)) return false;
        }
        return true;
    }

    /// Lets the hero go on a tile, and adds an exit for each place where it may land.
    void release(point top, terms_key terms) {
        work_.spend_looks(2);
        for (point at = top; !work_.used_up() && fit(at, terms);) {
            terms.hurts = at.y - top.y > ground_.safe_fall();
            if (ground_.rests(at)) return add_exit(at, terms);
            if (tile_at(at).is_by_barrier) land_on_barriers(at, terms);
            at.y = tile_at(at + point{0, 1}).fall_end;
        }
    }

    void land_on_barriers(point at, const terms_key& terms) {
        for (const entity* each : columns_[at.x].fixtures) {
            if (!covers(*each, at.y + 1, at.y + 1)) continue;
            terms_key on_top = terms;
            if (ask(on_top, *each, false)) add_exit(at, on_top);
        }
    }

    void add_exit(point at, const terms_key& terms) {
        const int to = add_area(at);
        area_exit& last = last_entries_[to];
        // A move that acts always counts. Any other is needless if it goes nowhere, or a free one goes there too.
        if (terms.works < 0 && (to == from_ || (last.from == from_ && last.terms == no_terms))) return;
        const int id = terms == terms_key{} ? no_terms : terms_id(terms);
        if (last.from == from_ && last.terms == id) return;
        last = {from_, to, id};
        work_.make_room(graph_.exits, 1);
        graph_.exits.push_back(last);
    }

    int terms_id(const terms_key& key) {
        work_.spend_looks(4 + count_of(key.open));
        const auto [known, is_new] = terms_ids_.try_emplace(key, count_of(graph_.terms));
        if (!is_new) return known->second;
        work_.spend_state();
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

    void add_jumps(point feet, const vector_of<int>& jumps, int ability) {
        terms_key rising{.ability = ability};
        for (int rise = 1; rise <= count_of(jumps) && fit({feet.x, feet.y - rise}, rising); ++rise) {
            release({feet.x, feet.y - rise}, rising);
            for (const int side : {-1, 1}) {
                terms_key carried = rising;
                for (int steps = 1; steps <= jumps[rise - 1]; ++steps) {
                    const point at{feet.x + side * steps, feet.y - rise};
                    if (!fit(at, carried)) break;
                    release(at, carried);
                }
            }
        }
    }

    void add_moves(point feet) {
        for (const direction way : {direction::west, direction::east, direction::south}) release(feet + step(way), {});
        add_jumps(feet, map_.hero->jumps, -1);
        for (int i = 0; i < count_of(map_.hero->abilities); ++i) add_jumps(feet, map_.hero->abilities[i].jumps, i);
        for (const int side : {-1, 1}) {
            // A door is in another column, so the hero stays where it is.
            if (const entity* door = fixture_at(feet + point{side, 0}, {entity_role::door})) {
                add_exit(feet, {.works = index_of(door)});
            }
        }
        const entity* lever = fixture_at(feet, {entity_role::lever});
        if (lever != nullptr) release(feet, {.works = index_of(lever), .turns_on = true});
        if (lever != nullptr && !lever->once) release(feet, {.works = index_of(lever)});
    }

    const level& map_;
    const side_terrain& ground_;
    const pit_tiles& pits_;
    allowance& work_;
    vector_of<column> columns_;
    play_graph graph_;
    std::map<terms_key, int> terms_ids_;
    vector_of<area_exit> last_entries_; ///< For each area, the last exit into it.
    int from_ = 0;                      ///< The area whose moves are being added.
};

} // namespace seedbed::verify::detail
