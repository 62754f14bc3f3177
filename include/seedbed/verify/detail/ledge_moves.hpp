#pragma once

// Every move from a ledge, with its terms: the doors and gates that it passes through or lands on. Moves that meet no
// more than one door, or the gates of one lever, are found for the whole ledge at once. The rest go tile by tile.

#include <seedbed/verify/detail/ledge_jumps.hpp>

#include <algorithm>
#include <compare>
#include <initializer_list>
#include <vector>

namespace seedbed::verify::detail {

/// The terms of a move, with entities by index so that they have an order.
struct move_terms {
    std::vector<int> open{};
    std::vector<int> shut{};
    int ability = -1;
    int works = -1; ///< The door that it opens, or the lever that it flips.
    bool turns_on = false;
    bool hurts = false;

    friend auto operator<=>(const move_terms&, const move_terms&) = default;
};

inline bool open_together(const entity& a, const entity& b) {
    const bool are_gates = a.role == entity_role::gate && b.role == entity_role::gate;
    return &a == &b || (are_gates && a.id == b.id && a.open_when == b.open_when);
}

/// Each move is told to a `land(corner, tiles, terms)`, with some tiles of the row that begins at `corner`.
class ledge_moves {
public:
    ledge_moves(const level& map, const roster& roles, const side_terrain& ground, const ledge_map& ledges,
                allowance& work)
        : map_(map), ground_(ground), ledges_(ledges), work_(work), jumps_(ground, ledges, work),
          columns_(map.tiles.width()) {
        for (const placed each : roles.fixtures) columns_[each->at.x].push_back(each.thing);
        hero_moves best = *map.hero;
        for (const hero_ability& each : map.hero->abilities) best.learn(each.jumps);
        for (const int carry : best.jumps) fits_window_ = fits_window_ && carry <= ledge_jumps::reach;
    }

    /// The fixture on a tile, if it has one of some roles.
    const entity* fixture_at(point at, std::initializer_list<entity_role> roles) const {
        if (!ledges_.has(&ledge_map::row::fixtures, at)) return nullptr;
        const vector_of<const entity*>& all = columns_[at.x];
        const entity* found =
            *std::partition_point(all.begin(), all.end(), [&](const entity* each) { return each->at.y < at.y; });
        return std::count(roles.begin(), roles.end(), found->role) != 0 ? found : nullptr;
    }

    /// The hero's own jumps and steps, and then at least those jumps of its abilities that end somewhere else.
    template <class Land> void play_all(ledge from, Land land) {
        play(from, -1, land);
        for (int ability = 0; ability < count_of(map_.hero->abilities); ++ability) play(from, ability, land, true);
    }

    /// The jumps of one ability, or for -1 the hero's own jumps and steps.
    template <class Land> void play(ledge from, int ability, Land land, bool only_new = false) {
        const vector_of<int>& jumps = ability < 0 ? map_.hero->jumps : map_.hero->abilities[ability].jumps;
        if (play_at_once(from, jumps, {ability < 0, true, only_new}, ability, land)) return;
        for (point feet = from.left; feet.x < from.left.x + from.width; ++feet.x) {
            for (const direction way : {direction::west, direction::east, direction::south}) {
                if (ability < 0) release(feet + step(way), {}, land);
            }
            jump_from(feet, jumps, ability, land);
        }
    }

    /// The moves that open a door or flip a lever.
    template <class Land> void act(ledge from, Land land) {
        const point right = from.left + point{from.width - 1, 0};
        for (const auto& [feet, side] : {std::pair(from.left, -1), std::pair(right, 1)}) {
            // A door is in another column, so the hero stays where it is.
            if (const entity* door = fixture_at(feet + point{side, 0}, {entity_role::door})) {
                land(feet, bit_row::only(0), move_terms{.works = index_of(door)});
            }
        }
        const entity* lever = fixture_at(from.left, {entity_role::lever});
        if (lever != nullptr) release(from.left, {.works = index_of(lever), .turns_on = true}, land);
        if (lever != nullptr && !lever->once) release(from.left, {.works = index_of(lever)}, land);
    }

private:
    static bool covers(const entity& thing, int top, int bottom) {
        return is_door_or_gate(&thing) && thing.at.y >= top && thing.at.y - thing.height < bottom;
    }

