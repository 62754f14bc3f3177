#pragma once

#include "program.hpp"

#include <seedbed/registry/row.hpp>

namespace cli {

/// Writes one result to the program's output, in a format that its row offers.
fault write_result(program& top, const registry::product& made, registry::format as);

/// An error if Tiled maps of several seeds cannot go to the program's output.
fault one_seed_only(const program& top, registry::format as);

} // namespace cli
