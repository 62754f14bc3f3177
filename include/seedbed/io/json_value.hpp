#pragma once

#include <seedbed/core/containers.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace seedbed::io {

enum class json_kind : std::uint8_t { null, boolean, number, text, list, object };

/// Parsed JSON that keeps what messages and the game's `data` need: lines, the order of keys, and every digit.
struct json_value {
    json_kind kind = json_kind::null;
    int line = 0;                  ///< Where it starts, from 1. It is 0 if it came from no file.
    double number = 0;             ///< Of a number. A boolean is 0 or 1.
    std::string key{};             ///< Its key, if it is a member of an object.
    std::string text{};            ///< Of a text; of a number, a boolean or null, its spelling.
    vector_of<json_value> items{}; ///< Of a list or an object.

    /// The member with a key, or null.
    const json_value* find(std::string_view name) const {
        if (kind != json_kind::object) return nullptr;
        for (const json_value& member : items) {
            if (member.key == name) return &member;
        }
        return nullptr;
    }
};

/// Puts a value and all that it holds on one line.
inline void set_lines(json_value& value, int line) {
    value.line = line;
    for (json_value& item : value.items) set_lines(item, line);
}

} // namespace seedbed::io
