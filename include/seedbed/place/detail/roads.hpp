#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/place/detail/survey.hpp>
#include <seedbed/random/stream.hpp>

#include <array>

// Draws the plan's roads, trails and tracks on the ground.

namespace seedbed::place::detail {

inline tile_id crossing_tile(const draft& work, const role_tiles& tiles) {
    return work.brief.crossing == world::crossing::ford ? tiles.ford : tiles.bridge;
}

class road_builder {
public:
    road_builder(draft& work, const setting& with, seed from)
        : work_(work), plan_(work.plan), with_(with), source_(from) {
        line_.reserve(64);
    }

    void build_link(int id) {
        plan_link& link = plan_.edge(id);
        const int a = plan_.from(id);
        const int b = plan_.to(id);
        const point from = plan_.node(a).anchor;
        const point to = plan_.node(b).anchor;
        const bool over_river = work_.is_ring() || with_.style.river;
        if (link.wet) draw({from, from, to, to}, link.way, over_river ? over_the_river() : with_.index.tiles.bridge);
        else draw({from, from + pull(a, id, to), to + pull(b, id, from), to}, link.way, no_tile);
        link.at = line_[line_.size() / 2];
        if (link.patrol != 0) beats_.push_back(line_);
    }

    /// Leads a way from a cell to the `mouth` of an entrance. A road leads only to a wide one, and nothing shows the
    /// way to a secret.
    void lead(int cell, point mouth, const plan_link& entrance) {
        const point from = plan_.node(cell).anchor;
        const way_kind finest = entrance.kind() == mission::link_kind::secret          ? way_kind::track
                                : entrance.main != 0 || entrance.way == way_kind::arch ? way_kind::road
                                                                                       : way_kind::trail;
        draw({from, from, mouth + step(entrance.side) * (steps_between(from, mouth) / 3), mouth},
             greater(best_way(cell), finest), survey::is_astride(with_) ? over_the_river() : no_tile);
    }

    /// Leads a route from its cell to the map's edge, and returns the tile there.
    point lead_out(int cell, direction side, bool is_first) {
        const plan_node& node = plan_.node(cell);
        const rect map = work_.zones.bounds();
        if (work_.brief.landing == side) return build_jetty(cell, side);
        const bool wet =
            work_.brief.river == side && work_.brief.crossing != world::crossing::none && !with_.style.river;
        const point aside = step(turned(side, 1)) * source_.between(-2, 2);
        const rect own = work_.is_ring() ? node.bounds : around(node.anchor, 3);
        const point edge = map.nearest_to(own.inset(1).nearest_to(wet ? node.anchor : node.anchor + aside) +
                                          step(side) * (map.width + map.height));
        const point bend = wet ? own.nearest_to(edge) - step(side) * 2 : node.anchor + pull(cell, -1, edge);
        const bool on_bridge = !work_.is_ring() && work_.map.tiles[node.anchor] == with_.index.tiles.bridge;
        draw({node.anchor, bend, edge - step(side) * (steps_between(node.anchor, edge) / 2), edge},
             is_first && work_.is_ring() ? way_kind::road : best_way(cell),
             wet         ? over_the_river()
             : on_bridge ? with_.index.tiles.bridge
                         : no_tile);
        return edge;
    }

    /// Marks the patrols of the ways that were built. It needs the start and the arrivals.
    void add_patrols() {
        const safe_ground safe(work_.map, with_);
        for (const vector_of<point>& beat : beats_) add_patrol(beat, safe);
    }

    /// Lines the main road with a tile, where it leaves room.
    void add_avenue(tile_id tile) {
        for (const point at : verge_) {
            if (work_.zone_at(at) > zone::clear || work_.taken[at] != 0) continue;
            bool roomy = true;
            for_each_point(around(at), [&](point each) { roomy &= work_.zone_at(each) <= zone::way; });
            if (!roomy) continue;
            work_.open_up(at, 1);
            work_.paint(at, tile, zone::built);
        }
    }

    /// Notes where an avenue would stand along the way that was drawn last.
    void note_verge() {
        for (std::size_t i = 2; i + 2 < line_.size(); i += 4) {
            const point aside = step(turned(heading(line_[i - 2], line_[i + 2]), 1));
            const point wide{magnitude(aside.x), magnitude(aside.y)};
            verge_.insert(verge_.end(), {line_[i] - wide * 2, line_[i] + wide * 3});
        }
    }

private:
    tile_ref over_the_river() const { return crossing_tile(work_, with_.index.tiles); }

