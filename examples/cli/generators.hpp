#pragma once

#include <seedbed/registry/row.hpp>

#include <vector>

namespace cli {

/// `registry::generators()`, compiled once for the command and its tests, since that takes long.
std::vector<seedbed::registry::row> generators();

} // namespace cli
