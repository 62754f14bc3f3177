#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/fields.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace seedbed {

/// An index into a level's legend.
using tile_id = std::uint8_t;

/// The most kinds that a legend can hold.
inline constexpr int most_tile_kinds = 256;

/// What a tile does to a hero seen from the side.
enum class tile_physics : std::uint8_t { solid, open, ladder, platform, hazard };

constexpr std::array<std::string_view, 5> names_of(tile_physics /*tag*/) {
    return {"solid", "open", "ladder", "platform", "hazard"};
}

/// What a tile seen from above is drawn as. It has no bearing on play.
enum class tile_look : std::uint8_t { rock, wall, pillar, bars, paving, earth, bridge, liquid, pit };

constexpr std::array<std::string_view, 9> names_of(tile_look /*tag*/) {
    return {"rock", "wall", "pillar", "bars", "paving", "earth", "bridge", "liquid", "pit"};
}

/// One line of a legend.
struct tile_kind {
    std::string name{};
    std::string glyph{}; ///< One character, in UTF-8.
    bool walk = false;
    vector_of<std::string> needs{};
    tile_physics physics = tile_physics::solid;
    tile_look look = tile_look::rock;
    std::string color{};
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("glyph", self.glyph, "The one character that stands for it.");
        field("walk", self.walk, "From above: whether the hero can step on it.");
        field("needs", self.needs, "From above: the keys that the hero must hold to step on it.");
        field("physics", self.physics, "From the side: what it does to the hero.");
        field("look", self.look, "From above: what pictures draw it as.");
        field("color", self.color, "Its colour in pictures, as #rrggbb; empty for the usual one.");
    }

    friend bool operator==(const tile_kind&, const tile_kind&) = default;
};

} // namespace seedbed
