#pragma once

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) <= 201703L
#error "seedbed needs C++20. Compile with -std=c++20, or /std:c++20 with MSVC."
#include <seedbed needs C++20> // Compilers go on after #error, for pages. A missing file stops them.
#endif

// The library is header-only, unless SEEDBED_SEPARATE is defined for the whole program. Then a header only declares
// its larger functions, and their code is compiled once, by <seedbed/implementation.hpp> or `seedbed::compiled`.
//
// The code of FOLDER/NAME.hpp is in FOLDER/detail/NAME_impl.hpp, which NAME.hpp includes last if SEEDBED_HEADER_ONLY.

#ifdef SEEDBED_SEPARATE
#define SEEDBED_HEADER_ONLY 0
/// Begins the definition, in an `_impl.hpp` file, of a function that a header declares.
#define SEEDBED_FUNC
#else
#define SEEDBED_HEADER_ONLY 1
#define SEEDBED_FUNC inline
#endif
