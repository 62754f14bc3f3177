#pragma once

// Folds tiles into places, so that the rest of the proof costs by the door and not by the tile.

#include <seedbed/core/graph.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/level/entity.hpp>
#include <seedbed/level/tile.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace seedbed::verify::detail {

/// For each tile id, its ground. Tiles with equal needs share a ground, from `plain_ground` up.
using ground_table = std::array<std::uint16_t, most_tile_kinds>;
inline constexpr int solid_ground = 0;
inline constexpr int plain_ground = 1;
inline constexpr int unknown_ground = 0xffff;

/// Walkable tiles of one ground, side by side; or the tile of one fixture.
struct run {
    int y = 0;
    int left = 0;
    int right = 0; ///< The last tile.
    int ground = plain_ground;
    int fixture = -1;
    int strip = -1;
    int above = -1; ///< The next runs in its strip.
    int below = -1;
};

/// Two runs of different strips that touch. The first lies to the north or to the west.
struct contact {
    int first = 0;
    int second = 0;
};

/// A stack of like runs, one a row.
struct strip {
    int top = 0;
    int place = -1;
};

/// One fixture, or all the like ground that hangs together between fixtures.
struct place {
    int ground = plain_ground;
    const entity* fixture = nullptr;
    point at{}; ///< One of its tiles.
    int first_exit = 0;
    int last_exit = 0; ///< One past the last.
};

/// The places of a level, how they adjoin, and the runs and strips that they are made of.
class floor_plan {
public:
    /// `fixtures` are sorted row by row.
    floor_plan(const grid<tile_id>& tiles, const ground_table& grounds, std::span<const entity* const> fixtures)
        : fixtures_(fixtures) {
        cut_runs(tiles, grounds);
        stack_strips();
        gather_places();
    }

    const run& run_number(int id) const { return runs_[slot(id)]; }
    const graph<strip, contact>& strips() const { return strips_; }
    const std::vector<place>& places() const { return places_; }
    bool has_unknown_ground() const { return has_unknown_ground_; }

    /// Pairs of runs of which the second begins or ends one step diagonally below the first.
    const std::vector<contact>& corners() const { return corners_; }

    /// The places that one step leads to, locks aside.
    std::span<const int> exits(int from) const {
        const place& here = places_[slot(from)];
        return std::span(exits_).subspan(slot(here.first_exit), slot(here.last_exit - here.first_exit));
    }

    int place_of(int run_id) const { return strips_.node(run_number(run_id).strip).place; }

    /// The run that holds a tile of the map, or -1 if the tile cannot be entered.
    int run_at(point at) const {
        const auto last = runs_.begin() + row_starts_[slot(at.y + 1)];
        const auto found =
            std::ranges::lower_bound(runs_.begin() + row_starts_[slot(at.y)], last, at.x, {}, &run::right);
        return found != last && found->left <= at.x ? static_cast<int>(found - runs_.begin()) : -1;
    }

    int place_at(point at) const {
        const int found = run_at(at);
        return found < 0 ? -1 : place_of(found);
    }

    /// Whether valves allow the step across a contact, from its first run if `forward`.
    bool can_cross(const contact& touch, bool forward) const {
        const run& first = run_number(touch.first);
        const run& second = run_number(touch.second);
        const direction way = turned(first.y == second.y ? direction::east : direction::south, forward ? 0 : 2);
        const auto allows = [&](const run& side) {
            const entity* thing = fixture_of(side);
            return thing == nullptr || thing->role != entity_role::valve || thing->facing == way;
        };
        return allows(first) && allows(second);
    }

private:
    const entity* fixture_of(const run& each) const {
        return each.fixture < 0 ? nullptr : fixtures_[slot(each.fixture)];
    }

    static bool alike(const run& a, const run& b) { return a.ground == b.ground && a.fixture == b.fixture; }

    bool is_walkable(int ground) {
        has_unknown_ground_ |= ground == unknown_ground;
        return ground != solid_ground && ground != unknown_ground;
    }

