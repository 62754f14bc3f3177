#pragma once

#include <seedbed/core/extensions.hpp>
#include <seedbed/core/hash.hpp>

#include <cstdint>
#include <string_view>

#if !SEEDBED_GNU && !SEEDBED_MSVC
#include <source_location>
#endif

#if SEEDBED_GNU && !defined(_WIN32)
#define SEEDBED_PER_BINARY [[gnu::visibility("hidden")]]
#else
#define SEEDBED_PER_BINARY
#endif

namespace seedbed {

/// A type's identity, without RTTI, which games turn off.
///
/// Within one program or shared library it is an address, since two local types may have one name. Between two of
/// them addresses differ, so there it is the type's name and size.
struct type_id {
    std::string_view name;
    std::uint64_t hash = 0;
    const void* address = nullptr;
    const void* binary = nullptr; ///< Stands for the program or shared library that `address` is in.

    friend constexpr bool operator==(const type_id& a, const type_id& b) {
        return a.binary == b.binary ? a.address == b.address : a.hash == b.hash;
    }
};

namespace detail {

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

static_assert(spelling_of<int>() == "int", "this compiler does not name template arguments, which pipelines need");

/// Gives a type an address in each binary. Nothing writes there, but linkers may merge equal constants.
template <class T> struct SEEDBED_PER_BINARY type_anchor {
    static inline char byte = 0;
};

} // namespace detail

template <class T> type_id type_id_of() {
    constexpr std::string_view name = detail::spelling_of<T>();
    constexpr std::uint64_t hash = combine(hash_text(name), sizeof(T));
    return {name, hash, &detail::type_anchor<T>::byte, &detail::type_anchor<void>::byte};
}

} // namespace seedbed
