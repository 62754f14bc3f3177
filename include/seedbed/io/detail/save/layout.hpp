#pragma once

#include <seedbed/core/fields.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/point.hpp>

#include <string_view>
#include <type_traits>
#include <vector>

// How values stand in a save. A struct lists its members once, for both writing and reading: in its `fields`, or else
// in a `saved` of its own.
//
// A member that is empty is left out, and is read as empty whatever its default. Any other that a save lacks is rare,
// or was added by a later release, and keeps its default.

namespace seedbed::io::detail {

template <class T> struct saved {
    static void members(auto& self, auto& member) { T::fields(self, member); }
};

/// Lists a member that is left out while it has its default, which must then never change.
template <class T>
void rare_member(auto& member, std::string_view key, T& value, const std::remove_const_t<T>& usual = {}) {
    if (!std::is_const_v<T> || value != usual) member(key, value);
}

template <class T> inline constexpr bool is_grid = false;
template <class T> inline constexpr bool is_grid<grid<T>> = true;

template <class T>
concept point_list = std::is_base_of_v<std::vector<point>, T>;

/// A grid is rows of text, with one of these for each value from -1 on, and any other value in brackets: "(62)".
inline constexpr std::string_view grid_digits = "-0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

template <class T>
inline constexpr bool can_be_empty =
    std::is_same_v<T, std::string> || std::is_same_v<T, json_text> || list_field<T> || optional_field<T> || is_grid<T>;

template <class T> bool is_empty(const T& value) {
    if constexpr (list_field<T>) return value.empty();
    else if constexpr (optional_field<T>) return !value;
    else if constexpr (can_be_empty<T>) return value == T{};
    else return false;
}

} // namespace seedbed::io::detail
