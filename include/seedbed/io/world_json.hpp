#pragma once

#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/world_quests.hpp>
#include <seedbed/world/map.hpp>

#include <optional>
#include <string_view>

namespace seedbed::io {

namespace detail {

/// An index, or null for none.
inline json_writer& write_index(json_writer& out, std::string_view name, int index) {
    return index < 0 ? out.key(name).null() : out.member(name, index);
}

template <class Borders> void write_polygon(json_writer& out, point at, const Borders& borders) {
    out.member("x", at.x).member("y", at.y).key("polygon").begin_list();
    for (const world::border& each : borders) out.value(each.corner);
    out.end_list().key("neighbors").begin_list();
    for (const world::border& each : borders) {
        if (each.neighbor >= 0) out.value(each.neighbor);
    }
    out.end_list();
}

inline void write_encounter(json_writer& out, const std::optional<world::encounter>& met) {
    out.key("encounter");
    if (!met) {
        out.null();
        return;
    }
    out.begin_object().member("kind", met->kind).member("story", met->story).member("allied", met->allied);
    write_index(out.member("difficulty", met->difficulty), "faction", met->faction).data(met->data).end_object();
}

inline void write_site(json_writer& out, const world::site& own) {
    out.member("name", own.name)
        .member("kind", own.kind)
        .member("template", own.template_name)
        .member("icon", own.icon);
    write_index(out.member("cell", own.cell), "owner", own.owner).member("state", own.state).data(own.data);
}

inline void write_world_cell(json_writer& out, const world::map& land, const world::cell& own) {
    write_polygon(out, own.at, own.borders);
    out.key("biome");
    if (own.biome < 0) out.null();
    else out.value(land.biomes[own.biome].name);
    write_index(out, "region", own.region).member("passable", own.passable).member("elevation", own.elevation);
    out.member("difficulty", own.difficulty).key("across_river").begin_list();
    for (const world::border& each : own.borders) {
        if (each.river >= 0) out.value(each.neighbor);
    }
    out.end_list().key("site");
    if (own.site < 0) {
        out.null();
    } else {
        write_site(out.begin_object(), land.sites[own.site]);
        out.end_object();
    }
    write_encounter(out, own.encounter);
    if (own.lake >= 0) out.member("lake", own.lake);
    out.member_if_any("sails_to", own.sails_to);
}

inline void write_route(json_writer& out, const world::map& land, const world::route& own) {
    out.member("a", own.a).member("b", own.b).member("x", own.at.x).member("y", own.at.y);
    out.member("road", own.road).member("days", own.days).member("crossing", own.crossing);
    write_encounter(out, own.encounter);
    if (!own.is_boat()) return;
    out.member("waters", own.waters).key("landings").begin_list();
    out.value(land.gate_of(own, own.a)).value(land.gate_of(own, own.b)).end_list();
}

inline void write_rivers(json_writer& out, const world::map& land) {
    out.key("rivers").begin_list();
    for (const world::river& each : land.rivers) {
        out.begin_list();
        for (const world::river_point& at : each.course) {
            out.begin_list().value(at.at.x).value(at.at.y).value(at.elevation).end_list();
        }
        out.end_list();
    }
    out.end_list().objects("river_details", land.rivers, [&](const world::river& each) {
        write_index(out.member("name", each.name), "joins", each.joins);
        write_index(out, "from_lake", each.from_lake);
        write_index(out, "into_lake", each.into_lake).key("flow").begin_list();
        for (const world::river_point& at : each.course) out.value(at.flow);
        out.end_list();
    });
}

inline void write_fine_cells(json_writer& out, const world::map& land) {
    int id = 0;
    out.objects("detail", land.detail, [&](const world::fine_cell& each) {
        write_polygon(out, each.at, land.outlines.of(id++));
        out.member("cell", each.cell).member("biome", land.biomes[each.biome].name);
        out.member("elevation", each.elevation).member("coast", each.coast).member("crossing", each.crossing);
    });
}

} // namespace detail

/// The members of a `world` document.
inline void write_world(json_writer& out, const world::map& land) {
    out.member("name", land.name).member("width", land.width).member("height", land.height);
    out.member("start", land.start).member("goal", land.goal).member("home_side", land.home_side);
    out.member_if_any("shape_data", land.shape_data);
    out.objects("biomes", land.biomes, [&](const world::biome& each) {
        out.member("name", each.name).member("color", each.color).member("look", each.look).data(each.data);
    });
    out.objects("factions", land.factions, [&](const world::faction& each) {
        out.member("name", each.name).member("kind", each.kind).member("color", each.color);
        out.member("allied", each.allied).data(each.data);
    });
    out.objects("regions", land.regions, [&](const world::region& each) {
        out.member("name", each.name).member("biome", land.biomes[each.biome].name);
    });
    out.objects("sites", land.sites, [&](const world::site& each) { detail::write_site(out, each); });
    out.objects("cells", land.cells, [&](const world::cell& each) { detail::write_world_cell(out, land, each); });
    out.objects("routes", land.routes, [&](const world::route& each) { detail::write_route(out, land, each); });
    detail::write_rivers(out, land);
    out.objects("lakes", land.lakes,
                [&](const world::lake& each) { out.member("name", each.name).member("level", each.level); });
    write_world_quests(out, land);
    detail::write_fine_cells(out, land);
}

} // namespace seedbed::io
