#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/detail/choose_icon.hpp>
#include <seedbed/draw/detail/map/border.hpp>
#include <seedbed/draw/detail/map/ground.hpp>
#include <seedbed/draw/detail/map/sheet.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/level/level.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <utility>
#include <vector>

// The ground of a level under the open sky: grass, roads, floors, water and heights.

namespace seedbed::draw::detail::map {

/// A level's ground, carried on past its edges so that no outline bends there. Paint it on a sheet that is moved back
/// by `overhang`, and clipped.
class country {
public:
    static constexpr int overhang = 3;

    explicit country(const level& whole)
        : whole_(&whole), tiles_(whole.tiles.width() + 2 * overhang, whole.tiles.height() + 2 * overhang),
          all_(tiles_.width(), tiles_.height(), 1), counts_(whole.legend.size()) {
        for_each_point(tiles_.bounds(), [&](point at) {
            tiles_[at] = whole.tiles.nearest(at - point{overhang, overhang});
            ++counts_[tiles_[at]];
        });
        for (std::size_t id = 0; id < counts_.size(); ++id) {
            const auto rank = [&](std::size_t each) {
                return kind(each).look == tile_look::earth ? counts_[each] : -1;
            };
            if (rank(id) > rank(base_)) base_ = static_cast<tile_id>(id);
        }
        under_ = tiles_;
        for_each_point(tiles_.bounds(), [&](point at) { under_[at] = ground_under(at); });
        for (int pass = 0; pass < 2; ++pass) for_each_point(tiles_.bounds(), [&](point at) { flow_under(at); });
    }

    void paint(const sheet& page) const {
        page.add(path{}.box({}, to_xy({tiles_.width(), tiles_.height()})), {.fill = ground_color(kind(base_))});
        // Roads go on last, over the ends of the trails that join them.
        for (const bool roads : {false, true}) {
            each_kind(tile_look::earth, [&](const tile_kind& own, const tile_mask& tiles) {
                if (is_road(own) == roads) paint_land(page, own, tiles);
            });
        }
        each_kind(tile_look::paving,
                  [&](const tile_kind& own, const tile_mask& tiles) { paint_floor(page, own, tiles); });
        for (const tile_look look : {tile_look::pit, tile_look::liquid}) {
            each_kind(look, [&](const tile_kind& own, const tile_mask& tiles) {
                if (!own.walk) paint_kind(page, own, tiles, all_, all_);
            });
        }
        paint_confluences(page);
        for (std::size_t id = 0; id < counts_.size(); ++id) {
            if (counts_[id] > 0 && kind(id).look == tile_look::liquid && kind(id).walk)
                paint_ford(page, kind(id), where(tiles_, static_cast<tile_id>(id)));
        }
        each_kind(tile_look::rock,
                  [&](const tile_kind& own, const tile_mask& tiles) { paint_heights(page, own, tiles); });
    }

private:
    const tile_kind& kind(std::size_t id) const { return whole_->legend[id]; }

    template <class Visit> void each_kind(tile_look look, Visit visit) const {
        for (std::size_t id = 0; id < counts_.size(); ++id) {
            if (counts_[id] > 0 && look_of(kind(id)) == look) visit(kind(id), where(under_, static_cast<tile_id>(id)));
        }
    }

    /// What stands alone or is built stands on the commonest floor beside it.
    tile_id ground_under(point at) const {
        const tile_look look = kind(tiles_[at]).look;
        if (look == tile_look::rock || look >= tile_look::paving) return tiles_[at];
        std::array<tile_id, 4> beside{};
        for (const direction way : directions)
            beside[static_cast<std::size_t>(way)] = tiles_.get(at + step(way), base_);
        tile_id best = base_;
        std::ptrdiff_t most = 0;
        for (const tile_id id : beside) {
            const bool shows = is_floor(kind(id)) || (look != tile_look::pillar && is_cover(kind(id)));
            const std::ptrdiff_t count =
                shows ? 2 * std::ranges::count(beside, id) + (look_of(kind(id)) == tile_look::paving ? 1 : 0) : 0;
            if (count > most && (count > 3 || look != tile_look::pillar)) best = id;
            most = greater(most, count);
        }
        return best;
    }

    /// Water runs on under a bridge and through a ford.
    void flow_under(point at) {
        const auto is_deep = [&](tile_id id) { return is_cover(kind(id)) && !kind(id).walk; };
        if (kind(under_[at]).look < tile_look::bridge || is_deep(under_[at])) return;
        for (const direction way : directions) {
            if (const tile_id beside = under_.get(at + step(way), base_); is_deep(beside)) under_[at] = beside;
        }
    }

    bool is_road(const tile_kind& own) const { return is_drawn_as(*whole_, own.name, picture_icon::road); }

    void paint_trail(const sheet& page, color tint, tile_mask tiles) const {
        each_kind(tile_look::earth, [&](const tile_kind& own, const tile_mask& paved) {
            if (is_road(own)) for_each_point(tiles.bounds(), [&](point at) { tiles[at] |= paved[at]; });
        });
        page.add(path_of(inset(trace(tiles, all_), 0.14)),
                 {.fill = tint, .stroke = faded(darker(tint, 0.5), 0.8), .width = 0.06, .dashes = {0.25, 0.25}});
    }

