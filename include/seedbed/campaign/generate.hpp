#pragma once

#include <seedbed/campaign/adventure.hpp>
#include <seedbed/campaign/build_levels.hpp>
#include <seedbed/campaign/content.hpp>
#include <seedbed/campaign/write_outline.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/dungeon/generate.hpp>
#include <seedbed/pipeline/generator.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::campaign {

using generator = seedbed::generator<range, adventure>;

namespace detail {

template <class Entry>
fault names_fault(const std::vector<std::string>& names, const std::vector<Entry>& list, std::string_view path) {
    for (const std::string& name : names) {
        if (index_named(list, name) >= 0) continue;
        return bad_input(path, ": the dungeon has no \"", name, "\"; ", suggestion(name, names_in(list)));
    }
    return {};
}

/// A blank name leaves the choice to the seed.
template <class Entry>
fault choice_fault(const std::string& name, const std::vector<Entry>& list, std::string_view path) {
    return name.empty() ? fault{} : names_fault({name}, list, path);
}

inline fault fixed_fault(const content& rules, const dungeon::content& all) {
    std::vector<bool> seen(slot(most_levels + 1));
    for (const fixed_line& each : rules.fixed) {
        const std::string path = concat("campaign.fixed (level ", each.level, ")");
        if (each.level > rules.levels)
            return bad_input(path, ": the campaign has only ", rules.levels, " levels; remove it");
        if (seen[slot(each.level)]) return bad_input(path, ": the level is given twice in one edition; merge the two");
        seen[slot(each.level)] = true;
        if (auto wrong = choice_fault(each.theme, all.themes, path + ".theme")) return wrong;
        if (auto wrong = choice_fault(each.pattern, all.patterns, path + ".pattern")) return wrong;
        if (auto wrong = names_fault(each.monsters, all.bestiary.enemies, path + ".monsters")) return wrong;
        if (auto wrong = names_fault(each.loot, all.treasures, path + ".loot")) return wrong;
        if (!each.set_pieces) continue;
        if (auto wrong = names_fault(*each.set_pieces, all.templates, path + ".set_pieces")) return wrong;
    }
    return {};
}

inline fault size_fault(const content& rules, const dungeon::content& all) {
    const int end = rules.count ? rules.first + *rules.count : rules.levels + 1;
    std::int64_t tiles = 0;
    for (int number = rules.first; number < end; ++number) {
        const point cells = grid_at(rules, number - 1);
        tiles += std::int64_t{cells.x} * cells.y * all.cell_width * all.cell_height;
        if (tiles <= most_tiles) continue;
        return bad_input("campaign: levels ", rules.first, " to ", end - 1, " would have over ", most_tiles,
                         " tiles, the limit for one run; set count to ", number - rules.first,
                         " or less, and build the others by setting first");
    }
    return {};
}

} // namespace detail

/// The stages are "outline" and "levels". The levels are made from `dungeons`, whose grid the outline replaces.
inline result<generator> make(content rules, dungeon::content dungeons, int edition = latest_edition) {
    auto kept = for_edition(std::move(rules), "campaign", edition);
    if (!kept) return kept.error();
    const range wanted{kept->first, kept->count};
    if (auto wrong = detail::range_fault(wanted, kept->levels)) return *wrong;
    const result<dungeon::workshop> shop = dungeon::make_workshop(std::move(dungeons), edition);
    if (!shop) return shop.error();
    if (auto wrong = detail::fixed_fault(*kept, shop->parts->source)) return *wrong;
    if (auto wrong = detail::size_fault(*kept, shop->parts->source)) return *wrong;
    return generator(wanted, pipeline<range>{}
                                 .then("outline", write_outline(*std::move(kept), shop->parts))
                                 .then("levels", build_levels{{*shop}}));
}

/// The same, with the built-in dungeons.
inline result<generator> make(content rules, int edition = latest_edition) {
    return make(std::move(rules), dungeon::content{}, edition);
}

/// The twenty levels of the built-in campaign.
inline result<adventure> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::campaign
