#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/io/detail/tiled/map_reader.hpp>
#include <seedbed/io/tiled/files.hpp>

#include <string_view>

namespace seedbed::io::tiled {

/// What bears on play in a map: its ground, its fixtures, and from the side its hero and the rooms that need tools.
struct edited_level {
    level map{};
    point origin{}; ///< Where the level's tile 0,0 lies in Tiled. Only an infinite map can have it elsewhere.
    vector_of<point> origins{}; ///< The same for each floor.
};

/// Whether a document is a map in Tiled's JSON format.
inline bool is_tmj(const json_value& document) {
    return document.find("kind") == nullptr &&
           (detail::text_at(document, "type") == "map" || document.find("tilesets") != nullptr);
}

/// A custom property of a map, or null.
inline const json_value* map_property(const json_value& document, std::string_view name) {
    return detail::property_of(document, name);
}

/// Which of how many floors a map is.
struct floor_place {
    int floor = 0;
    int floors = 1;

    static void fields(auto& self, auto& field) {
        field("floors", self.floors, "", limits{1, most_floors});
        field("floor", self.floor, "", limits{0, most_floors - 1});
    }
};

/// From a map's properties `floor` and `floors`. Without the second, the first is the game's own.
inline result<floor_place> floor_of(const json_value& document, std::string_view file = {}) {
    floor_place place;
    if (map_property(document, "floors") == nullptr) return place;
    const detail::document source(file);
    const result<json_value> own = source.properties_of(&document, "the map", {}, {"floor", "floors"});
    if (!own) return own.error();
    if (auto wrong = source.read(*own, place, "properties")) return *wrong;
    if (place.floor < place.floors) return place;
    return source.refuse(document, "", concat("is floor ", place.floor, " of ", place.floors, "; count them from 0"));
}

/// A parsed map. `file` is for messages, and the paths in the map start from it.
struct tmj_document {
    const json_value* document = nullptr;
    std::string_view file{};
};

/// Reads the maps of all floors of a level, in order, ready for `verify::judge`. What it cannot read for sure, it
/// refuses with the cause and the fix.
inline result<edited_level> read_floors(span_of<const tmj_document> maps, const file_reader& files = {}) {
    SEEDBED_ASSERT(!maps.empty(), "a level has at least one floor");
    edited_level read;
    for (int floor = 0; floor < count_of(maps); ++floor) {
        const auto& [document, file] = maps[floor];
        const result<floor_place> place = floor_of(*document, file);
        if (!place) return place.error();
        if (place->floor != floor || place->floors != count_of(maps)) {
            return bad_input(place_in(file, document->line), "is floor ", place->floor, " of ", place->floors,
                             ", but is given as floor ", floor, " of ", maps.size(),
                             R"(; give each floor once, or correct the map's properties "floor" and "floors")");
        }
        const result<point> origin = detail::map_reader(file, files).read(*document, floor, place->floors, read.map);
        if (!origin) return origin.error();
        read.origins.push_back(*origin);
    }
    read.origin = read.origins.front();
    return read;
}

/// The same for a level of one floor.
inline result<edited_level> read_tmj(const json_value& document, std::string_view file = {},
                                     const file_reader& files = {}) {
    const tmj_document only{&document, file};
    return read_floors({&only, 1}, files);
}

} // namespace seedbed::io::tiled
