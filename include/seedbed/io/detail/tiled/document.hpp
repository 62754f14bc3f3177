#pragma once

// The parts of a .tmj that all its readers need: fields, lists, custom properties and tilesets.

#include <seedbed/core/spelling.hpp>
#include <seedbed/draw/path.hpp>
#include <seedbed/io/json_reader.hpp>
#include <seedbed/io/level_reader.hpp>

#include <cstdint>
#include <iterator>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::io::tiled::detail {

using io::detail::required_keys;

/// The top bits of a gid say how its tile is flipped.
inline constexpr std::uint32_t flipped_across = 1U << 31U;
inline constexpr std::uint32_t flipped_over = 1U << 30U;
inline constexpr std::uint32_t gid_bits = (1U << 28U) - 1;
inline constexpr limits any_gid{0, 0xffffffffU};
inline constexpr limits any_pixel{-100'000'000, 100'000'000};

/// The most bytes in a property that bears on play. Any number of objects may inherit one from their tile.
inline constexpr std::size_t longest_rule = 500;

struct written_offset {
    draw::xy by{};

    static void fields(auto& self, auto& field) {
        field("x", self.by.x, "", any_pixel);
        field("y", self.by.y, "", any_pixel);
    }
};

struct written_tileset {
    std::int64_t first_gid = 1;
    std::string name{};
    std::string source{}; ///< The file that holds it, if the map does not.
    std::string alignment{};
    draw::xy tile_size{};
    written_offset offset{};
    std::map<std::int64_t, const json_value*> tiles{};

    static void fields(auto& self, auto& field) {
        field("firstgid", self.first_gid, "", limits{1, gid_bits});
        field("name", self.name, "");
        field("source", self.source, "");
        field("objectalignment", self.alignment, "");
        field("tilewidth", self.tile_size.x, "", any_pixel);
        field("tileheight", self.tile_size.y, "", any_pixel);
        field("tileoffset", self.offset, "");
    }
};

/// What a gid stands for.
struct found_tile {
    const written_tileset* set = nullptr;
    std::int64_t id = 0;
    const json_value* entry = nullptr; ///< Null if the tileset says nothing of it.

    std::string text() const { return concat("tile ", id, " of the tileset \"", shortened(set->name), '"'); }
};

/// The text under a key, or nothing.
inline std::string_view text_at(const json_value& from, std::string_view key) {
    const json_value* found = from.find(key);
    return found == nullptr || found->kind != json_kind::text ? std::string_view() : found->text;
}

/// The class of a tile or an object. Tiled 1.9 calls it "class", and all other versions "type".
inline std::string_view class_of(const json_value* holder) {
    if (holder == nullptr) return {};
    return text_at(*holder, "type").empty() ? text_at(*holder, "class") : text_at(*holder, "type");
}

class document {
public:
    explicit document(std::string_view name) : file(name) {}

    std::string_view file;

    error refuse(const json_value& at, std::string_view path, std::string_view cause) const {
        return io::detail::refusal(file, at, path, cause);
    }

    template <class T>
    fault read(const json_value& from, T& into, std::string_view path, required_keys required = {}) const {
        return io::detail::read_known(file, from, field_ref_to(into), path, required);
    }

    /// Calls `visit(item) -> fault` for each item of the list under a key, if that is there.
    template <class Visit>
    fault each_in(const json_value& from, std::string_view key, std::string_view path, Visit visit) const {
        const json_value* list = from.find(key);
        if (list == nullptr) return {};
        if (list->kind != json_kind::list) {
            return refuse(*list, path,
                          concat('"', key, "\" is ", described(*list), "; save the map with Tiled 1.2 or later"));
        }
        for (const json_value& item : list->items) {
            if (auto wrong = visit(item)) return wrong;
        }
        return {};
    }

    /// The `wanted` custom properties of a map, layer, tile or object, as a plain JSON object.
    result<json_value> properties_of(const json_value* holder, std::string_view path, required_keys wanted) const {
        json_value found{.kind = json_kind::object, .line = holder == nullptr ? 0 : holder->line};
        if (holder == nullptr) return found;
        fault wrong = each_in(*holder, "properties", path, [&](const json_value& each) -> fault {
            const std::string_view name = text_at(each, "name");
            if (!is_listed(wanted, name)) return {};
            if (found.find(name) != nullptr)
                return refuse(each, path, concat("the property \"", name, "\" is given twice; keep one"));
            result<json_value> value = value_of(each, concat(path, ", property \"", name, '"'));
            if (!value) return value.error();
            found.items.emplace_back(*std::move(value)).key = name;
            return {};
        });
        if (!wrong)
            wrong = each_in(*holder, "properties", path,
                            [&](const json_value& each) { return find_slip(each, path, wanted, found); });
        if (wrong) return *wrong;
        return found;
    }

