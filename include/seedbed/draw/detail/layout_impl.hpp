#pragma once

#include <seedbed/draw/layout.hpp>
#include <seedbed/draw/level_picture.hpp>
#include <seedbed/draw/platformer.hpp>

#include <string>

namespace seedbed::draw {

SEEDBED_FUNC picture layout_picture(const layout::map& made, std::string_view seed_text) {
    if (made.hero) return platformer_picture(made, {.seed_text = std::string(seed_text), .room_path = false});
    return level_picture(made, {.title = "layout", .seed_text = std::string(seed_text), .name = made.graph_name});
}

} // namespace seedbed::draw
