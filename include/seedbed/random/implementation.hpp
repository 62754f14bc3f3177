#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/random.hpp> and of all that it uses. Include it in one file.

#include <seedbed/random/detail/alias_table_impl.hpp>
#include <seedbed/random/detail/dice_impl.hpp>
#include <seedbed/random/detail/fresh_impl.hpp>
#include <seedbed/random/detail/namer_impl.hpp>
#include <seedbed/random/detail/share_code_impl.hpp>
