#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/pipeline/pipeline.hpp>
#include <seedbed/quest/content.hpp>
#include <seedbed/quest/writer.hpp>

#include <cstdint>
#include <utility>

namespace seedbed::quest {

using generator = seedbed::generator<request, board>;

/// The most that the quests of one run, times the entries that each is picked from, may come to.
inline constexpr std::int64_t most_entries_raced = 200'000'000;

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

/// The one stage is "quests".
inline result<generator> make(content given, int edition = latest_edition) {
    if (auto wrong = validate(given.count, "quests.count", limits{0, most_quests})) return *wrong;
    if (auto wrong = detail::check_work(given)) return *wrong;
    const result<writer> pen = writer::make(std::move(given.material), edition);
    if (!pen) return pen.error();
    return generator({given.count}, pipeline<request>{}.then("quests", *pen));
}

/// A board of six built-in quests.
inline result<board> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::quest
