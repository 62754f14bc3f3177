#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/phrase.hpp>
#include <seedbed/quest/material.hpp>
#include <seedbed/random/race.hpp>

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::quest::detail {

inline constexpr std::size_t longest_word = 2000;

/// The forms that scripts ask of a list. Number 0 is the plain text.
using form_names = std::vector<std::string>;

struct ready_word {
    std::string name;
    runner odds;
    std::vector<std::string> tags;
    std::vector<std::string> forms; ///< As `form_names` numbers them.
    json_text data;
    int bound = -1;

    bool suits(const slot_rule& rule) const {
        if (!rule.word.empty()) return rule.word == name;
        return rule.tag.empty() || tags.empty() || is_listed(tags, rule.tag);
    }
};

/// Sorted by name.
using ready_words = std::vector<ready_word>;

struct list_head {
    std::string name;
    std::vector<word_form> defaults;
    form_names asked{""};

    int number_of(const std::string& form) {
        if (!is_listed(asked, form)) asked.push_back(form);
        return index_in(asked, form);
    }
};

struct ready_slot {
    std::string name;
    slot_rule rule;
    int list = -1;    ///< -1 for a number.
    int counter = -1; ///< The slot that counts it.
    int plural = 0;   ///< The form that it takes unless that slot holds 1.
};

/// A phrase whose blanks target slots, with the number of the form that each asks for.
struct ready_text {
    phrase text;
    std::vector<int> forms;
};

struct ready_script {
    std::string name;
    std::string kind;
    json_text data;
    runner odds;
    bool story = false;
    int disguise = -1;                 ///< For a story, the template that has the same text.
    std::vector<ready_slot> slots{};   ///< Sorted by name.
    std::vector<int> turns{};          ///< The slots, the choosiest first.
    std::array<ready_text, 4> texts{}; ///< Title, text, reward and twist.
};

/// A word's form that looks like a misspelling of `form`, in whose place the list's would be used unseen.
inline const word_form* slip_for(const std::string& form, const word& given, const list_head& list) {
    for (const word_form& each : given.forms) {
        const bool known = index_named(list.defaults, each.name) >= 0 || is_listed(list.asked, each.name);
        if (!known && 3 * seedbed::detail::name_distance(each.name, form) <= lesser(count_of(form), 6)) return &each;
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
    const std::string& text = own < 0 ? list.defaults[slot(usual)].text : given.forms[slot(own)].text;
    if (text.find_first_of("{}") == std::string::npos) return text;
    const std::string holder = own < 0 ? path : entry_path(path + ".words", given.name);
    const result<phrase> pattern = phrase::parse(text, entry_path(holder + ".forms", form), {"word"});
    if (!pattern) return pattern.error();
    return pattern->with(plain);
}

/// Spells out each form that is asked for. If the words are `bound`, each remembers its index.
inline result<ready_words> read_words(const std::vector<word>& words, const list_head& list, const std::string& path,
                                      bool bound) {
    ready_words all;
    all.reserve(words.size());
    for (const int i : order_by_name(names_in(words))) {
        const word& given = words[slot(i)];
        const std::string& plain = given.text.empty() ? given.name : given.text;
        ready_word next{given.name, runner(given.name, given.weight), given.tags, {plain}, given.data, bound ? i : -1};
        for (std::size_t form = 1; form < list.asked.size(); ++form) {
            result<std::string> text = form_of(given, plain, list, list.asked[form], path);
            if (!text) return text.error();
            next.forms.push_back(std::move(*text));
        }
        for (const std::string& text : next.forms) {
            if (text.size() <= longest_word) continue;
            return bad_input(entry_path(path + ".words", given.name.substr(0, 64)), ": has a text of ", text.size(),
                             " bytes; the limit is ", longest_word);
        }
        all.push_back(std::move(next));
    }
    return all;
}

/// Resolves the names in one script, and notes in `lists` the forms that it asks for.
class script_reader {
public:
    script_reader(const script& given, std::vector<list_head>& lists, std::string path)
        : given_(given), lists_(lists), path_(std::move(path)),
          made_{given.name, given.kind.empty() ? given.name : given.kind, given.data, {given.name, given.weight}} {}

    result<ready_script> read() {
        if (trimmed(given_.text).empty()) return bad_input(path_, ": has no \"text\"; write the request there");
        for (const slot_rule& rule : given_.slots) made_.slots.push_back({rule.name, rule});
        const std::array<const std::string*, 4> texts{&given_.title, &given_.text, &given_.reward, &given_.twist};
        for (std::size_t i = 0; i < texts.size(); ++i) {
            if (auto wrong = parse(*texts[i], i)) return *wrong;
        }
        sort_by_name(made_.slots);
        for (ready_slot& each : made_.slots) {
            if (auto wrong = resolve(each, entry_path(path_ + ".slots", each.name))) return *wrong;
        }
        for (std::size_t i = 0; i < texts.size(); ++i) {
            if (auto wrong = aim(made_.texts[i], path_of(i))) return *wrong;
        }
        for (const int choosiness : {2, 1, 0}) {
            for (int i = 0; i < count_of(made_.slots); ++i) {
                const slot_rule& rule = made_.slots[slot(i)].rule;
                if ((rule.word.empty() ? int{!rule.tag.empty()} : 2) == choosiness) made_.turns.push_back(i);
            }
        }
        return std::move(made_);
    }

private:
    std::string path_of(std::size_t text) const {
        constexpr std::array<std::string_view, 4> keys{".title", ".text", ".reward", ".twist"};
        return concat(path_, keys[text]);
    }

    fault parse(const std::string& text, std::size_t number) {
        result<phrase> parsed = phrase::parse(text, path_of(number));
        if (!parsed) return parsed.error();
        for (const phrase::blank& each : parsed->blanks()) {
            if (index_named(made_.slots, each.name) >= 0) continue;
            if (index_in_sorted(lists_, each.name) < 0) {
                std::vector<std::string_view> known = names_in(given_.slots);
                for (const list_head& list : lists_) known.emplace_back(list.name);
                return no_such(known, each.name, "slot or list", path_of(number));
            }
            made_.slots.push_back({each.name, {each.name}});
        }
        made_.texts[number].text = std::move(*parsed);
        return {};
    }

    fault resolve(ready_slot& own, const std::string& path) {
        const slot_rule& rule = own.rule;
        if (rule.min_value || rule.max_value) {
            if (!rule.min_value || rule.max_value.value_or(*rule.min_value) < *rule.min_value) {
                return bad_input(path, R"(: a number needs a "min_value" that is not above its "max_value")");
            }
            if (rule.list.empty() && rule.tag.empty() && rule.word.empty() && rule.counted_by.empty()) return {};
            return bad_input(path, R"(: is a number, so it has no "list", "tag", "word" or "counted_by"; take it out)");
        }
        const result<int> list = look_up(lists_, rule.list.empty() ? own.name : rule.list, "list", path + ".list");
        if (!list) return list.error();
        own.list = *list;
        if (rule.counted_by.empty()) return {};
        own.counter = index_in_sorted(made_.slots, rule.counted_by);
        if (own.counter < 0 || !made_.slots[slot(own.counter)].rule.min_value) {
            return bad_input(path, ".counted_by: \"", rule.counted_by, R"(" is no slot with a "min_value"; name one)");
        }
        own.plural = lists_[slot(own.list)].number_of("plural");
        return {};
    }

    fault aim(ready_text& own, const std::string& path) {
        for (phrase::blank& each : own.text.blanks()) {
            each.target = index_in_sorted(made_.slots, each.name);
            const int list = made_.slots[slot(each.target)].list;
            if (list < 0 && !each.form.empty()) {
                return bad_input(path, ": \"", each.name, "\" is a number and has no forms; write {", each.name, '}');
            }
            own.forms.push_back(list < 0 ? 0 : lists_[slot(list)].number_of(each.form));
        }
        return {};
    }

    const script& given_;
    std::vector<list_head>& lists_;
    std::string path_;
    ready_script made_;
};

/// Checked material of one edition, but for the words, which a writer can exchange.
struct script_index {
    std::vector<list_head> lists{};
    std::vector<ready_script> templates{};
    std::vector<ready_script> stories{};
    decimal story_chance{};
    int gap = 0;
    std::string section{};
};

} // namespace seedbed::quest::detail
