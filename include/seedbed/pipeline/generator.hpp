#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/pipeline/pipeline.hpp>

#include <utility>

namespace seedbed {

/// A pipeline with its usual input: what each `make(content, edition)` returns. It never changes, is cheap to
/// copy, and may run on many threads at once.
template <class In, class Out> class generator {
public:
    using input_type = In;
    using output_type = Out;

    generator(In input, pipeline<In, Out> stages) : input_(std::move(input)), stages_(std::move(stages)) {}

    result<Out> run(const root_seed& from, const run_options& options = {}) const {
        constexpr bool keeps_input = detail::can_copy<In>();
        static_assert(keeps_input, "seedbed: a generator copies its input for each run; call stages().run instead");
        if constexpr (keeps_input) return stages_.run(input_, from, options);
        else return error{};
    }

    /// The input that `run` starts from. To start from another, call `stages().run`.
    const In& input() const { return input_; }

    /// The stages, to run, edit or nest.
    const pipeline<In, Out>& stages() const { return stages_; }

private:
    In input_;
    pipeline<In, Out> stages_;
};

} // namespace seedbed
