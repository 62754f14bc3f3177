#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/grammar.hpp> and of all that it uses. Include it in one file.

#include <seedbed/grammar/detail/rulebook_impl.hpp>
