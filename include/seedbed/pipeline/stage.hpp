#pragma once

#include <seedbed/core/box.hpp>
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

/// A stage or a condition with its types erased.
struct any_stage {
    virtual ~any_stage() = default;
    /// Replaces the input in `value` by the output.
    virtual fault run(box& value, seed from, context& run) const = 0;
};

inline fault fault_of(const error& reason) { return reason; }

template <class In, class Stage> struct typed_stage final : any_stage {
    using out = output_of<Stage, In>;

    explicit typed_stage(Stage&& callable) : stage(std::move(callable)) {}

    fault run(box& value, seed from, context& run) const override {
        auto made = call_stage(stage, std::move(value.as<In>()), from, run);
        if constexpr (std::is_same_v<decltype(made), out>) {
            hand_on(made, value);
        } else {
            if (!made) return fault_of(made.error());
            hand_on(*made, value);
        }
        return {};
    }

    static void hand_on(out& made, box& value) {
        if constexpr (std::is_same_v<In, out> && std::is_move_assignable_v<out>) value.as<out>() = std::move(made);
        else value = box::holding(std::move(made));
    }

    Stage stage;
};

template <class T, class Condition> struct typed_condition final : any_stage {
    explicit typed_condition(Condition callable) : holds(std::move(callable)) {}

    fault run(box& value, seed /*from*/, context& run) const override {
        if (holds(std::as_const(value.as<T>()))) return {};
        return failure("the condition \"", run.path(),
                       "\" was not met; loosen it, or give an earlier stage more attempts");
    }

    Condition holds;
};

} // namespace detail
} // namespace seedbed
