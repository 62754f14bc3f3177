#pragma once

#include <seedbed/core/hash.hpp>

#include <cstdint>
#include <memory>
#include <string_view>
#include <type_traits>
#include <utility>

namespace seedbed::detail {

/// A type, known by the hash of its name: addresses differ across shared libraries, and games turn RTTI off.
struct type_id {
    std::uint64_t hash = 0;
    std::string_view name;

    friend constexpr bool operator==(const type_id& a, const type_id& b) { return a.hash == b.hash; }
};

template <class T> constexpr auto spelling_of() {
#if defined(_MSC_VER) && !defined(__clang__)
    const std::string_view whole = __FUNCSIG__;
    const std::size_t from = whole.find("spelling_of<") + 12;
    return whole.substr(from, whole.rfind('>') - from);
#else
    const std::string_view whole = static_cast<const char*>(__PRETTY_FUNCTION__);
    const std::size_t from = whole.find("T = ") + 4;
    return whole.substr(from, whole.rfind(']') - from);
#endif
}

template <class T> inline constexpr type_id type_of{hash_text(spelling_of<T>()), spelling_of<T>()};

/// Owns one value of any type, on its way from stage to stage.
class box {
public:
    box() = default;

    template <class T> static box holding(T value) {
        box made;
        made.content_ = std::make_unique<holder<T>>(std::move(value));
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
    box copy() const { return content_ ? content_->copy() : box{}; }

    bool empty() const { return !content_; }

private:
    struct any_holder {
        virtual ~any_holder() = default;
        virtual box copy() const = 0;
    };

    template <class T> struct holder final : any_holder {
        explicit holder(T&& moved) : value(std::move(moved)) {}

        box copy() const override {
            if constexpr (std::is_copy_constructible_v<T>) return holding<T>(value);
            else return {};
        }

        T value;
    };

    std::unique_ptr<any_holder> content_;
    std::uint64_t type_ = 0;
};

} // namespace seedbed::detail
