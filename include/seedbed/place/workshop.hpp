#pragma once

// A place above ground. generate.hpp adds the dungeon, which takes far longer to compile.

#include <seedbed/core/content.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/place/build_ways.hpp>
#include <seedbed/place/choose.hpp>
#include <seedbed/place/fill_yard.hpp>
#include <seedbed/place/finish.hpp>
#include <seedbed/place/furnish.hpp>
#include <seedbed/place/grow_wilds.hpp>
#include <seedbed/place/inhabit.hpp>
#include <seedbed/place/make_catalog.hpp>
#include <seedbed/place/plan_ways.hpp>
#include <seedbed/place/site.hpp>
#include <seedbed/place/weather.hpp>

#include <utility>

namespace seedbed::place {

using generator = seedbed::generator<outline, scene>;

/// A place's stages, with the catalog that they share and the two that can be run again on a finished place.
struct workshop {
    shared_catalog parts;
    pipeline<outline, scene> stages;
    inhabit tenants;
    pipeline<scene> age; ///< The stages "weather" and "proof".
};

namespace detail {

/// Makes a place of each template and variation, so that one which never works is found now, and not by a player.
inline fault try_templates(const workshop& made) {
    const content& all = made.parts->source;
    const auto trial = [&](const outline& brief, const std::string& path) -> fault {
        const result<scene> tried = made.stages.run(brief, 0);
        if (tried) return {};
        if (tried.error().code != error_code::failed) return bad_input(tried.error().message);
        return bad_input(path, ": it gives no sound place: ", tried.error().message);
    };
    for (const place_template& each : all.templates) {
        if (auto wrong = trial({.template_name = each.name}, entry_path("place.templates", each.name))) return wrong;
    }
    for (const variation_kind& each : all.variations) {
        if (auto wrong = trial({.variation = each.name}, entry_path("place.variations", each.name))) return wrong;
    }
    return {};
}

} // namespace detail

/// Checks and indexes one edition of some content. Its places have no dungeon below.
inline result<workshop> make_workshop(content given, int edition = latest_edition) {
    const result<shared_catalog> checked = make_catalog(std::move(given), edition);
    if (!checked) return checked.error();
    const shared_catalog& parts = *checked;
    if (auto wrong = detail::check_outline(parts->source.usual, parts->source)) return *wrong;
    workshop made{parts,
                  pipeline<outline>{}
                      .then("outline", choose{parts})
                      .then("site", lay_site{parts}, {.attempts = 60})
                      .then("plan", plan_ways{parts})
                      .then("ways", build_ways{parts})
                      .then("yard", fill_yard{parts})
                      .then("locks", furnish{parts})
                      .then("wilds", grow_wilds{parts})
                      .then("finish", finish{parts})
                      .then("weather", weather{parts})
                      .then("tenants", inhabit{parts})
                      .then("proof", prove{parts}),
                  inhabit{parts}, pipeline<scene>{}.then("weather", weather{parts}).then("proof", prove{parts})};
    if (auto wrong = detail::try_templates(made)) return *wrong;
    return made;
}

} // namespace seedbed::place
