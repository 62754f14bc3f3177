#pragma once

#include <seedbed/core/box.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/pipeline/detail/run.hpp>
#include <seedbed/pipeline/detail/stage_list.hpp>
#include <seedbed/pipeline/stage.hpp>

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace seedbed {

template <class In, class Out = In> class pipeline;

namespace detail {

template <class T> inline constexpr bool is_pipeline = false;
template <class In, class Out> inline constexpr bool is_pipeline<pipeline<In, Out>> = true;

/// The type of a stage's first parameter, for edits by path, where the place's type is not known when compiling.
template <class Stage> struct input_of : input_of<decltype(&Stage::operator())> {};
template <class Made, class In, class... Rest, bool Quiet> struct input_of<Made (*)(In, Rest...) noexcept(Quiet)> {
    using type = std::remove_cvref_t<In>;
};
template <class Made, class Stage, class In, class... Rest, bool Quiet>
struct input_of<Made (Stage::*)(In, Rest...) const noexcept(Quiet)> {
    using type = std::remove_cvref_t<In>;
};
template <class In, class Out> struct input_of<pipeline<In, Out>> {
    using type = In;
};

/// `Given`, or if that is void, what the stage's signature says.
template <class Given, class Stage>
using stage_input =
    typename std::conditional_t<std::is_void_v<Given>, input_of<Stage>, std::type_identity<Given>>::type;

} // namespace detail

/// A list of named stages that turns an `In` into an `Out`. It is a value: building on it or editing it gives a
/// new one, and a `const` one may run on many threads at once.
///
/// Each stage has a seed of its own, from its parent's seed, its name, its attempt and its reroll count. When a
/// stage or a condition fails, the run goes back to the nearest stage that has attempts left.
template <class In, class Out> class pipeline {
public:
    using input_type = In;
    using output_type = Out;

    /// With no stages yet, which makes sense only where `In` is `Out`.
    pipeline()
        requires std::same_as<In, Out>
    = default;

    /// Adds a stage at the end. If that is a pipeline, its stages get the paths "name/...".
    template <stage_of<Out> Stage>
    [[nodiscard]] auto then(std::string_view name, Stage stage, stage_options options = {}) const {
        return pipeline<In, detail::output_of<Stage, Out>>(stages_.then(name, erased<Out>(stage), options.attempts));
    }

    /// Adds a condition on the value so far.
    template <std::predicate<const Out&> Condition>
    [[nodiscard]] pipeline expect(std::string_view name, Condition holds) const {
        detail::new_stage added{detail::type_of<Out>, detail::type_of<Out>};
        added.body.reset(new detail::typed_condition<Out, Condition>(std::move(holds)));
        return pipeline(stages_.then(name, std::move(added), 1));
    }

    /// Puts `stage` in the place of the one at `path`, whose name, seed and (unless given) attempts it takes.
    /// For a generic lambda, name the input type: `replace<level>(...)`.
    template <class Input = void, class Stage>
    result<pipeline> replace(std::string_view path, Stage stage, std::optional<stage_options> options = {}) const {
        return edited(stages_.replace(path, erased<detail::stage_input<Input, Stage>>(stage), options));
    }

    /// Adds a stage that keeps the type, after the one at `path`.
    template <class Input = void, class Stage>
    result<pipeline> insert_after(std::string_view path, std::string_view name, Stage stage,
                                  stage_options options = {}) const {
        return edited(
            stages_.insert_after(path, name, erased<detail::stage_input<Input, Stage>>(stage), options.attempts));
    }

    /// Takes out a condition, or a stage that keeps the type.
    result<pipeline> remove(std::string_view path) const { return edited(stages_.remove(path)); }

    /// The path of each stage, condition and nested pipeline, in order.
    std::vector<std::string> paths() const {
        std::vector<std::string> all;
        for (const detail::stage_row& row : stages_.rows()) all.push_back(row.path);
        return all;
    }

    result<Out> run(In input, const root_seed& from, const run_options& options = {}) const {
        detail::box value = detail::box::holding(std::move(input));
        if (auto wrong = detail::run_stages(stages_, value, from, options)) return std::move(*wrong);
        return std::move(value.as<Out>());
    }

    /// Runs inside another stage, on its budget and under its path.
    result<Out> operator()(In input, seed from, context& outer) const {
        detail::box value = detail::box::holding(std::move(input));
        if (auto wrong = detail::run_stages(stages_, value, from, outer)) return std::move(*wrong);
        return std::move(value.as<Out>());
    }

private:
    template <class, class> friend class pipeline;

    explicit pipeline(const detail::stage_list& stages) : stages_(stages) {}

    /// Takes a stage over, or refers to a nested pipeline.
    template <class Input, class Stage> static detail::new_stage erased(Stage& stage) {
        detail::new_stage made{detail::type_of<Input>, detail::type_of<detail::output_of<Stage, Input>>};
        if constexpr (detail::is_pipeline<Stage>) {
            static_assert(std::is_same_v<typename Stage::input_type, Input>, "the nested pipeline takes another type");
            made.nested = &stage.stages_;
        } else {
            made.body.reset(new detail::typed_stage<Input, Stage>(std::move(stage)));
        }
        return made;
    }

    static result<pipeline> edited(const result<detail::stage_list>& stages) {
        if (!stages) return stages.error();
        return pipeline(*stages);
    }

    detail::stage_list stages_;
};

} // namespace seedbed
