#pragma once

#include <seedbed/core/any_value.hpp>
#include <seedbed/pipeline/detail/can_copy.hpp>
#include <seedbed/pipeline/stage.hpp>

#include <type_traits>
#include <utility>

namespace seedbed::detail {

/// A stage or a condition with its types erased.
struct any_stage {
    virtual ~any_stage() = default;
    /// Replaces the input in `value` by the output.
    virtual fault run(any_value& value, seed from, context& run) const = 0;
};

template <class In, class Stage> struct typed_stage final : any_stage {
    using out = output_of<Stage, In>;

    explicit typed_stage(Stage&& callable) : stage(std::move(callable)) {}

    fault run(any_value& value, seed from, context& run) const override {
        auto made = call_stage(stage, std::move(value.as<In>()), from, run);
        if constexpr (std::is_same_v<decltype(made), out>) {
            hand_on(made, value);
        } else {
            if (!made) return made.error();
            hand_on(*made, value);
        }
        return {};
    }

    static void hand_on(out& made, any_value& value) {
        if constexpr (std::is_same_v<In, out> && std::is_move_assignable_v<out>) value.as<out>() = std::move(made);
        else value = any_value::holding(std::move(made));
    }

    Stage stage;
};

template <class T, class Condition> struct typed_condition final : any_stage {
    explicit typed_condition(Condition callable) : holds(std::move(callable)) {}

    fault run(any_value& value, seed /*from*/, context& run) const override {
        if (holds(std::as_const(value.as<T>()))) return {};
        return failure("the condition \"", run.path(),
                       "\" was not met; loosen it, or give an earlier stage more attempts");
    }

    Condition holds;
};

/// Copies a value whose type has been erased. Null for a type that cannot be copied.
using copier = any_value (*)(const any_value&);

/// Only what may need a copy asks for this, so that no other call can fail to compile for want of one.
template <class T> constexpr copier copier_of() {
    if constexpr (can_copy<T>()) return [](const any_value& value) { return any_value::holding(T(value.as<T>())); };
    else return nullptr;
}

} // namespace seedbed::detail
