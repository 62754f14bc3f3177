#pragma once

#include <seedbed/io/detail/tiled/art_layers.hpp>
#include <seedbed/io/detail/tiled/linked_tiles.hpp>
#include <seedbed/io/tiled/level.hpp>
#include <seedbed/io/tiled/style.hpp>
#include <seedbed/level/choose_tiles.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <utility>
#include <variant>

namespace seedbed::io::tiled::detail {

/// A tileset's image for tiles of another size.
inline draw::picture resized(draw::picture sheet, point cell) {
    const draw::xy by{1.0 * cell.x / tile_size, 1.0 * cell.y / tile_size};
    const auto move = [&](draw::xy at) { return draw::xy{at.x * by.x, at.y * by.y}; };
    for (auto& item : sheet.items) {
        if (auto* edge = std::get_if<draw::clip>(&item)) edge->outline = edge->outline.mapped(move);
        if (auto* figure = std::get_if<draw::shape>(&item)) {
            figure->outline = figure->outline.mapped(move);
            figure->paint.width *= lesser(by.x, by.y);
        }
        if (auto* letter = std::get_if<draw::label>(&item)) {
            letter->at = move(letter->at);
            letter->size *= lesser(by.x, by.y);
        }
    }
    sheet.width *= by.x;
    sheet.height *= by.y;
    return sheet;
}

/// Draws one map anew, in a style.
class restyler {
public:
    restyler(map& out, const style& how) : out_(&out), how_(&how), own_(&out.source->floor(out.floor)) {
        const auto found = how.parts.find(std::string(out.properties.text_of("kind")));
        if (found != how.parts.end()) part_ = &found->second;
    }

    fault run() {
        const bool has_art = part_ != nullptr && !part_->templates.empty();
        if (!how_->tileset && part_ != nullptr && !part_->named.empty()) set_own_tiles(*out_, part_->named);
        if (!how_->tileset && !has_art) return {};
        // The other layers are placed by these two, which a map of ground alone lacks.
        if (index_named(out_->layers, "decor") < 0)
            out_->layers.push_back(
                {.name = "decor", .tiles = grid<int>(out_->width, out_->height, draw::tiling::no_tile)});
        if (index_named(out_->layers, "entities") < 0) out_->layers.push_back({.name = "entities"});
        std::optional<chosen_tiles> chosen;
        if (how_->tileset) {
            const seed from = seed_of_floor(seed(out_->properties.text_of("seed")).child("tileset"), out_->floor);
            result<chosen_tiles> made = choose_tiles(*own_, *how_->tileset, how_->mapping, from);
            if (!made) return bad_input(place_in(how_->tileset->file, 0), made.error().message);
            chosen = *std::move(made);
        }
        if (auto wrong = set_cell(chosen ? cell_of(*chosen) : part_->templates.front()->map.tile_size)) return wrong;
        linked_tiles links(*out_);
        if (chosen) {
            const result<const linked_tiles::link*> set = links.add(*how_->tileset);
            if (!set) return set.error();
            set_layers(*chosen, **set, links.legend);
            set_things(*chosen, **set);
        }
        if (auto wrong = has_art ? add_art(links) : fault{}) return wrong;
        if (!links.legend.empty())
            out_->properties.add(std::string(legend_property), links.legend.text(own_->hero.has_value()));
        return {};
    }

private:
    layer& layer_named(std::string_view name) const { return *std::ranges::find(out_->layers, name, &layer::name); }

    /// In a collection of images, the ground sets the size.
    point cell_of(const chosen_tiles& chosen) const {
        const auto has_tile = [&](tile_id kind) { return !chosen.legend[kind].tiles.empty(); };
        const auto kinds = own_->tiles.tiles();
        const auto first = std::ranges::find_if(kinds, has_tile);
        const int id = first == kinds.end() ? -1 : chosen.legend[*first].tiles.front();
        const json_value* said = tile_entry(how_->tileset->tree, id);
        if (said == nullptr || said->find("image") == nullptr) return how_->tileset->tile_size;
        const written_tileset set{.tile_size = draw::to_xy(how_->tileset->tile_size)};
        const draw::xy size = found_tile{&set, id, said}.size();
        return {static_cast<int>(lesser(size.x, 10'000.0)), static_cast<int>(lesser(size.y, 10'000.0))};
    }

    fault set_cell(point cell) const {
        for (const auto& each : part_ == nullptr ? decltype(part_->templates){} : part_->templates) {
            const point own = each->map.tile_size;
            if (own == cell) continue;
            return bad_input("the template \"", each->name, "\" has tiles of ", own.x, " by ", own.y, " pixels, but ",
                             how_->tileset ? "the tileset" : "another", " has ", cell.x, " by ", cell.y,
                             "; use one size");
        }
        const auto scaled = [&](point at) { return point{at.x * cell.x / tile_size, at.y * cell.y / tile_size}; };
        for (layer& each : out_->layers) {
            for (object& thing : each.objects) {
                const point size = scaled({thing.area.width, thing.area.height});
                thing.area = rect{0, 0, size.x, size.y}.moved(scaled(thing.area.corner()));
                for (point& corner : thing.line) corner = scaled(corner);
            }
        }
        out_->cell = cell;
        out_->sheet = how_->tileset ? draw::picture{} : resized(std::move(out_->sheet), cell);
        out_->image = how_->tileset ? "" : image_name(out_->sheet);
        if (how_->tileset) out_->tiles.clear();
        if (how_->tileset) out_->brushes.clear();
        if (greater(out_->sheet.width, out_->sheet.height) <= longest_image_side) return {};
        return bad_input("seedbed's tileset would be over ", longest_image_side, " pixels long with tiles of ", cell.x,
                         " by ", cell.y, "; name a tileset of your own");
    }

