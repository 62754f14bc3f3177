#pragma once

#include <seedbed/core/label.hpp>

#include <concepts>

namespace seedbed::grammar {

/// What rules know a node or an edge by: a short word.
using label = graph_label;

/// The data of a node or an edge: any struct with a `label`. If it lists `fields`, rules can read and set those
/// that are a `bool`, an enum or a whole number that fits in an `int`.
template <class T>
concept labeled = std::default_initializable<T> && std::same_as<decltype(T::label), label>;

/// Data that is a label and no more.
struct plain {
    grammar::label label{};
};

} // namespace seedbed::grammar
