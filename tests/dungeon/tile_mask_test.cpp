// The mask's rules, against the same rules applied tile by tile.

#include "support/testing.hpp"

#include <seedbed/core/path.hpp>
#include <seedbed/dungeon/detail/tile_mask.hpp>
#include <seedbed/level/tile.hpp>

namespace dungeon_tile_mask_test {

using namespace seedbed;
using dungeon::detail::tile_mask;

TEST_CASE("a tile mask grows, shrinks, smooths, floods and paints as its tiles would, in frames of any size") {
    for (int number = 0; number < 60; ++number) {
        stream source{seed(number)};
        const int width = source.between(1, tile_mask::longest);
        const int height = number < 3 ? 16 * (number + 1) : source.between(1, tile_mask::longest);
        const rect frame{number % 2 == 0 ? 1 : 50 - width, 1, width, height};
        grid<tile_id> tiles(50, 50);
        tile_mask mask(frame, {frame.x, frame.y, 1, 1});
        for_each_point(tiles.bounds(), [&](point at) {
            if (source.chance(2, 3)) mask.add(at);
            tiles[at] = mask.has(at) ? 1 : 0;
        });
        const auto reach = fewest_steps(tiles, frame.corner(), [](tile_id tile) { return tile != 0; });
        const tile_mask grown = mask.grown();
        const tile_mask shrunk = mask.shrunk();
        const tile_mask smoothed = mask.smoothed();
        const tile_mask part = mask.part_at(frame.corner());
        int wrong = 0;
        for_each_point(frame, [&](point at) {
            int around = 0;
            for_each_point({at.x - 1, at.y - 1, 3, 3}, [&](point other) { around += tiles.get(other, 0); });
            const bool agrees = grown.has(at) == (around > 0) && shrunk.has(at) == (around == 9) &&
                                smoothed.has(at) == (around >= 5) && part.has(at) == reach.reached(tiles.index_of(at));
            wrong += agrees ? 0 : 1;
        });
        REQUIRE(wrong == 0);
        grid<tile_id> painted(50, 50);
        mask.paint(painted, tile_id{1});
        REQUIRE(painted == tiles);
    }
}

} // namespace dungeon_tile_mask_test
