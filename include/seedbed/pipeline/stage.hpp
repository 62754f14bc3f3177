#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>

#include <concepts>
#include <type_traits>
#include <utility>

namespace seedbed {

/// A callable `(In, seed)` or `(In, seed, context&)` that returns a value or a `result` of one. It is called as
/// `const`, so that one pipeline can run on many threads.
template <class Stage, class In>
concept stage_of = std::invocable<const Stage&, In, seed> || std::invocable<const Stage&, In, seed, context&>;

/// How a stage is run.
struct stage_options {
    /// How often it is tried, each time with another seed, when it or a later stage fails.
    int attempts = 1;
};

namespace detail {

template <class T> struct unwrapped {
    using type = T;
};
template <class T> struct unwrapped<result<T>> {
    using type = T;
};

template <class In, class Stage> auto call_stage(const Stage& stage, In&& input, seed from, context& run) {
    if constexpr (std::invocable<const Stage&, In, seed, context&>) return stage(std::forward<In>(input), from, run);
    else return stage(std::forward<In>(input), from);
}

/// What a stage makes of an `In`.
template <class Stage, class In>
using output_of = typename unwrapped<decltype(call_stage(std::declval<const Stage&>(), std::declval<In>(),
                                                         std::declval<seed>(), std::declval<context&>()))>::type;

/// Whether a stage can be called with these, and perhaps a context.
template <class Stage, class... Arguments>
concept takes = std::invocable<Stage, Arguments...> || std::invocable<Stage, Arguments..., context&>;

template <class Stage, class In>
concept is_stage = stage_of<Stage, In> && !std::is_void_v<output_of<Stage, In>>;

/// If this is no stage for an `In`, compiling stops with one message that says why.
template <class Stage, class In> constexpr void explain_stage() {
    constexpr bool sound = is_stage<Stage, In>;
    if constexpr (stage_of<Stage, In>) {
        static_assert(sound, "seedbed: this stage returns nothing; return the value for the next stage");
    } else if constexpr (takes<const Stage&, In&, seed>) {
        static_assert(sound, "seedbed: this stage takes its input by reference; take it by value, and return it");
    } else if constexpr (takes<Stage&, In&, seed> || takes<Stage&, In, seed>) {
        static_assert(sound, "seedbed: a stage is called as const; take out `mutable`, or make operator() const");
    } else if constexpr (takes<Stage&, In&> || takes<Stage&, In>) {
        static_assert(sound, "seedbed: this stage has no seed parameter; write it as (Input, seedbed::seed)");
    } else {
        static_assert(sound, "seedbed: this stage cannot take the output of the one before it, and a seed");
    }
}

/// The type of a stage's first parameter, for edits by path, where the place's type is not known when compiling.
template <class Stage> struct input_of : input_of<decltype(&Stage::operator())> {};
template <class Made, class In, class... Rest, bool Quiet> struct input_of<Made (*)(In, Rest...) noexcept(Quiet)> {
    using type = std::remove_cvref_t<In>;
};
template <class Made, class Stage, class... All, bool Quiet>
struct input_of<Made (Stage::*)(All...) const noexcept(Quiet)> : input_of<Made (*)(All...)> {};
template <class Made, class Stage, class... All, bool Quiet>
struct input_of<Made (Stage::*)(All...) noexcept(Quiet)> : input_of<Made (*)(All...)> {};

/// `Given`, or if that is void, what the stage's signature says.
template <class Given, class Stage>
using stage_input =
    typename std::conditional_t<std::is_void_v<Given>, input_of<Stage>, std::type_identity<Given>>::type;

} // namespace detail
} // namespace seedbed
