#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/level/chosen_tiles.hpp>
#include <seedbed/level/detail/corner_layer.hpp>
#include <seedbed/level/detail/tile_index.hpp>
#include <seedbed/level/level.hpp>

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>

namespace seedbed::detail {

/// Lays out the ground of one floor.
class ground_chooser {
public:
    /// `index` has the level's legend.
    ground_chooser(const level& map, const tile_index& index, seed from, chosen_tiles& out)
        : map_(&map), index_(&index), from_(from), out_(&out), is_used_(map.legend.size()) {
        for (const tile_id id : map.tiles.tiles()) is_used_[id] = 1;
    }

    fault choose(const std::string& tileset_name) {
        if (auto wrong = find_lacking(tileset_name, true)) return wrong;
        if (auto wrong = fill_legend()) return wrong;
        out_->ground = grid<oriented_tile>(map_->tiles.width(), map_->tiles.height());
        for_each_point(map_->tiles.bounds(), [&](point at) { out_->ground[at] = tile_at(at); });
        grid<std::uint8_t> hidden(map_->tiles.width(), map_->tiles.height());
        grid<std::uint8_t> open = hidden;
        for (int family = 0; family < count_of(index_->families); ++family) {
            if (!index_->blobs[family]) add_corners(family, hidden, open);
        }
        bool hides_air = false;
        for_each_point(hidden.bounds(), [&](point at) {
            hides_air = hides_air || (hidden[at] != 0 && is_left_empty(map_->tiles[at]));
            if (hidden[at] != 0) return put(out_->over, at, out_->ground[at]);
            const int blobs = art_at(at).blobs;
            if (open[at] == 0 && (blobs < 0 || index_->blobs[blobs]->lowest() != 0)) return;
            if (add_backing(at) && open[at] != 0) out_->ground[at] = {};
        });
        // A terrain that never borders on nothing covers the air too, which then needs a tile to be seen.
        if (hides_air) return find_lacking(tileset_name, false);
        note_empty();
        return {};
    }

    /// The kind of ground that a tile stands for, or -1.
    int kind_of(int id) const {
        const auto found = kinds_.find(id);
        return found == kinds_.end() ? -1 : found->second;
    }

    bool is_alike(int a, int b) const { return plays_alike(map_->legend[a], map_->legend[b], map_->hero.has_value()); }

    /// Makes the layer when it gets its first tile.
    void put(grid<oriented_tile>& layer, point at, oriented_tile tile) const {
        if (layer.empty()) layer = grid<oriented_tile>(map_->tiles.width(), map_->tiles.height());
        layer[at] = tile;
    }

private:
    const ground_art& art_at(point at) const { return index_->ground[map_->tiles.nearest(at)]; }
    seed luck_at(point at) const { return from_.child(at.x, at.y); }

    bool is_way(int kind) const {
        return map_->hero ? map_->legend[kind].physics == tile_physics::open : map_->legend[kind].walk;
    }

    /// From the side, an empty cell is air, and few tilesets have a tile for that.
    bool is_left_empty(int kind) const { return map_->hero && is_way(kind) && index_->ground[kind].ids.empty(); }

    void note_empty() const {
        vector_of<std::string> names;
        for (int kind = 0; kind < count_of(is_used_); ++kind) {
            if (is_used_[kind] != 0 && is_left_empty(kind)) names.push_back(concat('"', map_->legend[kind].name, '"'));
        }
        if (!names.empty()) out_->notes.push_back(concat("open space with no tile is left empty: ", joined(names)));
    }

    fault find_lacking(const std::string& tileset_name, bool allows_empty) const {
        vector_of<std::string> lacking;
        vector_of<std::string> unused;
        for (int kind = 0; kind < count_of(is_used_); ++kind) {
            if (index_->ground[kind].ids.empty() && !(allows_empty && is_left_empty(kind)))
                (is_used_[kind] != 0 ? lacking : unused).push_back(concat('"', map_->legend[kind].name, '"'));
        }
        if (lacking.empty()) return {};
        const std::string terrains = joined(index_->terrain_names());
        return bad_input("the tileset \"", tileset_name, "\" has no tile for the ground ", joined(lacking),
                         "; give a tile that class or a terrain that name, or map each in content, as in "
                         R"({"tileset": {"tiles": [{"name": )",
                         lacking.front(), R"(, "tiles": [0]}]}})",
                         terrains.empty() ? "" : concat(" or with a \"terrain\": ", terrains),
                         unused.empty() ? "" : concat(". Other seeds may need ", joined(unused)));
    }

    /// Neither a player nor a reader of the map could tell apart two kinds that share a tile.
    fault fill_legend() {
        out_->legend.resize(is_used_.size());
        std::map<std::string, int> terrains;
        for (const int used : {1, 0}) {
            for (int kind = 0; kind < count_of(is_used_); ++kind) {
                if (is_used_[kind] != used) continue;
                const ground_art& own = index_->ground[kind];
                int rival = -1;
                const auto meet = [&](int other) { rival = other < 0 || is_alike(kind, other) ? rival : other; };
                for (const int id : own.ids) meet(kind_of(id));
                if (terrains.contains(own.terrain)) meet(terrains[own.terrain]);
                if (rival >= 0 && used == 0) continue;
                if (rival >= 0) {
                    return bad_input("the ground \"", map_->legend[rival].name, "\" and \"", map_->legend[kind].name,
                                     "\" would share a tile, but play differently; give each its own");
                }
                for (const int id : own.ids) kinds_.emplace(id, kind);
                if (!own.terrain.empty()) terrains.emplace(own.terrain, kind);
                out_->legend[kind] = {{own.ids.begin(), own.ids.end()}, own.terrain};
            }
        }
        return {};
    }

