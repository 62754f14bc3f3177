#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/history/check_words.hpp>
#include <seedbed/history/detail/event_facts.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::history {

namespace detail {

/// The words that may stand in one position.
class vocabulary {
public:
    vocabulary(std::string_view what, const content& all) : what_(what) {
        words_.assign(all.other_words.begin(), all.other_words.end());
    }

    void add(const std::vector<std::string_view>& more) {
        words_.insert(words_.end(), more.begin(), more.end());
        std::ranges::sort(words_);
    }

    fault check_known(std::string_view word, std::string_view list, std::string_view entry,
                      std::string_view key) const {
        if (std::ranges::binary_search(words_, word)) return {};
        return bad_input(no_such(words_, word, what_, concat(entry_path(list, entry), '.', key)).message,
                         " (if it is meant, add it to history.other_words)");
    }

private:
    std::string_view what_;
    std::vector<std::string_view> words_;
};

} // namespace detail

SEEDBED_FUNC fault check_words(const content& all, const world::content& worlds) {
    detail::vocabulary biomes("biome", all);
    detail::vocabulary rivals("kind of faction", all);
    detail::vocabulary any("condition", all);
    biomes.add(names_in(worlds.biomes));
    rivals.add(names_in(worlds.faction_kinds));
    rivals.add(names_in(all.faction_kinds));
    std::vector<std::string_view> words = split(detail::event_conditions::own_words, ' ');
    for (const world::site_kind& each : worlds.site_kinds) words.emplace_back(each.template_name);
    for (const auto& names : {words, names_in(worlds.biomes), names_in(worlds.encounters), names_in(all.stories),
                              names_in(worlds.faction_kinds), names_in(all.faction_kinds)})
        any.add(names);

    first_fault first;
    for (const story& each : all.stories) {
        for (const std::string& word : each.biomes)
            first.note(biomes.check_known(word, "history.stories", each.name, "biomes"));
    }
    for (const chronicle_phrase& each : all.phrases) {
        for (const std::string& either : each.when) {
            for (std::string_view word : split(either, '|')) {
                detail::take_prefix(word, "not ");
                const fault wrong = any.check_known(word, "history.phrases", each.name, "when");
                const bool is_rival = wrong && detail::take_prefix(word, "rival ");
                first.note(is_rival ? rivals.check_known(word, "history.phrases", each.name, "when") : wrong);
                if (first.wrong) return first.wrong;
            }
        }
    }
    return first.wrong;
}

} // namespace seedbed::history
