#pragma once

#include <seedbed/world/detail/add_outlines.hpp>
#include <seedbed/world/detail/check_map.hpp>
#include <seedbed/world/soundness.hpp>
#include <seedbed/world/story.hpp>

namespace seedbed::world {

SEEDBED_FUNC fault check_soundness(const map& land) {
    context alone;
    if (auto wrong = detail::map_checker(land, true, alone).first_fault()) return wrong;
    return prove_story(land);
}

SEEDBED_FUNC fault restore(map& land) {
    if (auto wrong = check_soundness(land)) return bad_input("the world is damaged: ", wrong->message);
    context alone;
    return detail::add_outlines(land, alone);
}

SEEDBED_FUNC result<map> prove(map land, seed /*from*/, context& run) {
    if (auto wrong = detail::map_checker(land, true, run).first_fault()) return *wrong;
    if (auto wrong = prove_story(land)) return *wrong;
    return land;
}

} // namespace seedbed::world