    int index_of(const entity* thing) const { return static_cast<int>(thing - map_.entities.data()); }

    /// The door or gate that stands for all that the last play met. Null if they do not all open together.
    const entity* sole_barrier() {
        const entity* found = nullptr;
        for (const ledge_jumps::tile_row& row : played_.barred) {
            for (const int column : row.tiles) {
                work_.spend_looks(count_of(columns_[played_.corner + column]));
                for (const entity* each : columns_[played_.corner + column]) {
                    if (!covers(*each, row.y - ground_.hero_height() + 1, row.y)) continue;
                    if (found != nullptr && !open_together(*found, *each)) return nullptr;
                    if (found == nullptr || each < found) found = each;
                }
            }
        }
        return found;
    }

    template <class Land>
    bool play_at_once(ledge from, const vector_of<int>& jumps, ledge_jumps::manner how, int ability, Land& land) {
        if (!fits_window_) return false;
        jumps_.play(from, jumps, how, played_);
        const entity* const barrier = sole_barrier();
        if (played_.meets_top || (barrier == nullptr && !played_.barred.empty())) return false;
        move_terms terms{.ability = ability};
        const auto report = [&](const ledge_jumps::outcome& found) {
            for (const ledge_jumps::tile_row& row : found.landings) {
                terms.hurts = row.hurts;
                land(point{found.corner, row.y}, row.tiles, terms);
            }
        };
        if (barrier != nullptr) {
            jumps_.play(from, jumps, {how.steps, false, how.only_new}, played_);
            report(played_);
            terms.open.push_back(index_of(barrier));
            jumps_.play(from, jumps, how, played_);
        }
        report(played_);
        return true;
    }

    /// Makes a move ask for a door or a gate to be open or shut. False if it cannot be.
    bool ask(move_terms& terms, const entity& barrier, bool open) const {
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
    bool fit(point at, move_terms& terms) {
        if (!ground_.fits(at)) return false;
        if (!ledges_.has(&ledge_map::row::barred, at)) return true;
        work_.spend_looks(count_of(columns_[at.x]));
        for (const entity* each : columns_[at.x]) {
            if (covers(*each, at.y - ground_.hero_height() + 1, at.y) && !ask(terms, *each, true)) return false;
        }
        return true;
    }

    /// Lets the hero go on a tile, and tells each place where it may land.
    template <class Land> void release(point top, move_terms terms, Land& land) {
        for (point at = top; !work_.used_up() && fit(at, terms); ++at.y) {
            if ((at.y - top.y) % 8 == 0) work_.spend_looks(2);
            terms.hurts = at.y - top.y > ground_.safe_fall();
            if (ground_.rests(at)) return land(at, bit_row::only(0), terms);
            if (!ledges_.has(&ledge_map::row::tops, at)) continue;
            for (const entity* each : columns_[at.x]) {
                if (!covers(*each, at.y + 1, at.y + 1)) continue;
                move_terms on_top = terms;
                if (ask(on_top, *each, false)) land(at, bit_row::only(0), on_top);
            }
        }
    }

    template <class Land> void jump_from(point feet, const vector_of<int>& jumps, int ability, Land& land) {
        move_terms rising{.ability = ability};
        for (int rise = 1; rise <= count_of(jumps) && fit({feet.x, feet.y - rise}, rising); ++rise) {
            release({feet.x, feet.y - rise}, rising, land);
            for (const int side : {-1, 1}) {
                move_terms carried = rising;
                for (int steps = 1; steps <= jumps[rise - 1]; ++steps) {
                    const point at{feet.x + side * steps, feet.y - rise};
                    if (!fit(at, carried)) break;
                    release(at, carried, land);
                }
            }
        }
    }

    const level& map_;
    const side_terrain& ground_;
    const ledge_map& ledges_;
    allowance& work_;
    ledge_jumps jumps_;
    bool fits_window_ = true;

    vector_of<vector_of<const entity*>> columns_; ///< The fixtures of each, from the top.
    ledge_jumps::outcome played_;
};

} // namespace seedbed::verify::detail
