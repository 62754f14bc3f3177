#pragma once

// Folds runs into strips, which walks are planned over, and strips into places, which the proof plays. So the rest
// of the work costs by the junction and by the door, not by the tile.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/verify/detail/runs.hpp>

#include <span>
#include <utility>

namespace seedbed::verify::detail {

/// A stack of like runs with no junction in it.
struct strip {
    int top = 0; ///< Its first run.
    int place = 0;
    int last_crossing = -1;
};

/// A step that can be made from one strip to another, locks aside.
struct crossing {
    int from_run = 0;
    int to_run = 0;
    int to_strip = 0;
    int earlier = -1; ///< Another crossing from the same strip.
};

/// One fixture, or all the like ground that hangs together between fixtures.
struct place {
    int ground = plain_ground;
    const entity* fixture = nullptr;
    point at{}; ///< One of its tiles.
    int first_exit = 0;
    int last_exit = 0; ///< One past the last.
};

/// The places of a level, how they adjoin, and the strips and runs that they are made of.
class floor_plan {
public:
    /// `fixtures` are sorted row by row.
    floor_plan(const grid<tile_id>& tiles, const ground_table& grounds, const entity_list& fixtures)
        : fixtures_(fixtures), runs_(tiles, grounds, fixtures) {
        const vector_of<contact> junctions = stack_runs();
        const vector_of<int> borders = join_strips(junctions);
        number_places(tiles, grounds);
        list_exits(borders);
    }

    const run_list& runs() const { return runs_; }
    const vector_of<strip>& strips() const { return strips_; }
    const vector_of<crossing>& crossings() const { return crossings_; }
    const vector_of<place>& places() const { return places_; }

    int strip_of(int run_id) const { return stacking_[run_id].strip; }
    int place_of(int run_id) const { return strips_[strip_of(run_id)].place; }

    /// The run before this one in its strip.
    int run_above(int run_id) const { return stacking_[run_id].above; }

    /// The place of a tile of the map, or -1 if the tile cannot be entered.
    SEEDBED_OUTLINE int place_at(point at) const {
        const int found = runs_.run_at(at);
        return found < 0 ? -1 : place_of(found);
    }

    /// The places that one step leads to, locks aside.
    std::span<const int> exits(int from) const {
        const place& here = places_[from];
        return {exits_.begin() + here.first_exit, slot(here.last_exit - here.first_exit)};
    }

private:
    struct stacked_run {
        int above = -1;
        int strip = 0;
    };

    const entity* fixture_of(const run& each) const {
        return each.kind < run::first_fixture ? nullptr : fixtures_[each.kind - run::first_fixture];
    }

    /// Makes the strips, and returns the contacts between them. Like `run_list`, it does without branches.
    SEEDBED_FLATTEN vector_of<contact> stack_runs() {
        const vector_of<contact>& overlaps = runs_.overlaps();
        stacking_.resize(runs_.size(), {});
        vector_of<contact> junctions;
        junctions.resize(overlaps.size() + stacking_.size());
        contact* out = junctions.data();
        for (std::size_t i = 1; i + 1 < overlaps.size(); ++i) {
            const auto shares_a_run = [&](const contact& other) {
                return int{other.first == overlaps[i].first} | int{other.second == overlaps[i].second};
            };
            const int differs = runs_[overlaps[i].first].kind != runs_[overlaps[i].second].kind ? 1 : 0;
            const int is_junction = shares_a_run(overlaps[i - 1]) | shares_a_run(overlaps[i + 1]) | differs;
            stacking_[overlaps[i].second].above = overlaps[i].first | -is_junction;
            *out = overlaps[i];
            out += is_junction;
        }
        strips_.resize(stacking_.size());
        int count = 0;
        for (int id = 0; id < runs_.size(); ++id) {
            stacked_run& here = stacking_[id];
            here.strip = count;
            here.strip = stacking_[here.above < 0 ? id : here.above].strip;
            strips_[count] = {id, count};
            count += here.above < 0 ? 1 : 0;
            *out = {id, id + 1};
            out += runs_[id].end == runs_[id + 1].begin ? 1 : 0;
        }
        strips_.resize(count);
        junctions.resize(static_cast<std::size_t>(out - junctions.data()));
        return junctions;
    }

