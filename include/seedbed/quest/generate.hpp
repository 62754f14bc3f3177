#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/pipeline/pipeline.hpp>
#include <seedbed/quest/content.hpp>
#include <seedbed/quest/writer.hpp>

#include <utility>

namespace seedbed::quest {

using generator = seedbed::generator<request, board>;

/// The one stage is "quests".
inline result<generator> make(content given, int edition = latest_edition) {
    if (auto wrong = validate(given.count, "quests.count", limits{0, most_quests})) return *wrong;
    const result<writer> pen = writer::make(std::move(given.material), edition);
    if (!pen) return pen.error();
    return generator({given.count}, pipeline<request>{}.then("quests", *pen));
}

/// A board of six built-in quests.
inline result<board> generate(const root_seed& from) {
    static const generator built_in = *make({});
    return built_in.run(from);
}

} // namespace seedbed::quest
