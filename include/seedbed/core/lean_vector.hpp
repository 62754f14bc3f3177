#pragma once

#include <seedbed/core/assert.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>

#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>
#include <utility>

namespace seedbed {

namespace detail {

/// The memory of a `lean_vector`, which is managed by one copy of the code for all types.
struct item_block {
    using mover = void (*)(void* from, void* to, std::size_t count);

    void* items = nullptr;
    std::size_t size = 0;
    std::size_t capacity = 0;

    /// Makes room for `count` items or more. Without a mover, their bytes are copied.
    SEEDBED_OUTLINE void grow(std::size_t count, std::size_t item_size, std::size_t alignment, mover move_items) {
        count = greater(count, greater<std::size_t>(2 * capacity, 4));
        void* larger = is_usual(alignment) ? ::operator new(count * item_size)
                                           : ::operator new(count * item_size, std::align_val_t{alignment});
        if (items != nullptr) {
            if (move_items != nullptr) move_items(items, larger, size);
            else std::memcpy(larger, items, size * item_size);
            release(alignment);
        }
        items = larger;
        capacity = count;
    }

    SEEDBED_INLINE void release(std::size_t alignment) const {
        if (is_usual(alignment)) ::operator delete(items);
        else ::operator delete(items, std::align_val_t{alignment});
    }

    static constexpr bool is_usual(std::size_t alignment) { return alignment <= alignof(std::max_align_t); }
};

} // namespace detail

/// The little of `std::vector` that the library's own workings need. Each type of `std::vector` makes the compiler
/// build about a hundred functions, and this about ten. Content and results hold a `std::vector`.
template <class T> class lean_vector {
public:
    using value_type = T;

    lean_vector() = default;
    explicit lean_vector(std::size_t count) : lean_vector() { resize(count); }
    lean_vector(std::size_t count, const T& item) { resize(count, item); }

    lean_vector(const lean_vector& other) : lean_vector() {
        reserve(other.size());
        if constexpr (std::is_trivially_copyable_v<T>) {
            if (!other.empty()) std::memcpy(block_.items, other.block_.items, other.size() * item_size);
            block_.size = other.size();
        } else {
            for (const T& item : other) push_back(item);
        }
    }

    lean_vector(lean_vector&& other) noexcept : block_(other.block_) { other.block_ = {}; }

    lean_vector& operator=(lean_vector other) noexcept {
        std::swap(block_, other.block_);
        return *this;
    }

    ~lean_vector() {
        if (block_.items == nullptr) return;
        if constexpr (!std::is_trivially_destructible_v<T>) destroy_from(0);
        block_.release(alignof(T));
    }

    std::size_t size() const { return block_.size; }
    bool empty() const { return block_.size == 0; }

    T* begin() { return static_cast<T*>(block_.items); }
    T* end() { return begin() + block_.size; }
    T& back() { return begin()[checked(block_.size - 1)]; }
    T& operator[](std::size_t index) { return static_cast<T*>(block_.items)[checked(index)]; }
    const T* begin() const { return static_cast<const T*>(block_.items); }
    const T* end() const { return begin() + block_.size; }
    const T& back() const { return begin()[checked(block_.size - 1)]; }
    const T& operator[](std::size_t index) const { return static_cast<const T*>(block_.items)[checked(index)]; }

    SEEDBED_INLINE void reserve(std::size_t count) {
        if (count <= block_.capacity) [[likely]]
            return;
        if constexpr (std::is_trivially_copyable_v<T>) block_.grow(count, item_size, alignof(T), nullptr);
        else block_.grow(count, item_size, alignof(T), move_items);
    }

    T& push_back(T item) {
        reserve(block_.size + 1);
        T* made = ::new (static_cast<void*>(end())) T(static_cast<T&&>(item));
        ++block_.size;
        return *made;
    }

    T& emplace_back() {
        reserve(block_.size + 1);
        T* made = ::new (static_cast<void*>(end())) T{};
        ++block_.size;
        return *made;
    }

    void pop_back() { begin()[--block_.size].~T(); }

    void clear() {
        if constexpr (!std::is_trivially_destructible_v<T>) destroy_from(0);
        block_.size = 0;
    }

    void resize(std::size_t count) {
        reserve(count);
        if constexpr (!std::is_trivially_destructible_v<T>) destroy_from(count);
        for (T *next = end(), *last = begin() + count; next < last; ++next) ::new (static_cast<void*>(next)) T();
        block_.size = count;
    }

    void resize(std::size_t count, const T item) {
        const std::size_t before = block_.size;
        resize_unset(count);
        for (T *next = begin() + before, *last = end(); next < last; ++next) *next = item;
    }

    /// As `resize`, but any new items hold nothing until they are assigned.
    void resize_unset(std::size_t count) {
        static_assert(std::is_trivially_copyable_v<T>, "only plain data can be left unset");
        reserve(count);
        block_.size = count;
    }

private:
    static constexpr std::size_t item_size = sizeof(T); // NOLINT(bugprone-sizeof-expression): items may be pointers

    /// Indices are checked where those of `std::vector` are.
    SEEDBED_INLINE std::size_t checked(std::size_t index) const {
#if defined(_GLIBCXX_ASSERTIONS) || defined(_DEBUG)
        SEEDBED_ASSERT(index < block_.size, "the index is out of range");
#endif
        return index;
    }

    SEEDBED_OUTLINE void destroy_from(std::size_t first) {
        for (std::size_t i = first; i < block_.size; ++i) (*this)[i].~T();
    }

    SEEDBED_COLD static void move_items(void* from, void* to, std::size_t count) noexcept {
        for (std::size_t i = 0; i < count; ++i) {
            ::new (static_cast<void*>(static_cast<T*>(to) + i)) T(static_cast<T&&>(static_cast<T*>(from)[i]));
            static_cast<T*>(from)[i].~T();
        }
    }

    detail::item_block block_;
};

} // namespace seedbed
