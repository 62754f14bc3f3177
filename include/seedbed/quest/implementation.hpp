#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/quest.hpp> and of all that it uses. Include it in one file.

#include <seedbed/pipeline/implementation.hpp>
#include <seedbed/quest/detail/generate_impl.hpp>
#include <seedbed/quest/detail/writer_impl.hpp>

#ifndef SEEDBED_NO_SAMPLES
#include <seedbed/quest/builtin/content_impl.hpp>
#include <seedbed/quest/builtin/generate_impl.hpp>
#endif
