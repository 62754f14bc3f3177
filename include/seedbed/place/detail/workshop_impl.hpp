#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/place/detail/outlines.hpp>
#include <seedbed/place/detail/tables.hpp>
#include <seedbed/place/workshop.hpp>

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>

namespace seedbed::place {

namespace detail {

/// How hard a pipeline tries.
struct effort {
    int outlines = 1;
    int sites = 1;
    bool strict = false;
};

inline pipeline<outline, scene> stages_of(const shared_catalog& parts, effort tries) {
    return pipeline<outline>{}
        .then("outline", choose{parts}, {.attempts = tries.outlines})
        .then("site", lay_site{parts}, {.attempts = tries.sites})
        .then("plan", plan_ways{parts, tries.strict})
        .then("ways", build_ways{parts})
        .then("yard", fill_yard{parts})
        .then("locks", furnish{parts})
        .then("wilds", grow_wilds{parts})
        .then("finish", finish{parts})
        .then("weather", weather{parts})
        .then("tenants", inhabit{parts})
        .then("guests", host{parts})
        .then("proof", prove{parts});
}

/// Makes some places, so that content which fails on many seeds is found now, and not by a player.
class trials {
public:
    explicit trials(const shared_catalog& parts)
        : all_(parts->source), index_(*parts->index), once_(stages_of(parts, {.strict = true})),
          patient_(stages_of(parts, {.sites = attempts_within_limits, .strict = true})) {}

    /// Each template meets each variation, if there are not too many, and the biomes take turns.
    fault try_entries() const {
        constexpr int most_pairs = 128;
        const int templates = count_of(all_.templates);
        const int variations = count_of(all_.variations);
        const int count = greater(greater(lesser(templates * variations, most_pairs), count_of(all_.biomes)),
                                  greater(templates, variations));
        for (int i = 0; i < count; ++i) {
            const place_template& style = all_.templates[i % templates];
            const int turn = i + i / std::lcm(templates, variations);
            const variation_kind& variation = all_.variations[turn % variations];
            outline brief{.template_name = style.name, .biome = all_.biomes[i % count_of(all_.biomes)].name};
            if (lists_ring(style, all_)) brief.structure = all_.roles.ring;
            // A variation that is never picked may be meant for one template.
            if (variation.weight > decimal{} && !brief.structure.empty()) brief.variation = variation.name;
            if (auto wrong = try_outline(brief, i, entry_path("place.templates", style.name))) return wrong;
        }
        for (const variation_kind& each : all_.variations) {
            const auto works = [&](const place_template& style) {
                return !try_outline({.template_name = style.name, .variation = each.name}, 0, {});
            };
            if (each.weight > decimal{} || std::ranges::any_of(all_.templates, works)) continue;
            return try_outline({.template_name = all_.templates[0].name, .variation = each.name}, 0,
                               entry_path("place.variations", each.name));
        }
        return try_structures();
    }

    static error refusal(const error& cause, const outline& brief, const std::string& path) {
        if (cause.code != error_code::failed) return bad_input(cause.message);
        return bad_input(path, ": it gives no sound place",
                         brief.variation.empty() ? "" : concat(" with the variation \"", brief.variation, '"'),
                         brief.biome.empty() ? "" : concat(" in the biome \"", brief.biome, '"'), ": ", cause.message);
    }

private:
    /// Each meets one of the templates that list it.
    fault try_structures() const {
        for (int i = 0; i < count_of(all_.structures); ++i) {
            const std::string& name = all_.structures[i].name;
            for (int turn = 0; turn < count_of(all_.templates) && name != all_.roles.ring; ++turn) {
                const int style = (i + turn) % count_of(all_.templates);
                if (!is_listed(index_.templates[style].structures, i)) continue;
                const outline brief{.template_name = all_.templates[style].name, .structure = name};
                if (auto wrong = try_outline(brief, i, entry_path("place.structures", name))) return wrong;
                break;
            }
        }
        return {};
    }

    /// What works at once is taken to work often. What does not has to work for each of several seeds.
    fault try_outline(const outline& brief, int number, const std::string& path) const {
        constexpr int seeds = 4;
        if (once_.run(brief, number)) return {};
        for (int i = 0; i < seeds; ++i) {
            const result<scene> tried = patient_.run(brief, number + i);
            if (!tried) return refusal(tried.error(), brief, path);
        }
        return {};
    }

    const content& all_;
    const tables& index_;
    pipeline<outline, scene> once_;
    pipeline<outline, scene> patient_;
};

} // namespace detail

SEEDBED_FUNC result<workshop> make_workshop(content given, int edition) {
    const result<shared_catalog> checked = make_catalog(std::move(given), edition);
    if (!checked) return checked.error();
    const shared_catalog& parts = *checked;
    const outline& usual = parts->source.usual;
    if (auto wrong = check_outline(usual, parts->source)) return *wrong;
    if (auto wrong = detail::trials(parts).try_entries()) return *wrong;
    workshop made{
        parts, detail::stages_of(parts, {.outlines = 8, .sites = 2 * attempts_within_limits}), inhabit{parts},
        pipeline<scene>{}.then("weather", weather{parts}).then("guests", host{parts}).then("proof", prove{parts}),
        pipeline<scene>{}.then("guests", host{parts}).then("proof", prove{parts})};
    for (int number = 0; number < 4 && usual != outline{}; ++number) {
        const result<scene> tried = made.stages.run(usual, number);
        if (!tried) return detail::trials::refusal(tried.error(), usual, "place");
    }
    return made;
}

} // namespace seedbed::place
