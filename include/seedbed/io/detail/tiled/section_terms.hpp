#pragma once

// What a generator's content calls things, found through its fields, so that no generator needs to know of Tiled.

#include <seedbed/io/detail/play_reader.hpp>
#include <seedbed/io/detail/tiled/tree.hpp>
#include <seedbed/io/field_writer.hpp>
#include <seedbed/io/json_reader.hpp>
#include <seedbed/level/chosen_tiles.hpp>
#include <seedbed/level/entity.hpp>

#include <algorithm>
#include <initializer_list>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>

namespace seedbed::io::tiled::detail {

inline std::optional<field_ref> member_of(const std::optional<field_ref>& record, std::string_view name) {
    if (!record || record->type->kind != field_kind::record) return std::nullopt;
    for (const field_ref& each : record->type->members(record->value)) {
        if (each.name == name) return each;
    }
    return std::nullopt;
}

/// Null if there is no such field.
inline json_value tree_of(const std::optional<field_ref>& field) {
    if (!field) return {};
    const std::string text = io::detail::json_of(*field).text;
    result<json_value> tree = parse_json(json_source::text(text), document_limits);
    return tree ? *std::move(tree) : json_value{};
}

/// The entries of a list in a record, each with all its keys.
inline vector_of<json_value> entries_of(const std::optional<field_ref>& record, std::string_view name) {
    const std::optional<field_ref> list = member_of(record, name);
    vector_of<json_value> all;
    if (!list || list->type->kind != field_kind::list) return all;
    for (std::size_t i = 0; i < list->type->size(list->value); ++i) all.push_back(tree_of(item_of(*list, i)));
    return all;
}

/// An entry of a list's type, with its defaults.
class blank_entry {
public:
    explicit blank_entry(const field_ref& list)
        : held_(list.type->create()), field(blank_item({held_.get(), list.type})) {}

private:
    std::shared_ptr<void> held_;

public:
    field_ref field;

    bool has(std::string_view key) const { return member_of(field, key).has_value(); }
};

/// The entities that a section names, in an order that does not depend on that of its lists.
inline vector_of<entity> named_entities(const field_ref& section) {
    using enum entity_role;
    constexpr std::size_t most_ids = 16;
    std::set<std::tuple<entity_role, std::string, std::string>> found;
    const auto add = [&](entity_role role, std::string_view kind) {
        if (!kind.empty()) found.emplace(role, kind, "");
    };
    const auto role_in = [](const json_value& each) {
        return value_named<entity_role>(text_at(each, "role")).value_or(prop);
    };
    const std::initializer_list<std::pair<std::string_view, entity_role>> lists{
        {"enemies", enemy}, {"traps", trap}, {"treasures", treasure}, {"prizes", treasure}};
    for (const auto& [list, role] : lists) {
        for (const std::optional<field_ref>& holder : {std::optional(section), member_of(section, "bestiary")}) {
            for (const json_value& each : entries_of(holder, list)) add(role, text_at(each, "name"));
        }
    }
    for (const json_value& each : entries_of(section, "props")) add(role_in(each), text_at(each, "name"));
    for (const json_value& each : entries_of(section, "marks")) add(role_in(each), text_at(each, "kind"));
    for (const json_value& each : entries_of(section, "locks")) {
        const bool is_lever = text_at(each, "type") == "lever" || number_at(each, "lever") != 0;
        if (text_at(each, "type") != "terrain") add(is_lever ? gate : door, text_at(each, "name"));
        add(is_lever ? lever : key, text_at(each, "key"));
    }
    vector_of<json_value> ids = entries_of(section, "key_names");
    ids.resize(lesser(ids.size(), most_ids));
    ids.push_back(tree_of(member_of(section, "shared_key")));
    for (const json_value& id : ids) {
        for (const entity_role role : {key, door, lever, gate}) {
            if (id.kind == json_kind::text && !id.text.empty()) found.emplace(role, "", id.text);
        }
    }
    for (const json_value& each : entries_of(member_of(section, "hero"), "abilities"))
        found.emplace(key, "", text_at(each, "key"));
    vector_of<entity> all;
    for (const auto& [role, kind, id] : found) {
        all.push_back({.role = role, .kind = kind, .id = role == door ? "" : id});
        if (role == door && !id.empty()) all.back().needs = {id};
    }
    return all;
}

/// A name by which a tile can say what ground it is.
struct ground_word {
    tile_kind kind{};    ///< With that name, and its glyph where templates are drawn in the glyphs of tiles.
    std::string tile{};  ///< What a mark calls it.
    bool is_sure = true; ///< False if the generator chooses what it becomes.
};

/// Templates are drawn either in `marks`, or in the glyphs of `tiles`, `chances` and `props`.
class section_terms {
public:
    explicit section_terms(const field_ref& own)
        : section(own), marks(member_of(own, "marks")), named(named_entities(own)),
          parts(tree_of(member_of(own, "parts"))),
          from_side(tree_of(member_of(own, "hero")).kind == json_kind::object) {
        add_tiles();
        for (const json_value& each : entries_of(own, "decor")) decor.emplace_back(text_at(each, "name"));
        for (const json_value& each : entries_of(own, "chances"))
            add_word(text_at(each, "name"), text_at(each, "glyph"));
        for (const json_value& each : entries_of(own, "marks")) {
            add_word(text_at(each, "tile"));
            for (const json_value& name : items_at(each, "tiles")) add_word(name.text);
        }
        if (marks && floor < 0) {
            const json_value usual = tree_of(blank_entry(*marks).field);
            if (!items_at(usual, "tiles").empty()) floor = add_word(items_at(usual, "tiles")[0].text);
        }
    }

