#pragma once

#include <seedbed/registry/lookup.hpp>
#include <seedbed/registry/row.hpp>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::registry {

/// One stage of a run, as it was in the attempt that counted.
struct step {
    std::string path{};
    int attempt = 0;                        ///< From 0.
    std::vector<std::string> rules{};       ///< What the stage said of its work: each rule that fired, in order.
    std::optional<draw::picture> picture{}; ///< Of its output, if that can be drawn.
};

/// Runs one seed of one of the rows, and gives its stages in order.
inline result<std::vector<step>> steps_of(const std::vector<row>& rows, const row& generator,
                                          const io::content_set& all, int edition, const root_seed& from,
                                          const std::vector<stage_reroll>& reroll = {}) {
    const result<runner> ready = start(rows, generator, all, edition);
    if (!ready) return ready.error();
    const std::vector<stage_view> views = generator.views(all, edition);
    std::vector<step> steps;
    std::vector<std::string> rules;
    run_options options{.reroll = reroll};
    options.trace = [&](std::string_view, std::string_view line) { rules.emplace_back(line); };
    options.observe = [&](const stage_event& event) {
        step made{std::string(event.path), event.attempt, std::exchange(rules, {})};
        for (const stage_view& view : views) {
            if (!made.picture && view.picture && view.takes(event)) made.picture = view.picture(event, from.text());
        }
        if (event.failed == nullptr) steps.push_back(std::move(made));
    };
    if (const auto made = (*ready)(from, options); !made) return made.error();
    return steps;
}

} // namespace seedbed::registry
