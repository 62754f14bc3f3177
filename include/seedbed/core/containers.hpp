#pragma once

#include <seedbed/core/extensions.hpp>
#include <seedbed/core/integer.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

// Counts, coordinates and ids are `int`. These are the standard containers, and also take one as an index or a size,
// so that neither the library nor a game needs a cast to build without warnings.

namespace seedbed {

/// A `std::vector` that takes signed indices and sizes. It converts to and from a plain one, so a parameter that only
/// reads should be a `span_of`, which never copies.
template <class T> class vector_of : public std::vector<T> {
    using base = std::vector<T>;

public:
    using base::assign;
    using base::base;
    using base::reserve;
    using base::resize;
    using base::operator[];

    vector_of() = default;
    vector_of(const base& items) : base(items) {}
    vector_of(base&& items) noexcept : base(std::move(items)) {}
    explicit vector_of(std::signed_integral auto count) : base(static_cast<std::size_t>(count)) {}
    vector_of(std::signed_integral auto count, const T& item) : base(static_cast<std::size_t>(count), item) {}

    decltype(auto) operator[](std::signed_integral auto at) { return base::operator[](static_cast<std::size_t>(at)); }
    decltype(auto) operator[](std::signed_integral auto at) const {
        return base::operator[](static_cast<std::size_t>(at));
    }

    void reserve(std::signed_integral auto count) { base::reserve(static_cast<std::size_t>(count)); }
    void resize(std::signed_integral auto count) { base::resize(static_cast<std::size_t>(count)); }
    void resize(std::signed_integral auto count, const T& item) { base::resize(static_cast<std::size_t>(count), item); }
    void assign(std::signed_integral auto count, const T& item) { base::assign(static_cast<std::size_t>(count), item); }
};

/// Appends a struct whose members all have defaults. `emplace_back()` would first zero it, which for a large one takes
/// longer than to set them.
template <class T> T& add_default(std::vector<T>& items) {
    struct defaults {
        operator T() const {
            T made; // NOLINT(*-member-init)
            return made;
        }
    };
    return items.emplace_back(defaults{});
}

/// A `std::array` that takes signed indices.
template <class T, std::size_t Size> struct array_of : std::array<T, Size> {
    using std::array<T, Size>::operator[];

    constexpr T& operator[](std::signed_integral auto at) { return (*this)[static_cast<std::size_t>(at)]; }
    constexpr const T& operator[](std::signed_integral auto at) const { return (*this)[static_cast<std::size_t>(at)]; }
};

/// A `std::span` that takes signed indices and sizes.
template <class T> class span_of : public std::span<T> {
    using base = std::span<T>;

public:
    using base::base;
    using base::operator[];

    constexpr span_of() = default;
    constexpr span_of(base items) : base(items) {}
    constexpr span_of(T* items, std::signed_integral auto count) : base(items, static_cast<std::size_t>(count)) {}

    SEEDBED_BEGIN_BORROWED
    constexpr T& operator[](std::signed_integral auto at) const { return (*this)[static_cast<std::size_t>(at)]; }
    SEEDBED_END_BORROWED

    constexpr span_of first(whole_number auto count) const { return base::first(static_cast<std::size_t>(count)); }
    constexpr span_of subspan(whole_number auto from) const { return base::subspan(static_cast<std::size_t>(from)); }
    constexpr span_of subspan(whole_number auto from, whole_number auto count) const {
        return base::subspan(static_cast<std::size_t>(from), static_cast<std::size_t>(count));
    }
};

} // namespace seedbed

template <class T> inline constexpr bool std::ranges::enable_borrowed_range<seedbed::span_of<T>> = true;
