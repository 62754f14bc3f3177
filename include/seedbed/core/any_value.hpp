#pragma once

#include <seedbed/core/type_id.hpp>

#include <memory>
#include <type_traits>
#include <utility>

namespace seedbed {

/// Owns one value of any type, on its way from stage to stage. It never copies, so the type need not.
class any_value {
public:
    any_value() = default;

    template <class T> static any_value holding(T&& value) {
        static_assert(!std::is_reference_v<T>, "it takes its value over");
        any_value made;
        made.content_.reset(new holder<T>(std::forward<T>(value)));
        return made;
    }

    /// The value, or null if it is of another type.
    template <class T> T* get() const { return content_ && content_->type() == type_id_of<T>() ? &as<T>() : nullptr; }

    /// The value, whose type the caller has checked.
    template <class T> T& as() const { return static_cast<holder<std::remove_cv_t<T>>*>(content_.get())->value; }

private:
    struct any_holder {
        virtual ~any_holder() = default;
        virtual type_id type() const = 0;
    };

    template <class T> struct holder final : any_holder {
        explicit holder(T&& moved) : value(std::move(moved)) {}
        type_id type() const override { return type_id_of<T>(); }

        T value;
    };

    std::unique_ptr<any_holder> content_;
};

} // namespace seedbed
