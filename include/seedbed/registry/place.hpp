#pragma once

#include <seedbed/draw/place.hpp>
#include <seedbed/io/place.hpp>
#include <seedbed/place.hpp>
#include <seedbed/registry/detail/place_views.hpp>
#include <seedbed/registry/dungeon.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/registry/tile_level.hpp>
#include <seedbed/spawn/measures.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::registry {

namespace detail {

/// Lets a setting that is given with its default count before what a world says. A file that lists them all, as a copy
/// of the built-in content does, has chosen none.
inline void note_overrides(void* content, const io::json_value& given) {
    const auto is_given = [&](std::string_view key) { return given.find(key) != nullptr; };
    if (std::ranges::all_of(split("template biome title routes river coast variation state encounter", ' '), is_given))
        return;
    const io::json_value* encounter = given.find("encounter");
    auto& overrides = static_cast<place::content*>(content)->overrides;
    for (const std::string_view key : names_of(place::outline_part{})) {
        const bool is_named = is_given(key) || (encounter != nullptr && encounter->find(key) != nullptr);
        if (is_named) add_once(overrides, *value_named<place::outline_part>(key));
    }
    std::ranges::sort(overrides);
}

inline io::section place_section() {
    io::section made = io::section_of<place::content>("place");
    made.note = note_overrides;
    return made;
}

inline result<place::traveller> make_places(const io::content_set& all, int edition) {
    auto places = place::make_workshop(all.get<place::content>("place"), all.get<dungeon::content>("dungeon"), edition);
    if (!places) return places.error();
    if (!places->parts->source.cell) return place::traveller(*std::move(places), std::nullopt);
    auto worlds = world::make(all.get<world::content>("world"), all.get<quest::content>("quests").material, edition);
    if (!worlds) return worlds.error();
    const int cell = *places->parts->source.cell;
    if (const int cells = all.get<world::content>("world").cells; cell >= cells)
        return bad_input("place.cell: cell ", cell, " is out of range; use 0 to ", cells - 1, ", or raise world.cells");
    const place::content& known = places->parts->source;
    if (known.usual.template_name.empty()) {
        if (auto wrong = place::check_templates(known, all.get<world::content>("world"), edition)) return *wrong;
    }
    return place::traveller(*std::move(places), *std::move(worlds));
}

inline result<std::vector<finding>> check_place(const io::json_value& document, std::string_view file,
                                                const verify::options& proof) {
    result<std::vector<finding>> found = check_top_down(document, file, proof);
    const io::json_value* below = document.find("below");
    if (!found || below == nullptr || below->kind == io::json_kind::null) return found;
    result<std::vector<finding>> deeper = check_top_down(*below, file, proof);
    if (!deeper) return bad_input(deeper.error().message, " (in below)");
    found->push_back(std::move(deeper->front()));
    return found;
}

template <entity_role... Roles> std::int64_t count_above(const place::scene& made) {
    return count_entities<Roles...>(made.map);
}

inline std::vector<metric<place::scene>> place_metrics() {
    using place::scene;
    const auto entrances = [](const scene& made) -> std::int64_t {
        return std::ranges::count_if(made.map.passages, [&](const passage& way) {
            const int inner = lesser(way.from, way.to);
            return inner < place::first_cell && greater(way.from, way.to) >= place::first_cell &&
                   made.map.rooms[inner].kind != "glade";
        });
    };
    const auto patrols = [](const scene& made) -> std::int64_t {
        return std::ranges::count_if(made.map.markers, [](const marker& spot) { return !spot.route.empty(); });
    };
    const auto rooms_below = [](const scene& made) { return made.below ? count_rooms(*made.below) : 0; };
    const auto threat_below = [](const scene& made) { return made.below ? spawn::threat_of(*made.below) : 0; };
    return {{"width", [](const scene& made) -> std::int64_t { return made.map.tiles.width(); }},
            {"height", [](const scene& made) -> std::int64_t { return made.map.tiles.height(); }},
            {"entrances", entrances},
            {"arrivals", count_above<entity_role::arrival>},
            {"locks", count_above<entity_role::door, entity_role::gate>},
            {"keys", count_above<entity_role::key>},
            {"secrets", count_above<entity_role::secret>},
            {"patrols", patrols},
            {"enemies", count_above<entity_role::enemy>},
            {"traps", count_above<entity_role::trap>},
            {"treasures", count_above<entity_role::treasure>},
            {"markers", [](const scene& made) -> std::int64_t { return count_of(made.map.markers); }},
            {"steps", [](const scene& made) { return count_steps(made.map); }},
            {"rooms_below", rooms_below},
            {"threat_below", threat_below}};
}

inline std::vector<io::tiled::map> place_maps(const place::scene& made, std::string_view seed_text) {
    std::vector<io::tiled::map> maps{io::tiled::level_map(made.map, "place", seed_text)};
    maps.front().properties.add("template", made.brief.template_name).add_if_any("title", made.brief.title);
    maps.front().add(io::tiled::line_through("camera", made.camera));
    if (!made.below) return maps;
    for (io::tiled::map& floor : io::tiled::level_maps(*made.below, "dungeon", made.below_seed)) {
        floor.part = "below";
        maps.push_back(std::move(floor));
    }
    return maps;
}

inline io::setting_hints place_hints() {
    const std::string biome_settings = "biome roles.biomes." + joined(names_of(world::biome_look{}), " roles.biomes.");
    return {.main_settings = "template biome structure heart state difficulty encounter.story",
            .choices =
                {{"template precincts.templates pieces.templates locks.templates roles.wild_template "
                  "roles.crossing_template",
                  "place.templates"},
                 {"heart", "place.pieces", "", "use", "heart"},
                 {biome_settings, "place.biomes"},
                 {"variation", "place.variations"},
                 {"structure biomes.structures templates.structures pieces.structures",
                  "place.structures place.roles.ring"},
                 {"sketches.structure", "place.structures"},
                 {"encounter.story templates.stories roles.empty_story bestiary.enemies.themes bestiary.traps.themes",
                  "place.stories"},
                 {"encounter.creatures", "place.bestiary.enemies"},
                 {"biomes.below_themes templates.below_themes", "dungeon.themes"},
                 {"biomes.decor marks.decor", "place.decor"},
                 {"biomes.ground biomes.patch biomes.barrier biomes.feature biomes.thicket biomes.growth "
                  "biomes.hazard_ground biomes.rock decay.name decay.ruined decay.breached decay.rebuilt roles.road "
                  "roles.trail roles.bridge roles.ford roles.river roles.sea roles.beach roles.vault_floor",
                  "place.tiles"},
                 {"templates.avenue precincts.wall precincts.moat precincts.bastion precincts.masonry precincts.ground "
                  "precincts.lane structures.mass structures.second_mass pieces.floor marks.tiles",
                  "place.tiles", joined(place::stand_ins, " ")},
                 {"variations.recipe structures.recipe roles.approach_step roles.routes_step roles.pattern_step "
                  "roles.finish_step",
                  io::grammar_steps("place")},
                 {"stories.sort roles.indoor_sorts roles.outdoor_sorts", "place.roles.sorts"}},
            .drawings = {io::drawn_in("pieces.rows", place::piece_glyphs),
                         io::drawn_in("sketches.rows", place::sketch_glyphs()),
                         io::drawn_in("stories.works", place::works_glyphs())}};
}

} // namespace detail

inline row place_row() {
    return row_from<place::traveller>({
        .name = "place",
        .summary = "A temple, tower, keep, village, crossing or clearing, alone or in a cell of a world",
        .sections = {detail::place_section(), io::section_of<dungeon::content>("dungeon"),
                     io::section_of<world::content>("world"), io::section_of<quest::content>("quests")},
        .hints = detail::place_hints,
        .make = detail::make_places,
        .json = io::write_place,
        .text = io::print_place,
        .picture = draw::place_picture,
        .dot = io::place_to_dot,
        .metrics = detail::place_metrics(),
        .check = detail::check_place,
        .tiled = detail::place_maps,
        .shortcuts = {{"cell", "place.cell", "Make the place in this cell of the seed's world"}},
        .views = detail::place_views,
        .entries = detail::place_entries,
        .compared = detail::write_pruned_place,
    });
}

} // namespace seedbed::registry
