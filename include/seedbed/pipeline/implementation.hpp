#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/pipeline.hpp> and of all that it uses. Include it in one file.

#include <seedbed/pipeline/detail/pipeline_impl.hpp>
