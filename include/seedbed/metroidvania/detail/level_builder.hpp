#pragma once

#include <seedbed/core/path.hpp>
#include <seedbed/metroidvania/detail/room_fitter.hpp>
#include <seedbed/mission/fixtures.hpp>
#include <seedbed/mission/room_graph.hpp>

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

namespace seedbed::metroidvania::detail {

/// Turns a plan whose locks are settled and whose rooms are fitted into a level.
class level_builder {
public:
    level_builder(const catalog& content, const plan& drawn, const progress& played, const room_fitter& fitter,
                  context& run)
        : content_(content), plan_(drawn), cells_(drawn.cells), played_(played), fitter_(fitter), run_(run),
          needed_(keys_needed(cells_, played.order)), index_of_(fitter.rooms().size(), -1) {
        const point size = corner_of({drawn.columns, drawn.rows});
        map_.legend = content.legend;
        map_.decor_legend = content.decor_legend;
        map_.tiles = grid<tile_id>(size.x, size.y, content.rock);
        map_.decor = grid<tile_id>(size.x, size.y);
        map_.room_of = grid<std::int16_t>(size.x, size.y, -1);
        map_.hero = content.source.hero;
        map_.icons = content.source.icons;
        map_.cycles = cells_.cycles;
        map_.rooms.reserve(fitter.rooms().size());
        map_.passages.reserve(2 * fitter.rooms().size());
        map_.entities.reserve(3 * played.order.size());
        map_.markers.reserve(3 * played.order.size());
    }

    level build(const vector_of<int>& themes, seed from) && {
        for (const int id : themes) {
            const theme& look = content_.source.themes[id];
            map_.regions.push_back({look.name, look.color, look.data});
            run_.count_use("themes", look.name);
        }
        const int pattern = map_.cycles.empty() ? -1 : index_named(content_.source.patterns, map_.cycles[0]);
        if (pattern >= 0) {
            map_.pattern_data = content_.source.patterns[pattern].data;
            run_.count_use("patterns", map_.cycles[0]);
        }
        for (const int node : played_.order) {
            if (index_of_[fitter_.room_of(node)] >= 0) continue;
            index_of_[fitter_.room_of(node)] = count_of(map_.rooms);
            add_room(fitter_.rooms()[fitter_.room_of(node)], from.child(node));
        }
        vector_of<int> passage_of(cells_.edge_ids(), -1);
        for (int edge = 0; edge < cells_.edge_ids(); ++edge) {
            const int next = count_of(map_.passages);
            if (cells_.is_passage(edge)) add_passage(edge);
            if (count_of(map_.passages) > next) passage_of[edge] = next;
        }
        mission::add_promises(map_, cells_, [&](level_part part) {
            if (part.room < 0) return level_part{.passage = passage_of[part.passage]};
            return level_part{.room = index_of_[fitter_.room_of(part.room)]};
        });
        mission::link_locks(map_);
        measure_distances();
        return std::move(map_);
    }

private:
    point corner_of(point cell) const { return {cell.x * content_.cell().x, cell.y * content_.cell().y}; }

    void add_room(const fitted_room& fitted, seed from) {
        const variant& drawn = *fitted.drawn;
        const rooms::room_template& source = content_.source.templates[drawn.entry];
        const mission::room& planned = cells_.node(fitted.node);
        const point corner = corner_of(fitted.cells.corner());
        room& made = map_.rooms.emplace_back();
        made.bounds = drawn.tiles.bounds().moved(corner);
        made.center = corner + drawn.spot;
        made.role = planned.role();
        made.kind = source.name;
        made.danger = clamped(planned.danger, 0, 3);
        made.data = source.data;
        made.mirrored = drawn.mirrored;
        made.region = played_.region[fitted.node];
        made.on_path = planned.behind == 0 && planned.prize == 0;
        for (int key = 0; key < count_of(cells_.keys); ++key) {
            if ((needed_[fitted.node] >> key & 1U) != 0) made.needs.push_back(cells_.keys[key].id);
        }
        run_.count_use("templates", source.name);
        map_.room_of.fill(made.bounds, static_cast<std::int16_t>(count_of(map_.rooms) - 1));
        const indexed_theme& look = content_.themes[fitter_.theme_of(fitted.node)];
        lay_tiles(fitted, look);
        stream source_of_decor(from.child("decor"));
        decorate(drawn.floors, corner, look.floor_decor, source_of_decor);
        decorate(drawn.ceilings, corner, look.ceiling_decor, source_of_decor);
        furnish(fitted.node, made.center, from);
        add_props(drawn, corner);
        if (made.danger > 0) add_markers(drawn, corner, planned.label == "goal");
    }

