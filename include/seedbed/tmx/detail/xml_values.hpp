#pragma once

// The types that Tiled's JSON gives to what is all text in XML. Text that does not suit its type stays text, and the
// readers of the tree then say what is wrong with it.

#include <seedbed/core/lookup.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/io/json_reader.hpp>

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::tmx::detail {

using io::json_kind;
using io::json_value;
using io::text_value;
using word_list = std::initializer_list<std::string_view>;

inline json_value as_bool(std::string_view text, int line) {
    const bool truth = text == "1" || text == "true";
    if (!truth && text != "0" && text != "false") return text_value(text, line);
    return io::bool_value(truth, line);
}

inline json_value as_number(std::string_view text, int line) {
    text = trimmed(text);
    if (!text.empty() && text.size() <= 15 && std::ranges::all_of(text, is_digit)) {
        const std::int64_t whole = take_number(text).value_or(0);
        return {.kind = json_kind::number,
                .line = line,
                .number = static_cast<double>(whole),
                .text = std::to_string(whole)};
    }
    if (text.size() > 64) return text_value(text, line);
    result<json_value> parsed = io::parse_json(io::json_source::text(text));
    if (!parsed || parsed->kind != json_kind::number) return text_value(text, line);
    parsed->line = line;
    return *std::move(parsed);
}

/// Numbers between commas. In the corners of an old terrain, a gap stands for -1.
inline json_value as_numbers(std::string_view text, int line, std::string_view gap = {}) {
    json_value list{.kind = json_kind::list, .line = line};
    for (std::size_t start = 0; start <= text.size() && !text.empty();) {
        const std::size_t end = lesser(text.find(',', start), text.size());
        const std::string_view item = text.substr(start, end - start);
        line += static_cast<int>(std::ranges::count(item, '\n'));
        list.items.push_back(as_number(item.empty() ? gap : item, line));
        start = end + 1;
    }
    return list;
}

inline json_value as_attribute(std::string_view name, std::string_view text, int line) {
    const word_list numbers{"x",           "y",           "id",          "gid",       "width",    "height",
                            "tileid",      "tile",        "probability", "rotation",  "firstgid", "tilewidth",
                            "tileheight",  "tilecount",   "columns",     "spacing",   "margin",   "opacity",
                            "offsetx",     "offsety",     "parallaxx",   "parallaxy", "duration", "pixelsize",
                            "nextlayerid", "nextobjectid"};
    const word_list booleans{"visible", "infinite", "locked", "hflip",     "vflip",     "rotate", "preferuntransformed",
                             "wrap",    "bold",     "italic", "underline", "strikeout", "kerning"};
    if (is_listed(numbers, name)) return as_number(text, line);
    if (is_listed(booleans, name)) return as_bool(text, line);
    if (name == "wangid" || name == "terrain") return as_numbers(text, line, "-1");
    return text_value(text, line);
}

/// The value of a custom property of a plain type.
inline json_value as_property(std::string_view type, std::string_view text, int line) {
    if (type == "int" || type == "float" || type == "object") return as_number(text, line);
    return type == "bool" ? as_bool(text, line) : text_value(text, line);
}

} // namespace seedbed::tmx::detail
