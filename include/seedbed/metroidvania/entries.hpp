#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/fields.hpp>

#include <optional>
#include <string>

namespace seedbed::metroidvania {

/// A theme's own form of a tile. It plays as the tile that it replaces.
struct themed_tile {
    std::string name{};
    std::string replaces{};
    std::string glyph{};
    std::string color{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("replaces", self.replaces, "The glyph of the tile that it stands in for, as templates have it.");
        field("glyph", self.glyph, "The one character that stands for it in a level. No other tile may have it.");
        field("color", self.color, "Its colour in pictures, as #rrggbb; empty for the usual one.");
    }
};

/// What grows on floors or hangs from ceilings. It never bears on play.
struct decoration {
    std::string name{};
    std::string glyph{};
    std::string color{};
    bool hangs = false;
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("glyph", self.glyph, "The one character that stands for it. No other decoration may have it.");
        field("color", self.color, "Its colour in pictures, as #rrggbb; empty for the usual one.");
        field("hangs", self.hangs, "Whether it is for ceilings, and not for floors.");
    }
};

/// The look of a region. Templates and enemies name the themes that have them.
struct theme {
    std::string name{};
    std::string color{};
    vector_of<themed_tile> tiles{};
    vector_of<decoration> decor{};
    decimal weight = 1;
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("color", self.color, "Its colour in pictures, as #rrggbb; empty for the usual one.");
        field("tiles", self.tiles, "Its own forms of tiles.", limits{.longest = 64});
        field("decor", self.decor, "What grows on its floors and hangs from its ceilings.", limits{.longest = 64});
    }
};

/// An entity that a template places by a glyph, on an open tile. It does not hinder the hero.
struct prop {
    std::string name{};
    std::string glyph{};
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("glyph", self.glyph, "The one ASCII character that stands for it in templates.");
    }
};

/// What a room with a `prize` holds.
struct treasure {
    std::string name{};
    int tier = 1;
    decimal weight = 1;
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("tier", self.tier, "The `prize` of the rooms that it is for. Where a tier has none, any will do.",
              limits{1, 3});
    }
};

/// The glyphs that the generator itself works with, and the names of what it places.
struct parts {
    std::string rock = "#";
    std::string air = ".";
    std::string spot = "*";
    std::string entrance = "entrance";
    std::string exit = "exit";
    std::string save = "save point";

    static void fields(auto& self, auto& field) {
        field("rock", self.rock, "The solid tile that fills unused cells and doorways.");
        field("air", self.air, "The open tile that lies under a prop or a spot.");
        field("spot", self.spot, "The glyph that marks where a room's key, lever or treasure goes.");
        field("entrance", self.entrance, "The name of the start.");
        field("exit", self.exit, "The name of the goal.");
        field("save", self.save, "The name of the prop in a save room.");
    }
};

} // namespace seedbed::metroidvania
