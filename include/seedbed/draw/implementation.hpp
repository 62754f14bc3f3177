#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/draw.hpp> and of all that it uses. Include it in one file.

#include <seedbed/draw/detail/dungeon_plan_impl.hpp>
#include <seedbed/draw/detail/place_plan_impl.hpp>
#include <seedbed/draw/detail/platformer_plan_impl.hpp>
#include <seedbed/dungeon/implementation.hpp>
#include <seedbed/geometry/implementation.hpp>
#include <seedbed/layers/implementation.hpp>
#include <seedbed/mission/implementation.hpp>
#include <seedbed/place/implementation.hpp>
#include <seedbed/random/implementation.hpp>
#include <seedbed/rooms/implementation.hpp>
#include <seedbed/spawn/implementation.hpp>
#include <seedbed/sweep/implementation.hpp>
#include <seedbed/terrain/implementation.hpp>
