#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/terminal.hpp>
#include <seedbed/pipeline/journal.hpp>
#include <seedbed/registry/lookup.hpp>
#include <seedbed/registry/row.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::registry {

/// One stage of a run, as it was in the attempt that counted.
struct step {
    std::string path{};
    int attempt = 0;                            ///< From 0.
    vector_of<std::string> rules{};             ///< What the stage said of its work: each rule that fired, in order.
    std::map<std::string, std::int64_t> used{}; ///< The entries of content that it used, and how often.
    std::optional<draw::picture> picture{};     ///< Of its output, if that can be drawn.
    std::string output{};                       ///< As JSON or as text, if one of those was asked for.

    /// Such as "plan (attempt 3)".
    std::string heading() const { return attempt == 0 ? path : concat(path, " (attempt ", attempt + 1, ')'); }

    /// `used` for people, with a line for each list: "rules: bend, grow x3".
    std::vector<std::string> used_lines() const {
        std::vector<std::string> lines;
        std::string_view open;
        for (const auto& [counter, amount] : used) {
            const std::string_view list = std::string_view(counter).substr(0, counter.find('/') + 1);
            if (!lines.empty() && list == open) lines.back() += ", ";
            else lines.push_back(list.empty() ? "" : concat(list.substr(0, list.size() - 1), ": "));
            lines.back() += counter.substr(list.size()) + (amount == 1 ? "" : concat(" x", amount));
            open = list;
        }
        return lines;
    }
};

struct step_options {
    vector_of<stage_reroll> reroll{};
    format as = format::svg; ///< With `json` or `ascii`, steps get an `output` in place of a `picture`.
    bool colored = false;
};

namespace detail {

/// The steps that count, without their outputs, each with its number among all that an observer is told of.
inline result<std::vector<std::pair<std::size_t, step>>> kept_steps(const ready_row& ready, const root_seed& from,
                                                                    const std::vector<stage_reroll>& reroll) {
    journal<std::pair<std::size_t, step>> kept;
    std::map<std::string, step, std::less<>> open; // a stage may speak both before and after those nested in it
    std::size_t told = 0;
    run_options options{.reroll = reroll};
    options.begin = [&](std::string_view stage, int attempt) {
        kept.begin(stage, attempt);
        open[std::string(stage)] = {std::string(stage), attempt};
    };
    options.trace = [&](std::string_view stage, std::string_view line) {
        open[std::string(stage)].rules.emplace_back(line);
    };
    options.count = [&](std::string_view stage, std::string_view counter, std::int64_t amount) {
        open[std::string(stage)].used[std::string(counter)] += amount;
    };
    options.observe = [&](const stage_event& event) {
        step& ended = open[std::string(event.path)];
        std::erase_if(ended.used, [](const auto& each) { return each.second <= 0; });
        if (event.failed == nullptr) kept.add({told, std::move(ended)});
        ++told;
    };
    if (const auto made = ready(from, options); !made) return made.error();
    return kept.notes();
}

} // namespace detail

/// Runs one seed of one of the rows, and gives its stages in the order in which they end.
inline result<std::vector<step>> steps_of(const std::vector<row>& rows, const row& generator,
                                          const io::content_set& all, int edition, const root_seed& from,
                                          const step_options& wanted = {}) {
    const result<ready_row> ready = start(rows, generator, all, edition);
    if (!ready) return ready.error();
    // Which attempts count is known only at the end, so a second run draws those and no others.
    auto kept = detail::kept_steps(*ready, from, wanted.reroll);
    if (!kept) return kept.error();
    const std::vector<stage_view> views = generator.views(all, edition);
    std::vector<step> steps;
    std::size_t told = 0;
    run_options options{.reroll = wanted.reroll};
    options.observe = [&](const stage_event& event) {
        if (steps.size() == kept->size() || (*kept)[steps.size()].first != told++) return;
        step& next = steps.emplace_back(std::move((*kept)[steps.size()].second));
        const stage_view* view = view_for(views, event);
        if (wanted.as == format::json) {
            next.output = output_json(views, event);
        } else if (wanted.as == format::ascii) {
            io::text_writer out(wanted.colored);
            if (view != nullptr && view->text) view->text(out, event);
            next.output = out.take();
        } else if (view != nullptr && view->picture) {
            next.picture = view->picture(event, origin(from.text(), wanted.reroll).text());
        }
    };
    if (const auto made = (*ready)(from, options); !made) return made.error();
    return steps;
}

/// Steps as one line of JSON, without its line end.
inline std::string steps_json(const std::vector<step>& steps, std::string_view generator, const origin& from) {
    io::json_writer out;
    from.begin_document(out, "steps").member("generator", generator);
    out.objects("steps", steps, [&](const step& each) {
        out.member("stage", each.path).member("attempt", each.attempt).member("rules", each.rules);
        out.key("used").begin_object();
        for (const auto& [counter, amount] : each.used) out.member(counter, amount);
        out.end_object().member("output", json_text{each.output});
    });
    return out.end_object().take();
}

/// Each stage with what it said, used and gave. An output that looks like the one before is left out.
inline std::string steps_text(const std::vector<step>& steps, std::string_view generator, const origin& from,
                              bool colored = false) {
    io::text_writer out(colored);
    out.line(concat(generator, ", seed ", from.text()), {.bold = true});
    std::string all;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        out.end_line().line(concat(i + 1, ". ", steps[i].heading()), {.bold = true});
        for (const std::string& line : steps[i].rules) out.line("   > " + line, io::faint_text);
        for (const std::string& line : steps[i].used_lines()) out.line("   " + line);
        const bool is_news = !steps[i].output.empty() && (i == 0 || steps[i].output != steps[i - 1].output);
        all += is_news ? out.end_line().take() + steps[i].output : out.take();
    }
    return all + out.take();
}

} // namespace seedbed::registry
