#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/noise.hpp> and of all that it uses. Include it in one file.

#include <seedbed/noise/detail/field_impl.hpp>
