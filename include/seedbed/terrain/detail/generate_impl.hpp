#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/level/check_color.hpp>
#include <seedbed/level/legend.hpp>
#include <seedbed/noise/field.hpp>
#include <seedbed/terrain/generate.hpp>

#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::terrain {

namespace detail {

/// Checks the glyph and the colour of a band or a feature. `owners` has the name behind each glyph so far.
template <class Entry>
fault check_look(const Entry& entry, const std::string& path, std::map<std::string_view, std::string_view>& owners) {
    if (!is_glyph(entry.glyph)) {
        return bad_input(path, ".glyph: \"", entry.glyph, "\" is not one character; give one, such as \"*\"");
    }
    if (auto wrong = entry.color.empty() ? fault{} : check_color(entry.color, path + ".color")) return wrong;
    const std::string_view owner = owners.emplace(entry.glyph, entry.name).first->second;
    if (owner == entry.name) return {};
    return bad_input(path, ".glyph: \"", entry.glyph, "\" already stands for \"", owner, "\"; choose another");
}

inline fault check_bands(const std::vector<band>& bands) {
    std::map<std::string_view, std::string_view> owners;
    std::map<decimal, std::string_view> starts;
    for (const band& each : bands) {
        const std::string path = entry_path("terrain.bands", each.name);
        if (const auto [other, added] = starts.emplace(each.from, each.name); !added) {
            return bad_input(path, ".from: \"", other->second, "\" also begins at ", each.from, "; move one of them");
        }
        if (auto wrong = check_look(each, path, owners)) return wrong;
        for (const feature& kind : each.features) {
            if (auto wrong = check_look(kind, entry_path(path + ".features", kind.name), owners)) return wrong;
        }
    }
    return {};
}

/// Refuses what some seeds would use up the step budget for.
inline fault check_work(const content& given) {
    std::int64_t features = 0;
    std::int64_t most_in_band = 0;
    for (const band& each : given.bands) {
        features += count_of(each.features);
        most_in_band = greater<std::int64_t>(most_in_band, count_of(each.features));
    }
    const std::int64_t most_tiles = default_step_budget / (11 + features / 2 + most_in_band);
    if (std::int64_t{given.width} * given.height <= most_tiles) return {};
    return bad_input("terrain: width ", given.width, " by height ", given.height, " is too large for ", features,
                     " features; make it in chunks of up to ", most_tiles, " tiles");
}

} // namespace detail

SEEDBED_FUNC result<generator> make(content given, int edition) {
    result<content> kept = for_edition(std::move(given), "terrain", edition);
    if (!kept) return kept.error();
    if (auto wrong = noise::check_region(kept->area(), "terrain")) return *wrong;
    if (auto wrong = noise::check_settings(kept->shape(), 2, "terrain")) return *wrong;
    if (auto wrong = detail::check_bands(kept->bands)) return *wrong;
    if (auto wrong = detail::check_work(*kept)) return *wrong;
    if (kept->island_area && !kept->island) {
        return bad_input("terrain.island_area: there is no island; set \"island\" to true, or leave the area out");
    }

    auto stages = pipeline<noise::region>{}.then("heights", raise_heights(*kept));
    if (kept->island) stages = stages.then("island", shape_island{kept->island_area.value_or(kept->area())});
    return generator(kept->area(), stages.then("bands", assign_bands(std::move(kept->bands)))
                                       .then("features", scatter_features{kept->repeat_x, kept->repeat_y}));
}

} // namespace seedbed::terrain
