#pragma once

// Folds the tile layers of a .tmj into one grid of ground.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/io/detail/tiled/document.hpp>
#include <seedbed/io/detail/tiled/layer.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace seedbed::io::tiled::detail {

class ground_reader {
public:
    /// `cell` is in pixels. `bounds` is left out for an infinite map.
    ground_reader(const document& source, view seen, draw::xy cell, std::optional<rect> bounds)
        : source_(&source), seen_(seen), cell_(cell), bounds_(bounds) {
        legend_.push_back({.name = "no tile", .physics = tile_physics::open});
    }

    /// Layers come from the bottom up.
    fault read_layer(const json_value& from, const layer_context& layer) {
        if (const std::string_view packing = text_at(from, "compression"); !packing.empty()) {
            return source_->refuse(
                from, layer.path,
                concat("is compressed with ", shortened(packing),
                       "; in Map Properties, set Tile Layer Format to CSV or Base64 (uncompressed)"));
        }
        written_shift shift;
        if (auto wrong = source_->read(from, shift, layer.path)) return wrong;
        const json_value* data = from.find("data");
        if (from.find("chunks") == nullptr || (data != nullptr && data->kind != json_kind::null))
            return read_block(from, shift.data, layer);
        return source_->each_in(from, "chunks", layer.path,
                                [&](const json_value& chunk) { return read_block(chunk, shift.layer, layer); });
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

    result<vector_of<std::uint32_t>> gids_of(const json_value& data, std::string_view path) const {
        if (data.kind == json_kind::text) {
            if (auto words = words_from_base64(trimmed(data.text))) return *std::move(words);
            return source_->refuse(data, path, "its data is not Base64 of whole tiles; save the map in Tiled again");
        }
        vector_of<std::uint32_t> gids;
        gids.reserve(data.items.size());
        for (const json_value& gid : data.items) {
            if (gid.kind != json_kind::number || gid.number < 0 || gid.number > 0xffffffffU ||
                gid.number != std::floor(gid.number))
                return source_->refuse(
                    gid, path, concat("its data has ", described(gid), "; write a gid, a whole number from 0 up"));
            gids.push_back(static_cast<std::uint32_t>(gid.number));
        }
        return gids;
    }

    fault read_block(const json_value& from, point shift, const layer_context& layer) {
        written_block block;
        if (auto wrong = source_->read(from, block, layer.path, {"width", "height", "data"})) return wrong;
        const result<vector_of<std::uint32_t>> gids = gids_of(*from.find("data"), layer.path);
        if (!gids) return gids.error();
        const rect area = block.area.moved(shift);
        if (count_of(*gids) != area.width * area.height) {
            return source_->refuse(from, layer.path,
                                   concat("has ", gids->size(), " tiles for ", area.width, " by ", area.height,
                                          "; save the map in Tiled again"));
        }
        for (int i = 0; i < count_of(*gids); ++i) {
            const point at = area.corner() + point{i % area.width, i / area.width};
            if (auto wrong = add_cell((*gids)[i] & (gid_bits | flipped_diagonally), at, layer))
                return source_->refuse(from, concat(layer.path, ", at ", at.x, ',', at.y), wrong->message);
        }
        return {};
    }

    fault add_cell(std::uint32_t gid, point at, const layer_context& layer) {
        if ((gid & gid_bits) == 0) return {};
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
        if (bounds_ && !bounds_->contains(at)) return bad_input("the tile lies off the map; resize the map in Tiled");
        cells_.emplace_back(at, static_cast<tile_id>(found->second));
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
        const result<found_tile> tile = source_->tile_of(gid);
        if (!tile) return tile.error();
        const result<json_value> own =
            source_->properties_of(tile->entry, tile->text(), {rule(), "needs"}, {"consumes", "switch", "open_when"});
        if (!own) return own.error();
        const std::string_view type = class_of(tile->entry);
        const std::optional<entity_role> role = value_named<entity_role>(type);
        if (role && (is_fixture(*role) || role == entity_role::arrival))
            return bad_input("a ", type,
                             " is drawn as a tile; erase it, and place it in an object layer with Insert Tile");
        if (own->find(rule()) == nullptr) {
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
        const auto same = std::find_if(legend_.begin() + 1, legend_.end(), [&](const tile_kind& each) {
            return std::tie(each.walk, each.needs, each.physics) == std::tie(kind.walk, kind.needs, kind.physics);
        });
        if (same != legend_.end()) return static_cast<int>(same - legend_.begin());
        if (count_of(legend_) == most_tile_kinds - 1)
            return bad_input("the tiles have over ", most_tile_kinds - 2,
                             " different \"needs\", the limit; merge some");
        legend_.push_back(std::move(kind));
        return count_of(legend_) - 1;
    }

    const document* source_;
    view seen_;
    draw::xy cell_;
    std::optional<rect> bounds_;
    vector_of<tile_kind> legend_;
    std::array<std::map<std::uint32_t, int>, 2> meanings_; ///< In other layers, and in layers of decoration.
    vector_of<std::pair<point, tile_id>> cells_;
};

} // namespace seedbed::io::tiled::detail
