#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/io/detail/play_reader.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::io::detail {

/// Calls `read(item, path) -> fault` for each item of a list. `within` starts each path.
template <class Read>
fault read_each(std::string_view file, const json_value& list, std::string_view within, Read read) {
    if (list.kind != json_kind::list)
        return refusal(file, list, concat(within, list.key), "is " + described(list) + "; write a list in [ ]");
    for (int i = 0; i < count_of(list.items); ++i) {
        if (auto wrong = read(list.items[i], concat(within, list.key, '[', i, ']'))) return wrong;
    }
    return {};
}

struct written_place {
    std::string role{};
    point at{};

    static void fields(auto& self, auto& field) {
        field("role", self.role, "");
        field("x", self.at.x, "");
        field("y", self.at.y, "");
    }
};

/// Reads the `tiles`, `legend` and `entities` of a document, or of one of its floors.
class floor_reader {
public:
    floor_reader(view seen, std::string_view file, std::string_view path, level& into)
        : seen_(seen), file_(file), path_(path), within_(path.empty() ? "" : concat(path, '.')), map_(into) {
        ascii_ids_.fill(no_id);
    }

    fault read(const json_value& from) {
        if (auto wrong = require_keys(file_, from, path_, {"tiles", "legend", "entities"})) return wrong;
        if (auto wrong = read_legend(*from.find("legend"))) return wrong;
        if (auto wrong = read_tiles(*from.find("tiles"))) return wrong;
        map_.entities.reserve(from.find("entities")->items.size());
        return read_each(file_, *from.find("entities"), within_,
                         [&](const json_value& each, const std::string& path) { return read_entity(each, path); });
    }

private:
    static constexpr int no_id = -1;

    fault read_legend(const json_value& legend) {
        if (legend.kind != json_kind::object || count_of(legend.items) > most_tile_kinds) {
            return refusal(file_, legend, within_ + "legend",
                           concat("write an object that maps up to ", most_tile_kinds, " glyphs to their meanings"));
        }
        const key_list unplayed = unplayed_by_ground(seen_);
        const std::string where = concat("on ground ", view_phrase(seen_));
        map_.legend.reserve(legend.items.size());
        for (const json_value& meaning : legend.items) {
            const std::string path = within_ + entry_path("legend", shortened(meaning.key));
            if (meaning.key.empty() || character_length(meaning.key) != meaning.key.size())
                return refusal(file_, meaning, path, "a glyph is one character; write one");
            written_tile kind;
            if (auto wrong =
                    read_known(file_, meaning, field_ref_to(kind), path, {seen_ == view::side ? "physics" : "walk"}))
                return wrong;
            if (auto wrong = refuse_unplayed(file_, meaning, path, unplayed, where)) return wrong;
            const json_value* name = meaning.find("name");
            kind.name = name != nullptr && !name->text.empty() ? name->text : meaning.key;
            kind.glyph = meaning.key;
            kind.look = kind.walk ? tile_look::paving : tile_look::wall;
            if (meaning.key.size() == 1) ascii_ids_[static_cast<unsigned char>(meaning.key[0])] = count_of(map_.legend);
            else other_ids_[meaning.key] = count_of(map_.legend);
            map_.legend.push_back(std::move(kind));
        }
        return {};
    }

    /// Takes glyphs off the front of `row` until `ids` is full, or one is not in the legend. Returns how many.
    int take_glyphs(std::string_view& row, span_of<tile_id> ids) const {
        std::string_view rest = row; // a tile is a byte, and so to a compiler a store of one may change `row`
        int count = 0;
        for (; !rest.empty() && count < count_of(ids); ++count) {
            int id = ascii_ids_[static_cast<unsigned char>(rest[0])];
            if (id == no_id) {
                const auto found = other_ids_.find(rest.substr(0, character_length(rest)));
                if (found == other_ids_.end()) break;
                id = found->second;
                rest.remove_prefix(found->first.size() - 1);
            }
            ids[count] = static_cast<tile_id>(id);
            rest.remove_prefix(1);
        }
        row = rest;
        return count;
    }

    static int glyphs_in(std::string_view row) {
        return count_of(row) - static_cast<int>(std::count_if(row.begin(), row.end(), continues_character));
    }

    fault read_tiles(const json_value& rows) {
        const auto wrong_rows = [&](const auto&... cause) {
            return refusal(file_, rows, within_ + "tiles", concat(cause...));
        };
        if (rows.kind != json_kind::list) return wrong_rows("is ", described(rows), "; write a list in [ ]");
        if (rows.items.empty()) return wrong_rows("is empty; write rows of glyphs");
        const int longest = map_.floor_number == 0 ? longest_level_side : longest_floor_side;
        if (count_of(rows.items) > longest)
            return wrong_rows("has ", rows.items.size(), " rows; the limit is ", longest);
        const int width = glyphs_in(rows.items[0].text);
        map_.tiles = grid<tile_id>(lesser(width, longest), count_of(rows.items));
        for (int y = 0; y < count_of(rows.items); ++y) {
            const json_value& row = rows.items[y];
            const auto wrong_row = [&](const auto&... cause) {
                return refusal(file_, row, concat(within_, "tiles[", y, ']'), concat(cause...));
            };
            if (row.kind != json_kind::text) return wrong_row("is ", described(row), "; write text in quotes");
            if (width == 0) return wrong_rows("is empty; write rows of glyphs");
            if (width > longest) return wrong_row("has ", width, " tiles; the limit is ", longest);
            std::string_view rest = row.text;
            const int count = take_glyphs(rest, map_.tiles.row(y));
            if (count == width && rest.empty()) continue;
            if (count == width || rest.empty())
                return wrong_row("has ", glyphs_in(row.text), " tiles and the first row has ", width,
                                 "; make the rows equally long");
            return wrong_row("the glyph \"", printable(rest.substr(0, character_length(rest))), "\" at x = ", count,
                             " is not in the legend; add it there");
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
        std::optional<entity_role> role = value_named<entity_role>(place.role);
        if (role == entity_role::portal && from.find("id") == nullptr) role.reset(); // only scenery
        if (const std::optional<std::string_view> meant = role ? std::nullopt : slipped_role(from, place.role))
            return refusal(file_, from, path, unknown_name("role", place.role, {*meant}));
        if (!role || !is_fixture(*role)) {
            map_.add(role.value_or(entity_role::prop), place.at, "");
            return {};
        }
        result<entity> thing = read_fixture(file_, from, *role, seen_, path);
        if (!thing) return thing.error();
        thing->at = place.at;
        map_.add(*std::move(thing));
        return refuse_unplayed(file_, from, path, *role, seen_);
    }

    view seen_;
    std::string_view file_;
    std::string_view path_;
    std::string within_;
    level& map_;
    std::array<int, 256> ascii_ids_{}; ///< The index in the legend of each glyph of one byte.
    std::map<std::string_view, int> other_ids_;
};

} // namespace seedbed::io::detail
