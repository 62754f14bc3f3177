#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/quest/generate.hpp>

#include <utility>

namespace seedbed::quest {

namespace detail {

inline fault check_work(const content& given) {
    int words = 0;
    for (const word_list& each : given.material.lists) words = greater(words, count_of(each.words));
    const std::int64_t entries = words + count_of(given.material.templates) + count_of(given.material.stories);
    if (entries * given.count <= most_entries_raced) return {};
    return bad_input("quests.count: ", given.count, " quests are too many for ", entries,
                     " templates, stories and words; use up to ", most_entries_raced / entries);
}

} // namespace detail

SEEDBED_FUNC result<generator> make(content given, int edition) {
    if (auto wrong = validate(given.count, "quests.count", limits{0, most_quests})) return *wrong;
    if (auto wrong = detail::check_work(given)) return *wrong;
    const result<writer> ready = writer::make(std::move(given.material), edition);
    if (!ready) return ready.error();
    return generator({given.count}, pipeline<request>{}.then("quests", *ready));
}

} // namespace seedbed::quest