    void set_layers(const chosen_tiles& chosen, const linked_tiles::link& set, map_legend& legend) const {
        const int margin = chosen.corners.empty() ? 0 : 1;
        out_->width += margin;
        out_->height += margin;
        if (margin > 0) out_->properties.add("corner_margin", true);
        const auto indices = [&](const grid<oriented_tile>& tiles) {
            grid<int> out(out_->width, out_->height, draw::tiling::no_tile);
            for_each_point(tiles.bounds(), [&](point at) { out[at] = tile_index(set.first, tiles[at]); });
            return out;
        };
        std::erase_if(out_->layers, [](const layer& each) { return each.name == "under"; });
        layer_named("ground").tiles = indices(chosen.ground);
        layer_named("decor").tiles = indices(chosen.decor);
        const auto insert = [&](std::string_view before, layer made) {
            out_->layers.insert(std::ranges::find(out_->layers, before, &layer::name), std::move(made));
        };
        if (!chosen.under.empty()) insert("ground", {.name = "under", .tiles = indices(chosen.under)});
        for (int index = 0; index < count_of(chosen.corners); ++index) {
            insert("decor", {.name = index == 0 ? "corners" : concat("corners ", index + 1),
                             .tiles = indices(chosen.corners[index]),
                             .offset = draw::to_xy(out_->cell) * -0.5});
        }
        if (!chosen.over.empty()) insert("decor", {.name = "over", .tiles = indices(chosen.over)});
        for (int kind = 0; kind < count_of(chosen.legend); ++kind) {
            const ground_tiles& own = chosen.legend[kind];
            if (!own.tiles.empty()) legend.add({own_->legend[kind], false, set.name, own.tiles, own.terrain});
        }
        for (const oriented_tile each : chosen.decor.tiles()) {
            if (!each.empty()) legend.add_tile(set.name, each.id, nullptr);
        }
        out_->notes = chosen.notes;
    }

    /// A valve takes the tile of its class that has its `dir`, if tiles have that property.
    static int tile_for(const entity& thing, int chosen, const linked_tiles::link& set) {
        if (thing.role != entity_role::valve) return chosen;
        for (const auto& [id, entry] : set.drawing.tiles) {
            const json_value* way = property_of(*entry, "dir");
            if (way != nullptr && way->text == name_of(thing.facing) &&
                class_of(entry) == class_of(set.find(chosen).entry))
                return static_cast<int>(id);
        }
        return chosen;
    }

    /// A fixture fills its cells, so that it is clear where it is. Anything else keeps the size of its tile.
    void set_things(const chosen_tiles& chosen, const linked_tiles::link& set) const {
        vector_of<object>& objects = layer_named("entities").objects;
        for (int index = 0; index < lesser(count_of(objects), count_of(chosen.things)); ++index) {
            object& thing = objects[index];
            const rect cells = thing.area.moved({0, -thing.area.height});
            thing.area = cells;
            thing.tile = draw::tiling::no_tile;
            if (chosen.things[index].empty()) continue;
            const found_tile tile = set.find(tile_for(own_->entities[index], chosen.things[index].id, set));
            const written_object box{
                .size = is_fixture(own_->entities[index]) ? draw::to_xy({cells.width, cells.height}) : tile.size()};
            const draw::xy middle{cells.x + cells.width / 2.0,
                                  cells.bottom() - greater<double>(box.size.y, cells.height) / 2};
            const draw::xy at = middle - box.drawn(tile).middle;
            const auto whole = [](double pixels) { return static_cast<int>(std::lround(clamped(pixels, -1e9, 1e9))); };
            thing.area = {whole(at.x), whole(at.y), whole(box.size.x), whole(box.size.y)};
            thing.tile = set.first + static_cast<int>(tile.id);
        }
    }

    /// Tile layers go under the decoration, and object layers over it.
    fault add_art(linked_tiles& links) const {
        art_layers art(*own_, *out_, links);
        for (const art_pose& pose : art_poses(*own_, *part_)) {
            if (auto wrong = art.add(pose, layer_named("decor").tiles)) return wrong;
        }
        std::set<std::string> names;
        for (const layer& each : out_->layers) names.insert(each.name);
        std::string_view before = "decor";
        for (layer& each : art.layers) {
            if (each.tiles.empty()) before = "entities";
            const std::string name = each.name;
            for (int number = 1; !names.insert(each.name).second; ++number)
                each.name = number == 1 ? name + " art" : concat(name, " art ", number);
            out_->layers.insert(std::ranges::find(out_->layers, before, &layer::name), std::move(each));
        }
        return {};
    }

    map* out_;
    const style* how_;
    const level* own_;
    const style::part* part_ = nullptr;
};

} // namespace seedbed::io::tiled::detail
