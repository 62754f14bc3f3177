#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/place/choose.hpp>
#include <seedbed/place/detail/stamp.hpp>
#include <seedbed/place/detail/survey.hpp>
#include <seedbed/place/detail/waters.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace seedbed::place {

namespace detail {

class site_builder {
public:
    site_builder(draft& work, const setting& with, seed from, context& run)
        : work_(work), with_(with), seed_(from), source_(from), run_(run) {}

    fault build() {
        size_yard();
        turn_gate();
        const int margin = with_.precinct.thickness + (with_.walls.moat != no_tile ? 5 : 3);
        const point reach = half_ + point{margin, margin};
        survey land(work_.brief, with_, reach * 2 + point{1, 1}, source_);
        middle_ = land.block_corner() + reach;
        start_map(land.size());
        land.add_cells(work_.plan);
        add_entries(land);
        const outline& brief = work_.brief;
        if (brief.river) add_river(work_, with_.parts.tiles, land, *brief.river, seed_.child("river"));
        if (brief.coast) add_sea(work_, with_.parts.tiles, land, *brief.coast, seed_.child("sea"));
        enclose();
        add_vault();
        if (auto wrong = add_heart()) return wrong;
        join_cells(land);
        return run_.spend(count_of(work_.zones.tiles()));
    }

private:
    int reach_toward(direction side) const { return is_horizontal(side) ? half_.x : half_.y; }

    void size_yard() {
        const precinct_kind& kind = with_.precinct;
        const int one = source_.between(kind.min_side, kind.max_side) / 2;
        const int other = kind.shape == yard_shape::round ? one : source_.between(kind.min_side, kind.max_side) / 2;
        half_ = {greater(one, other), lesser(one, other)};
    }

    void turn_gate() {
        const outline& brief = work_.brief;
        const auto& variations = with_.parts.source.variations;
        const bool away = variations[index_named(variations, brief.variation)].faces_away;
        const int aside = source_.coin() ? 1 : 3;
        const bool straight = source_.chance(3, 5);
        work_.gate = turned(brief.routes.front(), !straight ? aside : away ? 2 : 0);
        if (survey::is_astride(with_) && is_horizontal(work_.gate) != is_horizontal(*brief.river)) {
            const bool crosses = is_horizontal(brief.routes.front()) == is_horizontal(*brief.river);
            work_.gate = crosses ? turned(brief.routes.front(), away ? 2 : 0) : turned(work_.gate, aside);
        }
    }

    void start_map(point size) {
        level& map = work_.map;
        map.theme = work_.brief.biome;
        map.theme_data = with_.biome.data;
        map.pattern_data = with_.style.data;
        map.round_trip = true;
        map.legend = with_.parts.source.tiles;
        map.decor_legend = with_.parts.decor_legend;
        map.tiles = grid<tile_id>(size.x, size.y, with_.land.ground);
        map.decor = grid<tile_id>(size.x, size.y);
        map.entities.reserve(96);
        map.markers.reserve(80);
        work_.zones = grid<zone>(size.x, size.y, zone::wild);
        work_.taken = grid<std::uint8_t>(size.x, size.y);
        work_.prize_spots.reserve(16);
        work_.plan.reserve(64, 112);
        work_.plan.add_node(
            {.label = "yard", .danger = 3, .bounds = spanning(middle_ - half_, middle_ + half_), .anchor = middle_});
        work_.plan.add_node({.label = "heart", .danger = 2});
        work_.plan.add_node({.label = "vault", .prize = 3});
    }

    void add_entries(const survey& land) {
        for (const direction side : work_.brief.routes) {
            const int id = land.cell_on_edge(side, source_);
            plan_node& cell = work_.plan.node(id);
            if (cell.entry == 0) cell.entry = work_.entries.empty() ? 1 : 2;
            cell.danger = 0;
            work_.entries.push_back(id);
        }
    }

    void fill(const blob& shape, tile_ref tile, zone becomes) {
        shape.each_row({}, [&](rect row) { work_.paint(row, with_.land(tile), becomes); });
    }

