#pragma once

#include <seedbed/io/detail/tiled/map_links.hpp>
#include <seedbed/io/detail/tiled/object.hpp>
#include <seedbed/io/detail/tiled/terrain_reader.hpp>
#include <seedbed/io/detail/tiled/tile_data.hpp>
#include <seedbed/io/tiled/drawn.hpp>

#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::io::tiled::detail {

/// `name` is that of the file that it lies in, for messages.
inline result<drawn_tileset> drawn_from(json_value tree, std::string file, std::string_view name) {
    result<tileset> own = terrain_reader(tree, name).read();
    if (!own) return own.error();
    drop_member(tree, "firstgid");
    const point size{static_cast<int>(number_at(tree, "tilewidth")), static_cast<int>(number_at(tree, "tileheight"))};
    return drawn_tileset{*std::move(own), std::move(file), size, std::move(tree)};
}

class map_loader {
public:
    map_loader(std::string_view file, const file_reader& files)
        : source_(file, files), links_(source_), data_(source_) {}

    result<drawn_map> load(const json_value& whole) {
        if (auto wrong = source_.read_head(whole, head_)) return *wrong;
        if (auto wrong = links_.read_tilesets(whole)) return *wrong;
        if (!head_.infinite) used_ = head_.bounds;
        const auto read = [&](const json_value& from, const layer_context& layer) { return read_layer(from, layer); };
        if (auto wrong = each_layer(source_, whole, {}, read)) return *wrong;
        const rect area = used_.value_or(rect{});
        if (greater(area.width, area.height) > longest_level_side ||
            std::int64_t{area.width} * area.height * count_of(tiles_) > most_map_tiles) {
            return source_.refuse(whole, "",
                                  concat("its layers span ", area.width, " by ", area.height,
                                         " tiles, which is past the limit; erase the strays"));
        }
        made_.size = {area.width, area.height};
        made_.origin = area.corner();
        made_.tile_size = {static_cast<int>(head_.cell.x), static_cast<int>(head_.cell.y)};
        made_.head = {.kind = json_kind::object, .line = whole.line};
        if (const json_value* own = whole.find("properties")) set_member(made_.head, "properties", *own);
        move_to_origin();
        return std::move(made_);
    }

private:
    fault read_layer(const json_value& from, const layer_context& layer) {
        const std::string_view type = text_at(from, "type");
        if (type != "tilelayer" && type != "objectgroup") return {};
        drawn_layer& own = made_.layers.emplace_back();
        own = {std::string(text_at(from, "name")), {}, {}, layer.offset, layer.visible, layer.decor, layer.ignore};
        own.settings = {.kind = json_kind::object, .line = from.line};
        set_member(own.settings, "opacity", number_value(layer.opacity));
        for (const std::string_view key : {"class", "tintcolor", "parallaxx", "parallaxy", "mode", "properties"}) {
            if (const json_value* given = from.find(key)) set_member(own.settings, key, *given);
        }
        if (type == "objectgroup") {
            return source_.each_in(from, "objects", layer.path, [&](const json_value& each) {
                return links_.with_template(each, layer.path,
                                            [&](const json_value& whole) { return read_object(whole, layer); });
            });
        }
        return data_.each_tile(from, layer.path, [&](std::uint32_t gid, point at) -> fault {
            const result<drawn_tile> tile = tile_of(gid);
            if (!tile) return tile.error();
            if (!head_.infinite && !head_.bounds.contains(at))
                return bad_input("the tile lies off the map; resize the map in Tiled");
            used_ = reaching(used_.value_or(spanning(at, at)), at);
            tiles_[count_of(made_.layers) - 1].emplace_back(at, *tile);
            return {};
        });
    }

