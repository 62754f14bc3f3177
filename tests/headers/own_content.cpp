// A game that brings all its own content. `check generator_alone` looks for the built-in content in its binary.

#include "support/own_dungeon.hpp"

int main() {
    const auto ships = seedbed::dungeon::make(testing::own_dungeon());
    return ships && ships->run(1) ? 0 : 1;
}