    void paint_land(const sheet& page, const tile_kind& own, const tile_mask& tiles) const {
        const color tint = ground_color(own);
        const bool ploughed = is_drawn_as(*whole_, own.name, picture_icon::field);
        const auto edge = [&] { return path_of(ploughed ? trace(tiles, {}) : trace(tiles, all_)); };
        if (is_road(own) || ploughed) {
            page.add(edge(), {.fill = tint, .stroke = faded(darker(tint, 0.5), 0.75), .width = 0.09});
        } else if (is_drawn_as(*whole_, own.name, picture_icon::trail)) {
            paint_trail(page, tint, tiles);
        } else if (&own != &kind(base_)) {
            page.add(edge(), {.fill = tint, .stroke = faded(tint, 0.5), .width = 0.5});
        }
        if (!ploughed) return paint_earth(page, tiles, lighter(tint, 0.25));
        path furrows;
        for_each_point(tiles.bounds(), [&](point at) {
            for (const double down : {0.25, 0.75}) {
                if (tiles[at] != 0) furrows.line(to_xy(at) + xy{0.1, down}, to_xy(at) + xy{0.9, down});
            }
        });
        page.add(furrows, {.stroke = darker(tint, 0.3), .width = 0.1});
    }

    void paint_floor(const sheet& page, const tile_kind& own, const tile_mask& tiles) const {
        const color tint = ground_color(own);
        page.add(path_of(trace(tiles, {})), {.fill = tint, .stroke = faded(darker(tint, 0.5), 0.6), .width = 0.06});
        paint_paving(page, tiles, tint);
    }

    /// Where two waters meet, their shores are painted over.
    void paint_confluences(const sheet& page) const {
        const auto is_water = [&](tile_id id) {
            return kind(id).look == tile_look::liquid && !kind(id).walk && !is_molten(ground_color(kind(id)));
        };
        std::map<std::pair<tile_id, tile_id>, path> seams;
        for_each_point(under_.bounds().inset(1), [&](point at) {
            bool afloat = true;
            for_each_point(rect{at.x, at.y, 1, 1}.inset(-1), [&](point each) { afloat &= is_water(under_[each]); });
            for (const direction way : directions) {
                const tile_id one = under_[at];
                const tile_id other = under_[at + step(way)];
                const xy edge = between(middle_of(at), middle_of(at + step(way)));
                if (afloat && one != other)
                    seams[{lesser(one, other), greater(one, other)}].line(between(middle_of(at), edge, 0.8), edge);
            }
        });
        for (const auto& [ids, seam] : seams) {
            const color mixed = lighter(blend(ground_color(kind(ids.first)), ground_color(kind(ids.second)), 0.5), 0.1);
            page.add(seam, {.stroke = faded(mixed, 0.6), .width = 1.9});
            page.add(seam, {.stroke = mixed, .width = 1.2});
        }
    }

    void paint_ford(const sheet& page, const tile_kind& own, const tile_mask& tiles) const {
        page.add(path_of(trace(tiles, all_)), {.fill = ground_color(own)});
        path stones;
        for_each_point(tiles.bounds(), [&](point at) {
            jitter wobble("ford", at);
            const xy middle = middle_of(at) + wobble.shift(0.15);
            if (tiles[at] != 0) stones.ellipse(middle, {wobble.between(0.2, 0.32), 0.22});
        });
        page.add(stones, {.fill = rgb(0xcfc8b8), .stroke = faded(line_color, 0.6), .width = 0.05});
    }

    /// Cliffs rise in terraces, each with its shadow and strokes down its face.
    void paint_heights(const sheet& page, const tile_kind& own, tile_mask tiles) const {
        color tint = ground_color(own);
        for (int terrace = 0; terrace < 3; ++terrace, tint = lighter(tint, 0.1)) {
            std::vector<border> edge = trace(tiles, all_);
            if (terrace > 0) std::erase_if(edge, [](const border& line) { return line.size() <= 8; });
            const path foot = path_of(edge);
            page.add(path{}.place(foot, {0.3, 0.36}), {.fill = faded(line_color, 0.25)});
            page.add(foot,
                     {.fill = darker(tint, 0.22), .stroke = darker(tint, 0.62), .width = terrace == 0 ? 0.1 : 0.06});
            page.add(hachures(edge), {.stroke = faded(line_color, 0.45), .width = 0.05});
            std::erase_if(edge, [](const border& line) { return line.size() <= 6; });
            page.add(path{}.place(path_of(inset(edge, 0.42)), {-0.1, -0.14}), {.fill = tint});
            tiles = core_of(core_of(tiles));
        }
    }

    const level* whole_;
    grid<tile_id> tiles_;
    grid<tile_id> under_; ///< What shows on the ground.
    tile_mask all_;
    vector_of<int> counts_;
    tile_id base_ = 0; ///< The commonest earth.
};

} // namespace seedbed::draw::detail::map
