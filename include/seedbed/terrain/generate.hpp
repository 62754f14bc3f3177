#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/level/check_color.hpp>
#include <seedbed/level/legend.hpp>
#include <seedbed/noise/field.hpp>
#include <seedbed/noise/region.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/pipeline/pipeline.hpp>
#include <seedbed/terrain/content.hpp>
#include <seedbed/terrain/cover.hpp>
#include <seedbed/terrain/heights.hpp>
#include <seedbed/terrain/island.hpp>
#include <seedbed/terrain/map.hpp>

#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::terrain {

/// From a region to its map. For another chunk of the same land, call `stages().run(region, seed)`.
using generator = seedbed::generator<noise::region, map>;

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

} // namespace detail

/// The stages are `heights`, `island` (if the content asks for one), `bands` and `features`.
inline result<generator> make(content given, int edition = latest_edition) {
    result<content> kept = for_edition(std::move(given), "terrain", edition);
    if (!kept) return kept.error();
    if (auto wrong = noise::check_region(kept->area(), "terrain")) return *wrong;
    if (auto wrong = noise::check_settings(kept->shape(), 2, "terrain")) return *wrong;
    if (auto wrong = detail::check_bands(kept->bands)) return *wrong;
    if (kept->island_area && !kept->island) {
        return bad_input("terrain.island_area: there is no island; set \"island\" to true, or leave the area out");
    }

    auto stages = pipeline<noise::region>{}.then("heights", raise_heights(*kept));
    if (kept->island) stages = stages.then("island", shape_island{kept->island_area.value_or(kept->area())});
    return generator(kept->area(), stages.then("bands", assign_bands(std::move(kept->bands)))
                                       .then("features", scatter_features{kept->repeat_x, kept->repeat_y}));
}

/// A map of the built-in content.
inline result<map> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::terrain
