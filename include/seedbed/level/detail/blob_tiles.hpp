#pragma once

// Edge sets and mixed sets, whose tiles lie on the cells of a level.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/level/detail/terrain_family.hpp>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace seedbed::detail {

/// The eight neighbors, in the order of a pattern.
inline constexpr array_of<point, 8> pattern_steps{
    {{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}}};

/// Where two terrains meet, the upper one's cell has the tile with the border, and the lower one reaches into it.
class blob_tiles {
public:
    /// The greater `leaning` of two terrains lies above, where the tiles do not tell.
    blob_tiles(const terrain_family& family, const vector_of<int>& leaning)
        : family_(&family), heights_(family.names.size()) {
        // Only an upper terrain can be at an edge and at neither corner beside it.
        std::map<std::pair<int, int>, int> lies_on;
        int open_tiles = 0;
        for (const auto& [pattern, tiles] : family.tiles) {
            open_tiles += family.terrains_in(pattern).contains(0) ? 1 : 0;
            for (int at = 0; at < 8 && family.match == terrain_match::mixed; at += 2) {
                const int beside = pattern[at + 1];
                if (beside != pattern[at] && beside == pattern[(at + 7) % 8]) ++lies_on[{pattern[at], beside}];
            }
        }
        for (const auto& [pair, count] : lies_on) {
            const auto reverse = lies_on.find({pair.second, pair.first});
            if (pair.second != 0 && (reverse == lies_on.end() || reverse->second < count))
                ++std::get<0>(heights_[pair.first]);
        }
        for (int number = 1; number < count_of(heights_); ++number) {
            heights_[number] = {std::get<0>(heights_[number]), leaning[number], number};
            if (lowest_ == 0 || is_below(number, lowest_)) lowest_ = number;
        }
        heights_[0] = {-1, 0, 0};
        if (open_tiles > 0) lowest_ = 0;
    }

    /// What other ground counts as: 0 if the set has tiles that border on nothing.
    int lowest() const { return lowest_; }

    /// The terrain whose cells a pattern is for.
    int owner_of(const terrain_pattern& pattern) const {
        return *std::ranges::max_element(pattern, [&](int a, int b) { return is_below(a, b); });
    }

    /// `terrain_of(point)` gives the number of a cell's terrain, or 0.
    template <class TerrainOf> terrain_pattern pattern_at(point at, TerrainOf terrain_of) const {
        const int own = terrain_of(at);
        const auto lower = [&](int a, int b) { return is_below(a, b) ? a : b; };
        terrain_pattern pattern{};
        for (int way = 0; way < 8; ++way) {
            const int other = terrain_of(at + pattern_steps[way]);
            pattern[way] = lower(own, other == 0 ? lowest_ : other);
        }
        for (int way = 1; way < 8; way += 2)
            pattern[way] = lower(pattern[way], lower(pattern[way - 1], pattern[(way + 1) % 8]));
        return matched_part(pattern, family_->match);
    }

    /// The tiles of a terrain whose pattern is most like one. Null if it has none.
    const tile_variants* nearest(int own, const terrain_pattern& wanted) const {
        const tile_variants* best = nullptr;
        int least = 0;
        for (const auto& [pattern, tiles] : family_->tiles) {
            if (owner_of(pattern) != own) continue;
            int cost = 0;
            for (int at = 0; at < 8; ++at) {
                const bool misshapen = (pattern[at] == own) != (wanted[at] == own);
                cost += misshapen ? (at % 2 == 0 ? 50 : 10) : int{pattern[at] != wanted[at]};
            }
            if (best != nullptr && cost >= least) continue;
            best = &tiles;
            least = cost;
        }
        return best;
    }

private:
    bool is_below(int a, int b) const { return heights_[a] < heights_[b]; }

    const terrain_family* family_;
    vector_of<std::tuple<int, int, int>> heights_;
    int lowest_ = 0;
};

} // namespace seedbed::detail
