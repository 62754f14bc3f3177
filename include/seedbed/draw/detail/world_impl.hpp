#pragma once

#include <seedbed/draw/detail/world/whole.hpp>
#include <seedbed/draw/world.hpp>

#include <string_view>

namespace seedbed::draw {

SEEDBED_FUNC picture world_picture(const world::map& land, std::string_view seed_text) {
    return detail::atlas::tinted_world(land, seed_text, {});
}

} // namespace seedbed::draw
