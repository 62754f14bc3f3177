#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/pipeline/stage.hpp>

#include <type_traits>
#include <utility>

namespace seedbed {

namespace detail {

/// `Input` is how the inner stage gets its member: moved if the output takes its place, and else as a constant.
template <class Whole, class From, class To, class Input, class Stage> struct member_stage {
    From Whole::* source;
    To Whole::* target;
    Stage stage;

    result<Whole> operator()(Whole whole, seed from, context& run) const {
        explain_stage<Stage, Input>();
        if constexpr (is_stage<Stage, Input>) {
            using out = output_of<Stage, Input>;
            constexpr bool fits = std::is_assignable_v<To&, out>;
            static_assert(fits, "seedbed: the output of this stage cannot be stored in that member");
            result<out> made = call_stage(stage, static_cast<Input>(whole.*source), from, run);
            if (!made) return made.error();
            if constexpr (fits) whole.*target = std::move(*made);
        }
        return whole;
    }
};

} // namespace detail

/// A stage for a struct, from a stage for one of its members: `on_member(&region::roads, grammar::rewrite{...})`.
template <class Whole, class Member, class Stage> auto on_member(Member Whole::* member, Stage stage) {
    return detail::member_stage<Whole, Member, Member, Member&&, Stage>{member, member, std::move(stage)};
}

/// The same for a stage that reads one member, and whose output goes to another.
template <class Whole, class From, class To, class Stage>
auto on_member(From Whole::* source, To Whole::* target, Stage stage) {
    return detail::member_stage<Whole, From, To, const From&, Stage>{source, target, std::move(stage)};
}

} // namespace seedbed
