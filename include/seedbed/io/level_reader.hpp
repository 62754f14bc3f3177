#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/core/spelling.hpp>
#include <seedbed/io/field_reader.hpp>
#include <seedbed/io/json_value.hpp>
#include <seedbed/level/level.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::io {

/// How a level is seen, which decides what its legend must say.
enum class view : std::uint8_t { top_down, side };

constexpr std::array<std::string_view, 2> names_of(view /*tag*/) { return {"top_down", "side"}; }

namespace detail {

// The parts of a document that bear on play. Games may add any other key, and give it any meaning.

struct written_level {
    int format = json_writer::document_format;
    bool round_trip = false;
    vector_of<std::string> tiles{};

    static void fields(auto& self, auto& field) {
        field("format", self.format, "", limits{1, json_writer::document_format});
        field("round_trip", self.round_trip, "");
        field("tiles", self.tiles, "", limits{.longest = longest_level_side});
    }
};

struct written_tile : tile_kind {
    static void fields(auto& self, auto& field) {
        field("walk", self.walk, "");
        field("needs", self.needs, "");
        field("physics", self.physics, "");
    }
};

struct written_place {
    std::string role{};
    point at{};

    static void fields(auto& self, auto& field) {
        field("role", self.role, "");
        field("x", self.at.x, "");
        field("y", self.at.y, "");
    }
};

/// Lists only the fields of its role.
struct written_entity : entity {
    static void fields(auto& self, auto& field) {
        if (self.role == entity_role::key || self.role == entity_role::lever) field("id", self.id, "");
        if (self.role == entity_role::door) field("needs", self.needs, "");
        if (self.role == entity_role::door) field("consumes", self.consumes, "");
        if (self.role == entity_role::valve) field("dir", self.facing, "");
        if (self.role == entity_role::gate) field("switch", self.id, "");
        if (self.role == entity_role::gate) field("open_when", self.open_when, "");
    }
};

struct written_room : room {
    static void fields(auto& self, auto& field) {
        constexpr limits on_map{0, longest_level_side};
        field("x", self.bounds.x, "", on_map);
        field("y", self.bounds.y, "", on_map);
        field("width", self.bounds.width, "", on_map);
        field("height", self.bounds.height, "", on_map);
        field("on_path", self.on_path, "");
        field("needs_tools", self.needs_tools, "");
    }
};

using required_keys = std::initializer_list<std::string_view>;

/// Reads the keys of an object that `into` lists, and passes over the others.
inline fault read_known(std::string_view file, const json_value& from, const field_ref& into, std::string_view path,
                        required_keys required) {
    if (auto wrong = read_fields(from, into, {.file = file, .path = path, .other_keys = true})) return wrong;
    for (const std::string_view key : required) {
        if (from.find(key) == nullptr) return refusal(file, from, path, concat('"', key, "\" is missing; add it"));
    }
    return {};
}

/// The role that an unknown one was meant to be. As a prop, a misspelt door would let the hero through.
inline std::optional<std::string_view> slipped_role(const json_value& thing, std::string_view role) {
    if (value_named<entity_role>(role)) return std::nullopt;
    for (const std::string_view known : names_of(entity_role{})) {
        if (seed::canonical(known) == seed::canonical(role)) return known;
    }
    const auto resembles = [&](std::string_view known, std::string_view key) {
        return thing.find(key) != nullptr && edit_distance(shortened(role), known) <= 2;
    };
    if (thing.find("consumes") != nullptr || resembles("door", "needs")) return "door";
    if (thing.find("open_when") != nullptr) return "gate";
    if (resembles("valve", "dir")) return "valve";
    return std::nullopt;
}

/// An entity in a `role`, with the fields that the role needs. It has no place yet.
inline result<entity> read_role(std::string_view file, const json_value& from, std::string_view role,
                                std::string_view path) {
    if (const std::optional<std::string_view> meant = slipped_role(from, role)) {
        return refusal(file, from, path, unknown_name("role", role, {*meant}));
    }
    written_entity thing;
    thing.role = value_named<entity_role>(role).value_or(entity_role::prop);
    const field_ref own = field_ref_to(thing);
    for (const field_ref& member : own.type->members(own.value)) {
        if (member.name == "consumes") continue;
        if (auto wrong = read_known(file, from, own, path, {member.name})) return *wrong;
    }
    return entity(std::move(thing));
}

class level_reader {
public:
    level_reader(view seen, std::string_view file) : seen_(seen), file_(file) {}

    result<level> read(const json_value& document) {
        written_level whole;
        fault wrong = read_known(file_, document, field_ref_to(whole), "", {"tiles", "legend", "entities"});
        if (!wrong) wrong = read_legend(*document.find("legend"));
        if (!wrong) wrong = read_tiles(*document.find("tiles"));
        if (!wrong) wrong = read_list(*document.find("entities"), &level_reader::read_entity);
        if (!wrong && seen_ == view::side) wrong = read_side_view(document);
        if (wrong) return *wrong;
        map_.round_trip = whole.round_trip;
        return std::move(map_);
    }

private:
    fault read_list(const json_value& list, fault (level_reader::*read_item)(const json_value&, const std::string&)) {
        if (list.kind != json_kind::list)
            return refusal(file_, list, list.key, "is " + described(list) + "; write a list in [ ]");
        for (std::size_t i = 0; i < list.items.size(); ++i) {
            if (auto wrong = (this->*read_item)(list.items[i], concat(list.key, '[', i, ']'))) return wrong;
        }
        return {};
    }