    oriented_tile tile_at(point at) {
        const ground_art& own = art_at(at);
        if (own.blobs < 0) return own.plain.pick(luck_at(at));
        const blob_tiles& blobs = *index_->blobs[own.blobs];
        const terrain_pattern pattern =
            blobs.pattern_at(at, [&](point cell) { return art_at(cell).numbers[own.blobs]; });
        const tile_variants*& found = blob_cache_[{map_->tiles[at], pattern}];
        if (found == nullptr) found = tiles_for(map_->tiles[at], pattern);
        return found->pick(luck_at(at));
    }

    const tile_variants* tiles_for(int kind, const terrain_pattern& pattern) {
        const ground_art& own = index_->ground[kind];
        const terrain_family& family = index_->families[own.blobs];
        const int number = own.numbers[own.blobs];
        // The pattern of a cell that stands alone is that of the ground round it.
        const bool is_alone = !is_listed(pattern, number);
        if (is_alone && own.has_own_plain) return &own.plain;
        if (const tile_variants* exact = is_alone ? nullptr : family.find(pattern)) return exact;
        if (noted_.emplace(kind, is_alone).second) {
            const std::string& name = map_->legend[kind].name;
            out_->notes.push_back(
                is_alone ? concat('"', name, "\" that stands alone has no tile; give its class to one with no terrain")
                         : concat("no tile of \"", name, "\" has the terrains ", family.text_of(pattern),
                                  ", so the most like it is drawn; add one"));
        }
        return index_->blobs[own.blobs]->nearest(number, pattern);
    }

    /// Marks the cells that then show other ground than their own as `hidden`, and those with clear edges as `open`.
    void add_corners(int family, grid<std::uint8_t>& hidden, grid<std::uint8_t>& open) {
        corner_layer layer(index_->families[family],
                           map_->tiles.map([&](tile_id id) { return index_->ground[id].numbers[family]; }));
        if (!layer.is_needed()) return;
        int base_kind = -1;
        for (int kind = 0; kind < count_of(is_used_) && layer.base() != 0; ++kind) {
            if (index_->ground[kind].numbers[family] == layer.base() && !out_->legend[kind].terrain.empty())
                base_kind = kind;
        }
        const auto may_be_base = [&](point at) { return base_kind >= 0 && is_alike(map_->tiles[at], base_kind); };
        layer.settle([&](point at) { return may_be_base(at) ? 1 : 5; },
                     [&](point at) { return is_way(map_->tiles[at]); });
        const grid<oriented_tile>& tiles =
            out_->corners.emplace_back(layer.tiles(from_.child("corners").child(family)));
        int rough = 0;
        for_each_point(hidden.bounds(), [&](point at) {
            const int wanted = layer.wanted_at(at);
            const int shown = layer.shown_at(at);
            const bool is_right = wanted != 0 && (shown == wanted || may_be_base(at));
            rough += wanted != 0 && !is_right ? 1 : 0;
            bool is_covered = false;
            for_each_point({at.x, at.y, 2, 2}, [&](point each) { is_covered = is_covered || !tiles[each].empty(); });
            if (shown == 0 || !is_covered) return;
            hidden[at] = is_right ? 0 : 1;
            open[at] = is_right && layer.is_open() ? 1 : 0;
        });
        if (rough == 0) return;
        out_->notes.push_back(concat(rough, " cells are drawn with no border, for lack of tiles such as one with ",
                                     index_->families[family].text_of(layer.lacking().value_or(terrain_pattern{}))));
    }

    /// Puts a neighbor's ground under a cell at the border of its terrain, a walkable one if there is any.
    bool add_backing(point at) {
        int best = -1;
        for (const int way : {0, 2, 4, 6, 1, 3, 5, 7}) {
            const int kind = map_->tiles.nearest(at + pattern_steps[way]);
            const ground_art& other = index_->ground[kind];
            if (other.terrain == art_at(at).terrain || (other.plain.empty() && !is_left_empty(kind))) continue;
            if (best < 0 || (is_way(kind) && !is_way(best))) best = kind;
        }
        if (best >= 0 && !is_left_empty(best)) put(out_->under, at, index_->ground[best].plain.pick(luck_at(at)));
        return best >= 0;
    }

    const level* map_;
    const tile_index* index_;
    seed from_;
    chosen_tiles* out_;
    vector_of<int> is_used_;
    std::map<int, int> kinds_;
    std::map<std::pair<int, terrain_pattern>, const tile_variants*> blob_cache_;
    std::set<std::pair<int, bool>> noted_;
};

} // namespace seedbed::detail
