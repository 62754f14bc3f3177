#pragma once

// What fuzz targets share. A target is a function of some bytes, in a header of its own, and a line in fuzzer.cpp.

#include "generators.hpp"

#include <seedbed/core/result.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/registry/row.hpp>

#include <fmt/core.h>

#include <cstdlib>
#include <string_view>
#include <vector>

namespace fuzz {

using namespace seedbed;

/// Ends the run, so that libFuzzer keeps the input, unless a promise holds.
inline void demand(bool holds, std::string_view promise, std::string_view detail = {}) {
    if (holds) return;
    fmt::print(stderr, "Broken promise: {}\n{}\n", promise, detail);
    std::abort();
}

/// Tests true if there is a value. An error must then say something.
template <class T> bool accepted(const result<T>& made) {
    demand(made || !made.error().message.empty(), "a refusal gives its cause");
    return static_cast<bool>(made);
}

/// Takes the first line off `text`.
inline std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(lesser(line.size() + 1, text.size()));
    return line;
}

/// The built-in generators.
inline const std::vector<registry::row>& rows() {
    static const std::vector<registry::row> all = cli::generators();
    return all;
}

} // namespace fuzz