    fault read_tilesets(const json_value& whole) {
        return each_in(whole, "tilesets", "", [&](const json_value& each) -> fault {
            written_tileset set;
            if (auto wrong = read(each, set, "tilesets", {"firstgid"})) return wrong;
            fault wrong = each_in(each, "tiles", "tilesets", [&](const json_value& entry) -> fault {
                const json_value* id = entry.find("id");
                if (id == nullptr || id->kind != json_kind::number || id->number < 0 || id->number > gid_bits)
                    return refuse(entry, "tilesets", "a tile has no \"id\" from 0 up; add it");
                set.tiles[static_cast<std::int64_t>(id->number)] = &entry;
                return {};
            });
            if (!wrong && !tilesets_.emplace(set.first_gid, set).second) {
                return refuse(each, "tilesets",
                              concat("two have the \"firstgid\" ", set.first_gid, "; save the map in Tiled"));
            }
            return wrong;
        });
    }

    /// The error says what is wrong with the tile, but not where it is used.
    result<found_tile> tile_of(std::uint32_t gid) const {
        const auto after = tilesets_.upper_bound(gid & gid_bits);
        if (after == tilesets_.begin())
            return bad_input("no tileset has the gid ", gid & gid_bits, "; replace the tile");
        const written_tileset& set = std::prev(after)->second;
        if (!set.source.empty()) {
            return bad_input(
                "its tileset is in a file of its own, \"", shortened(set.source),
                "\"; press Embed Tileset in Tiled, export with --embed-tilesets, or give a layer that has no "
                "bearing on play the bool property \"ignore\"");
        }
        const std::int64_t id = (gid & gid_bits) - set.first_gid;
        const auto entry = set.tiles.find(id);
        return found_tile{&set, id, entry == set.tiles.end() ? nullptr : entry->second};
    }

private:
    /// Passing over a misspelt property would misjudge the level.
    fault find_slip(const json_value& property, std::string_view path, required_keys wanted,
                    const json_value& found) const {
        const std::string_view name = trimmed(text_at(property, "name")).substr(0, 64);
        for (const std::string_view known : wanted) {
            const int slips = known.size() > 4 ? 1 : 0;
            if (found.find(known) != nullptr || magnitude(count_of(name) - count_of(known)) > slips) continue;
            if (edit_distance(name, known) > slips) continue;
            return refuse(property, path, unknown_name("property", name, {known}));
        }
        return {};
    }

    /// A list is JSON in a string, or items between commas.
    result<json_value> list_from(const json_value& given, bool of_names, std::string_view path) const {
        const std::string_view text = trimmed(given.text);
        json_value list{.kind = json_kind::list};
        if (of_names && !text.starts_with('[')) {
            for (const std::string_view name : split(text, ','))
                list.items.push_back({.kind = json_kind::text, .text = std::string(trimmed(name))});
        } else {
            const std::string bracketed = text.starts_with('[') ? std::string(text) : concat('[', text, ']');
            result<json_value> parsed = parse_json(json_source::text(bracketed));
            if (!parsed) {
                return refuse(given, path,
                              concat("is ", described(given), "; write a list such as ",
                                     of_names ? R"(["red", "blue"])" : "[4, 2]"));
            }
            list = *std::move(parsed);
        }
        list.line = given.line;
        for (json_value& item : list.items) item.line = given.line;
        return list;
    }

    result<json_value> value_of(const json_value& property, std::string_view path) const {
        const json_value* given = property.find("value");
        if (given == nullptr) return refuse(property, path, "has no value; give it one");
        if (json_writer{}.value(*given).take().size() > longest_rule)
            return refuse(*given, path, concat("is over ", longest_rule, " bytes long, the limit; shorten it"));
        const std::string_view name = text_at(property, "name");
        if (text_at(property, "type") == "object")
            return refuse(*given, path, "refers to an object; make it a string property");
        json_value value = *given;
        if (value.kind == json_kind::list) {
            // From Tiled 1.12 on there are lists, whose items are typed values.
            for (json_value& item : value.items) {
                if (const json_value* inner = item.find("value")) item = json_value(*inner);
            }
        } else if (name == "needs" || name == "jumps") {
            if (value.kind == json_kind::text || value.kind == json_kind::number)
                return list_from(value, name == "needs", path);
        } else if (name == "id" || name == "switch") {
            if (value.kind == json_kind::number) value.kind = json_kind::text;
        } else if (value.kind == json_kind::text && (value.text == "true" || value.text == "false")) {
            return refuse(value, path, "is a string; make it a bool property");
        }
        return value;
    }

    std::map<std::int64_t, written_tileset> tilesets_;
};

} // namespace seedbed::io::tiled::detail
