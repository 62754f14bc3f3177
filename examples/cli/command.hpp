#pragma once

#include <seedbed/registry/row.hpp>

#include <vector>

namespace cli {

/// Runs the command line over any rows, and returns its exit status. With no command it runs the first row.
///
/// For a command with your own generators, write a `main` like the one beside this file, and link it to the CMake
/// target `seedbed_command`.
int run(int argc, const char* const* argv, const std::vector<seedbed::registry::row>& rows);

} // namespace cli
