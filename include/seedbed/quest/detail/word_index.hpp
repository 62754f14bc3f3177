#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/phrase.hpp>
#include <seedbed/core/spelling.hpp>
#include <seedbed/quest/material.hpp>
#include <seedbed/random/race.hpp>

#include <string>
#include <utility>
#include <vector>

namespace seedbed::quest::detail {

inline constexpr std::size_t longest_word = 2000;

/// The forms that scripts ask of a list. Number 0 is the plain text.
using form_names = std::vector<std::string>;

struct ready_word {
    std::string name;
    runner odds;
    vector_of<std::string> tags;
    vector_of<std::string> forms; ///< As `form_names` numbers them.
    json_text data;
    int bound = -1;

    bool suits(const slot_rule& rule) const {
        if (!rule.word.empty()) return rule.word == name;
        return rule.tag.empty() || tags.empty() || is_listed(tags, rule.tag);
    }
};

/// Sorted by name.
struct ready_words : vector_of<ready_word> {};

struct list_head {
    std::string name;
    vector_of<word_form> defaults;
    form_names asked{""};

    int number_of(const std::string& form) {
        add_once(asked, form);
        return index_in(asked, form);
    }
};

/// A word's form that looks like a misspelling of `form`, in whose place the list's would be used unseen.
inline const word_form* slip_for(const std::string& form, const word& given, const list_head& list) {
    for (const word_form& each : given.forms) {
        const bool known = index_named(list.defaults, each.name) >= 0 || is_listed(list.asked, each.name);
        if (!known && 3 * name_distance(each.name, form) <= lesser(count_of(form), 6)) return &each;
    }
    return nullptr;
}

inline result<std::string> form_of(const word& given, const std::string& plain, const list_head& list,
                                   const std::string& form, const std::string& path) {
    const int own = index_named(given.forms, form);
    const int usual = index_named(list.defaults, form);
    if (own < 0 && usual < 0) {
        return bad_input(entry_path(path + ".words", given.name), ": has no form \"", form,
                         "\", which a quest asks for; add it to the \"forms\" of the word or of its list");
    }
    if (const word_form* slip = own < 0 ? slip_for(form, given, list) : nullptr) {
        return bad_input(entry_path(entry_path(path + ".words", given.name) + ".forms", slip->name),
                         ": no quest asks for it, and its list has no such form; did you mean \"", form, "\"?");
    }
    const std::string& text = own < 0 ? list.defaults[usual].text : given.forms[own].text;
    if (text.find_first_of("{}") == std::string::npos) return text;
    const std::string holder = own < 0 ? path : entry_path(path + ".words", given.name);
    const result<phrase> pattern = phrase::parse(text, entry_path(holder + ".forms", form), {"word"});
    if (!pattern) return pattern.error();
    return pattern->with(plain);
}

/// Spells out each form that is asked for. If the words are `bound`, each remembers its index.
inline result<ready_words> read_words(span_of<const word> words, const list_head& list, const std::string& path,
                                      bool bound) {
    ready_words all;
    all.reserve(words.size());
    for (const int i : order_by_name(names_in(words))) {
        const word& given = words[i];
        const std::string& plain = given.text.empty() ? given.name : given.text;
        ready_word next{given.name, runner(given.name, given.weight), given.tags, {plain}, given.data, bound ? i : -1};
        for (std::size_t form = 1; form < list.asked.size(); ++form) {
            result<std::string> text = form_of(given, plain, list, list.asked[form], path);
            if (!text) return text.error();
            next.forms.push_back(std::move(*text));
        }
        for (const std::string& text : next.forms) {
            if (text.size() <= longest_word) continue;
            return bad_input(entry_path(path + ".words", cut_to(given.name, 64)), ": has a text of ", text.size(),
                             " bytes; the limit is ", longest_word);
        }
        all.push_back(std::move(next));
    }
    return all;
}

} // namespace seedbed::quest::detail
