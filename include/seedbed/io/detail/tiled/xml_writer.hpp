#pragma once

// Spells parts of Tiled's JSON as its XML: the tilesets, objects and properties that come from a template's map.

#include <seedbed/core/lookup.hpp>
#include <seedbed/io/detail/tiled/tree.hpp>
#include <seedbed/io/svg.hpp>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::io::tiled::detail {

/// XML turns a tab or a line end in an attribute into a space, unless it is written by its number.
inline std::string escaped(std::string_view text) {
    std::string out;
    for (std::size_t end = 0; (end = text.find_first_of("\t\n\r")) != std::string_view::npos;
         text.remove_prefix(end + 1))
        out += concat(xml_escaped(text.substr(0, end)), "&#", static_cast<int>(text[end]), ';');
    return out + xml_escaped(text);
}

/// The members that are attributes in XML, each with a space before it.
inline std::string xml_attributes(const json_value& from) {
    const std::initializer_list<std::string_view> elements{"image",   "imagewidth", "imageheight", "transparentcolor",
                                                           "ellipse", "point",      "capsule",     "text"};
    std::string out;
    for (const json_value& each : from.items) {
        const bool is_name =
            !each.key.empty() && std::ranges::all_of(each.key, [](char own) { return own >= 'a' && own <= 'z'; });
        const bool is_numbers = each.key == "wangid" || each.key == "terrain";
        if (!is_name || is_listed(elements, each.key) || (each.kind >= json_kind::list && !is_numbers)) continue;
        if (each.kind == json_kind::null ||
            (each.key == "type" && (each.text == "tileset" || each.text == "objectgroup")))
            continue;
        std::vector<std::string_view> parts;
        for (const json_value& item : each.items) parts.emplace_back(item.number < 0 ? std::string_view() : item.text);
        const std::string text = each.kind == json_kind::boolean ? concat(int{each.number != 0}) : each.text;
        out += concat(' ', each.key, "=\"", escaped(is_numbers ? joined(parts, ",") : text), '"');
    }
    return out;
}

/// A custom property, or with the tag "item" one item of a list. The members of a class have no stated type in JSON.
inline std::string xml_property(const json_value& from, std::string_view tag = "property") {
    const json_value* value = from.find("value");
    if (value == nullptr) return {};
    json_value head = from;
    drop_member(head, "value");
    const std::string start = concat('<', tag, xml_attributes(head));
    if (value->kind < json_kind::list) return concat(start, " value=\"", escaped(value->text), "\"/>");
    std::string inner;
    for (const json_value& each : value->items) {
        json_value member{.kind = json_kind::object};
        const bool is_whole = each.text.find_first_of(".eE") == std::string::npos;
        set_member(member, "name", text_value(each.key));
        set_member(member, "type",
                   text_value(each.kind == json_kind::boolean  ? "bool"
                              : each.kind == json_kind::number ? (is_whole ? "int" : "float")
                              : each.kind == json_kind::object ? "class"
                              : each.kind == json_kind::list   ? "list"
                                                               : "string"));
        set_member(member, "value", each);
        inner += value->kind == json_kind::list ? xml_property(each, "item") : xml_property(member);
    }
    return concat(start, '>', value->kind == json_kind::list ? inner : concat("<properties>", inner, "</properties>"),
                  "</", tag, '>');
}

inline std::string xml_shape(const json_value& from) {
    std::string out;
    for (const std::string_view tag : {"ellipse", "point", "capsule"}) {
        if (number_at(from, tag) != 0) out += concat('<', tag, "/>");
    }
    for (const std::string_view tag : {"polygon", "polyline"}) {
        std::vector<std::string> points;
        for (const json_value& each : items_at(from, tag))
            points.push_back(concat(decimal(number_at(each, "x")), ',', decimal(number_at(each, "y"))));
        if (!points.empty()) out += concat('<', tag, " points=\"", joined(points, " "), "\"/>");
    }
    if (const json_value* text = from.find("text"))
        out += concat("<text", xml_attributes(*text), '>', escaped(text_at(*text, "text")), "</text>");
    return out;
}

inline std::string xml_image(const json_value& from) {
    if (from.find("image") == nullptr) return {};
    json_value image{.kind = json_kind::object};
    const std::string_view clear = text_at(from, "transparentcolor");
    set_member(image, "source", *from.find("image"));
    if (!clear.empty()) set_member(image, "trans", text_value(clear.substr(clear.starts_with('#') ? 1 : 0)));
    for (const std::string_view side : {"width", "height"}) {
        if (const json_value* size = from.find(concat("image", side))) set_member(image, side, *size);
    }
    return concat("<image", xml_attributes(image), "/>");
}

/// A tileset, an object or any part of one.
inline std::string xml_element(std::string_view tag, const json_value& from) {
    struct list_form {
        std::string_view key, item, around;
    };
    // In an order that Tiled can read: terrains come before the tiles that have them.
    const std::initializer_list<list_form> lists{{"properties", "property", "properties"},
                                                 {"terrains", "terrain", "terraintypes"},
                                                 {"tiles", "tile", ""},
                                                 {"objects", "object", ""},
                                                 {"animation", "frame", "animation"},
                                                 {"wangsets", "wangset", "wangsets"},
                                                 {"colors", "wangcolor", ""},
                                                 {"wangtiles", "wangtile", ""}};
    std::string inner;
    for (const std::string_view key : {"tileoffset", "grid", "transformations", "objectgroup"}) {
        if (const json_value* part = from.find(key)) inner += xml_element(key, *part);
    }
    inner += xml_image(from);
    for (const auto& [key, item, around] : lists) {
        std::string items;
        for (const json_value& each : items_at(from, key))
            items += item == "property" ? xml_property(each) : xml_element(item, each);
        inner += items.empty() || around.empty() ? items : concat('<', around, '>', items, "</", around, '>');
    }
    return concat('<', tag, xml_attributes(from), '>', inner, xml_shape(from), "</", tag, ">\n");
}

} // namespace seedbed::io::tiled::detail
