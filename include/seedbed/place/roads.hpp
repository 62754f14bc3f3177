#pragma once

#include <seedbed/place/draft.hpp>
#include <seedbed/random/stream.hpp>

#include <array>
#include <span>
#include <vector>

// Draws the plan's roads, trails and tracks on the ground.

namespace seedbed::place::detail {

class road_builder {
public:
    road_builder(draft& work, const setting& with, seed from)
        : work_(work), plan_(work.plan), with_(with), source_(from) {
        line_.reserve(64);
    }

    /// Draws the cells that a way only passes toward their neighbors, which takes the grid's corners out of it.
    void ease_bends() {
        for (int id = first_cell; id < plan_.node_ids(); ++id) {
            plan_node& node = plan_.node(id);
            if (!node.used()) continue;
            node.sway = source_.between(-5, 5);
            point sum = node.anchor * 2;
            int ways = 0;
            for (const auto link : plan_.links(id)) {
                const plan_link& way = plan_.edge(link.edge);
                if (!way.used()) continue;
                sum = sum + plan_.node(link.other).anchor;
                ways += way.wet || link.other < first_cell ? 3 : 1;
            }
            if (ways != 2 || node.entry != 0) continue;
            const rect room = node.bounds.inset(1);
            node.anchor = {clamped(sum.x / 4, room.x, room.right() - 1), clamped(sum.y / 4, room.y, room.bottom() - 1)};
        }
    }

    /// Lines up the two ends of each way over the river, so that bridges are straight.
    void square_crossings() {
        for (int id = 0; id < plan_.edge_ids(); ++id) {
            if (!plan_.edge(id).wet || !plan_.edge(id).used()) continue;
            plan_node* fixed = &plan_.node(plan_.from(id));
            plan_node* moved = &plan_.node(plan_.to(id));
            if (moved->to_wall == 0) std::swap(fixed, moved);
            if (fixed->bounds.y == moved->bounds.y) moved->anchor.y = fixed->anchor.y;
            else moved->anchor.x = fixed->anchor.x;
        }
    }

    void build_link(int id) {
        plan_link& link = plan_.edge(id);
        const int a = plan_.from(id);
        const int b = plan_.to(id);
        const point from = plan_.node(a).anchor;
        const point to = plan_.node(b).anchor;
        if (link.wet) draw({from, from, to, to}, link.kind);
        else draw({from, from + pull(a, id, to), to + pull(b, id, from), to}, link.kind);
        link.at = line_[line_.size() / 2];
        if (link.patrol != 0) add_patrol();
    }

    /// Leads a way from a cell to a tile, at which it arrives from the side `toward`.
    void lead(int cell, point to, direction toward, bool straight) {
        const point from = plan_.node(cell).anchor;
        const int reach = steps_between(from, to) / 3;
        draw({from, straight ? from : from + pull(cell, -1, to), to + step(toward) * reach, to}, best_way(cell));
    }

    /// Leads a route from its cell to the map's edge, and returns the tile there.
    point lead_out(int cell, direction side, bool is_first) {
        const plan_node& node = plan_.node(cell);
        const rect map = work_.zones.bounds();
        const point beyond = node.anchor + step(side) * (map.width + map.height);
        point edge{clamped(beyond.x, 0, map.width - 1), clamped(beyond.y, 0, map.height - 1)};
        const bool wet = !node.bounds.contains(edge);
        const point shifted = edge + step(turned(side, 1)) * source_.between(-2, 2);
        if (!wet && map.inset(1).contains(shifted - step(side))) edge = shifted;
        const point bend = wet ? node.anchor : node.anchor + pull(cell, -1, edge);
        draw({node.anchor, bend, edge - step(side) * (steps_between(node.anchor, edge) / 3), edge},
             is_first ? link_kind::road : best_way(cell));
        return edge;
    }

