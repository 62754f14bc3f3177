#pragma once

// The files that a map refers to: tilesets and object templates.

#include <seedbed/core/lookup.hpp>
#include <seedbed/io/detail/tiled/tree.hpp>
#include <seedbed/io/tiled/files.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::io::tiled::detail {

/// Reads a file that must be a "map", a "tileset" or a "template". The paths of its images then start where `path`
/// does. Tiled never saves a tileset or a template that is only a link to another, so that is refused.
inline result<json_value> read_linked(const std::string& path, std::string_view type, const file_reader& files) {
    constexpr std::size_t longest_chain = 8;
    std::vector<std::string> chain{path};
    for (;;) {
        const std::string own = chain.back();
        result<json_value> tree = read_file(own, files);
        if (!tree) return tree;
        const std::string_view found = text_at(*tree, "type");
        if (tree->kind != json_kind::object || (!found.empty() && found != type)) {
            return bad_input(place_in(own, tree->line), found.empty() ? "is no file of Tiled's" : "is a ",
                             shortened(found), "; name a ", type);
        }
        const json_value* object = type == "template" ? tree->find("object") : nullptr;
        const std::string_view next = object != nullptr   ? text_at(*object, "template")
                                      : type == "tileset" ? text_at(*tree, "source")
                                                          : std::string_view();
        if (next.empty() && chain.size() == 1) {
            rename_files(*tree, [&](std::string_view name) { return path_beside(path, name); });
            return tree;
        }
        const bool is_loop = !next.empty() && is_listed(chain, path_beside(own, next));
        if (!next.empty()) chain.push_back(path_beside(own, next));
        if (!is_loop && !next.empty() && chain.size() < longest_chain) continue;
        return bad_input(place_in(path, 0), is_loop ? "the files include each other (" : "is only a link to another (",
                         printable(joined(chain, " -> ")), "); name a ", type, " that Tiled has saved");
    }
}

/// An object with all that it takes from its template, but for the tile. This follows `MapObject::syncWithTemplate`.
inline json_value detached(json_value own, const json_value& base) {
    constexpr std::array<std::string_view, 6> shapes{"polygon", "polyline", "ellipse", "capsule", "point", "text"};
    const bool has_shape = std::ranges::any_of(shapes, [&](std::string_view key) { return own.find(key) != nullptr; });
    const bool has_size = number_at(own, "width") > 0 && number_at(own, "height") > 0;
    const bool has_class = !class_of(&own).empty();
    drop_member(own, "template");
    for (const json_value& member : base.items) {
        const std::string_view key = member.key;
        const bool is_kept = key == "width" || key == "height" ? has_size
                             : key == "type" || key == "class" ? has_class
                             : key == "name"                   ? !text_at(own, key).empty()
                             : is_listed(shapes, key)          ? has_shape
                                                               : own.find(key) != nullptr;
        if (!is_kept && key != "gid" && key != "properties") set_member(own, key, member);
    }
    for (const json_value& each : items_at(base, "properties")) {
        if (property_of(own, text_at(each, "name")) == nullptr) list_member(own, "properties").items.push_back(each);
    }
    set_lines(own, own.line);
    return own;
}

} // namespace seedbed::io::tiled::detail
