#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// A content struct lists its fields once, and validation, JSON and the schema follow from that list:
//
//     struct camp {
//         int tents = 3;
//         static void fields(auto& self, auto& field) {
//             field("tents", self.tents, "How many tents stand in it.", limits{1, 20});
//         }
//     };
//
// A field is a bool, an integer, a decimal, a double, a string, an enum with `names_of`, a `json_text`, a content
// struct, or a vector or optional of one of these. The limits may be left out.

namespace seedbed {

/// What a field may hold.
struct limits {
    decimal least = -decimal::largest; ///< Of a number, or of each number in a list.
    decimal most = decimal::largest;
    int fewest = 0; ///< Items in a list.
    int longest = 100'000;
};

/// Limits for a list that must hold something.
inline constexpr limits not_empty{.fewest = 1};

/// The game's own JSON, which the library passes through unread. Empty for none.
struct json_text {
    std::string text{};

    friend bool operator==(const json_text&, const json_text&) = default;
};

namespace detail {

struct ignore_fields {
    template <class T> void operator()(std::string_view, const T&, std::string_view, limits = {}) const {}
};

template <class T> inline constexpr bool is_vector = false;
template <class T> inline constexpr bool is_vector<std::vector<T>> = true;
template <class T> inline constexpr bool is_vector<vector_of<T>> = true;
template <class T> inline constexpr bool is_optional = false;
template <class T> inline constexpr bool is_optional<std::optional<T>> = true;

} // namespace detail

/// A struct that lists its fields.
template <class T>
concept has_fields = requires(const T& value, detail::ignore_fields& field) { T::fields(value, field); };

template <class T>
concept list_field = detail::is_vector<T>;

template <class T>
concept optional_field = detail::is_optional<T>;

/// An enum that counts from 0, with a `names_of(E)` beside it that returns an array of its names.
template <class E>
concept named_enum = std::is_enum_v<E> && requires(E value) {
    { names_of(value)[0] } -> std::convertible_to<std::string_view>;
};

/// The name of an enum's value.
template <named_enum E> constexpr std::string_view name_of(E value) {
    return names_of(value)[static_cast<std::size_t>(value)];
}

/// The value of `E` that is called `name`.
template <named_enum E> constexpr std::optional<E> value_named(std::string_view name) {
    const auto names = names_of(E{});
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] == name) return static_cast<E>(i);
    }
    return std::nullopt;
}

} // namespace seedbed
