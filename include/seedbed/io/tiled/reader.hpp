#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/io/detail/tiled/ground_reader.hpp>
#include <seedbed/io/detail/tiled/object_reader.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::io::tiled {

/// What bears on play in a map: its ground, its fixtures, and from the side its hero and the rooms that need tools.
struct edited_level {
    level map{};
    point origin{}; ///< Where the level's tile 0,0 lies in Tiled. Only an infinite map can have it elsewhere.
};

/// Whether a document is a map in Tiled's JSON format.
inline bool is_tmj(const json_value& document) {
    return document.find("kind") == nullptr &&
           (detail::text_at(document, "type") == "map" || document.find("tilesets") != nullptr);
}

namespace detail {

struct written_map {
    rect bounds{};
    draw::xy cell{};
    bool infinite = false;

    static void fields(auto& self, auto& field) {
        field("infinite", self.infinite, "");
        field("width", self.bounds.width, "", limits{0, longest_level_side});
        field("height", self.bounds.height, "", limits{0, longest_level_side});
        field("tilewidth", self.cell.x, "", limits{1, 10'000});
        field("tileheight", self.cell.y, "", limits{1, 10'000});
    }
};

struct written_rules {
    int format = json_writer::document_format;
    view seen = view::top_down;
    bool round_trip = false;
    hero_moves hero{};

    static void fields(auto& self, auto& field) {
        field("format", self.format, "", limits{1, json_writer::document_format});
        field("view", self.seen, "");
        field("round_trip", self.round_trip, "");
        auto hero_field = [&](std::string_view name, auto& value, std::string_view help, limits allowed) {
            field(name == "height" ? "hero_height" : name, value, help, allowed);
        };
        hero_moves::fields(self.hero, hero_field);
    }
};

struct written_layer {
    draw::xy offset{};
    draw::xy parallax{1, 1};

    static void fields(auto& self, auto& field) {
        field("offsetx", self.offset.x, "", any_pixel);
        field("offsety", self.offset.y, "", any_pixel);
        field("parallaxx", self.parallax.x, "");
        field("parallaxy", self.parallax.y, "");
    }
};

class tmj_reader {
public:
    explicit tmj_reader(std::string_view file) : source_(file) {}

    result<edited_level> read(const json_value& whole) {
        if (auto wrong = read_head(whole)) return *wrong;
        ground_reader ground(source_, rules_.seen, head_.infinite ? std::nullopt : std::optional(head_.bounds));
        if (auto wrong = read_layers(whole, {}, ground)) return *wrong;
        level map{.round_trip = rules_.round_trip && rules_.seen == view::top_down};
        if (rules_.seen == view::side) map.hero = rules_.hero;
        const result<point> origin = ground.finish(whole, map);
        if (!origin) return origin.error();
        for (const auto& each : object_layers_) {
            const layer_context& layer = each.second;
            const auto read_object = [&](const json_value& object) {
                return object_reader(source_, layer, *origin, head_.cell, map).read(object);
            };
            if (auto wrong = source_.each_in(*each.first, "objects", layer.path, read_object)) return *wrong;
        }
        return edited_level{std::move(map), *origin};
    }

private:
    fault read_head(const json_value& whole) {
        if (auto wrong =
                source_.read(whole, head_, "", {"orientation", "width", "height", "tilewidth", "tileheight", "layers"}))
            return wrong;
        if (const json_value& shape = *whole.find("orientation"); shape.text != "orthogonal")
            return source_.refuse(shape, "orientation",
                                  concat("is ", described(shape), "; set it to Orthogonal in Map Properties"));
        const result<json_value> own = source_.properties_of(
            &whole, "the map", {"format", "view", "round_trip", "hero_height", "jumps", "safe_fall"});
        if (!own) return own.error();
        if (own->find("view") == nullptr)
            return source_.refuse(whole, "",
                                  R"(the map has no property "view"; in Map Properties, add it as top_down or side)");
        if (auto wrong = source_.read(*own, rules_, "properties")) return wrong;
        return source_.read_tilesets(whole);
    }

    /// Reads the tile layers in a map or a group, and keeps the object layers for when the ground is known.
    fault read_layers(const json_value& group, const layer_context& outer, ground_reader& ground) {
        return source_.each_in(group, "layers", outer.path, [&](const json_value& from) -> fault {
            layer_context layer = outer;
            layer.path = concat("layer \"", shortened(text_at(from, "name")), '"');
            written_layer moved;
            if (auto wrong = source_.read(from, moved, layer.path, {"type"})) return wrong;
            const result<json_value> own = source_.properties_of(&from, layer.path, {"decor", "ignore"});
            if (!own) return own.error();
            if (auto wrong = source_.read(*own, layer, std::string(layer.path))) return wrong;
            layer.offset = layer.offset + moved.offset;
            layer.has_parallax = layer.has_parallax || moved.parallax != draw::xy{1, 1};
            const std::string_view type = text_at(from, "type");
            if (layer.ignore || type == "imagelayer") return {};
            if (type == "group") return read_layers(from, layer, ground);
            if (type == "tilelayer") return ground.read_layer(from, layer);
            if (type != "objectgroup")
                return source_.refuse(from, layer.path,
                                      unknown_name("type", type, {"tilelayer", "objectgroup", "group", "imagelayer"}));
            object_layers_.emplace_back(&from, std::move(layer));
            return {};
        });
    }

    document source_;
    written_map head_;
    written_rules rules_;
    vector_of<std::pair<const json_value*, layer_context>> object_layers_;
};

} // namespace detail

/// Reads a map in Tiled's JSON format, ready for `verify::judge`. What it cannot read for sure, it refuses with the
/// cause and the fix. `file` is for messages.
inline result<edited_level> read_tmj(const json_value& document, std::string_view file = {}) {
    return detail::tmj_reader(file).read(document);
}

} // namespace seedbed::io::tiled
