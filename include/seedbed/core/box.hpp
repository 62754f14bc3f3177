#pragma once

#include <seedbed/core/extensions.hpp>
#include <seedbed/core/hash.hpp>

#include <cstdint>
#include <memory>
#include <string_view>
#include <type_traits>
#include <utility>

#if !SEEDBED_GNU && !SEEDBED_MSVC
#include <source_location>
#endif

namespace seedbed::detail {

/// A type, known by the hash of its name: addresses differ across shared libraries, and games turn RTTI off.
struct type_id {
    std::uint64_t hash = 0;
    std::string_view name;

    friend constexpr bool operator==(const type_id& a, const type_id& b) { return a.hash == b.hash; }
};

/// The type in a signature of `spelling_of`: "...[with T = int]" from GCC and Clang, and "...<int>(void)" from MSVC.
constexpr std::string_view type_in(std::string_view signature) {
    const bool bracketed = signature.ends_with(']');
    const std::string_view before = bracketed ? "T = " : "spelling_of<";
    signature.remove_prefix(signature.find(before) + before.size());
    return signature.substr(0, signature.rfind(bracketed ? ']' : '>'));
}

template <class T> constexpr auto spelling_of() {
#if SEEDBED_GNU
    return type_in(static_cast<const char*>(__PRETTY_FUNCTION__));
#elif SEEDBED_MSVC
    return type_in(__FUNCSIG__);
#else
    return type_in(std::source_location::current().function_name());
#endif
}

template <class T> inline constexpr type_id type_of{hash_text(spelling_of<T>()), spelling_of<T>()};

static_assert(type_of<int>.name == "int", "this compiler does not name template arguments, which pipelines need");

/// Owns one value of any type, on its way from stage to stage.
class box {
public:
    box() = default;

    template <class T> static box holding(T&& value) {
        static_assert(!std::is_reference_v<T>, "a box takes its value over");
        box made;
        made.content_.reset(new holder<T>(std::forward<T>(value))); // `make_unique` is slow to compile for each type
        made.type_ = type_of<T>.hash;
        return made;
    }

    /// The value, or null if it is of another type.
    template <class T> T* get() const {
        return type_ == type_of<T>.hash ? &static_cast<holder<T>*>(content_.get())->value : nullptr;
    }

    /// The value, whose type the pipeline has checked.
    template <class T> T& as() const { return static_cast<holder<T>*>(content_.get())->value; }

    /// An empty box, if the value cannot be copied.
    box copy() const {
        box made;
        made.content_.reset(content_ ? content_->clone() : nullptr);
        made.type_ = made.content_ ? type_ : 0;
        return made;
    }

    bool empty() const { return !content_; }

private:
    struct any_holder {
        virtual ~any_holder() = default;
        virtual any_holder* clone() const = 0;
    };

    template <class T> struct holder final : any_holder {
        explicit holder(T&& moved) : value(std::move(moved)) {}

        any_holder* clone() const override {
            if constexpr (std::is_copy_constructible_v<T>) return new holder(*this);
            else return nullptr;
        }

        T value;
    };

    std::unique_ptr<any_holder> content_;
    std::uint64_t type_ = 0;
};

} // namespace seedbed::detail