    void enclose() {
        const precinct_tiles& walls = with_.walls;
        const blob& yard = work_.yard = shaped(with_.precinct.shape, middle_, half_, seed_.child("yard"));
        blob outer = yard.grown();
        for (int ring = 1; ring < with_.precinct.thickness; ++ring)
            outer = outer.grown(with_.precinct.shape == yard_shape::square);
        const std::vector<point> towers = walls.bastion == no_tile ? std::vector<point>{} : corners();
        const auto disc = [&](point at, int radius, tile_ref tile) {
            each_row_of_disc(at, radius, [&](rect row) { work_.paint(row, with_.land(tile), zone::wall); });
        };
        if (walls.moat != no_tile) {
            fill(outer.grown().grown(false).grown(), walls.moat, zone::wall);
            for (const point at : towers) disc(at, 4, walls.moat);
        } else if (is_natural()) {
            add_lumps(outer);
        } else {
            // A wall shows best with open ground before it.
            outer.grown().grown(false).each_row({}, [&](rect row) { work_.rezone(row, zone::wild, zone::clear); });
        }
        fill(outer, walls.wall, zone::wall);
        fill(yard, walls.ground, zone::yard);
        for (const point at : towers) disc(at, 2, walls.bastion);
    }

    bool is_natural() const { return with_.precinct.shape == yard_shape::wild && with_.precinct.thickness > 1; }

    /// Swells a natural ring here and there, so that it runs on into the wilds.
    void add_lumps(const blob& ring) {
        const int last = count_of(ring.rows) - 1;
        for (int i = 0; i < 14; ++i) {
            const int y = i < 4 ? (i % 2 == 0 ? 1 : last - 1) : source_.between(0, last);
            const blob::run row = ring.rows[y];
            const int x = i < 4 ? source_.between(row.left, row.right - 1) : source_.coin() ? row.left : row.right - 1;
            const int radius = source_.between(2, 3);
            each_row_of_disc({x, ring.top + y}, radius,
                             [&](rect each) { work_.paint(each, with_.land(with_.walls.wall), zone::wall); });
        }
    }

    /// Where bastions stand.
    std::vector<point> corners() const {
        std::vector<point> found;
        const int cut = with_.precinct.shape == yard_shape::square ? 0 : row_inset(yard_shape::octagon, half_, half_.y);
        for (const point sign : {point{1, 1}, point{1, -1}, point{-1, 1}, point{-1, -1}}) {
            found.push_back(middle_ + point{sign.x * (half_.x + 1), sign.y * (half_.y + 1 - cut)});
            if (cut > 0) found.push_back(middle_ + point{sign.x * (half_.x + 1 - cut), sign.y * (half_.y + 1)});
        }
        return found;
    }

    /// The vault straddles the wall at a back corner, so that it can open both ways.
    void add_vault() {
        vault_side_ = turned(work_.gate, source_.coin() ? 1 : 3);
        const bool square = with_.precinct.shape == yard_shape::square;
        const int vault_reach = half_.y >= 10 && source_.coin() ? 3 : 2;
        const bool rounded = with_.walls.masonry < 0 || (vault_reach == 3 && source_.coin());
        const int aside = reach_toward(vault_side_);
        // It keeps off both axes, which the entrances take.
        const int least = vault_reach + 3;
        point at =
            middle_ + step(vault_side_) * greater(square ? aside - 1 : aside * 3 / 5, least) - step(work_.gate) * least;
        while (work_.zones[at] == zone::yard) at = at - step(work_.gate);
        if (square) at = at + step(work_.gate);
        const blob inside =
            shaped(rounded ? yard_shape::round : yard_shape::square, at, {vault_reach - 1, vault_reach - 1}, seed_);
        fill(inside.grown(), with_.walls.masonry, zone::wall);
        fill(inside, with_.walls.masonry < 0 ? with_.walls.ground : with_.parts.tiles.flagstones, zone::built);
        work_.plan.node(vault_node).anchor = at;
        work_.plan.node(vault_node).bounds = around(at, vault_reach);
        work_.plan.add_edge(yard_node, vault_node, {.label = "door", .side = work_.gate});
        work_.rezone(around(at + step(work_.gate) * (vault_reach + 1)), zone::yard, zone::lane);
    }

