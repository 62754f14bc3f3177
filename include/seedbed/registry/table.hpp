#pragma once

#include <seedbed/registry/layers.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/registry/waves.hpp>

#include <vector>

namespace seedbed::registry {

/// The built-in generators.
inline std::vector<row> generators() {
    std::vector<row> rows;
    rows.push_back(layers_row());
    rows.push_back(waves_row());
    return rows;
}

} // namespace seedbed::registry
