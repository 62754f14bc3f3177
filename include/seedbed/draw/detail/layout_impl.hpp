#pragma once

#include <seedbed/core/path.hpp>
#include <seedbed/draw/layout.hpp>
#include <seedbed/draw/level_picture.hpp>
#include <seedbed/draw/mission.hpp>
#include <seedbed/draw/platformer.hpp>

#include <string>

namespace seedbed::draw {

SEEDBED_FUNC picture layout_picture(const layout::map& made, std::string_view seed_text) {
    if (made.hero) return platformer_picture(made, {.seed_text = std::string(seed_text), .room_path = false});
    return level_picture(made, {.title = "layout", .seed_text = std::string(seed_text), .name = made.graph_name});
}

SEEDBED_FUNC picture layout_plan_picture(const layout::plan& drawn, std::string_view seed_text) {
    mission::plan<> plain;
    for (int node = 0; node < drawn.node_ids(); ++node)
        plain.add_node(drawn.has_node(node) ? mission::room(drawn.node(node)) : mission::room{});
    for (int edge = 0; edge < drawn.edge_ids(); ++edge) {
        if (drawn.is_passage(edge)) plain.add_edge(drawn.from(edge), drawn.to(edge), drawn.edge(edge));
    }
    mission_options options{.title = concat("mission, seed ", seed_text), .heading = drawn.name};
    if (plain.node_ids() == 0) return mission_picture(plain, options);

    const auto ways = fewest_steps(plain.node_ids(), greater(plain.find("start"), 0), [&](int node, auto visit) {
        for (const auto link : plain.links(node)) visit(link.other);
    });
    // The last column is for rooms that cannot be reached, if a game's own plan has any.
    options.columns = ways.cost[ways.order.back()] + 2;
    vector_of<int> filled(options.columns);
    for (int node = 0; node < plain.node_ids(); ++node) {
        const int column = ways.cost[node] < 0 ? options.columns - 1 : ways.cost[node];
        plain.node(node).cell = plain.is_room(node) ? filled[column]++ * options.columns + column : 0;
    }
    return mission_picture(plain, options);
}

SEEDBED_FUNC picture arrangement_picture(const layout::arrangement& placed, std::string_view seed_text) {
    constexpr double tile = 8;
    const auto box_of = [&](rect area) {
        return path{}.box(xy{area.x + 2.0, area.y + 2.0} * tile, {area.width * tile, area.height * tile});
    };
    picture out{.width = (placed.size.x + 4) * tile, .height = (placed.size.y + 4) * tile};
    out.title = concat("placements, seed ", seed_text);
    for (const layout::placement& each : placed.placements)
        out.add(box_of(each.bounds), {faded(rgb(each.passage < 0 ? 0x3d7cc9 : 0x8f877a), 0.25), rgb(0x5c554b), 1});
    for (const layout::doorway& each : placed.doorways) out.add(box_of(each.area), {rgb(0xd9822b)});
    for (const layout::placement& each : placed.placements) {
        if (each.passage >= 0) continue;
        const xy middle{each.bounds.x + each.bounds.width / 2.0 + 2, each.bounds.y + each.bounds.height / 2.0 + 2.5};
        out.add({.at = middle * tile, .text = each.name, .size = 11, .fill = rgb(0x35303c), .align = anchor::middle});
    }
    return out;
}

} // namespace seedbed::draw
