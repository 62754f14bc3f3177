#pragma once

#include <seedbed/io/json_value.hpp>
#include <seedbed/io/json_writer.hpp>

#include <algorithm>
#include <cstddef>
#include <string>

namespace seedbed::io::detail {

inline constexpr std::size_t widest_json_line = 110;

inline std::string key_text(const json_value& parent, const json_value& item) {
    return parent.kind == json_kind::object ? json_writer{}.value(item.key).take() + ": " : std::string();
}

/// Rows of a drawing are texts of one length, and are of use only one under the other.
inline bool is_drawing(const json_value& value) {
    return value.kind == json_kind::list && value.items.size() >= 3 &&
           std::all_of(value.items.begin(), value.items.end(), [&](const json_value& row) {
               return row.kind == json_kind::text && row.text.size() >= 3 &&
                      row.text.size() == value.items[0].text.size();
           });
}

/// Appends `value` on one line. False as soon as that proves to be too long.
inline bool append_inline(std::string& line, const json_value& value) {
    if (value.kind < json_kind::list) {
        line += json_writer{}.value(value).take();
        return true;
    }
    if (is_drawing(value)) return false;
    line += value.kind == json_kind::object ? '{' : '[';
    for (const json_value& item : value.items) {
        line += (&item == value.items.data() ? "" : ", ") + key_text(value, item);
        if (!append_inline(line, item) || line.size() >= widest_json_line) return false;
    }
    line += value.kind == json_kind::object ? '}' : ']';
    return true;
}

/// Appends `value` after `lead`, which is its indent and key.
inline void append_laid_out(std::string& out, const json_value& value, const std::string& lead, std::size_t depth) {
    std::string line = lead;
    if ((depth >= 2 || value.items.empty()) && append_inline(line, value)) {
        out += line;
        return;
    }
    out += lead + (value.kind == json_kind::object ? '{' : '[');
    for (const json_value& item : value.items) {
        out += &item == value.items.data() ? "\n" : ",\n";
        append_laid_out(out, item, std::string(2 * depth + 2, ' ') + key_text(value, item), depth + 1);
    }
    out += '\n' + std::string(2 * depth, ' ') + (value.kind == json_kind::object ? '}' : ']');
}

/// JSON for people to edit: indented, with what is short kept on one line.
inline std::string laid_out(const json_value& value) {
    std::string out;
    append_laid_out(out, value, "", 0);
    return out + '\n';
}

} // namespace seedbed::io::detail
