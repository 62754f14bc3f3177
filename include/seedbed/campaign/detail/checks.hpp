#pragma once

#include <seedbed/campaign/adventure.hpp>
#include <seedbed/campaign/content.hpp>
#include <seedbed/campaign/detail/growth.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/dungeon/content.hpp>

#include <cstdint>
#include <string>

namespace seedbed::campaign::detail {

inline fault check_range(const range& wanted, int levels) {
    const int count = wanted.count.value_or(1);
    if (wanted.first < 1 || wanted.first > levels) {
        return bad_input("campaign.first: there is no level ", wanted.first, "; use 1 to ", levels);
    }
    if (count >= 0 && count <= levels - wanted.first + 1) return {};
    return bad_input("campaign.count: ", count, " is out of range from level ", wanted.first, "; use 0 to ",
                     levels - wanted.first + 1);
}

inline std::string fixed_path(int level) { return concat("campaign.fixed (level ", level, ")"); }

inline fault check_fixed(const content& given, const dungeon::content& all) {
    vector_of<bool> seen(most_levels + 1);
    for (const fixed_line& each : given.fixed) {
        const std::string path = fixed_path(each.level);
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
        for (const std::string& name : each.monsters) {
            const spawn::creature& kind = all.bestiary.enemies[index_named(all.bestiary.enemies, name)];
            if (kind.weight > decimal{} && kind.cap != 0) continue;
            return bad_input(path, ".monsters: \"", name,
                             "\" has a weight or a cap of 0, so it never appears; raise that");
        }
    }
    return {};
}

inline fault check_size(const content& given, const dungeon::content& all) {
    const int end = given.count ? given.first + *given.count : given.levels + 1;
    std::int64_t tiles = 0;
    for (int number = given.first; number < end; ++number) {
        const point cells = grid_at(given, number - 1);
        tiles += std::int64_t{all.floors} * all.width.value_or(cells.x * all.cell_width) *
                 all.height.value_or(cells.y * all.cell_height);
        if (tiles <= most_tiles) continue;
        return bad_input("campaign: levels ", given.first, " to ", end - 1, " would have over ", most_tiles,
                         " tiles, the limit for one run; set count to ", number - given.first,
                         " or less, and build the others by setting first");
    }
    return {};
}

} // namespace seedbed::campaign::detail
