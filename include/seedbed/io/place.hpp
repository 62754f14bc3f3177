#pragma once

#include <seedbed/io/level_dot.hpp>
#include <seedbed/io/level_json.hpp>
#include <seedbed/io/level_text.hpp>
#include <seedbed/place/scene.hpp>

#include <string>

namespace seedbed::io {

/// Writes the members that say what a place is.
inline void write_outline(json_writer& out, const place::outline& brief) {
    out.member("template", brief.template_name).member_if_any("heart", brief.heart);
    out.member("biome", brief.biome).member_if_any("title", brief.title);
    out.member("variation", brief.variation).member("state", brief.state).member("routes", brief.routes);
    out.member("river", brief.river).member("crossing", brief.crossing).member("coast", brief.coast);
    const place::tenancy& who = brief.encounter;
    out.key("encounter").begin_object().member("story", who.story).member("strength", who.strength);
    out.member_if_any("owner", who.owner)
        .member("turn", who.turn)
        .member_if_any("creatures", who.creatures)
        .end_object();
}

/// Writes the members of a place's document, between `begin_document` and `end_object`.
inline void write_place(json_writer& out, const place::scene& made) {
    write_outline(out, made.brief);
    write_level(out, made.map);
    out.member("camera", made.camera);
    if (!made.below) return;
    write_level(out.key("below").begin_document("dungeon", made.below_seed), *made.below);
    out.end_object();
}

/// Prints a place, and then its dungeon.
inline void print_place(text_writer& out, const place::scene& made) {
    const place::outline& brief = made.brief;
    const place::tenancy& who = brief.encounter;
    out.line(concat(brief.title, brief.title.empty() ? "" : ": ", name_of(brief.state), ' ', brief.template_name,
                    "; variation: ", brief.variation, "; encounter: ", who.story, " of strength ", who.strength,
                    who.owner.empty() ? "" : "; held by ", who.owner));
    print_level(out, made.map);
    if (!made.below) return;
    print_level(out.end_line().line("below", {.bold = true}), *made.below);
}

/// The plan of a place above ground, for Graphviz.
inline std::string place_to_dot(const place::scene& made) { return to_dot(made.map); }

} // namespace seedbed::io
