#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/loot/content.hpp>
#include <seedbed/loot/crafter.hpp>
#include <seedbed/loot/drop_table.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/pipeline/pipeline.hpp>

#include <string>
#include <vector>

namespace seedbed::loot {

/// An item as content names it.
struct listed_item {
    std::string name{};
    json_text data{}; ///< That of the entry that dropped it.

    friend bool operator==(const listed_item&, const listed_item&) = default;
};

/// All that some rolls gave, in order.
using haul = std::vector<crafted<listed_item>>;

using generator = seedbed::generator<request, haul>;

/// The stages are "drops" and "forge".
result<generator> make(content given, int edition = latest_edition);

/// The odds of one roll of the content's `table`, at its `level`.
result<table_odds> odds(content given, int edition = latest_edition);

/// One built-in chest.
result<haul> generate(const root_seed& from);

} // namespace seedbed::loot

#if SEEDBED_HEADER_ONLY
#include <seedbed/loot/builtin/generate_impl.hpp>
#include <seedbed/loot/detail/generate_impl.hpp>
#endif
