#pragma once

#include <seedbed/campaign/adventure.hpp>
#include <seedbed/campaign/build_levels.hpp>
#include <seedbed/campaign/content.hpp>
#include <seedbed/campaign/write_outline.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/dungeon/generate.hpp>
#include <seedbed/pipeline/generator.hpp>

#include <string>
#include <utility>

namespace seedbed::campaign {

using generator = seedbed::generator<range, adventure>;

namespace detail {

inline fault check_fixed(const content& given, const dungeon::content& all) {
    vector_of<bool> seen(most_levels + 1);
    for (const fixed_line& each : given.fixed) {
        const std::string path = concat("campaign.fixed (level ", each.level, ")");
        if (each.level > given.levels)
            return bad_input(path, ": the campaign has only ", given.levels, " levels; remove it");
        if (seen[each.level]) return bad_input(path, ": the level is given twice in one edition; merge the two");
        seen[each.level] = true;
        first_fault names;
        names.known(all.themes, each.theme, "theme", concat(path, ".theme"));
        names.known(all.patterns, each.pattern, "pattern", concat(path, ".pattern"));
        names.all_known(all.bestiary.enemies, each.monsters, "enemy", concat(path, ".monsters"));
        names.all_known(all.treasures, each.loot, "treasure", concat(path, ".loot"));
        if (each.set_pieces) names.all_known(all.templates, *each.set_pieces, "template", concat(path, ".set_pieces"));
        if (names.wrong) return names.wrong;
    }
    return {};
}

inline fault check_size(const content& given, const dungeon::content& all) {
    const int end = given.count ? given.first + *given.count : given.levels + 1;
    std::int64_t tiles = 0;
    for (int number = given.first; number < end; ++number) {
        const point cells = grid_at(given, number - 1);
        tiles += std::int64_t{cells.x} * cells.y * all.cell_width * all.cell_height;
        if (tiles <= most_tiles) continue;
        return bad_input("campaign: levels ", given.first, " to ", end - 1, " would have over ", most_tiles,
                         " tiles, the limit for one run; set count to ", number - given.first,
                         " or less, and build the others by setting first");
    }
    return {};
}

} // namespace detail

/// The stages are "outline" and "levels". The levels are made from `dungeons`, whose grid the outline replaces.
inline result<generator> make(content given, dungeon::content dungeons, int edition = latest_edition) {
    auto kept = for_edition(std::move(given), "campaign", edition);
    if (!kept) return kept.error();
    const range wanted{kept->first, kept->count};
    if (auto wrong = detail::check_range(wanted, kept->levels)) return *wrong;
    const result<dungeon::workshop> shop = dungeon::make_workshop(std::move(dungeons), edition);
    if (!shop) return shop.error();
    if (auto wrong = detail::check_fixed(*kept, shop->parts->source)) return *wrong;
    if (auto wrong = detail::check_size(*kept, shop->parts->source)) return *wrong;
    return generator(wanted, pipeline<range>{}
                                 .then("outline", write_outline(*std::move(kept), shop->parts))
                                 .then("levels", build_levels{{*shop}}));
}

/// The same, with the built-in dungeons.
inline result<generator> make(content given, int edition = latest_edition) {
    return make(std::move(given), dungeon::content{}, edition);
}

/// The twenty levels of the built-in campaign.
inline result<adventure> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::campaign
