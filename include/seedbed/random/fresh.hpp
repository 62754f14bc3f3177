#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/random/stream.hpp>

#include <string>

namespace seedbed {

/// A code of eight base-36 characters, such as "78GH21J9", drawn from `source`.
std::string seed_code(stream& source);

/// A new code from the system's entropy. This is the library's only call whose result varies.
std::string fresh_code();

} // namespace seedbed

#if SEEDBED_HEADER_ONLY
#include <seedbed/random/detail/fresh_impl.hpp>
#endif