    field_ref section;
    std::optional<field_ref> marks;
    vector_of<entity> named;
    json_value parts;
    bool from_side;
    vector_of<ground_word> words;
    vector_of<std::string> decor;
    int wall = -1; ///< Indices into `words`.
    int floor = -1;
    int outside = -1;

    int word_for(std::string_view name) const {
        for (int at = 0; at < count_of(words); ++at) {
            if (!name.empty() && seed::canonical(words[at].kind.name) == seed::canonical(name)) return at;
        }
        return -1;
    }

    /// The plainest ground that plays like a kind, or -1.
    int word_like(const tile_kind& kind) const {
        if (!from_side && kind.needs.empty() && (kind.walk ? floor : wall) >= 0) return kind.walk ? floor : wall;
        for (const int at : in_order()) {
            if (words[at].is_sure && plays_alike(words[at].kind, kind, from_side)) return at;
        }
        return -1;
    }

    /// Walls and floors first, since a tile that several kinds share is most likely drawn as one of those.
    vector_of<int> in_order() const {
        vector_of<int> order{wall, floor};
        std::erase(order, -1);
        for (int at = 0; at < count_of(words); ++at) order.push_back(at);
        return order;
    }

    bool blocks(int word) const {
        const ground_word& own = words[word];
        return own.is_sure && (from_side ? own.kind.physics == tile_physics::solid : !own.kind.walk);
    }

    /// Adds a word for ground that the generator chooses, unless it is there.
    int add_word(std::string_view name, std::string_view glyph = {}) {
        const int known = index_in(names(), name);
        if (name.empty() || known >= 0) return known;
        words.push_back({{.name = std::string(name), .glyph = std::string(glyph)}, std::string(name), false});
        return count_of(words) - 1;
    }

    std::vector<std::string_view> names() const {
        std::vector<std::string_view> all;
        for (const ground_word& each : words) all.emplace_back(each.kind.name);
        return all;
    }

private:
    void add_tiles() {
        for (const json_value& each : entries_of(section, "tiles")) {
            io::detail::written_tile kind{{.name = std::string(text_at(each, "name"))}};
            if (read_fields(each, kind, {.other_keys = true})) continue;
            if (!marks) kind.glyph = text_at(each, "glyph");
            if (text_at(each, "glyph") == text_at(parts, "rock") && !marks) wall = count_of(words);
            if (text_at(each, "glyph") == text_at(parts, "air") && !marks) floor = count_of(words);
            words.push_back({kind, kind.name});
        }
        const auto alias = [&](std::string_view name, int word) {
            if (word < 0 || word_for(name) >= 0) return;
            words.push_back(ground_word(words[word]));
            words.back().kind.name = name;
        };
        for (const std::string_view key : {"tile_roles", "roles"}) {
            const json_value roles = tree_of(member_of(section, key));
            for (const json_value& role : roles.items) {
                const int word = role.kind == json_kind::text ? word_for(role.text) : -1;
                if (role.key == "wall") wall = word;
                if (role.key == "floor") floor = word;
                if (role.key == "outside") outside = word;
                if (key == "tile_roles") alias(role.key, word);
            }
        }
        // If one tile plays both parts, what is drawn with it belongs to the room.
        if (outside == wall || outside == floor) outside = -1;
        // A theme has its own names for the tiles, and those are what an exported level has.
        for (const json_value& theme : marks ? vector_of<json_value>{} : entries_of(section, "themes")) {
            for (const json_value& each : items_at(theme, "tiles")) {
                const std::string_view glyph = text_at(each, each.find("replaces") != nullptr ? "replaces" : "glyph");
                const auto base =
                    std::ranges::find_if(words, [&](const ground_word& own) { return own.kind.glyph == glyph; });
                if (base != words.end()) alias(text_at(each, "name"), static_cast<int>(base - words.begin()));
            }
        }
    }
};

/// A custom property's value, as a field of content takes it. Tiled has no type for a list or for JSON.
inline json_value typed_for(json_value value, field_ref field) {
    if (field.type->kind == field_kind::optional) field = blank_item(field);
    const field_kind kind = field.type->kind;
    const int line = value.line;
    const std::string text(trimmed(value.text));
    const bool is_text = value.kind == json_kind::text;
    if (is_text && kind != field_kind::text && starts_with_bracket(text)) {
        if (result<json_value> parsed = parse_json(json_source::text(text))) value = *std::move(parsed);
    } else if (is_text && kind == field_kind::list) {
        value = list_of_names(text);
    } else if (value.kind == json_kind::list) {
        drop_item_types(value);
    } else if (value.kind == json_kind::number && kind == field_kind::text) {
        value.kind = json_kind::text;
    }
    set_lines(value, line);
    return value;
}

/// The key of an entry that a property's name is a slip for, if any.
inline std::optional<std::string_view> slipped_key(std::string_view name, const blank_entry& entry) {
    for (const field_ref& each : entry.field.type->members(entry.field.value)) {
        if (is_within_edits(name, each.name, each.name.size() > 3 ? 1 : 0)) return each.name;
    }
    return std::nullopt;
}

} // namespace seedbed::io::tiled::detail
