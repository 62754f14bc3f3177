#pragma once

// Folds the tile layers of a .tmj into one grid of ground.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/io/detail/tiled/document.hpp>
#include <seedbed/io/detail/tiled/layer.hpp>
#include <seedbed/io/detail/tiled/legend.hpp>
#include <seedbed/io/detail/tiled/map_links.hpp>
#include <seedbed/io/detail/tiled/tile_data.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>

namespace seedbed::io::tiled::detail {

class ground_reader {
public:
    /// `cell` is in pixels. `bounds` is left out for an infinite map.
    ground_reader(const document& source, const map_links& links, map_legend carried, view seen, draw::xy cell,
                  std::optional<rect> bounds)
        : source_(&source), links_(&links), data_(source), carried_(std::move(carried)), seen_(seen), cell_(cell),
          bounds_(bounds) {
        legend_.push_back({.name = "no tile", .physics = tile_physics::open});
    }

    /// Layers come from the bottom up.
    fault read_layer(const json_value& from, const layer_context& layer) {
        const std::optional<point> shift =
            carried_.empty() || layer.has_parallax ? std::nullopt : corner_cells::shift_of(layer.offset, cell_);
        corner_cells between;
        fault wrong = data_.each_tile(from, layer.path, [&](std::uint32_t gid, point at) -> fault {
            if (shift) {
                const result<std::optional<corner_cells::corners>> corners = corners_of(gid);
                if (!corners) return corners.error();
                if (*corners) between.add(at + *shift, **corners);
                if (*corners) return {};
            }
            return add_cell(gid & (gid_bits | flipped_diagonally), at, layer);
        });
        if (wrong) return wrong;
        wrong = between.take_cells([&](point at, int meaning) { return add_ground(at, meaning); });
        return wrong ? source_->refuse(from, layer.path, wrong->message) : wrong;
    }

    /// Sets the legend and the tiles, and returns where the first tile lies in Tiled.
    result<point> finish(const json_value& whole, level& into) {
        if (cells_.empty())
            return source_->refuse(whole, "",
                                   concat("no tile of the map has the property \"", rule(), "\"; draw its ground"));
        rect used = spanning(cells_.front().first, cells_.front().first);
        for (const auto& [at, id] : cells_) used = reaching(used, at);
        // An infinite map keeps Tiled's coordinates if it can.
        const rect from_zero = reaching(used, {0, 0});
        const rect area =
            bounds_.value_or(greater(from_zero.width, from_zero.height) <= longest_level_side ? from_zero : used);
        if (greater(area.width, area.height) > longest_level_side) {
            return source_->refuse(whole, "",
                                   concat("its tiles span ", area.width, " by ", area.height, "; the limit is ",
                                          longest_level_side, " a side, so erase the strays"));
        }
        into.tiles = grid<tile_id>(area.width, area.height, static_cast<tile_id>(legend_.size()));
        into.tiles.fill(bounds_.value_or(used).moved(point{} - area.corner()), 0);
        for (const auto& [at, id] : cells_) into.tiles[at - area.corner()] = id;
        into.legend = std::move(legend_);
        into.legend.push_back({.name = "outside"});
        return area.corner();
    }

private:
    /// The meaning of a gid that is no index into the legend.
    static constexpr int decoration = -1;

    std::string_view rule() const { return seen_ == view::side ? "physics" : "walk"; }

