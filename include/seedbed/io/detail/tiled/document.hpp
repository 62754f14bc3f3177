#pragma once

// The parts of a .tmj that all its readers need: fields, lists and custom properties.

#include <seedbed/core/spelling.hpp>
#include <seedbed/io/detail/play_reader.hpp>
#include <seedbed/io/detail/tiled/layer.hpp>
#include <seedbed/io/detail/tiled/tileset.hpp>
#include <seedbed/io/detail/tiled/tree.hpp>
#include <seedbed/io/json_reader.hpp>
#include <seedbed/io/tiled/files.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::io::tiled::detail {

using io::detail::key_list;
using io::detail::required_keys;

/// The most bytes in a property that bears on play. Any number of objects may inherit one from their tile.
inline constexpr std::size_t longest_rule = 500;

class document {
public:
    explicit document(std::string_view name, file_reader reader = {}) : file(name), files(std::move(reader)) {}

    std::string_view file;
    file_reader files;

    error refuse(const json_value& at, std::string_view path, std::string_view cause) const {
        return io::detail::refusal(file, at, path, cause);
    }

    template <class T>
    fault read(const json_value& from, T& into, std::string_view path, required_keys required = {}) const {
        return io::detail::read_known(file, from, field_ref_to(into), path, required);
    }

    /// Calls `visit(item) -> fault` for each item of the list under a key, if that is there.
    template <class Visit>
    fault each_in(const json_value& from, std::string_view key, std::string_view path, Visit visit) const {
        const json_value* list = from.find(key);
        if (list == nullptr) return {};
        if (list->kind != json_kind::list) {
            return refuse(*list, path,
                          concat('"', key, "\" is ", described(*list), "; save the map with Tiled 1.2 or later"));
        }
        for (const json_value& item : list->items) {
            if (auto wrong = visit(item)) return wrong;
        }
        return {};
    }

    /// The `wanted` custom properties of a map, layer, tile or object, as a plain JSON object. A slip in one of
    /// their names is refused. The `others` are given too, but a name that is merely like them is a game's own.
    result<json_value> properties_of(const json_value* holder, std::string_view path, const key_list& wanted,
                                     const key_list& others = {}) const {
        json_value found{.kind = json_kind::object, .line = holder == nullptr ? 0 : holder->line};
        if (holder == nullptr) return found;
        fault wrong = each_in(*holder, "properties", path, [&](const json_value& each) -> fault {
            const std::string_view name = text_at(each, "name");
            if (!is_listed(wanted, name) && !is_listed(others, name)) return find_nested(each, path, wanted);
            if (found.find(name) != nullptr)
                return refuse(each, path, concat("the property \"", name, "\" is given twice; keep one"));
            result<json_value> value = value_of(each, concat(path, ", property \"", name, '"'));
            if (!value) return value.error();
            found.items.emplace_back(*std::move(value)).key = name;
            return {};
        });
        if (!wrong)
            wrong = each_in(*holder, "properties", path,
                            [&](const json_value& each) { return find_slip(each, path, wanted, found); });
        if (wrong) return *wrong;
        return found;
    }

    /// Refuses any of some properties on a holder that does not play them.
    fault refuse_properties(const json_value& holder, std::string_view path, const key_list& keys,
                            std::string_view where) const {
        const result<json_value> own = properties_of(&holder, path, {}, keys);
        return own ? io::detail::refuse_unplayed(file, *own, path, keys, where) : own.error();
    }

    /// Reads what all maps have, and refuses one that is not on a square grid.
    fault read_head(const json_value& whole, written_map& head) const {
        if (auto wrong = read(whole, head, "", {"orientation", "width", "height", "tilewidth", "tileheight", "layers"}))
            return wrong;
        if (stated_tiles(whole) > most_map_tiles) {
            return refuse(whole, "",
                          concat("the layers unpack to over ", most_map_tiles,
                                 " tiles, the limit; merge layers, or make the map smaller"));
        }
        const json_value& shape = *whole.find("orientation");
        if (shape.text == "orthogonal") return {};
        return refuse(shape, "orientation",
                      concat("is ", described(shape), "; set it to Orthogonal in Map Properties"));
    }

private:
    /// The tiles that a map, a layer or a chunk says it has, so that too many are refused before any is unpacked.
    static double stated_tiles(const json_value& from) {
        const json_value* data = from.find("data");
        const bool has_data = data != nullptr && data->kind != json_kind::null;
        double count = has_data ? magnitude(number_at(from, "width") * number_at(from, "height")) : 0;
        for (const std::string_view key : {"layers", "chunks"}) {
            for (const json_value& each : items_at(from, key)) count += stated_tiles(each);
        }
        return count;
    }

