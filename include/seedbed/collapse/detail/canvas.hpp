#pragma once

#include <seedbed/collapse/detail/pattern_table.hpp>
#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace seedbed::collapse::detail {

/// The tiles to fill, and what each may be. It is the map, with a margin where a pin lies outside.
///
/// A cell is a place for a pattern, named by its top left tile. So cells overlap, and unless the canvas wraps there are
/// fewer of them than tiles.
class canvas {
public:
    static constexpr int any_tile = -1;

    canvas(const pattern_table& table, point size, bool wraps)
        : table_(table), choices_(size.x, size.y, any_tile), wraps_(wraps),
          cells_{0, 0, size.x - (wraps ? 0 : table.window - 1), size.y - (wraps ? 0 : table.window - 1)} {}

    rect tiles() const { return choices_.bounds(); }
    rect cells() const { return cells_; }
    bool wraps() const { return wraps_; }
    bool has_limits() const { return !lists_.empty(); }

    point wrapped(point at) const {
        const rect all = tiles();
        if (all.contains(at)) return at;
        return {(at.x % all.width + all.width) % all.width, (at.y % all.height + all.height) % all.height};
    }

    /// The cell that gives a tile its value.
    point cell_of(point tile) const { return {lesser(tile.x, cells_.width - 1), lesser(tile.y, cells_.height - 1)}; }

    /// A number for some tiles. The same tiles get the same number.
    int choice_of(std::vector<int> list) {
        std::sort(list.begin(), list.end());
        const auto [found, is_new] = numbers_.try_emplace(list, count_of(lists_));
        if (is_new) lists_.emplace_back(std::move(list));
        masks_.resize(lists_.size());
        return found->second;
    }

    int choice_at(point tile) const { return choices_[tile]; }
    void set_choice(point tile, int choice) { choices_[tile] = choice; }

    bool has(int choice, int tile) const {
        return choice == any_tile || std::binary_search(lists_[choice].begin(), lists_[choice].end(), tile);
    }

    /// Leaves a tile only what is also in `choice`. False if that is nothing.
    bool limit(point tile, int choice) {
        int& own = choices_[tile];
        if (own != any_tile && own != choice) {
            std::vector<int> both = lists_[own];
            std::erase_if(both, [&](int each) { return !has(choice, each); });
            choice = choice_of(std::move(both));
        }
        own = choice;
        return !lists_[own].empty();
    }

    /// The patterns whose tile at `offset` is in a choice.
    const_pattern_set patterns_with(int choice, point offset) {
        const int words = table_.words();
        const auto part = [&](point at) {
            return pattern_set(masks_[choice]).subspan((at.y * table_.window + at.x) * words, words);
        };
        if (masks_[choice].empty()) {
            masks_[choice].resize(table_.window * table_.window * words);
            for_each_point({0, 0, table_.window, table_.window}, [&](point at) {
                for (int pattern = 0; pattern < table_.count(); ++pattern) {
                    if (has(choice, table_.tile(pattern, at))) insert(part(at), pattern);
                }
            });
        }
        return part(offset);
    }

    /// Takes from a cell's options those that its tiles' choices forbid.
    void narrow(point cell, pattern_set options) {
        for_each_point({0, 0, table_.window, table_.window}, [&](point offset) {
            const int choice = choices_[wrapped(cell + offset)];
            if (choice == any_tile) return;
            const const_pattern_set allowed = patterns_with(choice, offset);
            for (int word = 0; word < count_of(options); ++word) options[word] &= allowed[word];
        });
    }

private:
    const pattern_table& table_;
    grid<int> choices_;
    bool wraps_;
    rect cells_;
    vector_of<std::vector<int>> lists_;
    std::map<std::vector<int>, int> numbers_;
    vector_of<vector_of<bit_row>> masks_; ///< For each choice, once it is used: a set for each tile of the window.
};

} // namespace seedbed::collapse::detail