    /// What the corners of a tile mean, if it is of a corner set.
    result<std::optional<corner_cells::corners>> corners_of(std::uint32_t gid) {
        if (const auto known = corners_.find(gid); known != corners_.end()) return known->second;
        const result<found_tile> tile = links_->tile_of(gid);
        if (!tile) return tile.error();
        if (!corner_sets_.contains(tile->set)) {
            const result<tileset> art = terrain_reader(*tile->set->tree, tile->set->source).read();
            if (!art) return art.error();
            corner_sets_.emplace(tile->set, *art);
        }
        const std::optional<corner_index::names> names = corner_sets_.at(tile->set).corners_of(oriented(tile->id, gid));
        std::optional<corner_cells::corners> meanings;
        if (names) meanings = {{{decoration, decoration, decoration, decoration}}};
        for (int corner = 0; names && corner < 4; ++corner) {
            const std::string& name = (*names)[corner];
            if (name.empty()) continue;
            const legend_line* line = carried_.find_terrain(tile->set->name, name);
            if (line == nullptr) {
                return bad_input("the terrain \"", shortened(name),
                                 R"(" does not say what it does; add it to the map's property "legend")");
            }
            const result<int> meaning = line->is_decor ? decoration : index_of(*line);
            if (!meaning) return meaning.error();
            (*meanings)[corner] = *meaning;
        }
        return corners_[gid] = meanings;
    }

    fault add_cell(std::uint32_t gid, point at, const layer_context& layer) {
        std::map<std::uint32_t, int>& known = meanings_[layer.decor ? 1 : 0];
        auto found = known.find(gid);
        if (found == known.end()) {
            const result<int> meaning = meaning_of(gid, layer.decor);
            if (!meaning) return meaning.error();
            found = known.emplace(gid, *meaning).first;
        }
        if (found->second == decoration) return {};
        if (layer.has_parallax) return bad_input(layer_context::parallax_advice);
        if (layer.offset != draw::xy{})
            return bad_input("the layer has an offset; set that to 0, and use Map > Offset Map");
        return add_ground(at, found->second);
    }

    fault add_ground(point at, int meaning) {
        if (meaning == decoration) return {};
        if (bounds_ && !bounds_->contains(at)) return bad_input("the tile lies off the map; resize the map in Tiled");
        cells_.emplace_back(at, static_cast<tile_id>(meaning));
        return {};
    }

    /// Whether a tile has its middle in its own cell, and hides the middle of no other.
    bool keeps_to_cell(const drawn_box& drawn) const {
        const auto fits = [](double middle, double size, double cell) {
            return middle > 0 && middle < cell && middle - size / 2 >= -cell / 2 && middle + size / 2 <= cell * 1.5;
        };
        return fits(drawn.middle.x, drawn.size.x, cell_.x) && fits(drawn.middle.y, drawn.size.y, cell_.y);
    }

    result<int> meaning_of(std::uint32_t gid, bool in_decor) {
        const result<found_tile> tile = links_->tile_of(gid);
        if (!tile) return tile.error();
        if (const legend_line* line = carried_.find(tile->set->name, static_cast<int>(tile->id)))
            return line->is_decor ? decoration : index_of(*line);
        const result<json_value> own =
            source_->properties_of(tile->entry, tile->text(), {rule(), "needs"}, {"consumes", "switch", "open_when"});
        if (!own) return own.error();
        const std::string_view type = class_of(tile->entry);
        const std::optional<entity_role> role = value_named<entity_role>(type);
        if (role && (is_fixture(*role) || role == entity_role::arrival))
            return bad_input("a ", type,
                             " is drawn as a tile; erase it, and place it in an object layer with Insert Tile");
        if (own->find(rule()) == nullptr) {
            if (const legend_line* line = own->items.empty() ? carried_.find_class(tile->set->name, type) : nullptr)
                return line->is_decor ? decoration : index_of(*line);
            if (own->items.empty() && (in_decor || role || type == "decor" || type == "feature")) return decoration;
            return bad_input(tile->text(), " does not say what it does; give it the property \"", rule(),
                             R"(" or the class "decor", or give the layer the bool property "decor")");
        }
        io::detail::written_tile kind;
        if (auto wrong = source_->read(*own, kind, tile->text())) return *wrong;
        if (auto wrong =
                io::detail::refuse_unplayed(source_->file, *own, tile->text(), io::detail::unplayed_by_ground(seen_),
                                            concat("on ground ", io::detail::view_phrase(seen_))))
            return *wrong;
        if (!keeps_to_cell(tile->drawn_in_cell(cell_, gid))) {
            return bad_input(tile->text(),
                             " is drawn off its cell, or over another; reset its tileset's Drawing Offset, "
                             "give it the size of the grid, or draw it as decor over ground of that size");
        }
        kind.name = tile->text();
        return index_of(kind);
    }

    /// Kinds that play alike share a line of the level's legend.
    result<int> index_of(const tile_kind& kind) {
        const auto same = std::find_if(legend_.begin() + 1, legend_.end(), [&](const tile_kind& each) {
            return std::tie(each.walk, each.needs, each.physics) == std::tie(kind.walk, kind.needs, kind.physics);
        });
        if (same != legend_.end()) return static_cast<int>(same - legend_.begin());
        if (count_of(legend_) == most_tile_kinds - 1)
            return bad_input("the tiles have over ", most_tile_kinds - 2,
                             " different \"needs\", the limit; merge some");
        legend_.push_back(kind);
        return count_of(legend_) - 1;
    }

    const document* source_;
    const map_links* links_;
    tile_data data_;
    map_legend carried_;
    view seen_;
    draw::xy cell_;
    std::optional<rect> bounds_;
    vector_of<tile_kind> legend_;
    std::array<std::map<std::uint32_t, int>, 2> meanings_; ///< In other layers, and in layers of decoration.
    std::map<const written_tileset*, corner_index> corner_sets_;
    std::map<std::uint32_t, std::optional<corner_cells::corners>> corners_;
    vector_of<std::pair<point, tile_id>> cells_;
};

} // namespace seedbed::io::tiled::detail
