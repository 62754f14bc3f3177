#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/quest/builtin/events.hpp>
#include <seedbed/quest/builtin/scripts.hpp>
#include <seedbed/quest/builtin/words.hpp>
#include <seedbed/quest/material.hpp>

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::quest {

namespace detail {

inline word_list builtin_list(std::string_view name, std::span<const builtin::word_row> rows,
                              std::vector<word_form> defaults = {}) {
    word_list list{std::string(name), {}, std::move(defaults)};
    for (const builtin::word_row& row : rows) {
        word next{.name = std::string(row.name), .tags = words_of(row.tags)};
        if (!row.note.empty()) next.forms.push_back({"note", std::string(row.note)});
        if (!row.plural.empty()) next.forms.push_back({"plural", std::string(row.plural)});
        list.words.push_back(std::move(next));
    }
    return list;
}

/// Reads one slot in the shorthand of `builtin::script_row`.
inline slot_rule builtin_slot(std::string_view text) {
    const std::vector<std::string_view> sides = split(trimmed(text), '=');
    slot_rule rule{std::string(sides[0])};
    std::string_view rest = sides[1];
    if (is_digit(rest[0])) {
        rule.min_value = static_cast<int>(*take_number(rest));
        rest.remove_prefix(1);
        rule.max_value = static_cast<int>(*take_number(rest));
        return rule;
    }
    const std::size_t mark = rest.find_first_of(":!");
    if (rest.substr(0, mark) != rule.name) rule.list = rest.substr(0, mark);
    if (mark != std::string_view::npos) (rest[mark] == ':' ? rule.tag : rule.word) = rest.substr(mark + 1);
    return rule;
}

inline script builtin_script(const builtin::script_row& row) {
    script made{std::string(row.name), std::string(row.kind), std::string(row.title), std::string(row.text),
                std::string(row.reward)};
    for (const std::string_view each : split(row.slots, ',')) made.slots.push_back(builtin_slot(each));
    made.weight = row.weight;
    return made;
}

inline material builtin_material() {
    material all;
    all.lists = {
        builtin_list("person", builtin::people, {{"note", "It cannot wait."}}),
        builtin_list("place", builtin::places, {{"note", "Few go that way now."}}),
        builtin_list("goods", builtin::goods, {{"plural", "{word}s"}, {"note", "They are needed within the week."}}),
        builtin_list("beast", builtin::beasts, {{"plural", "{word}s"}, {"note", "They grow bolder every night."}}),
        builtin_list("villain", builtin::villains, {{"note", "The list of charges is long."}}),
        builtin_list("keepsake", builtin::keepsakes, {{"note", "It cannot be replaced."}}),
        builtin_list("parcel", builtin::parcels, {{"note", "Handle it with care."}}),
        builtin_list("stray", builtin::strays, {{"note", "It has never been gone so long."}}),
        builtin_list("omen", builtin::omens),
        builtin_list("quarrel", builtin::quarrels),
        builtin_list("trouble", builtin::troubles),
        builtin_list("curse", builtin::curses),
        builtin_list("haunting", builtin::hauntings),
        builtin_list("crime", builtin::crimes),
        builtin_list("contest", builtin::contests),
        builtin_list("works", builtin::works, {{"note", "It is long overdue."}}),
        builtin_list("scheme", builtin::schemes),
        builtin_list("favor", builtin::favors)};
    for (const builtin::script_row& row : builtin::templates) all.templates.push_back(builtin_script(row));
    for (const builtin::story_row& row : builtin::stories) {
        all.stories.push_back(builtin_script(row.script));
        all.stories.back().twist = row.twist;
    }
    return all;
}

} // namespace detail

/// The `quests` section. In JSON, the members of `material` stand directly in it.
struct content {
    int count = 6;
    quest::material material = detail::builtin_material();

    static void fields(auto& self, auto& field) {
        field(
            "count", self.count,
            "How many quests to write. Times the templates, stories and words of the longest list, up to 200,000,000.",
            limits{0, most_quests});
        quest::material::fields(self.material, field);
    }
};

} // namespace seedbed::quest
