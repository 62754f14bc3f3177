#pragma once

#include <seedbed/draw/detail/cave/things.hpp>
#include <seedbed/draw/detail/tileset/atlas.hpp>
#include <seedbed/draw/detail/tileset/shared_things.hpp>
#include <seedbed/draw/detail/tileset/side_view.hpp>
#include <seedbed/draw/detail/tileset/top_down.hpp>
#include <seedbed/draw/level_tiling.hpp>

#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace seedbed::draw {

namespace detail::tileset {

/// From the side, 1 for what hangs. From above, the quarter turns that put a cobweb into its corner.
inline int decor_variant(const level& whole, point at) {
    if (whole.hero) return cave::is_solid(whole, at + step(direction::south)) ? 0 : 1;
    if (!map_icon_for(whole, whole.decor_legend[whole.decor[at]].name).cornered) return 0;
    const xy way = map::way_of_corner(whole, at);
    return way.y > 0 ? 1 : way.x < 0 ? 2 : way.y < 0 ? 3 : 0;
}

inline void add_decor(atlas& tiles, const level& whole) {
    const auto paint = [&](const map::sheet& page, const tileset_tile& tile) {
        const tile_kind& kind = whole.decor_legend[tile.index];
        if (whole.hero) paint_side_decor(page, whole, kind, tile.variant == 1);
        else paint_top_down_decor(page, whole, kind, turned(direction::east, tile.variant));
    };
    for (int id = 1; id < count_of(whole.decor_legend); ++id) {
        const int variants = whole.hero ? 2 : map_icon_for(whole, whole.decor_legend[id].name).cornered ? 4 : 1;
        for (int variant = 0; variant < variants; ++variant) tiles.add({tile_use::decor, id, {}, variant}, paint);
    }
    for_each_point(whole.decor.bounds().clipped(whole.tiles.bounds()), [&](point at) {
        if (whole.decor[at] == 0) return;
        tiles.made.decor[at] = tiles.add({tile_use::decor, whole.decor[at], {}, decor_variant(whole, at)}, paint);
    });
}

/// The ground and the decoration.
inline atlas atlas_of(const level& whole) {
    atlas tiles;
    tiles.made.under = grid<int>(whole.tiles.width(), whole.tiles.height(), tiling::no_tile);
    tiles.made.ground = tiles.made.decor = tiles.made.under;
    if (whole.hero) add_side_ground(tiles, whole);
    else top_down_ground(whole).add_to(tiles);
    add_decor(tiles, whole);
    return tiles;
}

/// Gives one tile to the entities that look and play alike.
class thing_tiles {
public:
    thing_tiles(atlas& tiles, const level& whole, lock_marks marks)
        : tiles_(&tiles), whole_(&whole), marks_(std::move(marks)), bosses_(whole) {}

    int add(const entity& thing) {
        const bool is_boss = bosses_.has(thing);
        const direction way = drawn_facing(*whole_, thing);
        const int sample = sample_for(thing, way, is_boss);
        return tiles_->add({tile_use::thing, sample}, [&](const map::sheet& page, const tileset_tile& /*tile*/) {
            if (whole_->hero) return paint_side_thing(page, cave::icon_for(*whole_, thing), thing, marks_);
            map::stamp how = stamp_of(*whole_, thing, marks_, is_boss);
            how.way = to_xy(step(way));
            paint_top_down_thing(page, *whole_, thing, how, marks_);
        });
    }

private:
    /// An entity without what ties it to its place.
    static entity rules_of(entity thing) {
        thing.at = {};
        thing.facing = {};
        thing.links.clear();
        thing.route.clear();
        thing.data = {};
        thing.uid = 0;
        return thing;
    }

    int sample_for(const entity& thing, direction way, bool is_boss) {
        vector_of<entity>& samples = tiles_->made.samples;
        std::vector<int>& alike = samples_[{thing.role, thing.kind, thing.id, way, is_boss}];
        for (const int sample : alike) {
            if (rules_of(samples[sample]) == rules_of(thing)) return sample;
        }
        samples.push_back(thing);
        return alike.emplace_back(count_of(samples) - 1);
    }

    using look = std::tuple<entity_role, std::string, std::string, direction, bool>;

    atlas* tiles_;
    const level* whole_;
    lock_marks marks_;
    map::boss_spots bosses_;
    std::map<look, std::vector<int>> samples_;
};

} // namespace detail::tileset

SEEDBED_FUNC tiling level_tiling(const level& all, int floor) {
    const level& whole = all.floor(floor);
    detail::tileset::atlas tiles = detail::tileset::atlas_of(whole);
    detail::tileset::thing_tiles things(tiles, whole, lock_marks(all));
    for (const entity& thing : whole.entities) tiles.made.things.push_back(things.add(thing));
    return tiles.finish();
}

SEEDBED_FUNC tiling shared_tiling(const level& all, int floor, span_of<const entity> named) {
    const level& whole = all.floor(floor);
    detail::tileset::atlas tiles = detail::tileset::atlas_of(whole);
    const detail::tileset::shared_things things(tiles, whole, named);
    const lock_marks marks(all);
    const detail::map::boss_spots bosses(whole);
    for (const entity& thing : whole.entities)
        tiles.made.things.push_back(things.tile_of(thing, marks, bosses.has(thing)));
    return tiles.finish();
}

SEEDBED_FUNC picture hero_picture(double size) {
    picture out{.width = size, .height = size};
    detail::map::paint_icon({out, {}, size * 1.1}, {&detail::cave::hero_icon(), rgb(0xe8862e)}, {0.45, 0.39});
    return out;
}

} // namespace seedbed::draw
