#pragma once

// Reading and editing the trees of Tiled's files.

#include <seedbed/core/decimal.hpp>
#include <seedbed/io/json_value.hpp>
#include <seedbed/io/json_writer.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace seedbed::io::tiled::detail {

/// The text under a key, or nothing.
inline std::string_view text_at(const json_value& from, std::string_view key) {
    const json_value* found = from.find(key);
    return found == nullptr || found->kind != json_kind::text ? std::string_view() : found->text;
}

/// The items of the list under a key, or none.
inline span_of<const json_value> items_at(const json_value& from, std::string_view key) {
    const json_value* found = from.find(key);
    return found == nullptr || found->kind != json_kind::list ? span_of<const json_value>() : found->items;
}

/// The number or boolean under a key, or `otherwise`.
inline double number_at(const json_value& from, std::string_view key, double otherwise = 0) {
    const json_value* found = from.find(key);
    const bool is_number = found != nullptr && (found->kind == json_kind::number || found->kind == json_kind::boolean);
    return is_number ? found->number : otherwise;
}

/// The class of a tile or an object. Tiled 1.9 calls it "class", and all other versions "type".
inline std::string_view class_of(const json_value* holder) {
    if (holder == nullptr) return {};
    return text_at(*holder, "class").empty() ? text_at(*holder, "type") : text_at(*holder, "class");
}

/// The value of a custom property, or null.
inline const json_value* property_of(const json_value& holder, std::string_view name) {
    for (const json_value& each : items_at(holder, "properties")) {
        if (text_at(each, "name") == name) return each.find("value");
    }
    return nullptr;
}

inline std::string spelled(const json_value& value) { return json_writer{}.value(value).take(); }

/// Rounded to millionths, so that all machines spell it alike.
inline json_value number_value(decimal number) {
    return {.kind = json_kind::number, .number = number.to_double(), .text = number.text()};
}

/// The list of the names between commas.
inline json_value list_of_names(std::string_view text) {
    json_value list{.kind = json_kind::list};
    for (const std::string_view each : split(text, ',')) list.items.push_back(text_value(trimmed(each)));
    return list;
}

/// From Tiled 1.12 on there are lists, whose items are typed values. This leaves only the values.
inline void drop_item_types(json_value& list) {
    for (json_value& item : list.items) {
        if (const json_value* inner = item.find("value")) item = json_value(*inner);
    }
}

/// What a tileset says of a tile, or null.
inline const json_value* tile_entry(const json_value& tileset_tree, int id) {
    for (const json_value& each : items_at(tileset_tree, "tiles")) {
        if (number_at(each, "id", -1) == id) return &each;
    }
    return nullptr;
}

/// Whether a tileset says how many tiles it has, or how large its image is. An old file may not.
inline bool has_tile_count(const json_value& tileset_tree) {
    return tileset_tree.find("tilecount") != nullptr || tileset_tree.find("imagewidth") != nullptr;
}

/// About how many plain values take as much memory.
inline std::int64_t values_in(const json_value& value) {
    std::int64_t weight = 1 + count_of(value.text) / 100;
    for (const json_value& item : value.items) weight += values_in(item);
    return weight;
}

/// Puts `rename(path)` in the place of each image's path, and of each property of the type "file".
template <class Rename> void rename_files(json_value& tree, const Rename& rename) {
    const bool is_file = text_at(tree, "type") == "file";
    for (json_value& item : tree.items) {
        const bool is_path = item.kind == json_kind::text && (item.key == "image" || (is_file && item.key == "value"));
        if (is_path && !item.text.empty()) item.text = rename(item.text);
        else if (item.key != "value") rename_files(item, rename);
    }
}

} // namespace seedbed::io::tiled::detail
