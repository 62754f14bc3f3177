#pragma once

// Terrain sets, indexed by the patterns of their tiles.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/level/tileset.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::detail {

/// The one spelling of a class or a terrain's name.
inline std::string art_name(std::string_view name) { return seed::canonical(name); }

/// Tiles that would all do, with their probabilities.
class tile_variants {
public:
    void add(oriented_tile tile, decimal probability) {
        tiles_.push_back(tile);
        sums_.push_back(total() + clamped(probability, decimal(0), decimal(1'000'000)).millionths());
    }

    bool empty() const { return tiles_.empty(); }
    const vector_of<oriented_tile>& tiles() const { return tiles_; }

    /// Drops some tiles, unless that would leave none.
    void drop(const std::set<int>& ids) {
        tile_variants kept;
        for (int at = 0; at < count_of(tiles_); ++at) {
            const std::int64_t weight = sums_[at] - (at == 0 ? 0 : sums_[at - 1]);
            if (!ids.contains(tiles_[at].id)) kept.add(tiles_[at], decimal::from_millionths(weight));
        }
        if (!kept.empty()) *this = std::move(kept);
    }

    /// A tile of probability 0 is taken only if there is no other.
    oriented_tile pick(seed luck) const {
        if (total() == 0) return empty() ? oriented_tile{} : tiles_.front();
        const auto drawn =
            static_cast<std::int64_t>(multiply_wide(luck.bits(), static_cast<std::uint64_t>(total())).high);
        return tiles_[std::ranges::upper_bound(sums_, drawn) - sums_.begin()];
    }

private:
    std::int64_t total() const { return sums_.empty() ? 0 : sums_.back(); }

    vector_of<oriented_tile> tiles_;
    vector_of<std::int64_t> sums_;
};

/// Whether a set must match at a place of a pattern. The odd places are corners.
constexpr bool must_match(terrain_match match, int at) {
    return match != (at % 2 == 0 ? terrain_match::corner : terrain_match::edge);
}

/// A pattern without the places at which a set need not match.
constexpr terrain_pattern matched_part(terrain_pattern pattern, terrain_match match) {
    for (int at = 0; at < 8; ++at) pattern[at] = must_match(match, at) ? pattern[at] : 0;
    return pattern;
}

/// A new set in Tiled may be left as "mixed", and have only its corners or only its edges marked.
inline terrain_match match_in_use(const terrain_set& set) {
    for (const terrain_match match : {terrain_match::corner, terrain_match::edge}) {
        const auto suits = [&](const terrain_set::tile& each) {
            return matched_part(each.pattern, match) == each.pattern;
        };
        if (set.match == terrain_match::mixed && std::ranges::all_of(set.tiles, suits)) return match;
    }
    return set.match;
}

/// The terrain sets of one type that share terrains, as "grass and sand" and "grass and water" do.
struct terrain_family {
    terrain_match match = terrain_match::corner;
    vector_of<std::string> names{""}; ///< By the numbers in patterns.
    std::map<terrain_pattern, tile_variants> tiles{};

    /// The number of a terrain, or 0.
    int number_of(std::string_view name) const {
        for (int number = 1; number < count_of(names); ++number) {
            if (art_name(names[number]) == art_name(name)) return number;
        }
        return 0;
    }

    const tile_variants* find(const terrain_pattern& pattern) const {
        const auto found = tiles.find(matched_part(pattern, match));
        return found == tiles.end() ? nullptr : &found->second;
    }

    /// The tiles that are of one terrain all over, or null.
    const tile_variants* whole(int number) const {
        terrain_pattern pattern{};
        pattern.fill(number);
        return find(pattern);
    }

    /// The terrains in a pattern, with 0 if it has none in some place.
    std::set<int> terrains_in(const terrain_pattern& pattern) const {
        std::set<int> found;
        for (int at = 0; at < 8; ++at) {
            if (must_match(match, at)) found.insert(pattern[at]);
        }
        return found;
    }

    /// A pattern in words.
    std::string text_of(const terrain_pattern& pattern) const {
        vector_of<std::string> words;
        for (int at = 0; at < 8; ++at) {
            if (must_match(match, at)) words.push_back(pattern[at] == 0 ? "none" : names[pattern[at]]);
        }
        return concat(joined(words), " (clockwise from the top",
                      match == terrain_match::corner ? " right corner)" : " edge)");
    }

    void add(const terrain_set& set, const tileset& art) {
        vector_of<int> numbers{0};
        for (const terrain_set::terrain& each : set.terrains) {
            if (number_of(each.name) == 0) names.push_back(each.name);
            numbers.push_back(number_of(each.name));
        }
        std::set<terrain_pattern> as_drawn;
        for (const oriented_tile pose : allowed_poses(art)) {
            for (terrain_set::tile each : set.tiles) {
                for (int& number : each.pattern) number = numbers[number];
                const terrain_pattern shown = matched_part(shown_pattern(each.pattern, pose), match);
                if (pose == oriented_tile{}) as_drawn.insert(shown);
                else if (art.prefer_unflipped && as_drawn.contains(shown)) continue;
                if (shown == terrain_pattern{}) continue;
                tiles[shown].add({each.id, pose.flip_x, pose.flip_y, pose.swap_xy}, art.find(each.id)->probability);
            }
        }
    }
};

/// In the order of their first sets.
inline vector_of<terrain_family> families_of(const tileset& art) {
    const vector_of<terrain_set>& sets = art.terrain_sets;
    disjoint_sets kin(count_of(sets));
    std::map<std::pair<terrain_match, std::string>, int> first_with;
    for (int at = 0; at < count_of(sets); ++at) {
        const terrain_match match = match_in_use(sets[at]);
        for (const terrain_set::terrain& each : sets[at].terrains)
            kin.join(at, first_with.try_emplace({match, art_name(each.name)}, at).first->second);
    }
    vector_of<terrain_family> all(sets.size());
    for (int at = 0; at < count_of(sets); ++at) {
        terrain_family& family = all[kin.root_of(at)];
        family.match = match_in_use(sets[at]);
        family.add(sets[at], art);
    }
    std::erase_if(all, [](const terrain_family& each) { return each.tiles.empty(); });
    return all;
}

} // namespace seedbed::detail
