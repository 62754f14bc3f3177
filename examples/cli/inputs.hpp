#pragma once

// The files that this process reads. No output may replace one, or add to it.

#include <seedbed/core/result.hpp>

#include <string>

namespace cli {

/// Call it before the file is read, or is started as a save. "-" is standard input.
void note_input(const std::string& path);

/// Grows with each call of `note_input`.
int input_count();

/// An error if writing to `path` would change an input, under whatever name. An empty path is standard output.
seedbed::fault check_not_input(const std::string& path);

/// Whether `path` names the file behind standard output, as "/dev/stdout" does.
bool is_standard_output(const std::string& path);

/// Where links lead, also if nothing is there yet.
std::string behind_links(const std::string& path);

} // namespace cli
