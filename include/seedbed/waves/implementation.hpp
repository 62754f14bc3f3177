#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/waves.hpp> and of all that it uses. Include it in one file.

#include <seedbed/pipeline/implementation.hpp>
#include <seedbed/spawn/implementation.hpp>
#include <seedbed/waves/detail/generate_impl.hpp>

#ifndef SEEDBED_NO_SAMPLES
#include <seedbed/waves/builtin/content_impl.hpp>
#include <seedbed/waves/builtin/generate_impl.hpp>
#endif
