#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/quest/detail/script_index.hpp>
#include <seedbed/quest/detail/session.hpp>
#include <seedbed/quest/material.hpp>

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace seedbed::quest {

/// Writes quests from templates and stories. It never changes, is cheap to copy, and is a pipeline stage.
class writer {
public:
    /// `section` starts the paths in messages.
    static result<writer> make(material given, int edition = latest_edition, std::string_view section = "quests") {
        auto kept = for_edition(std::move(given), section, edition);
        if (!kept) return kept.error();
        const auto index = std::make_shared<detail::script_index>();
        *index = {.story_chance = kept->story_chance, .gap = kept->gap, .section = std::string(section)};
        sort_by_name(kept->lists);
        for (const word_list& each : kept->lists) index->lists.push_back({each.name, each.forms});
        fault wrong = check_weights(kept->templates, index->section + ".templates");
        if (!wrong) wrong = read_scripts(kept->templates, false, *index);
        if (!wrong) wrong = read_scripts(kept->stories, true, *index);
        if (wrong) return *wrong;
        note_disguises(*kept, *index);
        writer made(index);
        for (int i = 0; i < count_of(kept->lists) && !wrong; ++i) {
            wrong = check_weights(kept->lists[i].words, made.list_path(i) + ".words");
            if (!wrong) wrong = made.shelve(i, kept->lists[i].words, false);
        }
        if (!wrong) wrong = made.check_slots(index->templates, ".templates");
        if (!wrong) wrong = made.check_slots(index->stories, ".stories");
        if (wrong) return *wrong;
        return made;
    }

    /// A writer whose `list` holds just the game's `things`, so that quests are about what really exists.
    /// `describe(thing)` gives a `word` or its name, and each `filling::number` is then an index into `things`.
    /// Scripts that they cannot fill are passed over.
    template <class Things, class Describe>
    result<writer> bind(std::string_view list, const Things& things, Describe describe) const {
        std::vector<word> words;
        for (const auto& each : things) {
            if constexpr (std::is_same_v<std::remove_cvref_t<decltype(describe(each))>, word>) {
                words.push_back(describe(each));
            } else {
                words.push_back({std::string(describe(each))});
            }
        }
        return bind(list, words);
    }

    result<writer> bind(std::string_view list, const std::vector<word>& words) const {
        const result<int> at = look_up(index_->lists, list, "list", index_->section + ".lists");
        if (!at) return at.error();
        if (auto wrong = validate(words, list_path(*at) + ".words")) return *wrong;
        writer made = *this;
        if (auto wrong = made.shelve(*at, words, true)) return *wrong;
        return made;
    }

    /// The next quests. With one seed, writing them all at once and a few at a time give the same.
    result<board> write(const request& wanted, seed from) const {
        context alone;
        return (*this)(wanted, from, alone);
    }

    result<board> operator()(const request& wanted, seed from, context& run) const {
        if (wanted.count < 0 || wanted.count > most_quests) {
            return *validate(wanted.count, index_->section + ".count", limits{0, most_quests});
        }
        detail::session pen(*index_, words_, run);
        for (const task& each : wanted.earlier) pen.remember(each);
        board all;
        all.reserve(wanted.count);
        while (count_of(all) < wanted.count) {
            result<task> next = pen.next(from);
            if (!next) return next.error();
            all.push_back(std::move(*next));
        }
        return all;
    }

private:
    explicit writer(std::shared_ptr<const detail::script_index> index)
        : index_(std::move(index)), words_(index_->lists.size()) {}

    static fault read_scripts(std::vector<script>& given, bool stories, detail::script_index& index) {
        sort_by_name(given);
        const std::string path = index.section + (stories ? ".stories" : ".templates");
        for (const script& each : given) {
            auto ready = detail::script_reader(each, index.lists, entry_path(path, each.name)).read();
            if (!ready) return ready.error();
            ready->story = stories;
            (stories ? index.stories : index.templates).push_back(std::move(*ready));
        }
        return {};
    }

    static void note_disguises(const material& sorted, detail::script_index& index) {
        std::map<std::string_view, int> by_text;
        for (int i = 0; i < count_of(sorted.templates); ++i) by_text.emplace(sorted.templates[i].text, i);
        for (std::size_t i = 0; i < sorted.stories.size(); ++i) {
            const auto found = by_text.find(sorted.stories[i].text);
            if (found != by_text.end()) index.stories[i].disguise = found->second;
        }
    }

    std::string list_path(int at) const { return entry_path(index_->section + ".lists", index_->lists[at].name); }

    fault shelve(int at, const std::vector<word>& words, bool bound) {
        auto ready = detail::read_words(words, index_->lists[at], list_path(at), bound);
        if (!ready) return ready.error();
        words_[at] = std::make_shared<const detail::ready_words>(std::move(*ready));
        return {};
    }

    /// Refuses a slot that no word suits, which is most often a misspelt tag.
    fault check_slots(const std::vector<detail::ready_script>& scripts, std::string_view key) const {
        for (const detail::ready_script& own : scripts) {
            for (const detail::ready_slot& each : own.slots) {
                if (each.list < 0) continue;
                const detail::ready_words& words = *words_[each.list];
                if (std::any_of(words.begin(), words.end(), [&](const auto& one) { return one.suits(each.rule); }))
                    continue;
                const bool by_name = !each.rule.word.empty();
                std::vector<std::string_view> known;
                for (const detail::ready_word& one : words) {
                    if (by_name) known.emplace_back(one.name);
                    else known.insert(known.end(), one.tags.begin(), one.tags.end());
                }
                const std::string path =
                    entry_path(entry_path(concat(index_->section, key), own.name) + ".slots", each.name);
                return no_such(known, by_name ? each.rule.word : each.rule.tag, by_name ? "word" : "tag",
                               concat(path, ", in the list \"", index_->lists[each.list].name, '"'));
            }
        }
        return {};
    }

    std::shared_ptr<const detail::script_index> index_;
    detail::word_shelves words_;
};

} // namespace seedbed::quest