    void lay_tiles(const fitted_room& fitted, const indexed_theme& look) {
        const grid<tile_id>& drawn = fitted.drawn->tiles;
        const point corner = corner_of(fitted.cells.corner());
        for (int y = 0; y < drawn.height(); ++y) {
            std::transform(drawn.row(y).begin(), drawn.row(y).end(), &map_.tiles[corner + point{0, y}],
                           [&](tile_id id) { return look.tiles[id]; });
        }
        door_set used = 0;
        for_each_point(fitted.cells, [&](point cell) {
            for (const auto link : cells_.links(plan_.node_at(cell))) {
                if (!cells_.edge(link.edge).used()) continue;
                const direction side = heading(cell, plan_.cell_of(link.other));
                used |= door_bit(cell - fitted.cells.corner(), fitted.cells.width, side);
            }
        });
        for (const doorway& door : fitted.drawn->doors) {
            // The wall runs on from beside the doorway, in the same stone.
            const point before =
                door.tiles.corner() - (door.tiles.y % (drawn.height() - 1) == 0 ? point{1, 0} : point{0, 1});
            if ((used & door.bit) == 0) map_.tiles.fill(door.tiles.moved(corner), look.tiles[drawn[before]]);
        }
    }

    void decorate(const vector_of<point>& tiles, point corner, const vector_of<tile_id>& kinds, stream& source) {
        if (kinds.empty()) return;
        for (const point at : tiles) {
            if (source.chance(content_.source.decor)) map_.decor[corner + at] = kinds[source.below(count_of(kinds))];
        }
    }

    /// Puts what a room is for on its spot.
    void furnish(int node, point spot, seed from) {
        const mission::room& planned = cells_.node(node);
        const parts& names = content_.source.parts;
        if (planned.label == "start") map_.add(entity_role::start, spot, names.entrance, direction::east);
        if (planned.label == "goal") map_.add(entity_role::goal, spot, names.exit);
        if (planned.label == "save") map_.add(entity_role::prop, spot, names.save);
        if (const mission::key* held = cells_.key_in(node)) {
            mission::add_key(map_, *held, content_.locks, spot);
            map_.entities.back().once = held->type == mission::lock_type::lever;
        }
        if (planned.prize <= 0) return;
        const vector_of<treasure>& all = content_.source.treasures;
        const int found = pick_treasure(all, content_.any_treasure, planned.prize, from.child("treasure"));
        entity& made =
            map_.add(entity_role::treasure, spot, found < 0 ? std::string_view("treasure") : all[found].name);
        if (found < 0) return;
        made.data = all[found].data;
        run_.count_use("treasures", all[found].name);
    }

    void add_props(const variant& drawn, point corner) {
        for (const rooms::mark& mark : drawn.props) {
            for (const prop& each : content_.source.props) {
                if (each.glyph[0] != mark.glyph) continue;
                map_.add(entity_role::prop, corner + mark.at, each.name).data = each.data;
                run_.count_use("props", each.name);
            }
        }
    }

    void add_markers(const variant& drawn, point corner, bool has_boss) {
        for (const marker& post : drawn.posts) {
            marker& made = map_.markers.emplace_back(post);
            made.at = made.at + corner;
            if (post.tag != "floor" || !std::exchange(has_boss, false)) continue;
            made.tag = "boss";
            made.required = true;
        }
    }

    void add_passage(int edge) {
        const int from = index_of_[fitter_.room_of(cells_.from(edge))];
        const int to = index_of_[fitter_.room_of(cells_.to(edge))];
        const int cycle = cells_.edge(edge).cycle;
        for (const int end : {from, to}) mission::put_on_cycle(map_.rooms[end], cycle);
        if (from == to) return;
        const point cell = plan_.cell_of(cells_.from(edge));
        const direction way = heading(cell, plan_.cell_of(cells_.to(edge)));
        // A barrier stands in the far room's wall, so that the hero has the near room's sill to stand on. In a floor
        // it is level with the ground.
        const rect near_side = content_.doorway_in(way).moved(corner_of(cell));
        const rect tiles = way == direction::south ? near_side : near_side.moved(step(way));
        const point foot{tiles.x, tiles.bottom() - 1};
        map_.passages.push_back({from, to, mission::passage_kind_of(cells_, edge), foot, cycle});
        if (!is_locked(cells_.edge(edge).kind())) return;
        map_.passages.back().needs = cells_.key_in(cells_.edge(edge).key)->id;
        if (map_.passages.back().kind == passage_kind::terrain) return;
        for (int x = 0; x < tiles.width; ++x) {
            mission::add_barrier(map_, cells_, edge, content_.locks, {.at = foot + point{x, 0}, .facing = way});
            map_.entities.back().height = tiles.height;
        }
    }

    void measure_distances() {
        graph<int, passage_kind> joined;
        joined.reserve(count_of(map_.rooms), count_of(map_.passages));
        for (int i = 0; i < count_of(map_.rooms); ++i) joined.add_node(i);
        for (const passage& way : map_.passages) joined.add_edge(way.from, way.to, way.kind);
        const path_tree<int> reach = fewest_steps(count_of(map_.rooms), 0, [&](int room, auto visit) {
            for (const auto link : joined.links(room)) {
                if (link.outgoing || joined.edge(link.edge) != passage_kind::valve) visit(link.other);
            }
        });
        for (int i = 0; i < count_of(map_.rooms); ++i) map_.rooms[i].distance = greater(reach.cost[i], 0);
    }

    const catalog& content_;
    const plan& plan_;
    const mission::plan<>& cells_;
    const progress& played_;
    const room_fitter& fitter_;
    context& run_;
    vector_of<key_set> needed_; ///< For each cell.
    vector_of<int> index_of_;   ///< For each fitted room, its index in the level, where they are in the order of play.
    level map_;
};

} // namespace seedbed::metroidvania::detail
