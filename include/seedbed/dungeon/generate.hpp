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
#include <seedbed/verify/top_down.hpp>

#include <cstdint>
#include <utility>

namespace seedbed::dungeon {

using generator = seedbed::generator<outline, level>;

/// The dungeon's stages, with the catalog and the spawner that they share, for stages of your own.
struct workshop {
    shared_catalog parts;
    spawn::populate monsters;
    pipeline<outline, level> stages;
};

namespace detail {

inline pipeline<outline, level> stages_of(const shared_catalog& parts, const spawn::populate& monsters) {
    return pipeline<outline>{}
        .then("outline", choose{parts})
        .then("plan", plan_cycles{parts}, {.attempts = 300})
        .then("locks", resolve_locks{parts})
        .then("templates", cast_templates{parts})
        .then("tiles", carve{parts})
        .then("decor", decorate{parts})
        .then("monsters", monsters)
        .then("proof", verify::top_down_prover{});
}

/// What `make({})` gives. Its checks are slow to compile, and the tests have run them.
inline generator built_in_generator() {
    const shared_catalog parts = built_in_catalog();
    return {parts->source.usual_outline(), stages_of(parts, spawn::populate::make_unchecked(parts->source.bestiary))};
}

/// Why an outline gives no dungeon, if it does not.
inline fault trial(const pipeline<outline, level>& stages, const outline& brief) {
    // A large grid only adds room, and each try on it is slow, so a corner of it goes first.
    outline corner = brief;
    corner.columns = lesser(brief.columns, 8);
    corner.rows = lesser(brief.rows, 8);
    const result<level> first = stages.run(corner, 0);
    if (first) return {};
    const bool lacks_cells = first.error().stage == "outline";
    if (corner == brief || (first.error().code != error_code::failed && !lacks_cells)) return first.error();
    constexpr std::int64_t some_tries = 40'000'000;
    const result<level> whole = stages.run(brief, 0, {.step_budget = some_tries});
    if (whole || (lacks_cells && whole.error().code == error_code::step_limit)) return {};
    return whole.error().code == error_code::step_limit ? first.error() : whole.error();
}

/// Makes a dungeon of each pattern, so that one which never works is found now, and not by some player's seed.
inline fault try_patterns(const catalog& parts, const pipeline<outline, level>& stages, outline brief) {
    const std::string asked = brief.pattern;
    for (const cycle_pattern& each : parts.source.patterns) {
        const bool wanted = may_be_chosen(each, asked);
        brief.pattern = each.name;
        const fault wrong = wanted && fits(each, brief) ? trial(stages, brief) : fault{};
        if (!wrong) continue;
        if (wrong->code != error_code::failed) return bad_input(wrong->message);
        if (wrong->stage == "templates") return bad_input("dungeon.templates: ", wrong->message);
        return bad_input(entry_path("dungeon.patterns", each.name), ": it gives no sound dungeon: ", wrong->message);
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
    pipeline<outline, level> stages = detail::stages_of(*parts, *monsters);
    const auto strict_stages = stages.replace("plan", plan_cycles{.parts = *parts, .strict = true});
    if (auto wrong = detail::try_patterns(**parts, *strict_stages, kept.usual_outline())) return *wrong;
    return workshop{*parts, *monsters, std::move(stages)};
}

/// Checks an outline that is to be passed down, by making some dungeons from it. It takes some milliseconds.
inline fault try_outline(const workshop& shop, const outline& brief) {
    if (auto wrong = detail::check_outline(brief, shop.parts->source)) return wrong;
    return detail::try_patterns(*shop.parts, shop.stages, brief);
}

/// The same, as a generator.
inline result<generator> make(content all, int edition = latest_edition) {
    result<workshop> made = make_workshop(std::move(all), edition);
    if (!made) return made.error();
    return generator(made->parts->source.usual_outline(), std::move(made->stages));
}

/// A dungeon from the built-in content.
inline result<level> generate(const root_seed& from) {
    static const generator built_in = detail::built_in_generator();
    return built_in.run(from);
}

} // namespace seedbed::dungeon
