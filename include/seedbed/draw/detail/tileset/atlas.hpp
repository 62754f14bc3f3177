#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/draw/detail/map/icons.hpp>
#include <seedbed/draw/detail/map/sheet.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/draw/tiling.hpp>
#include <seedbed/level/level.hpp>

#include <cstdint>
#include <map>
#include <utility>

namespace seedbed::draw::detail::tileset {

/// The mask of a tile that joins all its neighbors.
inline constexpr std::uint8_t surrounded = 255;

constexpr bool joins(std::uint8_t mask, direction way) { return (mask >> (2 * static_cast<int>(way)) & 1) != 0; }

/// Whether a mask is one of the 47 that occur: a corner is joined only with both its sides.
constexpr bool is_blob_mask(int mask) { return (mask & 0xaa & ~((mask << 1) & (mask >> 1 | mask << 7))) == 0; }

/// Which texture lies on a tile. The first is the commonest.
inline int texture_at(point at) {
    return greater(0, static_cast<int>(seed::from_bits(0).child(at.x, at.y).bits() % 6) - 2);
}

inline path whole_tile() { return path{}.box({}, {1, 1}); }

/// The outline of a tile of some `mask`, drawn back by `inset` from each neighbor that it does not join. Those sides
/// bulge by `wave`.
inline path blob_outline(std::uint8_t mask, double inset, double radius, double wave = 0) {
    const double edge = 0.5 - inset;
    path out;
    for (const direction way : directions) {
        // The corner that lies `p` toward this side and `q` toward the next, clockwise.
        const xy side = to_xy(step(way));
        const auto at = [&](double p, double q) { return xy{0.5, 0.5} + side * p + across(side) * q; };
        const bool first = joins(mask, way);
        const bool second = joins(mask, turned(way, 1));
        const bool notched = first && second && (mask >> (2 * static_cast<int>(way) + 1) & 1) == 0;
        const double reach = first ? 0.5 : edge;
        if (out.empty()) out.move_to(at(first ? reach : reach + wave, 0));
        else if (first) out.line_to(at(reach, 0));
        if (notched) {
            out.line_to(at(0.5, edge)).bend_to(at(edge, edge), at(edge, 0.5));
        } else if (first) {
            out.line_to(at(0.5, second ? 0.5 : edge));
            if (!second) out.curve_to(at(0.25, edge), at(0.25, edge + wave), at(0, edge + wave));
        } else if (second) {
            out.curve_to(at(edge + wave, 0.25), at(edge, 0.25), at(edge, 0.5));
        } else {
            const double straight = greater(edge + wave - radius, 0.0);
            out.line_to(at(edge + wave, straight)).bend_to(at(edge + wave, edge + wave), at(straight, edge + wave));
            out.line_to(at(0, edge + wave));
        }
    }
    return out.close();
}

/// The size at which an icon just fits its tile.
inline double fitting_size(const figure& shape) {
    double reach = 0.1;
    for (const auto layer : figure::layers()) {
        for (const xy at : (shape.*layer).points()) reach = greater(reach, greater(magnitude(at.x), magnitude(at.y)));
    }
    return 0.47 / reach;
}

/// Gathers the tiles of a `tiling`, and paints each once.
class atlas {
public:
    tiling made;

    /// The index of a tile. If it is new, `paint(sheet, tile)` draws it between 0,0 and 1,1.
    template <class Paint> int add(const tileset_tile& tile, Paint paint) {
        const auto [found, is_new] = indices_.try_emplace(tile, count_of(made.tiles));
        if (!is_new) return found->second;
        const map::sheet page(made.sheet, to_xy(tiling::area_of(found->second).corner()), tiling::tile_size);
        page.clip_to(whole_tile());
        paint(page, tile);
        made.tiles.push_back(tile);
        return found->second;
    }

    /// Adds all that a designer needs to draw with a kind that has edges.
    template <class Paint> void add_blobs(tile_use use, int index, Paint paint) {
        for (int variant = 0; variant < tiling::textures; ++variant) add({use, index, surrounded, variant}, paint);
        for (int mask = 0; mask < surrounded; ++mask) {
            if (is_blob_mask(mask)) add({use, index, static_cast<std::uint8_t>(mask)}, paint);
        }
    }

    /// Adds each kind for which `has_edges(id)` in all its shapes. If a legend has too many, only those of a level.
    template <class HasEdges, class Paint> void add_blobs_of(const level& whole, HasEdges has_edges, Paint paint) {
        constexpr int most_kinds = tiling::most_tiles * 3 / 4 / (46 + tiling::textures);
        vector_of<int> kinds;
        for (int id = 0; id < count_of(whole.legend); ++id) {
            if (has_edges(id)) kinds.push_back(id);
        }
        for (const int id : kinds) {
            if (count_of(kinds) <= most_kinds || is_listed(whole.tiles.tiles(), id))
                add_blobs(tile_use::ground, id, paint);
        }
    }

    /// The tile of ground with edges that suits a place.
    static tileset_tile blob_at(int index, std::uint8_t mask, point at) {
        return {tile_use::ground, index, mask, mask == surrounded ? texture_at(at) : 0};
    }

    tiling finish() {
        made.sheet.clip_to({});
        made.sheet.width = tiling::columns * tiling::tile_size;
        made.sheet.height = tiling::area_of(greater(count_of(made.tiles) - 1, 0)).bottom();
        made.sheet.title = "tileset";
        return std::move(made);
    }

private:
    std::map<tileset_tile, int> indices_;
};

/// The random changes to one tile.
inline map::jitter jitter_for(const tileset_tile& tile) {
    return {"tileset", {tile.index, tile.variant * 256 + tile.mask.value_or(0)}};
}

/// Some flecks, lighter and darker than the ground, which keep `margin` from the tile's sides.
inline void paint_flecks(const map::sheet& page, const tileset_tile& tile, color ground, int count, double margin) {
    map::jitter wobble = jitter_for(tile);
    path pale;
    path dark;
    for (int i = 0; i < count; ++i) {
        const xy at = xy{0.5, 0.5} + wobble.shift(0.5 - margin);
        const double size = wobble.between(0.025, 0.06);
        (i % 2 == 0 ? dark : pale).ellipse(at, {size * 1.5, size});
    }
    page.add(pale, {.fill = faded(lighter(ground, 0.4), 0.3)});
    page.add(dark, {.fill = faded(darker(ground, 0.4), 0.3)});
}

/// Water or lava, within a bank that leaves the corners of the tile as they are.
inline void paint_pool(const map::sheet& page, const tileset_tile& tile, color own) {
    const std::uint8_t mask = tile.mask.value_or(surrounded);
    const bool glows = is_molten(own);
    const color shine = glows ? rgb(0xffd866) : lighter(own, 0.6);
    page.add(blob_outline(mask, 0.05, 0.4, 0.04), {.fill = darker(own, 0.5)});
    page.add(blob_outline(mask, 0.1, 0.36, 0.04), {.fill = glows ? darker(own, 0.2) : blend(own, shine, 0.6)});
    page.add(blob_outline(mask, 0.2, 0.3, 0.04), {.fill = own});
    if (mask == surrounded && tile.variant == 0) return;
    const xy from = xy{0.32, 0.5} + jitter_for(tile).shift(mask == surrounded ? 0.25 : 0.05);
    page.add(path{}.move_to(from).curve_to(from + xy{0.15, -0.15}, from + xy{0.21, 0.15}, from + xy{0.36, 0}),
             {.stroke = faded(shine, 0.7), .width = 0.05});
}

} // namespace seedbed::draw::detail::tileset