    /// The heart faces the gate, from the middle of the yard or from behind it.
    fault add_heart() {
        const direction facing = work_.gate;
        const bool mirrored = source_.coin();
        const int setback = with_.style.streets ? 0 : source_.between(0, reach_toward(facing) / 2);
        std::vector<int> refused;
        for (;;) {
            const auto untried = [&](int each) { return !is_listed(refused, each); };
            const int index = work_.brief.heart.empty()
                                  ? with_.own.pieces_for(piece_use::heart).pick(seed_.child("heart"), untried)
                                  : index_named(with_.parts.source.pieces, work_.brief.heart);
            if (index < 0 || !untried(index)) {
                return failure("no heart fits the yard of the precinct \"", with_.precinct.name,
                               "\"; make that larger");
            }
            const stencil& drawn = with_.parts.stencils[index];
            const pose& shape = pose_facing(drawn, facing, mirrored);
            for (int back = setback; back >= -1; --back) {
                const point corner = middle_ - shape.glyphs.bounds().center() - step(facing) * back;
                if (!fits_yard(work_, shape, corner)) continue;
                stamp(work_, with_, index, shape, corner, facing, source_, run_);
                work_.heart_entry = corner + shape.entry;
                work_.plan.node(heart_node).bounds = shape.glyphs.bounds().moved(corner);
                work_.plan.add_edge(yard_node, heart_node,
                                    {.label = drawn.has_door ? grammar::label("door") : grammar::label("arch"),
                                     .side = facing,
                                     .at = drawn.has_door ? work_.heart_door : work_.heart_entry});
                return {};
            }
            refused.push_back(index);
        }
    }

    /// Tells the cells where entrances could open, and how far they are from the gate.
    void join_cells(const survey& land) {
        plan_graph& plan = work_.plan;
        std::vector<int> porches;
        for (int quarters = 0; quarters < 4; ++quarters) {
            const direction side = turned(work_.gate, quarters);
            const int cell = land.cell_beyond(middle_, side);
            if (cell < 0) continue;
            point& anchor = plan.node(cell).anchor;
            anchor = is_horizontal(side) ? point{anchor.x, middle_.y} : point{middle_.x, anchor.y};
            plan.add_edge(cell, yard_node, {.label = "wall", .side = side});
            porches.push_back(cell);
        }
        for (const direction side : {vault_side_, opposite(work_.gate)}) {
            const int cell = land.cell_beyond(plan.node(vault_node).anchor, side);
            if (cell >= 0) plan.add_edge(cell, vault_node, {.label = "wall", .side = side});
        }
        measure_from(plan, std::span(porches).first(1), &plan_node::to_gate);
        measure_from(plan, porches, &plan_node::to_wall);
    }

    draft& work_;
    const setting& with_;
    seed seed_;
    stream source_;
    context& run_;
    point half_{};
    point middle_{};
    direction vault_side_ = direction::east;
};

} // namespace detail

/// The stage that puts down the focal point, with its precinct and its vault, and divides the land round it into cells.
struct lay_site {
    shared_catalog parts;

    result<draft> operator()(outline brief, seed from, context& run) const {
        const content& all = parts->source;
        draft work{.style = index_named(all.templates, brief.template_name),
                   .biome = index_named(all.biomes, brief.biome)};
        if (work.style < 0 || work.biome < 0 || index_named(all.variations, brief.variation) < 0 ||
            brief.routes.empty() || (all.templates[work.style].river && !brief.river) ||
            (!brief.heart.empty() && !detail::has_heart(all, brief.heart))) {
            return bad_input("the outline is not settled; run the stage `choose` on it first");
        }
        // Where no route crosses the river, the way onto an island does.
        const selection& kinds = parts->kits[work.style].precincts;
        const bool crossed = !all.templates[work.style].river || is_listed(brief.routes, *brief.river);
        work.precinct = kinds.pick(from.child("precinct"), [&](int i) { return crossed || all.precincts[i].astride; });
        if (work.precinct < 0) work.precinct = kinds.pick(from.child("precinct"));
        work.brief = std::move(brief);
        const detail::setting with(*parts, work);
        run.count_use("precincts", with.precinct.name);
        if (auto wrong = detail::site_builder(work, with, from, run).build()) return *wrong;
        return work;
    }
};

} // namespace seedbed::place
