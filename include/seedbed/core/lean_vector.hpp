#pragma once

#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>

#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>
#include <utility>

namespace seedbed {

namespace detail {

/// Moves `used` bytes into a new block of `size`.
SEEDBED_OUTLINE inline void* moved_block(void* old, std::size_t used, std::size_t size) {
    void* block = ::operator new(size);
    if (old == nullptr) return block;
    std::memcpy(block, old, used);
    ::operator delete(old);
    return block;
}

} // namespace detail

/// The little of `std::vector` that the library's own workings need. Each type of `std::vector` makes the compiler
/// build about a hundred functions, and this about ten. What a game sees is always a `std::vector`.
template <class T> class lean_vector {
public:
    using value_type = T;

    lean_vector() = default;
    explicit lean_vector(std::size_t count) { resize(count); }
    lean_vector(std::size_t count, const T& item) { resize(count, item); }

    lean_vector(const lean_vector& other) : lean_vector() {
        reserve(other.size_);
        if constexpr (std::is_trivially_copyable_v<T>) {
            if (!other.empty()) std::memcpy(items_, other.items_, other.size_ * sizeof(T));
            size_ = other.size_;
        } else {
            for (const T& item : other) push_back(item);
        }
    }

    lean_vector(lean_vector&& other) noexcept : items_(other.items_), size_(other.size_), capacity_(other.capacity_) {
        other.items_ = nullptr;
        other.size_ = other.capacity_ = 0;
    }

    lean_vector& operator=(lean_vector other) noexcept {
        std::swap(items_, other.items_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
        return *this;
    }

    ~lean_vector() {
        if (items_ == nullptr) return;
        if constexpr (!std::is_trivially_destructible_v<T>) destroy_all();
        ::operator delete(items_);
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    T* begin() { return items_; }
    T* end() { return items_ + size_; }
    T& back() { return items_[size_ - 1]; }
    T& operator[](std::size_t index) { return items_[index]; }
    const T* begin() const { return items_; }
    const T* end() const { return items_ + size_; }
    const T& back() const { return items_[size_ - 1]; }
    const T& operator[](std::size_t index) const { return items_[index]; }

    void reserve(std::size_t count) {
        if (count > capacity_) [[unlikely]]
            grow(count);
    }

    T& push_back(T item) {
        reserve(size_ + 1);
        return *::new (static_cast<void*>(items_ + size_++)) T(std::move(item));
    }

    T& emplace_back() {
        reserve(size_ + 1);
        return *::new (static_cast<void*>(items_ + size_++)) T{};
    }

    void pop_back() { items_[--size_].~T(); }

    void clear() {
        if constexpr (!std::is_trivially_destructible_v<T>) destroy_all();
        size_ = 0;
    }

    void resize(std::size_t count) {
        reserve(count);
        for (std::size_t i = count; i < size_; ++i) items_[i].~T();
        for (T *next = end(), *last = items_ + count; next < last; ++next) ::new (static_cast<void*>(next)) T();
        size_ = count;
    }

    void resize(std::size_t count, const T item) {
        const std::size_t before = size_;
        resize_unset(count);
        for (T *next = items_ + before, *last = end(); next < last; ++next) *next = item;
    }

    /// As `resize`, but any new items hold nothing until they are assigned.
    void resize_unset(std::size_t count) {
        static_assert(std::is_trivially_copyable_v<T>, "only plain data can be left unset");
        reserve(count);
        size_ = count;
    }

private:
    SEEDBED_OUTLINE void destroy_all() {
        for (T& item : *this) item.~T();
    }

    SEEDBED_OUTLINE void grow(std::size_t count) {
        static_assert(alignof(T) <= alignof(std::max_align_t), "operator new does not align this type");
        count = greater(count, greater<std::size_t>(2 * capacity_, 4));
        if constexpr (std::is_trivially_copyable_v<T>) {
            items_ = static_cast<T*>(detail::moved_block(items_, size_ * sizeof(T), count * sizeof(T)));
        } else {
            move_to(static_cast<T*>(::operator new(count * sizeof(T))));
        }
        capacity_ = count;
    }

    SEEDBED_COLD void move_to(T* block) {
        for (std::size_t i = 0; i < size_; ++i) ::new (static_cast<void*>(block + i)) T(std::move(items_[i]));
        destroy_all();
        ::operator delete(items_);
        items_ = block;
    }

    T* items_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace seedbed
