#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/dungeon/carve.hpp>
#include <seedbed/dungeon/cast_templates.hpp>
#include <seedbed/dungeon/choose.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/dungeon/decorate.hpp>
#include <seedbed/dungeon/make_catalog.hpp>
#include <seedbed/dungeon/plan_cycles.hpp>
#include <seedbed/dungeon/resolve_locks.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/spawn/populate.hpp>
#include <seedbed/verify/prove.hpp>

#include <utility>

namespace seedbed::dungeon {

using generator = seedbed::generator<outline, level>;

/// The dungeon's stages, with the catalog and the spawner that they share, for stages of your own.
struct workshop {
    shared_catalog parts;
    spawn::populate monsters;
    pipeline<outline, level> stages;
};

/// The dungeon's stages.
inline pipeline<outline, level> stages_of(const shared_catalog& parts, const spawn::populate& monsters) {
    return pipeline<outline>{}
        .then("outline", choose{parts})
        .then("plan", plan_cycles{parts}, {.attempts = 300})
        .then("locks", resolve_locks{parts})
        .then("templates", cast_templates{parts})
        .then("tiles", carve{parts}, {.attempts = 2})
        .then("decor", decorate{parts})
        .then("monsters", monsters)
        .then("proof", verify::prove);
}

namespace detail {

/// Makes a dungeon of each pattern, so that one which never works is found now, and not by some player's seed.
inline fault try_patterns(const catalog& parts, const pipeline<outline, level>& stages) {
    const outline usual = parts.source.usual_outline();
    for (const cycle_pattern& each : parts.source.patterns) {
        const bool wanted = usual.pattern.empty() ? each.weight > decimal{} : each.name == usual.pattern;
        if (!wanted || !fits(each, usual)) continue;
        outline trial = usual;
        trial.pattern = each.name;
        // A large grid only adds room, so a corner of it will do.
        const outline corner{lesser(usual.columns, 8), lesser(usual.rows, 8), usual.round_trip, usual.theme, each.name};
        if (corner.columns * corner.rows < usual.columns * usual.rows && stages.run(corner, 0)) continue;
        const result<level> made = stages.run(trial, 0);
        if (made) continue;
        if (made.error().code != error_code::failed || made.error().stage == "templates")
            return bad_input(made.error().message);
        return bad_input(entry_path("dungeon.patterns", each.name),
                         ": it gives no sound dungeon: ", made.error().message);
    }
    return {};
}

} // namespace detail

/// Checks and indexes one edition of some content.
inline result<workshop> make_workshop(content all, int edition = latest_edition) {
    const auto monsters = spawn::populate::make(all.bestiary, edition, "dungeon.bestiary");
    if (!monsters) return monsters.error();
    const result<shared_catalog> parts = make_catalog(std::move(all), edition);
    if (!parts) return parts.error();
    const content& kept = (*parts)->source;
    if (auto wrong = detail::check_outline(kept.usual_outline(), kept)) return *wrong;
    pipeline<outline, level> stages = stages_of(*parts, *monsters);
    if (auto wrong = detail::try_patterns(**parts, stages)) return *wrong;
    return workshop{*parts, *monsters, std::move(stages)};
}

/// The same, as a generator.
inline result<generator> make(content all, int edition = latest_edition) {
    result<workshop> made = make_workshop(std::move(all), edition);
    if (!made) return made.error();
    return generator(made->parts->source.usual_outline(), std::move(made->stages));
}

/// A dungeon from the built-in content.
inline result<level> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::dungeon
