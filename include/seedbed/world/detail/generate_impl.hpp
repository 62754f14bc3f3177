#pragma once

#include <seedbed/pipeline/pipeline.hpp>
#include <seedbed/world/detail/catalog.hpp>
#include <seedbed/world/generate.hpp>
#include <seedbed/world/soundness.hpp>
#include <seedbed/world/stages.hpp>

#include <map>
#include <memory>
#include <string>
#include <utility>

namespace seedbed::world {

namespace detail {

/// Below this many cells a world often has to start again, and that costs little.
inline constexpr int small_world = 1000;

/// From this many cells on, the copy that a second attempt at "ends" needs would keep a cancel waiting.
inline constexpr int huge_world = 30'000;

inline pipeline<map> stages_of(const shared_catalog& all, int diagrams, int ends_in_each) {
    return pipeline<map>{}
        .then("cells", lay_cells{all}, {.attempts = diagrams})
        .then("ends", choose_ends{all}, {.attempts = ends_in_each})
        .then("ocean", flood_ocean{all})
        .then("mountains", raise_mountains{all})
        .then("lakes", fill_lakes{all})
        .then("sites", place_sites{all})
        .then("regions", grow_regions{all})
        .then("rivers", run_rivers{all})
        .then("routes", lay_routes{all})
        .then("factions", seat_factions{all})
        .then("encounters", seed_encounters{all})
        .then("detail", add_detail{all->source.detail})
        .then("names", give_names{all})
        .then("story", write_story{all})
        .then("quests", write_quests{all})
        .then("proof", prove);
}

/// The commonest failure, unless enough single attempts give a world for a run's attempts never to be used up.
inline fault try_attempts(const shared_catalog& all) {
    const bool is_small = all->source.cells < small_world;
    const int most_tries = is_small ? 300 : 6;
    const pipeline<map> stages = *stages_of(all, 1, 1).remove("detail");
    std::map<std::string, int> failures;
    error commonest;
    for (int tries = 1, worlds = 0; tries <= most_tries; ++tries) {
        const result<map> made = stages.run({}, tries);
        if (!made && made.error().code != error_code::failed) return made.error();
        if (!made) {
            const int count = ++failures[made.error().stage];
            if (count >= failures[commonest.stage]) commonest = made.error();
        }
        // Two worlds, and one more for each 30 tries.
        if (made && (++worlds >= 2 + tries / 30 || !is_small)) return {};
    }
    return commonest;
}

/// Large worlds are much alike in their shares of sea, peaks and sites, so the smallest of them is tried first.
inline fault try_content(const shared_catalog& all) {
    if (all->source.cells > small_world) {
        catalog reduced = *all;
        reduced.source.sites = all->sites() * small_world / all->source.cells;
        reduced.source.cells = small_world;
        if (!try_attempts(std::make_shared<const catalog>(std::move(reduced)))) return {};
    }
    const fault wrong = try_attempts(all);
    if (!wrong) return {};
    return bad_input("world: this content seldom or never gives a world of the shape \"", all->shape.name,
                     "\"; the stage \"", wrong->stage, "\" says: ", wrong->message);
}

} // namespace detail

SEEDBED_FUNC result<generator> make(content given, quest::material quests, int edition) {
    const result<shared_catalog> all = make_catalog(std::move(given), std::move(quests), edition);
    if (!all) return all.error();
    if (auto wrong = detail::try_content(*all)) return *wrong;
    const int cells = (*all)->source.cells;
    if (cells < detail::small_world) return generator({}, detail::stages_of(*all, 100, 12));
    return generator({}, cells < detail::huge_world ? detail::stages_of(*all, 30, 3) : detail::stages_of(*all, 90, 1));
}

} // namespace seedbed::world
