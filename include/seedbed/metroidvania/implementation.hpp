#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/metroidvania.hpp> and of all that it uses. Include it in one file.

#include <seedbed/grammar/implementation.hpp>
#include <seedbed/metroidvania/detail/catalog_impl.hpp>
#include <seedbed/metroidvania/detail/generate_impl.hpp>
#include <seedbed/metroidvania/detail/stages_impl.hpp>
#include <seedbed/mission/implementation.hpp>
#include <seedbed/pipeline/implementation.hpp>
#include <seedbed/rooms/implementation.hpp>
#include <seedbed/spawn/implementation.hpp>
#include <seedbed/verify/implementation.hpp>

#ifndef SEEDBED_NO_SAMPLES
#include <seedbed/metroidvania/builtin/content_impl.hpp>
#include <seedbed/metroidvania/builtin/generate_impl.hpp>
#endif
