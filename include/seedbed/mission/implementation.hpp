#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/mission.hpp> and of all that it uses. Include it in one file.

#include <seedbed/mission/detail/fixtures_impl.hpp>
#include <seedbed/mission/detail/resolve_locks_impl.hpp>
