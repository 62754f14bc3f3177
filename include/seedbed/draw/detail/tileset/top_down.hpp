#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/detail/tileset/atlas.hpp>
#include <seedbed/draw/detail/tileset/top_down_art.hpp>
#include <seedbed/level/autotile.hpp>

#include <cstdint>

namespace seedbed::draw::detail::tileset {

/// Lays out the ground of a level seen from above.
class top_down_ground {
public:
    explicit top_down_ground(const level& whole) : whole_(&whole), beneath_(whole.legend.size()) { survey(); }

    void add_to(atlas& tiles) const {
        const auto paint = [this](const map::sheet& page, const tileset_tile& tile) { paint_tile(page, tile); };
        const grid<std::uint8_t> masks =
            autotile_masks(whole_->tiles, [this](tile_id own, tile_id other) { return is_joined(own, other); });
        vector_of<bool> shows_edge(whole_->legend.size());
        for_each_point(masks.bounds(), [&](point at) {
            if (masks[at] != surrounded) shows_edge[whole_->tiles[at]] = true;
        });
        for (int id = 0; id < count_of(whole_->legend); ++id) {
            if (has_edges(id) && shows_edge[id]) tiles.add_blobs(tile_use::ground, id, paint);
            else if (has_edges(id)) tiles.add({tile_use::ground, id, surrounded}, paint);
            else tiles.add({tile_use::ground, id, {}, stands(id) ? poses * beneath_[id] : 0}, paint);
        }
        for_each_point(masks.bounds(),
                       [&](point at) { tiles.made.ground[at] = tiles.add(tile_at(at, masks[at]), paint); });
    }

private:
    /// What stands on other ground has as its variant this many times that kind, plus its pose.
    static constexpr int poses = 16;

    const tile_kind& kind(int id) const { return whole_->legend[id]; }

    /// Whether it is earth that lies in patches on a commoner floor.
    bool is_patch(int id) const {
        return map::is_floor(kind(id)) && kind(id).look == tile_look::earth && beneath_[id] != id;
    }
    bool has_edges(int id) const { return map::is_mass(kind(id)) || map::is_cover(kind(id)) || is_patch(id); }
    /// Whether it stands on other ground, as a pillar does.
    bool stands(int id) const { return !has_edges(id) && !map::is_floor(kind(id)); }

    bool is_joined(tile_id own, tile_id other) const {
        if (own == other || map::is_mass(kind(other))) return true;
        if (is_patch(own)) return other != beneath_[own];
        const bool mingles = kind(own).look == kind(other).look && kind(own).look == tile_look::liquid &&
                             !kind(own).walk && !kind(other).walk;
        return mingles || (map::is_cover(kind(own)) && kind(other).look == tile_look::bridge);
    }

    bool can_bear(int id, int upper) const {
        return kind(upper).look == tile_look::bridge ? map::is_cover(kind(id)) : map::is_floor(kind(id));
    }

    /// Under each kind lies the floor that it meets most often. Under a floor, that must be a commoner one.
    void survey() {
        const int kinds = count_of(whole_->legend);
        grid<int> meetings(kinds, kinds);
        vector_of<int> counts(kinds);
        int mass = 0;
        for_each_point(whole_->tiles.bounds(), [&](point at) {
            const tile_id own = whole_->tiles[at];
            ++counts[own];
            for (const direction way : directions) ++meetings[{whole_->tiles.get(at + step(way), own), own}];
            mass += map::is_mass(kind(own)) ? 1 : 0;
        });
        is_outdoors_ = 3 * mass < count_of(whole_->tiles.tiles());
        for (int upper = 0; upper < kinds; ++upper) {
            const bool is_floor = map::is_floor(kind(upper));
            int most = is_floor ? 0 : -1;
            beneath_[upper] = upper;
            for (int id = 0; id < kinds; ++id) {
                if (!can_bear(id, upper) || meetings[{id, upper}] <= most) continue;
                if (is_floor && counts[id] <= counts[upper]) continue;
                most = meetings[{id, upper}];
                beneath_[upper] = id;
            }
        }
    }

    /// The pose of a fence is the sides that it joins, and that of a bridge is 1 if it leads north and south.
    tileset_tile tile_at(point at, std::uint8_t mask) const {
        const int id = whole_->tiles[at];
        if (has_edges(id)) return atlas::blob_at(id, mask, at);
        if (!stands(id)) return {tile_use::ground, id, {}, texture_at(at)};
        int under = beneath_[id];
        int sides = 0;
        for (const direction way : directions) {
            const int next = whole_->tiles.get(at + step(way), whole_->tiles[at]);
            if (can_bear(next, id)) under = next;
            if (map::is_mass(kind(next)) || next == id) sides |= 1 << static_cast<int>(way);
        }
        const bool is_turned =
            kind(id).look == tile_look::bridge && banks(at, direction::north) > banks(at, direction::east);
        return {tile_use::ground,
                id,
                {},
                poses * under + (kind(id).look == tile_look::bars ? sides
                                 : is_turned                      ? 1
                                                                  : 0)};
    }

    /// How many of its two ends along an axis a bridge has on floor.
    int banks(point from, direction axis) const {
        int count = 0;
        for (const direction way : {axis, opposite(axis)}) {
            point at = from;
            for (int run = 0; run < 32 && whole_->tiles.get(at, 0) == whole_->tiles[from]; ++run) at = at + step(way);
            count += whole_->tiles.contains(at) && map::is_floor(whole_->kind_at(at)) ? 1 : 0;
        }
        return count;
    }

    void paint_beneath(const map::sheet& page, int id) const {
        if (map::is_cover(kind(id))) paint_cover(page, {.mask = surrounded}, kind(id));
        else paint_floor(page, {}, kind(id));
    }

    void paint_tile(const map::sheet& page, const tileset_tile& tile) const {
        const tile_kind& own = kind(tile.index);
        const color paint = ground_color(own);
        if (stands(tile.index)) paint_beneath(page, tile.variant / poses);
        else if (tile.mask.value_or(surrounded) != surrounded) paint_beneath(page, beneath_[tile.index]);

        if (map::is_floor(own)) paint_floor(page, tile, own);
        else if (map::is_cover(own)) paint_cover(page, tile, own);
        else if (map::is_mass(own))
            paint_wall(page, tile, paint, is_outdoors_ ? darker(paint, 0.18) : darker(ground_color({}), 0.55));
        else if (own.look == tile_look::bridge)
            paint_bridge(page, paint, tile.variant % poses == 0 ? xy{1, 0} : xy{0, 1});
        else if (own.look == tile_look::bars) paint_fence(page, paint, tile.variant % poses);
        else paint_pillar(page, *whole_, own);
    }

    const level* whole_;
    vector_of<int> beneath_;
    bool is_outdoors_ = false; ///< Whether walls stand free, and are not the edge of dark rock.
};

} // namespace seedbed::draw::detail::tileset
