#pragma once

#include <seedbed/core/extensions.hpp>

// For hot code that -O2 finds too long to inline, and cold code that it need not. These change only the speed.
#if SEEDBED_GNU
/// Declares a function that is inlined into each caller.
#define SEEDBED_INLINE [[gnu::always_inline]] inline
#elif SEEDBED_MSVC
#define SEEDBED_INLINE __forceinline
#else
#define SEEDBED_INLINE inline
#endif

#if SEEDBED_GNU
/// Has a lambda inlined into each caller. It goes after the parameters.
#define SEEDBED_INLINE_LAMBDA __attribute__((always_inline))
/// Declares a function into which all that it calls is inlined.
#define SEEDBED_FLATTEN [[gnu::flatten]]
/// Declares a function that runs once or on an error. It and the code that leads to it are compiled for size.
#define SEEDBED_COLD [[gnu::cold, gnu::noinline]]
/// Goes before a loop whose count is small and known when compiling.
#define SEEDBED_UNROLL _Pragma("GCC unroll 8")
#else
#define SEEDBED_INLINE_LAMBDA
#define SEEDBED_FLATTEN
#define SEEDBED_COLD
#define SEEDBED_UNROLL
#endif
