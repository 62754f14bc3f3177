#pragma once

// Runs a registry row as the command line does.

#include "support/testing.hpp"

#include <seedbed/registry/lookup.hpp>

#include <string>
#include <string_view>

namespace testing {

/// What a row makes of a content file and a seed, in one format.
inline std::string output_of(const seedbed::registry::row& row, std::string_view content, seedbed::registry::format as,
                             int seed = 1, int edition = seedbed::latest_edition) {
    seedbed::io::content_set all = seedbed::registry::builtin_content({row});
    if (const auto wrong = all.apply(seedbed::io::json_source::text(content))) FAIL(wrong->text());
    return seedbed::registry::render(*value_of(value_of(row.make(all, edition))(seed, {})), as);
}

/// The built-in content of a row's sections, as a file.
inline std::string content_of(const seedbed::registry::row& row) {
    return value_of(seedbed::registry::builtin_content({row}).to_json(row.sections));
}

} // namespace testing
