#pragma once

#include <seedbed/history/game_content.hpp>
#include <seedbed/io/content.hpp>
#include <seedbed/io/field_writer.hpp>

#include <memory>
#include <string>
#include <utility>
#include <vector>

// A save holds the content that it was given as a content file. That has only the values which are not the built-in
// ones, so a later release's content still reaches the rest.

namespace seedbed::io::detail {

/// A game's content as the sections of a content file.
struct saved_sections {
    history::game_content& all;
    quest::content quests{.material = std::move(all.quests)};

    std::vector<field_ref> list() {
        const auto named = [](std::string_view name, auto& content) {
            field_ref made = field_ref_to(content);
            made.name = name;
            return made;
        };
        return {named("history", all.history), named("world", all.world), named("quests", quests),
                named("place", all.place), named("dungeon", all.dungeon)};
    }
};

/// An object with those of the `own` members that differ from the `usual` ones. A list is written whole.
inline json_text changed_members(span_of<const field_ref> own, span_of<const field_ref> usual) {
    json_writer out;
    out.begin_object();
    for (int i = 0; i < count_of(own); ++i) {
        const field_type& type = *own[i].type;
        const bool is_record = type.kind == field_kind::record;
        const json_text value =
            is_record ? changed_members(type.members(own[i].value), type.members(usual[i].value)) : json_of(own[i]);
        if (value != (is_record ? json_text{"{}"} : json_of(usual[i]))) out.member(own[i].name, value);
    }
    return {out.end_object().take()};
}

inline fault apply_saved_content(const std::string& file, history::game_content& all) {
    const result<json_value> root = content_set::parse_sections(json_source::text(file));
    if (!root) return root.error();
    saved_sections sections{all};
    const vector_of<field_ref> known = sections.list();
    for (const json_value& given : root->items) {
        const int at = index_named(known, given.key);
        if (at < 0) return bad_input("unknown section \"", shortened(given.key), '"');
        if (auto wrong = read_fields(given, known[at], {.path = given.key})) return wrong;
    }
    all.quests = std::move(sections.quests.material);
    return {};
}

/// Content that cannot be read does not keep a save from opening, and stays in it until other content is given.
inline std::shared_ptr<const history::given_content> read_saved_content(std::string file, int edition) {
    const auto made = std::make_shared<history::given_content>();
    made->edition = edition;
    if (auto wrong = apply_saved_content(file, made->all)) made->unreadable = std::move(wrong);
    made->file.get([&] { return std::move(file); });
    return made;
}

} // namespace seedbed::io::detail
