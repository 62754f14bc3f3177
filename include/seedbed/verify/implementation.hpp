#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/verify.hpp> and of all that it uses. Include it in one file.

#include <seedbed/verify/detail/top_down_impl.hpp>
