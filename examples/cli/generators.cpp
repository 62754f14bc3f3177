#include "generators.hpp"

#include <seedbed/registry/table.hpp>

std::vector<seedbed::registry::row> cli::generators() { return seedbed::registry::generators(); }
