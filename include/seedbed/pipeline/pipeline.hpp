#pragma once

#include <seedbed/core/any_value.hpp>
#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/pipeline/detail/stage_list.hpp>
#include <seedbed/pipeline/stage.hpp>

#include <concepts>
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

    // A call with options may need to copy a value, and one without never does. So each comes in both forms.

    /// Adds a stage at the end. If that is a pipeline, its stages get the paths "name/...".
    template <class Stage> [[nodiscard]] auto then(std::string_view name, Stage stage) const {
        return extended<Stage>(name, erased<Out>(stage));
    }
    template <class Stage> [[nodiscard]] auto then(std::string_view name, Stage stage, stage_options options) const {
        return extended<Stage>(name, erased<Out>(stage, options));
    }

    /// Adds a condition on the value so far.
    template <std::predicate<const Out&> Condition>
    [[nodiscard]] pipeline expect(std::string_view name, Condition holds) const {
        detail::new_stage added{type_id_of<Out>(), type_id_of<Out>()};
        added.body.reset(new detail::typed_condition<Out, Condition>(std::move(holds)));
        return pipeline(stages_.then(name, std::move(added)));
    }

    /// Puts `stage` in the place of the one at `path`, whose name, seed and (unless given) attempts it takes.
    /// For a generic lambda, name the input type: `replace<level>(...)`.
    template <class Input = void, class Stage> result<pipeline> replace(std::string_view path, Stage stage) const {
        return edited(stages_.replace(path, erased<detail::stage_input<Input, Stage>>(stage)));
    }
    template <class Input = void, class Stage>
    result<pipeline> replace(std::string_view path, Stage stage, stage_options options) const {
        return edited(stages_.replace(path, erased<detail::stage_input<Input, Stage>>(stage, options)));
    }

    /// Adds a stage that keeps the type, after the one at `path`.
    template <class Input = void, class Stage>
    result<pipeline> insert_after(std::string_view path, std::string_view name, Stage stage) const {
        return edited(stages_.insert_after(path, name, erased<detail::stage_input<Input, Stage>>(stage)));
    }
    template <class Input = void, class Stage>
    result<pipeline> insert_after(std::string_view path, std::string_view name, Stage stage,
                                  stage_options options) const {
        return edited(stages_.insert_after(path, name, erased<detail::stage_input<Input, Stage>>(stage, options)));
    }

    /// Takes out a condition, or a stage that keeps the type.
    result<pipeline> remove(std::string_view path) const { return edited(stages_.remove(path)); }

    /// The path of each stage, condition and nested pipeline, in order.
    std::vector<std::string> paths() const { return stages_.paths(); }

    result<Out> run(In input, const root_seed& from) const { return output(input, nullptr, from, run_options{}); }
    result<Out> run(In input, const root_seed& from, const run_options& options) const {
        return output(input, detail::copier_of<In>(), from, options);
    }

    /// Runs inside another stage, on its budget and under its path.
    result<Out> operator()(In input, seed from, context& outer) const {
        return output(input, detail::copier_of<In>(), from, outer);
    }

private:
    template <class, class> friend class pipeline;

    explicit pipeline(detail::stage_list stages) : stages_(std::move(stages)) {}

    template <class Seed, class Setting>
    result<Out> output(In& input, detail::copier copy, const Seed& from, Setting&& setting) const {
        any_value value = any_value::holding(std::move(input));
        if (auto wrong = stages_.run(value, copy, from, setting)) return std::move(*wrong);
        return std::move(value.as<Out>());
    }

    /// Takes a stage over, or refers to a nested pipeline.
    template <class Input, class Stage> static detail::new_stage erased(Stage& stage) {
        detail::new_stage made;
        detail::explain_stage<Stage, Input>();
        if constexpr (detail::is_stage<Stage, Input>) {
            made = {type_id_of<Input>(), type_id_of<detail::output_of<Stage, Input>>()};
            if constexpr (detail::is_pipeline<Stage>) {
                static_assert(std::is_same_v<typename Stage::input_type, Input>,
                              "seedbed: the nested pipeline takes another type");
                made.nested = &stage.stages_;
            } else {
                made.body.reset(new detail::typed_stage<Input, Stage>(std::move(stage)));
            }
        }
        return made;
    }

    template <class Input, class Stage> static detail::new_stage erased(Stage& stage, stage_options options) {
        detail::new_stage made = erased<Input>(stage);
        made.options = options;
        made.copy_input = detail::copier_of<Input>();
        return made;
    }

    /// After a stage that was refused the type stays, so that the rest of a chain adds no errors of its own.
    template <class Stage> auto extended(std::string_view name, detail::new_stage&& added) const {
        if constexpr (!detail::is_stage<Stage, Out>) return *this;
        else return pipeline<In, detail::output_of<Stage, Out>>(stages_.then(name, std::move(added)));
    }

    static result<pipeline> edited(const result<detail::stage_list>& stages) {
        if (!stages) return stages.error();
        return pipeline(*stages);
    }

    detail::stage_list stages_;
};

} // namespace seedbed

#if SEEDBED_HEADER_ONLY
#include <seedbed/pipeline/detail/pipeline_impl.hpp>
#endif
