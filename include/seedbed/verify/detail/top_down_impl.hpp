#pragma once

#include <seedbed/verify/detail/soundness.hpp>
#include <seedbed/verify/top_down.hpp>

namespace seedbed::verify {

SEEDBED_FUNC result<report> judge_top_down(const level& map, const options& settings, context& /*run*/) {
    return detail::judge_top_down({map.tiles, map.legend, map.entities, map.round_trip}, settings);
}

SEEDBED_FUNC fault top_down_prover::attach_walk(level& map, context& run) const {
    return detail::take_walk(
        detail::prove_top_down({map.tiles, map.legend, map.entities, map.round_trip}, settings, run), map);
}

} // namespace seedbed::verify