    /// A property whose type is a class holds others.
    fault find_nested(const json_value& property, std::string_view path, const key_list& wanted) const {
        const json_value* members = text_at(property, "type") == "class" ? property.find("value") : nullptr;
        if (members == nullptr) return {};
        for (const json_value& member : members->items) {
            if (!is_listed(wanted, member.key)) continue;
            return refuse(member, path,
                          concat('"', member.key, "\" lies within the property \"",
                                 shortened(text_at(property, "name")),
                                 "\"; make it a property of its own, or rename it"));
        }
        return {};
    }

    /// Tiled can save an enum as its index, or as bits, and keeps its names in the project.
    static bool is_enum_number(const json_value& typed) {
        const json_value* value = typed.find("value");
        return value != nullptr && value->kind == json_kind::number && !text_at(typed, "propertytype").empty();
    }

    /// Passing over a misspelt property would misjudge the level.
    fault find_slip(const json_value& property, std::string_view path, const key_list& wanted,
                    const json_value& found) const {
        const std::string_view name = cut_to(trimmed(text_at(property, "name")), 64);
        for (const std::string_view known : wanted) {
            if (found.find(known) != nullptr || !is_within_edits(name, known, known.size() > 4 ? 1 : 0)) continue;
            return refuse(property, path, unknown_name("property", name, {known}));
        }
        return {};
    }

    /// A list is JSON in a string, or items between commas.
    result<json_value> list_from(const json_value& given, std::string_view name, std::string_view path) const {
        const bool of_names = name == "needs" || name == "carried";
        const std::string_view text = trimmed(given.text);
        json_value list{.kind = json_kind::list};
        if (of_names && !text.starts_with('[')) {
            list = list_of_names(text);
        } else {
            const std::string bracketed = text.starts_with('[') ? std::string(text) : concat('[', text, ']');
            result<json_value> parsed = parse_json(json_source::text(bracketed));
            if (!parsed) {
                return refuse(given, path,
                              concat("is ", described(given), "; write a list such as ",
                                     of_names          ? R"(["red", "blue"])"
                                     : name == "jumps" ? "[4, 2]"
                                                       : R"([{"key": "boots", "jumps": [4, 4]}])"));
            }
            list = *std::move(parsed);
        }
        set_lines(list, given.line);
        return list;
    }

    result<json_value> value_of(const json_value& property, std::string_view path) const {
        const json_value* given = property.find("value");
        if (given == nullptr) return refuse(property, path, "has no value; give it one");
        const std::string_view name = text_at(property, "name");
        const bool of_map = name == "carried" || name == "abilities";
        if (!of_map && spelled(*given).size() > longest_rule)
            return refuse(*given, path, concat("is over ", longest_rule, " bytes long, the limit; shorten it"));
        if (text_at(property, "type") == "object")
            return refuse(*given, path, "refers to an object; make it a string property");
        if (is_enum_number(property) || std::any_of(given->items.begin(), given->items.end(), is_enum_number))
            return refuse(*given, path,
                          "is an enum that is saved as a number; in the Custom Types Editor, save it as String");
        json_value value = *given;
        if (value.kind == json_kind::list) {
            drop_item_types(value);
        } else if (name == "needs" || name == "jumps" || of_map) {
            if (value.kind == json_kind::text || value.kind == json_kind::number) return list_from(value, name, path);
        } else if (name == "id" || name == "switch" || name == "to") {
            if (value.kind == json_kind::number) value.kind = json_kind::text;
        } else if (value.kind == json_kind::text && (value.text == "true" || value.text == "false")) {
            return refuse(value, path, "is a string; make it a bool property");
        }
        return value;
    }
};

} // namespace seedbed::io::tiled::detail
