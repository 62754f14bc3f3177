#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/dungeon/outline.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/pipeline/pipeline.hpp>
#include <seedbed/spawn/populate.hpp>

namespace seedbed::dungeon {

using generator = seedbed::generator<outline, level>;

/// The dungeon's stages, with the catalog and the spawner that they share, for stages of your own.
struct workshop {
    shared_catalog parts;
    spawn::populate monsters;
    pipeline<outline, level> stages;
};

/// Checks and indexes one edition of some content, and tries its usual outline.
result<workshop> make_workshop(content all, int edition = latest_edition);

/// The same, as a generator.
result<generator> make(content all, int edition = latest_edition);

/// Checks an outline that is to be passed down, by making a dungeon of each pattern that it may get, with each set of
/// templates that its themes require. So what never works is found on loading, and not by some player's seed.
fault try_outline(const workshop& shop, const outline& brief);

} // namespace seedbed::dungeon

#if SEEDBED_HEADER_ONLY
#include <seedbed/dungeon/detail/workshop_impl.hpp>
#endif
