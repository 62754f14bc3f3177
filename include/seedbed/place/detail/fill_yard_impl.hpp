#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/place/detail/checks.hpp>
#include <seedbed/place/detail/lots.hpp>
#include <seedbed/place/detail/stamp.hpp>
#include <seedbed/place/detail/works.hpp>
#include <seedbed/place/fill_yard.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace seedbed::place {

namespace detail {

class yard_builder {
public:
    yard_builder(draft& work, const setting& with, seed from, context& run)
        : work_(work), with_(with), seed_(from), source_(from), run_(run), yard_(work.plan.node(yard_node).bounds) {}

    void build() {
        keep_works_spots(work_, with_, source_);
        if (work_.is_ring()) lay_lanes();
        else lots_ = claim_lots(work_);
        if (!work_.is_ring() && lots_.empty()) return;
        add_pieces(piece_use::building, count_of_pieces(&place_template::buildings, &structure_kind::buildings));
        add_pieces(piece_use::dressing, count_of_pieces(&place_template::dressing, &structure_kind::dressing));
        for (int i = 0; i < 10; ++i) {
            const point at = somewhere();
            if (!is_open(at) || is_walled_in(at)) continue;
            if (i % 2 == 0) work_.mark({.at = at, .facing = work_.gate, .encounters = with_.all.roles.sorts});
            else work_.mark({.at = at, .holds = entity_role::prop});
        }
    }

private:
    int count_of_pieces(int place_template::* usual, int structure_kind::* own) const {
        if (work_.is_ring()) return with_.style.*usual;
        const int least = with_.all.structures[work_.structure].*own;
        return work_.brief.purpose == purpose::wild ? least : greater(least, with_.style.*usual);
    }

    point somewhere() {
        if (!work_.is_ring()) {
            // The wider of two runs, since most tiles lie in wide ones.
            const rect one = lots_[source_.below(count_of(lots_))];
            const rect other = lots_[source_.below(count_of(lots_))];
            const rect run = one.width < other.width ? other : one;
            return {run.x + source_.below(run.width), run.y};
        }
        const int x = source_.between(yard_.x + 1, yard_.right() - 2);
        return {x, source_.between(yard_.y + 1, yard_.bottom() - 2)};
    }

    bool is_open(point at) const { return is_open_yard(work_.zone_at(at)); }

    bool is_open(rect area) const {
        bool open = true;
        for_each_point(area, [&](point at) { open &= is_open(at); });
        return open;
    }

    /// A vault or a bastion can cut a pocket off the rim of the yard.
    bool is_walled_in(point at) const {
        const point inward = around(at, 3).nearest_to(yard_.center());
        bool walled = false;
        for_each_point(spanning(at, inward), [&](point each) { walled |= work_.zone_at(each) == zone::wall; });
        return walled;
    }

    void pave(rect area) { work_.paint(area, with_.land(with_.walls.lane), zone::lane, is_open_yard); }

    void lay_lanes() {
        const point middle = yard_.center();
        std::array<bool, 4> paved{};
        for (const auto link : work_.plan.links(yard_node)) {
            const plan_link& way = work_.plan.edge(link.edge);
            if (link.other < first_cell || !way.used() || (way.main == 0 && way.way != way_kind::arch)) continue;
            paved[static_cast<std::size_t>(way.side)] = true;
            lay_lane(way.at - step(way.side), way.side == work_.gate ? work_.heart_entry : middle, way.side);
        }
        for (const direction side : directions) {
            if (!with_.style.streets || paved[static_cast<std::size_t>(side)]) continue;
            lay_lane(middle + step(side) * ((is_horizontal(side) ? yard_.width : yard_.height) / 3), middle, side);
        }
        if (with_.own.avenue == no_tile) return;
        const point aside = step(turned(work_.gate, 1)) * 3;
        for (point at = work_.heart_entry + step(work_.gate) * 2; yard_.contains(at); at = at + step(work_.gate) * 2) {
            for (const point each : {at + aside, at - aside}) {
                if (work_.zone_at(each) != zone::yard || !is_open(around(each))) continue;
                work_.rezone(around(each), zone::yard, zone::lane);
                work_.paint(each, with_.land(with_.own.avenue), zone::built);
            }
        }
    }

    /// A lane is straight and broad in a built precinct, and winds in a wild one.
    void lay_lane(point from, point to, direction side) {
        const bool winds = with_.precinct.shape == yard_shape::wild && with_.own.avenue == no_tile;
        const point aside = step(turned(side, 1));
        const point third = step(side) * (steps_between(from, to) / 3);
        const int sway = winds ? source_.between(-2, 2) * steps_between(from, to) / 5 : 0;
        const int width = with_.land(with_.walls.lane) == with_.index.tiles.trail ? 1 : 2;
        trace_curve({from, from - third + aside * sway, to + third - aside * (sway / 2), to}, yard_, line_);
        for (const point at : line_) pave(winds ? rect{at.x, at.y, width, width} : spanning(at - aside, at + aside));
    }

