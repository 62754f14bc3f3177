#pragma once

// The proof of a `level`.

#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/verify/report.hpp>
#include <seedbed/verify/side_view.hpp>
#include <seedbed/verify/top_down.hpp>

namespace seedbed::verify {

/// The verdict on a level. The error is for one that cannot be played at all, such as one with no start, or for a run
/// that was cancelled or used up its step budget.
inline result<report> judge(const level& map, const options& settings, context& run) {
    return map.hero ? judge_side_view(map, settings, run) : judge_top_down(map, settings, run);
}

inline result<report> judge(const level& map, const options& settings = {}) {
    context run = unlimited_run();
    return judge(map, settings, run);
}

/// The last stage of a level's pipeline. It fails unless the level is safe and sound, and attaches a winning walk.
struct prover {
    options settings{};

    result<level> operator()(level map, seed /*unused*/, context& run) const {
        if (auto wrong = attach_walk(map, run)) return *wrong;
        return map;
    }

    /// The same in place. A level that fails is left as it was.
    fault attach_walk(level& map, context& run) const {
        if (map.hero) return side_view_prover{settings}.attach_walk(map, run);
        return top_down_prover{settings}.attach_walk(map, run);
    }
};

/// The stage, with the usual settings.
inline constexpr prover prove{};

} // namespace seedbed::verify
