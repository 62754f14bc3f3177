#pragma once

#include <seedbed/layers/builtin/content.hpp>
#include <seedbed/layers/content.hpp>

namespace seedbed::layers {

SEEDBED_FUNC vector_of<foe> builtin_enemies() { return read_rows<foe>(builtin::enemies); }
SEEDBED_FUNC vector_of<item> builtin_rewards() { return read_rows<item>(builtin::rewards); }
SEEDBED_FUNC vector_of<item> builtin_wares() { return read_rows<item>(builtin::wares); }
SEEDBED_FUNC vector_of<name_list> builtin_names() { return read_rows<name_list>(builtin::names, "parts"); }

} // namespace seedbed::layers
