#pragma once

#include "support/testing.hpp"

#include <seedbed/core/rows.hpp>
#include <seedbed/metroidvania.hpp>

#include <vector>

namespace metroidvania_samples {

using namespace seedbed;

inline const vector_of<level>& usual_levels() {
    static const vector_of<level> all = [] {
        vector_of<level> made;
        for (int number = 1; number <= 40; ++number) made.push_back(testing::value_of(metroidvania::generate(number)));
        return made;
    }();
    return all;
}

/// A game of its own: another hero, other cells, and an ability that makes the other needless.
inline metroidvania::content own_station() {
    metroidvania::content own = metroidvania::empty_content();
    own.columns = 4;
    own.rows = 4;
    own.room_width = 11;
    own.room_height = 7;
    own.hero = {.jumps = {2}, .safe_fall = 4, .abilities = {{"thruster", {2, 1, 1}}, {"magnet", {2, 1}}}};
    own.themes = {{.name = "deck"}};
    own.tiles = {{.name = "hull", .glyph = "X"},
                 {.name = "vacuum", .glyph = "_", .physics = tile_physics::open},
                 {.name = "rail", .glyph = "I", .physics = tile_physics::ladder}};
    own.parts = {.rock = "X", .air = "_", .spot = "o", .entrance = "dock", .exit = "bridge"};
    own.locks = {{.name = "bulkhead"}, {.name = "field", .type = mission::lock_type::lever}};
    own.key_names = {"alpha"};
    const auto room = [](std::string name, std::string_view rows) {
        rooms::room_template made{.name = std::move(name)};
        for (const std::string_view row : split(rows, ' ')) made.rows.emplace_back(row);
        return made;
    };
    own.templates = {
        room("junction", "XXXXXIXXXXX X____I____X X____I____X X____I____X X____I____X _____I_____ XXXXXIXXXXX"),
        room("crate", "XXXXXIXXXXX X____I____X X____I____X X____I____X X____I__X_X __o__I__X__ XXXXXIXXXXX"),
        room("stack", "XXXXXIXXXXX X____I____X X____I____X X____I__X_X X____I__X_X __o__I__X__ XXXXXIXXXXX"),
        room("short rail", "XXXXXIXXXXX X____I____X X____I____X X____I____X X_________X __o________ XXXXXIXXXXX")};
    own.patterns = {{.name = "tour", .steps = "ring annex helm"}};
    own.rules = {{.name = "ring",
                  .text = "s:void -gap- b:void -gap- c:void -gap- d:void -gap- s => "
                          "s:start -path> b:room -path> c:room -path> d:locker, $key = d.id"},
                 {.name = "annex", .text = "a:room -e:gap- v:void => a -e:lock> v:locker, e.key = $key, $key = v.id"},
                 {.name = "helm", .text = "a:room/start -e:gap- v:void => a -e:lock> v:goal, e.key = $key"}};
    return own;
}

} // namespace metroidvania_samples
