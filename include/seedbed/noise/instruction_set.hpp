#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// A kernel is a plain integer loop, written once. It is inlined into one wrapper for each instruction set, where the
// compiler turns it into vector code, so a game needs no -march flag and every set gives the same bits.

// Not on Windows, where GCC misaligns the stack for wide vectors and clang-cl lacks the CPU test's runtime.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define SEEDBED_X86_KERNELS 1
#else
#define SEEDBED_X86_KERNELS 0
#endif

// GCC's -O2 passes over most loops that it could vectorise.
#if defined(__GNUC__) && !defined(__clang__) && defined(__OPTIMIZE__)
#define SEEDBED_VECTORISED [[gnu::optimize("O3"), gnu::flatten]]
#else
#define SEEDBED_VECTORISED
#endif

namespace seedbed::noise {

/// The vector instructions that fill a region. They change the speed, and never a value.
enum class instruction_set : std::uint8_t { baseline, avx2, avx512 };

constexpr std::array<std::string_view, 3> names_of(instruction_set /*tag*/) { return {"baseline", "avx2", "avx512"}; }

/// The widest set that this CPU runs.
inline instruction_set best_instruction_set() {
#if SEEDBED_X86_KERNELS
    __builtin_cpu_init(); // a field may be made before main
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl")) {
        return instruction_set::avx512;
    }
    if (__builtin_cpu_supports("avx2")) return instruction_set::avx2;
#endif
    return instruction_set::baseline;
}

namespace detail {

template <class Kernel, class... Args> SEEDBED_VECTORISED void run_baseline(Args... args) { Kernel::run(args...); }

#if SEEDBED_X86_KERNELS
template <class Kernel, class... Args> [[gnu::target("avx2")]] SEEDBED_VECTORISED void run_avx2(Args... args) {
    Kernel::run(args...);
}

template <class Kernel, class... Args>
[[gnu::target("avx2,avx512f,avx512bw,avx512dq,avx512vl")]] SEEDBED_VECTORISED void run_avx512(Args... args) {
    Kernel::run(args...);
}
#endif

/// Calls `Kernel::run(args...)` as compiled for `set`.
template <class Kernel, class... Args> void run_kernel([[maybe_unused]] instruction_set set, Args... args) {
#if SEEDBED_X86_KERNELS
    if (set == instruction_set::avx512) return run_avx512<Kernel>(args...);
    if (set == instruction_set::avx2) return run_avx2<Kernel>(args...);
#endif
    run_baseline<Kernel>(args...);
}

} // namespace detail
} // namespace seedbed::noise
