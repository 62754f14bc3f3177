#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/phrase.hpp>
#include <seedbed/quest/detail/word_index.hpp>
#include <seedbed/quest/material.hpp>
#include <seedbed/random/race.hpp>

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::quest::detail {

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
    vector_of<int> forms;
};

struct ready_script {
    std::string name;
    std::string kind;
    json_text data;
    runner odds;
    bool story = false;
    int disguise = -1;                 ///< For a story, the template that has the same text.
    vector_of<ready_slot> slots{};     ///< Sorted by name.
    vector_of<int> turns{};            ///< The slots, the choosiest first.
    std::array<ready_text, 4> texts{}; ///< Title, text, reward and twist.
};

/// Resolves the names in one script, and notes in `lists` the forms that it asks for.
class script_reader {
public:
    script_reader(const script& given, vector_of<list_head>& lists, std::string path)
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
                const slot_rule& rule = made_.slots[i].rule;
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
        if (own.counter < 0 || !made_.slots[own.counter].rule.min_value) {
            return bad_input(path, ".counted_by: \"", rule.counted_by, R"(" is no slot with a "min_value"; name one)");
        }
        own.plural = lists_[own.list].number_of("plural");
        return {};
    }

    fault aim(ready_text& own, const std::string& path) {
        for (phrase::blank& each : own.text.blanks()) {
            each.target = index_in_sorted(made_.slots, each.name);
            const int list = made_.slots[each.target].list;
            if (list < 0 && !each.form.empty()) {
                return bad_input(path, ": \"", each.name, "\" is a number and has no forms; write {", each.name, '}');
            }
            own.forms.push_back(list < 0 ? 0 : lists_[list].number_of(each.form));
        }
        return {};
    }

    const script& given_;
    vector_of<list_head>& lists_;
    std::string path_;
    ready_script made_;
};

/// Checked material of one edition, but for the words, which a writer can exchange.
struct script_index {
    vector_of<list_head> lists{};
    vector_of<ready_script> templates{};
    vector_of<ready_script> stories{};
    decimal story_chance{};
    int gap = 0;
    std::string section{};
};

} // namespace seedbed::quest::detail
