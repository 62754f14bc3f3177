#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/quest/detail/script_index.hpp>
#include <seedbed/quest/detail/session.hpp>
#include <seedbed/quest/writer.hpp>

#include <algorithm>
#include <map>

namespace seedbed::quest {

namespace detail {

inline fault index_scripts(std::vector<script>& given, bool stories, script_index& index) {
    sort_by_name(given);
    const std::string path = index.section + (stories ? ".stories" : ".templates");
    for (const script& each : given) {
        auto ready = script_reader(each, index.lists, entry_path(path, each.name)).read();
        if (!ready) return ready.error();
        ready->story = stories;
        (stories ? index.stories : index.templates).push_back(std::move(*ready));
    }
    return {};
}

inline void note_disguises(const material& sorted, script_index& index) {
    std::map<std::string_view, int> by_text;
    for (int i = 0; i < count_of(sorted.templates); ++i) by_text.emplace(sorted.templates[i].text, i);
    for (std::size_t i = 0; i < sorted.stories.size(); ++i) {
        const auto found = by_text.find(sorted.stories[i].text);
        if (found != by_text.end()) index.stories[i].disguise = found->second;
    }
}

} // namespace detail

SEEDBED_FUNC result<writer> writer::make(material given, int edition, std::string_view section) {
    auto kept = for_edition(std::move(given), section, edition);
    if (!kept) return kept.error();
    if (kept->templates.empty()) return bad_input(section, ".templates: has 0 entries; give at least 1");
    const auto index = std::make_shared<detail::script_index>();
    *index = {.story_chance = kept->story_chance, .gap = kept->gap, .section = std::string(section)};
    sort_by_name(kept->lists);
    for (const word_list& each : kept->lists) index->lists.push_back({each.name, each.forms});
    fault wrong = check_weights(kept->templates, index->section + ".templates");
    if (!wrong) wrong = detail::index_scripts(kept->templates, false, *index);
    if (!wrong) wrong = detail::index_scripts(kept->stories, true, *index);
    if (wrong) return *wrong;
    detail::note_disguises(*kept, *index);
    writer made(index);
    for (int i = 0; i < count_of(kept->lists) && !wrong; ++i) {
        wrong = check_weights(kept->lists[i].words, made.list_path(i) + ".words");
        if (!wrong) wrong = made.set_words(i, kept->lists[i].words, false);
    }
    if (!wrong) wrong = made.check_slots(false);
    if (!wrong) wrong = made.check_slots(true);
    context alone;
    if (!wrong) wrong = detail::session(*index, made.words_, alone).check_templates();
    if (wrong) return *wrong;
    return made;
}

SEEDBED_FUNC result<writer> writer::bind(std::string_view list, const std::vector<word>& words) const {
    const result<int> at = look_up(index_->lists, list, "list", index_->section + ".lists");
    if (!at) return at.error();
    if (auto wrong = validate(words, list_path(*at) + ".words")) return *wrong;
    writer made = *this;
    if (auto wrong = made.set_words(*at, words, true)) return *wrong;
    return made;
}

SEEDBED_FUNC result<board> writer::operator()(const request& wanted, seed from, context& run) const {
    if (wanted.count < 0 || wanted.count > most_quests) {
        return *validate(wanted.count, index_->section + ".count", limits{0, most_quests});
    }
    detail::session work(*index_, words_, run);
    for (const task& each : wanted.earlier) work.remember(each);
    vector_of<task> all;
    all.reserve(wanted.count);
    while (count_of(all) < wanted.count) {
        result<task> next = work.next(from);
        if (!next) return next.error();
        all.push_back(std::move(*next));
    }
    if (auto over = work.finish()) return *over;
    return board(std::move(all));
}

SEEDBED_FUNC writer::writer(std::shared_ptr<const detail::script_index> index)
    : index_(std::move(index)), words_(index_->lists.size()) {}

SEEDBED_FUNC std::string writer::list_path(int at) const {
    return entry_path(index_->section + ".lists", index_->lists[at].name);
}

SEEDBED_FUNC fault writer::set_words(int at, const std::vector<word>& words, bool bound) {
    auto ready = detail::read_words(words, index_->lists[at], list_path(at), bound);
    if (!ready) return ready.error();
    words_[at] = std::make_shared<const detail::ready_words>(std::move(*ready));
    return {};
}

SEEDBED_FUNC fault writer::check_slots(bool stories) const {
    const std::string_view key = stories ? ".stories" : ".templates";
    for (const detail::ready_script& own : stories ? index_->stories : index_->templates) {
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

} // namespace seedbed::quest
