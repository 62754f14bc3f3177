#pragma once

#include <seedbed/core/rows.hpp>
#include <seedbed/mission/builtin/rules.hpp>
#include <seedbed/mission/cycle_rules.hpp>

namespace seedbed::mission::builtin {

SEEDBED_FUNC vector_of<cycle_pattern> patterns() { return read_rows<cycle_pattern>(pattern_rows, "steps"); }
SEEDBED_FUNC vector_of<grammar::recipe> recipes() { return read_rows<grammar::recipe>(recipe_rows, "steps"); }
SEEDBED_FUNC vector_of<grammar::rule> rules() { return read_rows<grammar::rule>(rule_rows, "text"); }

} // namespace seedbed::mission::builtin