    fault read_legend(const json_value& legend) {
        if (legend.kind != json_kind::object || count_of(legend.items) > most_tile_kinds) {
            return refusal(file_, legend, "legend",
                           concat("write an object that maps up to ", most_tile_kinds, " glyphs to their meanings"));
        }
        for (const json_value& meaning : legend.items) {
            const std::string path = entry_path("legend", shortened(meaning.key));
            if (meaning.key.empty() || character_length(meaning.key) != meaning.key.size()) {
                return refusal(file_, meaning, path, "a glyph is one character; write one");
            }
            written_tile kind;
            if (auto wrong =
                    read_known(file_, meaning, field_ref_to(kind), path, {seen_ == view::side ? "physics" : "walk"}))
                return wrong;
            const json_value* name = meaning.find("name");
            kind.name = name != nullptr && !name->text.empty() ? name->text : meaning.key;
            kind.glyph = meaning.key;
            kind.look = kind.walk ? tile_look::paving : tile_look::wall;
            ids_[meaning.key] = count_of(map_.legend);
            if (meaning.key.size() == 1) ascii_ids_[static_cast<unsigned char>(meaning.key[0])] = count_of(map_.legend);
            map_.legend.push_back(std::move(kind));
        }
        return {};
    }

    std::optional<int> id_of(std::string_view glyph) const {
        if (glyph.size() == 1) return ascii_ids_[static_cast<unsigned char>(glyph[0])];
        const auto found = ids_.find(glyph);
        return found == ids_.end() ? std::nullopt : std::optional(found->second);
    }

    fault read_tiles(const json_value& rows) {
        if (rows.items.empty() || rows.items[0].text.empty())
            return refusal(file_, rows, "tiles", "is empty; write rows of glyphs");
        std::vector<tile_id> ids;
        for (int y = 0; y < count_of(rows.items); ++y) {
            const json_value& row = rows.items[y];
            const auto wrong_row = [&](const std::string& cause) {
                return refusal(file_, row, concat("tiles[", y, ']'), cause);
            };
            ids.clear();
            for (std::string_view rest = row.text; !rest.empty();) {
                const std::string_view glyph = rest.substr(0, character_length(rest));
                const std::optional<int> id = id_of(glyph);
                if (!id) {
                    return wrong_row(concat("the glyph \"", printable(glyph), "\" at x = ", ids.size(),
                                            " is not in the legend; add it there"));
                }
                ids.push_back(static_cast<tile_id>(*id));
                rest.remove_prefix(glyph.size());
            }
            if (count_of(ids) > longest_level_side)
                return wrong_row(concat("has ", ids.size(), " tiles; the limit is ", longest_level_side));
            if (y == 0) map_.tiles = grid<tile_id>(count_of(ids), count_of(rows.items));
            if (count_of(ids) != map_.tiles.width()) {
                return wrong_row(concat("has ", ids.size(), " tiles and the first row has ", map_.tiles.width(),
                                        "; make the rows equally long"));
            }
            std::copy(ids.begin(), ids.end(), map_.tiles.row(y).begin());
        }
        return {};
    }

    fault read_entity(const json_value& from, const std::string& path) {
        written_place place;
        if (auto wrong = read_known(file_, from, field_ref_to(place), path, {"role", "x", "y"})) return wrong;
        if (!map_.tiles.contains(place.at)) {
            return refusal(file_, from, path,
                           concat(place.at.x, ',', place.at.y, " is off the map; use 0,0 to ", map_.tiles.width() - 1,
                                  ',', map_.tiles.height() - 1));
        }
        result<entity> thing = read_role(file_, from, place.role, path);
        if (!thing) return thing.error();
        thing->at = place.at;
        map_.add(*std::move(thing));
        return {};
    }

    fault read_room(const json_value& from, const std::string& path) {
        written_room each;
        if (auto wrong = read_known(file_, from, field_ref_to(each), path, {"x", "y", "width", "height"})) return wrong;
        each.center = each.bounds.center();
        map_.rooms.push_back(std::move(each));
        return {};
    }

    fault read_side_view(const json_value& document) {
        hero_moves& hero = map_.hero.emplace();
        if (const json_value* given = document.find("hero")) {
            if (auto wrong = read_known(file_, *given, field_ref_to(hero), "hero", {})) return wrong;
        }
        const json_value* rooms = document.find("rooms");
        return rooms == nullptr ? fault{} : read_list(*rooms, &level_reader::read_room);
    }

    view seen_;
    std::string_view file_;
    std::map<std::string_view, int> ids_;
    std::array<std::optional<int>, 256> ascii_ids_{}; ///< The same, for the glyphs of one byte.
    level map_;
};

} // namespace detail

/// Reads what bears on play from a tile level's document: tiles, legend, entities and `round_trip`, and from the
/// side also the hero and the rooms. `file` is for messages.
inline result<level> read_level(const json_value& document, view seen, std::string_view file = {}) {
    return detail::level_reader(seen, file).read(document);
}

} // namespace seedbed::io
