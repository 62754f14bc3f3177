#pragma once

#include <seedbed/core/config.hpp>

/// Guards a precondition. Define it before including seedbed to use the engine's own assert.
/// Bad input from a designer or a player is never asserted: it comes back as an `error`.
#ifndef SEEDBED_ASSERT
#include <cassert>
#define SEEDBED_ASSERT(condition, message) assert((condition) && (message))
#endif
