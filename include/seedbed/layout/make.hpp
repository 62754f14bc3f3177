#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/layout/content.hpp>
#include <seedbed/layout/map.hpp>
#include <seedbed/pipeline/generator.hpp>

#include <string>

namespace seedbed::layout {

/// What one layout is to be. The seed picks what is left empty.
struct outline {
    std::string graph{};
    std::string pattern{}; ///< For a cyclic graph.
};

/// Its stages are "graph", "plan", "locks", "place", "tiles", "monsters" and "proof".
using generator = seedbed::generator<outline, map>;

/// Checks some content, and tries out each graph that can be picked.
result<generator> make(content all, int edition = latest_edition);

} // namespace seedbed::layout

#if SEEDBED_HEADER_ONLY
#include <seedbed/layout/detail/make_impl.hpp>
#endif
