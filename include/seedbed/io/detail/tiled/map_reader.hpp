#pragma once

// Reads one .tmj, which is one floor of a level.

#include <seedbed/core/containers.hpp>
#include <seedbed/io/detail/tiled/ground_reader.hpp>
#include <seedbed/io/detail/tiled/object_reader.hpp>

#include <optional>
#include <string_view>
#include <utility>

namespace seedbed::io::tiled::detail {

struct written_map_rules : io::detail::written_rules {
    view seen = view::top_down;
    hero_moves hero{};
    bool has_margin = false; ///< Whether the last row and column are only there for the tiles of corner sets.

    static void fields(auto& self, auto& field) {
        written_rules::fields(self, field);
        field("view", self.seen, "");
        field("corner_margin", self.has_margin, "");
        auto hero_field = [&](std::string_view name, auto& value, std::string_view help, limits allowed) {
            field(name == "height" ? "hero_height" : name, value, help, allowed);
        };
        hero_moves::fields(self.hero, hero_field);
    }
};

class map_reader {
public:
    map_reader(std::string_view file, const file_reader& files) : source_(file, files), links_(source_) {}

    /// The first floor sets the rules. Returns where the floor's tile 0,0 lies in Tiled.
    result<point> read(const json_value& whole, int floor, int floors, level& into) {
        if (auto wrong = read_head(whole, floor, floors)) return *wrong;
        result<map_legend> legend = map_legend::read(whole, source_.file, rules_.seen);
        if (!legend) return legend.error();
        const int margin = rules_.has_margin ? 1 : 0;
        const rect bounds{0, 0, greater(head_.bounds.width - margin, 0), greater(head_.bounds.height - margin, 0)};
        ground_reader ground(source_, links_, *std::move(legend), rules_.seen, head_.cell,
                             head_.infinite ? std::nullopt : std::optional(bounds));
        if (auto wrong = read_layers(whole, ground)) return *wrong;
        if (floor == 0) into = rules_.empty_level();
        level& map = floor == 0 ? into : into.add_floor({});
        if (rules_.seen == view::side) map.hero = rules_.hero;
        const result<point> origin = ground.finish(whole, map);
        if (!origin) return origin.error();
        for (const auto& each : object_layers_) {
            const layer_context& layer = each.second;
            const auto read_object = [&](const json_value& object) {
                return links_.with_template(object, layer.path, [&](const json_value& own) {
                    return object_reader(source_, layer, *origin, head_.cell, map).read(own, links_);
                });
            };
            if (auto wrong = source_.each_in(*each.first, "objects", layer.path, read_object)) return *wrong;
        }
        return *origin;
    }

private:
    fault read_head(const json_value& whole, int floor, int floors) {
        if (auto wrong = source_.read_head(whole, head_)) return wrong;
        const key_list names = names_in(type_of_field<written_map_rules>()->members(&rules_));
        const result<json_value> own = source_.properties_of(&whole, "the map", names);
        if (!own) return own.error();
        if (own->find("view") == nullptr)
            return source_.refuse(whole, "",
                                  R"(the map has no property "view"; in Map Properties, add it as top_down or side)");
        if (auto wrong = source_.read(*own, rules_, "properties")) return wrong;
        if (auto wrong = io::detail::check_abilities(source_.file, *own, "properties")) return wrong;
        key_list unplayed = rules_.seen == view::side ? key_list{"diagonals"} : key_list{"jumps", "abilities"};
        if (rules_.seen == view::side && floors > 1) unplayed.emplace_back("floors");
        if (auto wrong = source_.refuse_properties(whole, "the map", unplayed, io::detail::view_phrase(rules_.seen)))
            return wrong;
        if (floor > 0) {
            if (auto wrong = source_.refuse_properties(whole, "the map", {"round_trip", "carried", "diagonals"},
                                                       "on a later floor, only on floor 0"))
                return wrong;
        }
        return links_.read_tilesets(whole);
    }

    /// Tiled does not pass a layer's properties on to what is in it.
    fault refuse_layer_rules(const json_value& layer, std::string_view path) const {
        const key_list keys{"walk",      "physics",    "needs",   "consumes", "switch",
                            "open_when", "round_trip", "carried", "diagonals"};
        const result<json_value> own = source_.properties_of(&layer, path, {}, keys);
        if (!own || own->items.empty()) return own ? fault{} : own.error();
        return source_.refuse(own->items[0], path,
                              concat('"', own->items[0].key,
                                     "\" is not played on a layer; move it to the tiles, the objects or the map"));
    }

    /// Reads the tile layers, and keeps the object layers for when the ground is known.
    fault read_layers(const json_value& whole, ground_reader& ground) {
        return each_layer(source_, whole, {}, [&](const json_value& from, const layer_context& layer) -> fault {
            const std::string_view type = text_at(from, "type");
            if (layer.ignore || type == "imagelayer") return {};
            if (auto wrong = refuse_layer_rules(from, layer.path)) return wrong;
            if (type == "objectgroup") object_layers_.emplace_back(&from, layer);
            return type == "tilelayer" ? ground.read_layer(from, layer) : fault{};
        });
    }

    document source_;
    map_links links_;
    written_map head_;
    written_map_rules rules_;
    vector_of<std::pair<const json_value*, layer_context>> object_layers_;
};

} // namespace seedbed::io::tiled::detail