    void add_pieces(piece_use use, int wanted) {
        const int tries_each = work_.is_ring() || use == piece_use::dressing ? 16 : 40;
        std::vector<int> placed;
        const int most_tries = 2 * wanted;
        const seed own = seed_.child(name_of(use));
        for (int turn = 0; turn < most_tries && count_of(placed) < wanted; ++turn) {
            const int index = pieces_of(work_, with_, use).pick(own.child(turn), [&](int each) {
                return std::ranges::count(placed, each) < with_.all.pieces[each].max_count;
            });
            for (int tries = 0; index >= 0 && tries < tries_each; ++tries) {
                if (!try_piece(index, use)) continue;
                placed.push_back(index);
                break;
            }
        }
    }

    /// A house faces the nearest street, and any other building the middle of the yard.
    direction facing_in_ring(point at) const {
        const point off = at - yard_.center();
        const bool sideways = with_.style.streets ? magnitude(off.x) < magnitude(off.y)
                                                  : magnitude(off.x) * yard_.height > magnitude(off.y) * yard_.width;
        return sideways ? heading({off.x, 0}, {}) : heading({0, off.y}, {});
    }

    /// Toward the nearest way in plain sight, or else the heart.
    direction facing_in_open(point at) const {
        direction best = heading(at, yard_.center());
        int nearest = 16;
        for (const direction side : directions) {
            int steps = 1;
            while (steps < nearest && is_passable(at + step(side) * steps)) ++steps;
            if (steps == nearest || work_.zone_at(at + step(side) * steps) != zone::way) continue;
            nearest = steps;
            best = side;
        }
        return best;
    }

    /// Whether the yard reaches as far from a tile as a piece does in any pose.
    bool has_room(point at, const piece_layout& drawn) const {
        const rect size = drawn.footprints.front().bounds;
        const int reach = lesser(size.width, size.height) / 2;
        return std::ranges::all_of(directions, [&](direction side) { return is_open(at + step(side) * reach); });
    }

    bool is_passable(point at) const { return is_open(at) || work_.zone_at(at) == zone::clear; }

    bool try_piece(int index, piece_use use) {
        const point at = somewhere();
        if (work_.zones[at] != zone::yard) return false;
        // Most tries at a building fail, so a quick look comes first.
        if (!work_.is_ring() && use == piece_use::building && !has_room(at, with_.index.pieces[index])) return false;
        const direction facing =
            work_.is_ring() || use != piece_use::building ? facing_in_ring(at) : facing_in_open(at);
        const bool lined = work_.is_ring() ? with_.style.streets : with_.all.structures[work_.structure].lined;
        const footprint& shape = with_.index.pieces[index].facing(facing, source_.coin());
        point corner = at - shape.bounds.center();
        if (!fits_yard(work_, shape, corner)) return false;
        // Houses line the streets, and leave the rim to their fields. Without streets, buildings take the rim.
        if (lined || (use == piece_use::building && work_.is_ring())) {
            const point slide = step(lined && use == piece_use::building ? facing : opposite(facing));
            for (int by = 0; by < 4 && fits_yard(work_, shape, corner + slide); ++by) corner = corner + slide;
        }
        stamp(work_, with_, index, shape, corner, facing, source_, run_);
        if (use == piece_use::building) lay_footpath(corner + shape.entry, facing);
        return true;
    }

    /// Joins a door to the lane that it faces, if nothing is in between.
    void lay_footpath(point door, direction facing) {
        point end = door + step(facing);
        if (!work_.is_ring()) {
            while (is_passable(end)) end = end + step(facing);
            const bool arrives = work_.zone_at(end) == zone::way;
            work_.rezone(spanning(door, arrives ? end : door), zone::clear, zone::lane);
            return pave(spanning(door, arrives ? end : door + step(facing)));
        }
        const tile_id lane = with_.land(with_.walls.lane);
        while (is_open(end) && work_.map.tiles[end] != lane) end = end + step(facing);
        pave(spanning(door, work_.zones.contains(end) && work_.map.tiles[end] == lane ? end : door + step(facing)));
    }

    draft& work_;
    const setting& with_;
    seed seed_;
    stream source_;
    context& run_;
    rect yard_;
    vector_of<point> line_;
    vector_of<rect> lots_; ///< Without a ring, the yard.
};

} // namespace detail

SEEDBED_FUNC result<draft> fill_yard::operator()(draft work, seed from, context& run) const {
    if (auto wrong = detail::check_draft(parts, work)) return *wrong;
    const detail::setting with(*parts, work);
    detail::yard_builder(work, with, work.varied(from), run).build();
    return work;
}

} // namespace seedbed::place
