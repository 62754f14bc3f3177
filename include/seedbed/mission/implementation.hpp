#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/mission.hpp> and of all that it uses. Include it in one file.

#include <seedbed/grammar/implementation.hpp>
#include <seedbed/mission/detail/cycle_planner_impl.hpp>
#include <seedbed/mission/detail/fixtures_impl.hpp>
#include <seedbed/mission/detail/resolve_locks_impl.hpp>

#ifndef SEEDBED_NO_SAMPLES
#include <seedbed/mission/builtin/cycle_rules_impl.hpp>
#endif
