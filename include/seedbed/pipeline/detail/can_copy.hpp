#pragma once

#include <seedbed/core/graph.hpp>

#include <cstddef>
#include <cstdlib>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

// `std::is_copy_constructible` is true of a `vector<unique_ptr<T>>`, and of each struct that holds one, although the
// copy does not compile. So this looks inside containers and aggregates. `Open` lists the types that are being looked
// into, which ends the search in a type that holds itself.

namespace seedbed::detail {

template <class T, class... Open> constexpr bool can_copy();

/// Stands in for any member of an aggregate. If `Strict`, only for one that can be copied.
template <bool Strict, class... Open> struct member_probe {
    template <class Member> operator Member() const&& { std::abort(); }

private:
    // Were it deleted instead, compilers would go on to the member's own members.
    template <class Member>
        requires(Strict && !can_copy<Member, Open...>())
    operator Member() const&&;
};

template <class Probe, std::size_t> using repeated = Probe;

template <class T, class Probe, std::size_t... Each> constexpr bool is_made_of(std::index_sequence<Each...> /*count*/) {
    return requires { T{std::declval<repeated<Probe, Each>>()...}; };
}

/// Finds how many members an aggregate has, and then asks of each. Too few may fail as too many do, since a member
/// may lack a default.
template <class T, std::size_t Count, class... Open> constexpr bool can_copy_members() {
    constexpr std::size_t most_members = 64;
    constexpr std::make_index_sequence<Count> members;
    constexpr bool fits = is_made_of<T, member_probe<false>>(members);
    if constexpr (Count < most_members &&
                  (!fits || is_made_of<T, member_probe<false>>(std::make_index_sequence<Count + 1>{}))) {
        return can_copy_members<T, Count + 1, Open...>();
    } else {
        return !fits || is_made_of<T, member_probe<true, Open...>>(members);
    }
}

template <class T> inline constexpr bool is_bundle = false;
template <class... Parts> inline constexpr bool is_bundle<std::tuple<Parts...>> = true;
template <class... Parts> inline constexpr bool is_bundle<std::variant<Parts...>> = true;
template <class First, class Second> inline constexpr bool is_bundle<std::pair<First, Second>> = true;
template <class Node, class Edge> inline constexpr bool is_bundle<graph<Node, Edge>> = true;

template <class... Open, template <class...> class Bundle, class... Parts>
constexpr bool can_copy_parts(const Bundle<Parts...>* /*type*/) {
    return (can_copy<std::remove_cv_t<Parts>, Open...>() && ...);
}

/// A standard container, an adapter of one or an optional: what owns its `value_type`.
template <class T>
concept owns_values = requires { typename T::allocator_type; } || requires { typename T::container_type; } ||
                      requires(T& maybe) { maybe.reset(), maybe.value(); };

template <class T, class... Open> constexpr bool can_copy() {
    // NOLINTNEXTLINE(bugprone-branch-clone): the first case must come before any that looks inside the type
    if constexpr ((std::is_same_v<T, Open> || ...) || std::is_trivially_copy_constructible_v<T>) return true;
    else if constexpr (!std::is_copy_constructible_v<T>) return false;
    else if constexpr (is_bundle<T>) return can_copy_parts<T, Open...>(static_cast<const T*>(nullptr));
    else if constexpr (owns_values<T> && requires { typename T::value_type; })
        return can_copy<typename T::value_type, T, Open...>();
    // One that cannot be assigned may hold references, which the probe would take for values.
    else if constexpr (std::is_aggregate_v<T> && std::is_copy_assignable_v<T>)
        return can_copy_members<T, 0, T, Open...>();
    else return true;
}

} // namespace seedbed::detail
