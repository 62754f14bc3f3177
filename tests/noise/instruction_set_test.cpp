#include "support/testing.hpp"

#include <seedbed/noise/instruction_set.hpp>

namespace noise_instruction_set_test {

#if SEEDBED_X86_KERNELS && defined(__GNUC__)
TEST_CASE("the widest instruction set is the one that the compiler's runtime finds") {
    using seedbed::noise::instruction_set;
    const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
    CHECK((seedbed::noise::best_instruction_set() == instruction_set::avx512) == avx512);
    CHECK((seedbed::noise::best_instruction_set() >= instruction_set::avx2) == (__builtin_cpu_supports("avx2") != 0));
}
#endif

} // namespace noise_instruction_set_test
