#pragma once

// The tile level that the built-in generators share.

#include <seedbed/level/autotile.hpp>
#include <seedbed/level/check_color.hpp>
#include <seedbed/level/choose_tiles.hpp>
#include <seedbed/level/chosen_tiles.hpp>
#include <seedbed/level/collision.hpp>
#include <seedbed/level/converted_tiles.hpp>
#include <seedbed/level/difficulty.hpp>
#include <seedbed/level/entity.hpp>
#include <seedbed/level/hero.hpp>
#include <seedbed/level/icons.hpp>
#include <seedbed/level/legend.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/level/promise.hpp>
#include <seedbed/level/references.hpp>
#include <seedbed/level/room.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/level/tile_order.hpp>
#include <seedbed/level/tileset.hpp>
#include <seedbed/level/treasure.hpp>
