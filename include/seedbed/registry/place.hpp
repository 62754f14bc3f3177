#pragma once

#include <seedbed/draw/place.hpp>
#include <seedbed/io/place.hpp>
#include <seedbed/place.hpp>
#include <seedbed/registry/dungeon.hpp>
#include <seedbed/registry/row.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::registry {

namespace detail {

inline result<place::traveller> make_places(const io::content_set& all, int edition) {
    auto places = place::make_workshop(all.get<place::content>("place"), all.get<dungeon::content>("dungeon"), edition);
    if (!places) return places.error();
    if (!places->parts->source.cell) return place::traveller(*std::move(places), std::nullopt);
    auto worlds = world::make(all.get<world::content>("world"), all.get<quest::content>("quests").material, edition);
    if (!worlds) return worlds.error();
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
        return std::ranges::count_if(made.map.passages, [](const passage& way) {
            return lesser(way.from, way.to) < place::first_cell && greater(way.from, way.to) >= place::first_cell;
        });
    };
    const auto patrols = [](const scene& made) -> std::int64_t {
        return std::ranges::count(made.map.markers, "patrol", &marker::tag);
    };
    return {{"width", [](const scene& made) -> std::int64_t { return made.map.tiles.width(); }},
            {"height", [](const scene& made) -> std::int64_t { return made.map.tiles.height(); }},
            {"entrances", entrances},
            {"arrivals", count_above<entity_role::arrival>},
            {"locks", count_above<entity_role::door, entity_role::gate>},
            {"secrets", count_above<entity_role::secret>},
            {"patrols", patrols},
            {"enemies", count_above<entity_role::enemy>},
            {"traps", count_above<entity_role::trap>},
            {"treasures", count_above<entity_role::treasure>},
            {"markers", [](const scene& made) -> std::int64_t { return count_of(made.map.markers); }},
            {"steps", [](const scene& made) -> std::int64_t { return count_of(made.map.walk) - 1; }},
            {"rooms_below",
             [](const scene& made) -> std::int64_t { return made.below ? count_of(made.below->rooms) : 0; }}};
}

inline std::vector<stage_view> place_views(const io::content_set& all, int edition) {
    const auto json = [](io::json_writer& out, const place::draft& work) {
        write_pruned(out, work.map);
        out.key("plan").begin_list();
        for (int id = 0; id < work.plan.edge_ids(); ++id) out.value(work.plan.edge(id).label.text());
        out.end_list();
    };
    const auto picture = [](const place::draft& work, std::string_view seed_text) {
        return draw::place_map({work.brief, work.map}, seed_text);
    };
    std::vector<stage_view> views = dungeon_views(all, edition);
    views.push_back(view_of<place::outline>(io::write_outline));
    views.push_back(view_of<place::draft>(json, picture));
    return views;
}

inline void place_entries(sweep::entry_list& out, const io::content_set& all) {
    const auto own = all.get<place::content>("place");
    out.add("templates", own.templates).add("biomes", own.biomes).add("variations", own.variations);
    out.add("precincts", own.precincts).add("pieces", own.pieces).add("recipes", own.recipes).add("rules", own.rules);
    out.add("locks", own.locks).add("stories", own.stories);
    out.add("enemies", own.bestiary.enemies).add("traps", own.bestiary.traps);
}

inline void write_pruned_place(io::json_writer& out, const place::scene& made) {
    io::write_outline(out, made.brief);
    write_pruned(out.member("camera", made.camera), made.map);
    if (!made.below) return;
    write_pruned(out.key("below").begin_object(), *made.below);
    out.end_object();
}

inline std::vector<io::tiled::map> place_maps(const place::scene& made, std::string_view seed_text) {
    std::vector<io::tiled::map> maps{io::tiled::level_map(made.map, "place", seed_text)};
    maps.front().properties.add("template", made.brief.template_name).add_if_any("title", made.brief.title);
    maps.front().add(io::tiled::line_through("camera", made.camera));
    if (!made.below) return maps;
    maps.push_back(io::tiled::level_map(*made.below, "dungeon", made.below_seed));
    maps.back().part = "below";
    return maps;
}

} // namespace detail

inline row place_row() {
    return row_from<place::traveller>({
        .name = "place",
        .summary = "A temple, tower, keep, village, crossing or clearing, alone or in a cell of a world",
        .sections = {io::section_of<place::content>("place"), io::section_of<dungeon::content>("dungeon"),
                     io::section_of<world::content>("world"), io::section_of<quest::content>("quests")},
        .make = detail::make_places,
        .json = io::write_place,
        .text = io::print_place,
        .picture = draw::place_map,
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
