#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/pipeline/pipeline.hpp>
#include <seedbed/quest/content.hpp>
#include <seedbed/world/encounters.hpp>
#include <seedbed/world/layout.hpp>
#include <seedbed/world/lore.hpp>
#include <seedbed/world/make_catalog.hpp>
#include <seedbed/world/mountains.hpp>
#include <seedbed/world/ocean.hpp>
#include <seedbed/world/regions.hpp>
#include <seedbed/world/relief.hpp>
#include <seedbed/world/rivers.hpp>
#include <seedbed/world/routes.hpp>
#include <seedbed/world/sites.hpp>
#include <seedbed/world/soundness.hpp>

#include <utility>

namespace seedbed::world {

/// Each stage adds to one map, which starts empty.
using generator = seedbed::generator<map, map>;

/// A generator whose quests are written from the game's own material.
inline result<generator> make(content given, quest::material quests, int edition = latest_edition) {
    const result<shared_catalog> made = make_catalog(std::move(given), std::move(quests), edition);
    if (!made) return made.error();
    const shared_catalog& all = *made;
    // Only a small world often has to start again.
    const int attempts = all->source.cells < 1000 ? 12 : 3;
    return generator({}, pipeline<map>{}
                             .then("cells", lay_cells{all}, {.attempts = attempts})
                             .then("ends", choose_ends{}, {.attempts = attempts})
                             .then("ocean", flood_ocean{all})
                             .then("mountains", raise_mountains{all})
                             .then("sites", place_sites{all})
                             .then("regions", grow_regions{all})
                             .then("rivers", run_rivers{all})
                             .then("routes", lay_routes{all})
                             .then("factions", seat_factions{all})
                             .then("encounters", seed_encounters{all})
                             .then("detail", add_detail{all->source.detail})
                             .then("names", give_names{all})
                             .then("quests", write_quests{all})
                             .then("proof", prove));
}

inline result<generator> make(content given, int edition = latest_edition) {
    return make(std::move(given), quest::content{}.material, edition);
}

/// A world of 80 cells and 1,200 fine ones, from the built-in content.
inline result<map> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::world
