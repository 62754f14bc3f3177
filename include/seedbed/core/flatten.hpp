#pragma once

/// Marks a hot function whose callees should all be inlined, which compilers at -O2 do not dare.
#if defined(__GNUC__) || defined(__clang__)
#define SEEDBED_FLATTEN [[gnu::flatten]]
#else
#define SEEDBED_FLATTEN
#endif
