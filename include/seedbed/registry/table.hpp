#pragma once

#include <seedbed/registry/row.hpp>

#include <vector>

namespace seedbed::registry {

/// The built-in generators.
inline std::vector<row> generators() {
    std::vector<row> rows;
    return rows;
}

} // namespace seedbed::registry
