#pragma once

// Reads the parts of a level that results and Tiled maps share. Games may add any key that the rules of play do not
// use. A key that they do use is either played or refused, since passing over it would give a wrong verdict.

#include <seedbed/core/lookup.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/core/spelling.hpp>
#include <seedbed/io/detail/play_fields.hpp>
#include <seedbed/io/field_reader.hpp>
#include <seedbed/io/view.hpp>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::io::detail {

using required_keys = std::initializer_list<std::string_view>;
using key_list = std::vector<std::string_view>;

struct written_rules {
    int format = json_writer::document_format;
    bool round_trip = false;
    vector_of<std::string> carried{};
    bool diagonals = false;

    static void fields(auto& self, auto& field) {
        field("format", self.format, "", limits{1, json_writer::document_format});
        field("round_trip", self.round_trip, "");
        extra_rule_fields(self, field);
    }

    level empty_level() const { return {.round_trip = round_trip, .carried = carried, .diagonals = diagonals}; }
};

struct written_tile : tile_kind {
    static void fields(auto& self, auto& field) {
        field("walk", self.walk, "");
        field("needs", self.needs, "");
        field("physics", self.physics, "");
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

/// Lists only the fields that its view plays.
struct written_entity : entity {
    view seen = view::top_down;

    static void fields(auto& self, auto& field) {
        auto played = [&](std::string_view name, auto& value, std::string_view help, limits allowed = {}) {
            if (name != "height" || self.seen == view::side) field(name, value, help, allowed);
        };
        entity::fields(self, played);
    }
};

inline fault require_keys(std::string_view file, const json_value& from, std::string_view path,
                          required_keys required) {
    for (const std::string_view key : required) {
        if (from.find(key) == nullptr) return refusal(file, from, path, concat('"', key, "\" is missing; add it"));
    }
    return {};
}

/// Reads the keys of an object that `into` lists, and passes over the others.
inline fault read_known(std::string_view file, const json_value& from, const field_ref& into, std::string_view path,
                        required_keys required) {
    if (auto wrong = read_fields(from, into, {.file = file, .path = path, .other_keys = true})) return wrong;
    return require_keys(file, from, path, required);
}

/// Whether a member would change play if it were played. Some writers give every object every key.
inline bool has_effect(const json_value& member) {
    switch (member.kind) {
    case json_kind::null: return false;
    case json_kind::boolean: return member.number != 0;
    case json_kind::number: return member.key != "height" || member.number != 1;
    case json_kind::text: return !member.text.empty();
    default: return !member.items.empty();
    }
}

/// Refuses the first of some keys that has an effect. `where` they are not played may end with a fix.
inline fault refuse_unplayed(std::string_view file, const json_value& from, std::string_view path, const key_list& keys,
                             std::string_view where) {
    for (const std::string_view key : keys) {
        const json_value* given = from.find(key);
        if (given == nullptr || !has_effect(*given)) continue;
        return refusal(file, *given, path, concat('"', key, "\" is not played ", where, "; remove or rename it"));
    }
    return {};
}

constexpr std::string_view view_phrase(view seen) { return seen == view::side ? "from the side" : "from above"; }

/// The keys of fixtures that a kind of ground does not play.
inline key_list unplayed_by_ground(view seen) {
    key_list keys{"consumes", "switch", "open_when"};
    if (seen == view::side) keys.emplace_back("needs");
    return keys;
}

/// The keys that the rules read of a fixture.
inline key_list played_keys(entity_role role, view seen) {
    written_entity thing{{.role = role}, seen};
    return names_in(type_of_field<written_entity>()->members(&thing));
}

/// The keys of other fixtures that would seem to change what this one does. On a start, a goal, a key or a lever, a
/// game may have its own use for the likes of `dir` and `height`.
inline key_list unplayed_keys(entity_role role, view seen) {
    using enum entity_role;
    key_list keys{"needs", "consumes", "switch", "open_when"};
    if (role > key && role != lever) keys.insert(keys.end(), {"dir", "once", "to", "height"});
    const key_list played = played_keys(role, seen);
    std::erase_if(keys, [&](std::string_view each) { return is_listed(played, each); });
    return keys;
}

/// The role that an unknown one was meant to be. As a prop, a misspelt door would let the hero through.
inline std::optional<std::string_view> slipped_role(const json_value& thing, std::string_view role) {
    const auto has = [&](std::string_view key) { return thing.find(key) != nullptr; };
    const auto resembles = [&](std::string_view known, int slips) { return is_within_edits(role, known, slips); };
    for (const std::string_view known : names_of(entity_role{})) {
        if (known != role && seed::canonical(known) == seed::canonical(role)) return known;
    }
    if (has("consumes") || (has("needs") && resembles("door", 2))) return "door";
    if (has("open_when")) return "gate";
    if (has("dir") && resembles("valve", 2)) return "valve";
    if (has("id") && has("to")) return "portal";
    if (has("id") && (resembles("lever", 0) || (role != "witch" && resembles("switch", 1)))) return "switch";
    for (const std::string_view known : {"block", "secret"}) {
        if (role.starts_with(known[0]) && resembles(known, 1)) return known;
    }
    return std::nullopt;
}

/// A fixture with the fields that its role needs. It has no place yet.
inline result<entity> read_fixture(std::string_view file, const json_value& from, entity_role role, view seen,
                                   std::string_view path) {
    using enum entity_role;
    if (seen == view::side && (role == valve || role == secret || role == portal))
        return refusal(file, from, path,
                       concat("a ", name_of(role), " is not played from the side; remove it, or make it a prop"));
    written_entity thing{{.role = role}, seen};
    if (auto wrong = read_known(file, from, field_ref_to(thing), path, {})) return *wrong;
    for (const std::string_view name : played_keys(role, seen)) {
        if (name == "consumes" || is_rare_field(name)) continue;
        if (auto wrong = require_keys(file, from, path, {name})) return *wrong;
    }
    return entity(std::move(thing));
}

inline fault refuse_unplayed(std::string_view file, const json_value& fixture, std::string_view path, entity_role role,
                             view seen) {
    return refuse_unplayed(file, fixture, path, unplayed_keys(role, seen),
                           concat("on a ", name_of(role), ' ', view_phrase(seen)));
}

/// The reader of fields would give an ability that lacks a key its default.
inline fault check_abilities(std::string_view file, const json_value& hero, std::string_view path) {
    const json_value* abilities = hero.find("abilities");
    for (int i = 0; abilities != nullptr && i < count_of(abilities->items); ++i) {
        if (auto wrong = require_keys(file, abilities->items[i], concat(path, ".abilities[", i, ']'), {"key", "jumps"}))
            return wrong;
    }
    return {};
}

} // namespace seedbed::io::detail