    /// Lines the main road with a tile, where it leaves room.
    void add_avenue(tile_id tile) {
        for (const point at : verge_) {
            if (work_.zone_at(at) > zone::clear || work_.taken[at] != 0) continue;
            bool roomy = true;
            for (const point by : {point{1, 1}, point{1, -1}, point{-1, 1}, point{-1, -1}, point{1, 0}, point{-1, 0},
                                   point{0, 1}, point{0, -1}}) {
                roomy = roomy && work_.zone_at(at + by) <= zone::way;
            }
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
    /// The best kept of the ways that meet in a cell.
    link_kind best_way(int cell) const {
        link_kind best = plan_.node(cell).entry != 0 ? link_kind::trail : link_kind::track;
        for (const auto link : plan_.links(cell)) {
            if (plan_.edge(link.edge).used()) best = lesser(best, plan_.edge(link.edge).kind);
        }
        return best;
    }

    /// The way in which a curve to `to` sets out from a cell: on from its best other way, so that roads have no kinks.
    point pull(int cell, int own_edge, point to) {
        const point here = plan_.node(cell).anchor;
        point behind = here + here - to;
        link_kind best =
            own_edge < 0 ? link_kind::arch : static_cast<link_kind>(static_cast<int>(plan_.edge(own_edge).kind) + 1);
        for (const auto link : plan_.links(cell)) {
            const plan_link& other = plan_.edge(link.edge);
            if (link.edge == own_edge || !other.used() || other.kind >= best) continue;
            best = other.kind;
            behind = plan_.node(link.other).anchor;
        }
        // Every way turns by the cell's sway, so those that pass through it wind and stay smooth.
        const point ahead = to - behind;
        const point way = ahead * 7 + point{-ahead.y, ahead.x} * plan_.node(cell).sway;
        const int length = 2 * steps_between(here, to);
        const int whole = 4 * greater(1, steps_between(way, {}));
        return {way.x * length / whole, way.y * length / whole};
    }

    void draw(const std::array<point, 4>& controls, link_kind kind) {
        trace_curve(controls, work_.zones.bounds(), line_);
        const basic_tiles& tiles = with_.parts.tiles;
        const bool road = kind == link_kind::road;
        const tile_id dry = road ? tiles.road : kind == link_kind::trail ? tiles.trail : with_.land.ground;
        const tile_id wet = work_.brief.bridged.value_or(true) ? tiles.bridge : tiles.ford;
        const auto pave = [&](point at) {
            const zone now = work_.zone_at(at);
            if (now == zone::river) work_.paint(at, wet, zone::built);
            else if (now < zone::way || (now == zone::way && (road || work_.map.tiles[at] == with_.land.ground)))
                work_.paint(at, dry, zone::way);
        };
        for (std::size_t i = 0; i < line_.size(); ++i) {
            const point at = line_[i];
            pave(at);
            if (road || (wet == tiles.ford && work_.zones[at] == zone::built)) {
                for (const point by : {point{1, 0}, point{0, 1}, point{1, 1}}) pave(at + by);
            }
            if (i % 3 == 0) work_.open_up(at, source_.between(1, 2) + (road ? 1 : 0));
        }
    }

    /// A patrol keeps clear of both ends of its way, where others join it.
    void add_patrol() {
        std::span<const point> beat(line_);
        if (beat.size() > 6) beat = beat.subspan(1, beat.size() - 3);
        std::size_t end = 0;
        const rect inland = work_.zones.bounds().inset(2); // Routes come in at the edge.
        while (end < beat.size() && work_.zones[beat[end]] == zone::way && inland.contains(beat[end])) ++end;
        if (end < 3) return;
        marker spot{.at = beat[0],
                    .required = true,
                    .tag = "patrol",
                    .facing = heading(beat[0], beat[1]),
                    .route = {beat[0]},
                    .encounters = all_sorts()};
        for (std::size_t i = 1; i < end; ++i) {
            if (i + 1 == end || beat[i + 1] - beat[i] != beat[i] - beat[i - 1]) spot.route.push_back(beat[i]);
        }
        work_.mark(std::move(spot));
    }

    draft& work_;
    plan_graph& plan_;
    const setting& with_;
    stream source_;
    std::vector<point> line_;
    std::vector<point> verge_;
};

} // namespace seedbed::place::detail