    /// Until the places are numbered, a strip's `place` is itself or an earlier strip of that place (union-find).
    int first_of_place(int strip_id) {
        const auto parent = [&](int id) -> int& { return strips_[id].place; };
        while (parent(strip_id) != strip_id) strip_id = parent(strip_id) = parent(parent(strip_id));
        return strip_id;
    }

    int add_crossing(int from_run, int to_run) {
        const int id = count_of(crossings_);
        int& last = strips_[strip_of(from_run)].last_crossing;
        crossings_.push_back({from_run, to_run, strip_of(to_run), std::exchange(last, id)});
        return id;
    }

    bool lets_pass(const run& side, direction way) const {
        const entity* thing = fixture_of(side);
        return thing == nullptr || thing->role != entity_role::valve || thing->facing == way;
    }

    /// Adds the crossings, and returns those between places.
    SEEDBED_FLATTEN vector_of<int> join_strips(const vector_of<contact>& junctions) {
        crossings_.reserve(2 * junctions.size());
        vector_of<int> borders;
        borders.reserve(8 * fixtures_.size());
        for (const auto [first, second] : junctions) {
            if (runs_[first].kind == runs_[second].kind) {
                add_crossing(first, second);
                add_crossing(second, first);
                const int one = first_of_place(strip_of(first));
                const int other = first_of_place(strip_of(second));
                strips_[greater(one, other)].place = lesser(one, other);
                continue;
            }
            const auto add_border = [&](int from, int to, direction way) {
                if (lets_pass(runs_[from], way) && lets_pass(runs_[to], way)) borders.push_back(add_crossing(from, to));
            };
            const direction onward = runs_[first].y() == runs_[second].y() ? direction::east : direction::south;
            add_border(first, second, onward);
            add_border(second, first, opposite(onward));
        }
        return borders;
    }

    void number_places(const grid<tile_id>& tiles, const ground_table& grounds) {
        places_.reserve(3 * fixtures_.size());
        for (int id = 0; id < count_of(strips_); ++id) {
            strip& each = strips_[id];
            if (each.place != id) {
                each.place = strips_[each.place].place;
                continue;
            }
            each.place = count_of(places_);
            const point at{runs_[each.top].left(), runs_[each.top].y()};
            places_.push_back({grounds[tiles[at]], fixture_of(runs_[each.top]), at});
        }
    }

    void list_exits(const vector_of<int>& borders) {
        const auto source = [&](int id) -> place& { return places_[place_of(crossings_[id].from_run)]; };
        for (const int id : borders) ++source(id).last_exit;
        int count = 0;
        for (place& each : places_) {
            each.first_exit = count;
            count += std::exchange(each.last_exit, count);
        }
        exits_.resize(borders.size());
        for (const int id : borders) exits_[source(id).last_exit++] = place_of(crossings_[id].to_run);

        vector_of<int> listed_by(places_.size(), -1); // the first exit of the last place to list each
        for (place& each : places_) {
            const int end = std::exchange(each.last_exit, each.first_exit);
            for (int i = each.first_exit; i < end; ++i) {
                const int to = exits_[i];
                exits_[each.last_exit] = to;
                each.last_exit += std::exchange(listed_by[to], each.first_exit) != each.first_exit ? 1 : 0;
            }
        }
    }

    const entity_list& fixtures_;
    run_list runs_;
    vector_of<stacked_run> stacking_;
    vector_of<strip> strips_;
    vector_of<crossing> crossings_;
    vector_of<place> places_;
    vector_of<int> exits_;
};

} // namespace seedbed::verify::detail
