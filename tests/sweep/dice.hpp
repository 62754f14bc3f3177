#pragma once

// A game's own pipeline, small enough to work out by hand what a sweep of it must say.

#include <seedbed/pipeline.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/sweep.hpp>

#include <cstdint>
#include <vector>

namespace dice_game {

using namespace seedbed;
using rolls = vector_of<int>;

/// A stage that adds one die, and counts its face.
struct roll {
    int sides = 6;

    rolls operator()(rolls all, seed from, context& run) const {
        all.push_back(stream(from).between(1, sides));
        run.count(concat(run.path(), '/', all.back()));
        return all;
    }
};

/// Two dice that must add up to `least`, in three tries, and then a third.
inline generator<rolls, rolls> game(int least = 7, int last_sides = 6) {
    return {{},
            pipeline<rolls>{}
                .then("red", roll{}, {.attempts = 3})
                .then("blue", roll{})
                .expect("high", [least](const rolls& all) { return all[0] + all[1] >= least; })
                .then("green", roll{last_sides})};
}

inline sweep::subject subject(int least = 7) {
    sweep::subject made = sweep::subject_of(
        game(least), {{"sum", [](const rolls& all) { return all[0] + all[1] + all[2]; }},
                      {"wide", [](const rolls& all) { return (all[0] - 3) * std::int64_t{1'000'003} * all[2]; }}});
    made.label = {"dice", concat(least)};
    for (const char* die : {"red", "blue", "green"}) {
        for (int face = 1; face <= 6; ++face) made.entries.names.push_back(concat(die, '/', face));
    }
    return made;
}

} // namespace dice_game
