#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/draw.hpp> and of all that it uses. Include it in one file.

#include <seedbed/draw/detail/campaign_impl.hpp>
#include <seedbed/draw/detail/contact_sheet_impl.hpp>
#include <seedbed/draw/detail/dungeon_plan_impl.hpp>
#include <seedbed/draw/detail/history_impl.hpp>
#include <seedbed/draw/detail/layers_impl.hpp>
#include <seedbed/draw/detail/layout_impl.hpp>
#include <seedbed/draw/detail/level_colors_impl.hpp>
#include <seedbed/draw/detail/level_picture_impl.hpp>
#include <seedbed/draw/detail/level_tiling_impl.hpp>
#include <seedbed/draw/detail/metroidvania_impl.hpp>
#include <seedbed/draw/detail/mission_impl.hpp>
#include <seedbed/draw/detail/outline_impl.hpp>
#include <seedbed/draw/detail/place_impl.hpp>
#include <seedbed/draw/detail/place_plan_impl.hpp>
#include <seedbed/draw/detail/platformer_impl.hpp>
#include <seedbed/draw/detail/sweep_impl.hpp>
#include <seedbed/draw/detail/terrain_heights_impl.hpp>
#include <seedbed/draw/detail/terrain_impl.hpp>
#include <seedbed/draw/detail/terrain_tiling_impl.hpp>
#include <seedbed/draw/detail/voronoi_impl.hpp>
#include <seedbed/draw/detail/world_impl.hpp>
#include <seedbed/dungeon/implementation.hpp>
#include <seedbed/geometry/implementation.hpp>
#include <seedbed/grammar/implementation.hpp>
#include <seedbed/layers/implementation.hpp>
#include <seedbed/mission/implementation.hpp>
#include <seedbed/noise/implementation.hpp>
#include <seedbed/place/implementation.hpp>
#include <seedbed/quest/implementation.hpp>
#include <seedbed/random/implementation.hpp>
#include <seedbed/spawn/implementation.hpp>
#include <seedbed/sweep/implementation.hpp>
#include <seedbed/terrain/implementation.hpp>
#include <seedbed/world/implementation.hpp>