    /// Leads a way straight out over the sea, and returns its end.
    point build_jetty(int cell, direction side) {
        const point from = plan_.node(cell).anchor;
        const rect map = work_.zones.bounds();
        const point end = map.inset(3).nearest_to(from + step(side) * (map.width + map.height));
        draw({from, from, end, end}, best_way(cell), with_.index.tiles.bridge);
        work_.paint(around(end), with_.index.tiles.bridge, zone::built, [](zone each) { return each == zone::river; });
        return end;
    }

    /// The best kept of the ways that meet in a cell.
    way_kind best_way(int cell) const {
        way_kind best = plan_.node(cell).entry != 0 ? way_kind::trail : way_kind::track;
        for (const auto link : plan_.links(cell)) {
            if (plan_.edge(link.edge).used()) best = lesser(best, plan_.edge(link.edge).way);
        }
        return best;
    }

    /// The way in which a curve to `to` sets out from a cell: on from its best other way, so that roads have no kinks.
    point pull(int cell, int own_edge, point to) {
        const point here = plan_.node(cell).anchor;
        point behind = here + here - to;
        way_kind best =
            own_edge < 0 ? way_kind::arch : static_cast<way_kind>(static_cast<int>(plan_.edge(own_edge).way) + 1);
        for (const auto link : plan_.links(cell)) {
            const plan_link& other = plan_.edge(link.edge);
            if (link.edge == own_edge || !other.used() || other.way >= best) continue;
            best = other.way;
            behind = plan_.node(link.other).anchor;
        }
        // Every way turns by the cell's sway, so those that pass through it wind and stay smooth.
        const point ahead = to - behind;
        const point way = ahead * 7 + point{-ahead.y, ahead.x} * plan_.node(cell).sway;
        const int length = 2 * steps_between(here, to);
        const int whole = 4 * greater(1, steps_between(way, {}));
        return {way.x * length / whole, way.y * length / whole};
    }

    /// Only a way that has a tile for `over_water` crosses it. Any other that strays to the bank goes along it, or in a
    /// sketched place, whose waters lie close, moves it.
    void draw(const std::array<point, 4>& controls, way_kind kind, tile_ref over_water) {
        const bool crosses = over_water != no_tile;
        trace_curve(controls, work_.zones.bounds(), line_);
        const role_tiles& tiles = with_.index.tiles;
        const bool road = kind == way_kind::road;
        const tile_id dry = road ? tiles.road : kind == way_kind::trail ? tiles.trail : with_.land.ground;
        const tile_id wet = crosses ? with_.land(over_water) : dry;
        const auto pave = [&](point at) {
            const zone now = work_.zone_at(at);
            if (now == zone::river && crosses) work_.paint(at, wet, zone::built);
            else if ((now == zone::river && !work_.is_ring()) || now < zone::way ||
                     (now == zone::way && (road || work_.map.tiles[at] == with_.land.ground)))
                work_.paint(at, dry, zone::way);
        };
        for (std::size_t i = 0; i < line_.size(); ++i) {
            const point at = line_[i];
            pave(at);
            if (road || (crosses && wet == tiles.ford && work_.zones[at] == zone::built)) {
                for (const point by : {point{1, 0}, point{0, 1}, point{1, 1}}) pave(at + by);
            }
            if (i % 4 == 0) work_.open_up(at, source_.between(1, 2) + (road && work_.is_ring() ? 1 : 0));
        }
    }

    /// A patrol keeps clear of both ends of its way, where others join it.
    void add_patrol(span_of<const point> beat, const safe_ground& safe) {
        if (beat.size() > 6) beat = beat.subspan(1, beat.size() - 3);
        const rect inland = work_.zones.bounds().inset(2);
        const auto is_free = [&](point at) {
            return work_.zones[at] == zone::way && work_.taken[at] == 0 && inland.contains(at) && !safe.contains(at);
        };
        while (!beat.empty() && safe.contains(beat[0])) beat = beat.subspan(1);
        int end = 0;
        while (end < count_of(beat) && is_free(beat[end])) ++end;
        if (end < 3) return;
        marker spot{.at = beat[0],
                    .required = true,
                    .tag = with_.all.roles.patrol_tag,
                    .facing = heading(beat[0], beat[1]),
                    .route = {beat[0]},
                    .encounters = with_.all.roles.sorts};
        for (int i = 1; i < end; ++i) {
            if (i + 1 == end || beat[i + 1] - beat[i] != beat[i] - beat[i - 1]) spot.route.push_back(beat[i]);
        }
        work_.mark(std::move(spot));
    }

    draft& work_;
    plan_graph& plan_;
    const setting& with_;
    stream source_;
    vector_of<point> line_;
    vector_of<point> verge_;
    vector_of<vector_of<point>> beats_;
};

} // namespace seedbed::place::detail