    /// A tileset is read when its first tile is met.
    result<drawn_tile> tile_of(std::uint32_t gid) {
        const result<found_tile> found = links_.tile_of(gid);
        if (!found) return found.error();
        const written_tileset& set = *found->set;
        const auto [known, is_new] = indices_.try_emplace(set.tree, count_of(made_.tilesets));
        if (is_new) {
            result<drawn_tileset> own =
                drawn_from(*set.tree, set.source, set.source.empty() ? source_.file : set.source);
            if (!own) return own.error();
            tiles_read_ += count_of(own->tiles);
            if (tiles_read_ > 8 * most_read_tiles)
                return bad_input("the tilesets have over ", 8 * most_read_tiles, " tiles, the limit; use fewer");
            made_.tilesets.push_back(*std::move(own));
        }
        const drawn_tile tile{oriented(found->id, gid), known->second};
        if (!has_tile_count(*set.tree) || made_.tilesets[tile.tileset].find(tile.id) != nullptr) return tile;
        return bad_input("there is no ", found->text(), "; replace the tile");
    }

    fault read_object(const json_value& from, const layer_context& layer) {
        written_object own;
        if (auto wrong = source_.read(from, own, layer.path, {"x", "y"})) return wrong;
        drawn_object made{.type = std::string(class_of(&from)), .tree = from};
        found_tile shown;
        if (const auto gid = static_cast<std::uint32_t>(own.gid); gid != 0) {
            const result<drawn_tile> tile = tile_of(gid);
            if (!tile) return source_.refuse(from, concat(layer.path, ", object ", own.id), tile.error().message);
            shown = *links_.tile_of(gid);
            made.tile = *tile;
            if (made.type.empty()) made.type = class_of(shown.entry);
            set_member(made.tree, "width", number_value(own.size.x == 0 ? shown.size().x : own.size.x));
            set_member(made.tree, "height", number_value(own.size.y == 0 ? shown.size().y : own.size.y));
        }
        set_member(made.tree, "x", number_value(own.at.x + layer.offset.x));
        set_member(made.tree, "y", number_value(own.at.y + layer.offset.y));
        const draw::xy middle = own.pixel_at(0.5, shown) + layer.offset;
        const auto [left, width] = cells_along(middle.x / head_.cell.x, own.extent(shown).x / head_.cell.x);
        const auto [top, height] = cells_along(middle.y / head_.cell.y, own.extent(shown).y / head_.cell.y);
        made.cells = {left, top, width, height};
        made_.layers.back().objects.push_back(std::move(made));
        return {};
    }

    /// The first cell and their number. What is up to half again as large as a cell is on one.
    static std::pair<int, int> cells_along(double middle, double size) {
        const auto whole = [](double at) { return static_cast<int>(std::floor(clamped(at, -2e8, 2e8) + 0.001)); };
        if (size < 1.501) return {whole(middle), 1};
        const int first = whole(middle - size / 2 + 0.5);
        return {first, greater(whole(middle + size / 2 + 0.5) - first, 1)};
    }

    void move_to_origin() {
        for (const auto& [index, tiles] : tiles_) {
            grid<drawn_tile>& out = made_.layers[index].tiles = grid<drawn_tile>(made_.size.x, made_.size.y);
            for (const auto& [at, tile] : tiles) out[at - made_.origin] = tile;
        }
        for (drawn_layer& layer : made_.layers) {
            for (drawn_object& each : layer.objects) {
                each.cells = each.cells.moved(point{} - made_.origin);
                set_member(each.tree, "x", number_value(number_at(each.tree, "x") - made_.origin.x * head_.cell.x));
                set_member(each.tree, "y", number_value(number_at(each.tree, "y") - made_.origin.y * head_.cell.y));
            }
        }
    }

    document source_;
    map_links links_;
    tile_data data_;
    written_map head_;
    drawn_map made_;
    std::optional<rect> used_;
    std::map<int, vector_of<std::pair<point, drawn_tile>>> tiles_; ///< By layer.
    std::map<const json_value*, int> indices_;
    int tiles_read_ = 0;
};

} // namespace seedbed::io::tiled::detail
