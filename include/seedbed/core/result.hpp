#pragma once

#include <seedbed/core/assert.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/text.hpp>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <utility>

namespace seedbed {

/// The kinds of error. A pipeline retries `failed` only.
enum class error_code : std::uint8_t {
    failed,     ///< This attempt made nothing sound. Another seed may.
    bad_input,  ///< The content, a setting or an argument is wrong.
    step_limit, ///< The run used up its step budget.
    cancelled,  ///< The game asked the run to stop.
};

/// Why there is no result.
struct error {
    error_code code = error_code::failed;
    std::string message{}; ///< The cause and the way out.
    std::string stage{};   ///< The path of the pipeline stage, if it came from one.
    std::string seed{};    ///< The text of the run's seed, if it came from a run.

    /// The message, with the stage and the seed.
    std::string text() const {
        return stage.empty() ? message : concat(message, " (stage \"", stage, "\", seed ", seed, ")");
    }
};

namespace detail {

SEEDBED_COLD inline error error_of(error_code code, std::initializer_list<text_part> parts) {
    return {code, concat_parts(parts)};
}

} // namespace detail

/// An error for wrong content, settings or arguments, with `parts` joined as its message.
template <class... Parts> SEEDBED_COLD error bad_input(const Parts&... parts) {
    return detail::error_of(error_code::bad_input, {parts...});
}

/// An error for an attempt that another seed may get through.
template <class... Parts> SEEDBED_COLD error failure(const Parts&... parts) {
    return detail::error_of(error_code::failed, {parts...});
}

/// What a check returns: its error, or nothing if all is well. Write `if (auto wrong = ...) return *wrong;`.
using fault = std::optional<error>;

/// A value, or the error that stands in its place. Tests true if it has the value.
template <class T> class [[nodiscard]] result {
public:
    using value_type = T;

    result(const T& value) : value_(value) {}
    result(T&& value) : value_(std::move(value)) {}
    result(seedbed::error reason) : error_(std::move(reason)) {}

    explicit operator bool() const { return value_.has_value(); }

    T& operator*() & { return held(*this); }
    const T& operator*() const& { return held(*this); }
    /// By value, so that `for (auto& x : *make())` and `auto&& y = *make()` do not dangle.
    T operator*() && { return std::move(held(*this)); }
    T* operator->() { return &held(*this); }
    const T* operator->() const { return &held(*this); }

    const seedbed::error& error() const {
        SEEDBED_ASSERT(error_.has_value(), "this result holds a value, not an error");
        return *error_;
    }

private:
    template <class Self> static auto& held(Self& self) {
        SEEDBED_ASSERT(self.value_.has_value(), "this result holds an error, not a value");
        return *self.value_;
    }

    std::optional<T> value_;
    fault error_;
};

} // namespace seedbed