    void cut_runs(const grid<tile_id>& tiles, const ground_table& grounds) {
        runs_.reserve(tiles.tiles().size() / 8 + 2 * fixtures_.size());
        row_starts_.reserve(slot(tiles.height() + 1));
        std::vector<int> edges(slot(tiles.width() + 1));
        std::size_t next = 0;
        for (int y = 0; y < tiles.height(); ++y) {
            row_starts_.push_back(count_of(runs_));
            const tile_id* row = tiles.row(y).data();
            int from = 0;
            for (; next < fixtures_.size() && fixtures_[next]->at.y == y; ++next) {
                const int x = fixtures_[next]->at.x;
                cut_stretch(row, {from, y}, x, grounds, edges.data());
                const int ground = grounds[row[x]];
                if (is_walkable(ground) && fixtures_[next]->role != entity_role::block) {
                    runs_.push_back({y, x, x, ground, static_cast<int>(next)});
                }
                from = x + 1;
            }
            cut_stretch(row, {from, y}, tiles.width(), grounds, edges.data());
        }
        row_starts_.push_back(count_of(runs_));
    }

    /// Adds the runs of a part of a row that has no fixture.
    void cut_stretch(const tile_id* row, point from, int end, const ground_table& grounds, int* edges) {
        // Without a branch, which would be mispredicted at every wall.
        std::size_t count = 0;
        int before = solid_ground;
        for (int x = from.x; x < end; ++x) {
            const int ground = grounds[row[x]];
            edges[count] = x;
            count += ground != before ? 1 : 0;
            before = ground;
        }
        edges[count] = end;
        for (std::size_t i = 0; i < count; ++i) {
            const int ground = grounds[row[edges[i]]];
            if (is_walkable(ground)) runs_.push_back({from.y, edges[i], edges[i + 1] - 1, ground});
        }
    }

    void stack_strips() {
        strips_.reserve(count_of(runs_) / 2, count_of(runs_) / 2);
        std::vector<contact> contacts;
        contacts.reserve(runs_.size());
        int upper = 0;
        for (int id = 0; id < count_of(runs_); ++id) {
            run& here = runs_[slot(id)];
            const int row_start = row_starts_[slot(here.y)];
            if (id == row_start) upper = row_starts_[slot(greater(here.y - 1, 0))];
            else if (runs_[slot(id - 1)].right + 1 == here.left) contacts.push_back({id - 1, id});
            while (upper < row_start && runs_[slot(upper)].right + 1 < here.left) ++upper;
            for (int other = upper; other < row_start && runs_[slot(other)].left <= here.right + 1; ++other) {
                run& over = runs_[slot(other)];
                if (over.right < here.left || over.left > here.right) {
                    corners_.push_back({other, id});
                } else if (here.strip < 0 && over.below < 0 && alike(here, over)) {
                    here.strip = over.strip;
                    here.above = other;
                    over.below = id;
                } else {
                    contacts.push_back({other, id});
                }
            }
            if (here.strip < 0) here.strip = strips_.add_node({id});
        }
        for (const contact& each : contacts) {
            strips_.add_edge(run_number(each.first).strip, run_number(each.second).strip, each);
        }
    }

    void gather_places() {
        places_.reserve(2 * fixtures_.size());
        std::vector<int> order; // strips, place by place
        order.reserve(slot(strips_.node_ids()));
        for (int first = 0; first < strips_.node_ids(); ++first) {
            if (strips_.node(first).place >= 0) continue;
            const run& top = run_number(strips_.node(first).top);
            const auto join = [&](int id) {
                strip& joined = strips_.node(id);
                if (joined.place >= 0 || !alike(top, run_number(joined.top))) return;
                joined.place = count_of(places_);
                order.push_back(id);
            };
            join(first);
            for (std::size_t done = order.size() - 1; done < order.size(); ++done) {
                for (const auto link : strips_.links(order[done])) join(link.other);
            }
            places_.push_back({top.ground, fixture_of(top), {top.left, top.y}});
        }
        list_exits(order);
    }

    void list_exits(const std::vector<int>& strips_by_place) {
        exits_.reserve(4 * places_.size());
        std::vector<int> listed_by(places_.size(), -1);
        for (const int id : strips_by_place) {
            const int from = strips_.node(id).place;
            if (std::exchange(listed_by[slot(from)], from) != from) places_[slot(from)].first_exit = count_of(exits_);
            for (const auto link : strips_.links(id)) {
                const int to = strips_.node(link.other).place;
                if (listed_by[slot(to)] == from || !can_cross(strips_.edge(link.edge), link.outgoing)) continue;
                listed_by[slot(to)] = from;
                exits_.push_back(to);
            }
            places_[slot(from)].last_exit = count_of(exits_);
        }
    }

    std::span<const entity* const> fixtures_;
    std::vector<run> runs_;
    std::vector<int> row_starts_;
    std::vector<contact> corners_;
    graph<strip, contact> strips_;
    std::vector<place> places_;
    std::vector<int> exits_;
    bool has_unknown_ground_ = false;
};

} // namespace seedbed::verify::detail
