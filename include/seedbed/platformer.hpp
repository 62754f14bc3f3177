#pragma once

// Caves seen from the side, from a grid of room templates, proved safe with the hero's moves.

#include <seedbed/platformer/build_rooms.hpp>
#include <seedbed/platformer/builtin.hpp>
#include <seedbed/platformer/builtin/chunks.hpp>
#include <seedbed/platformer/builtin/glyphs.hpp>
#include <seedbed/platformer/builtin/halls.hpp>
#include <seedbed/platformer/builtin/shafts.hpp>
#include <seedbed/platformer/builtin/side_rooms.hpp>
#include <seedbed/platformer/builtin/spawns.hpp>
#include <seedbed/platformer/catalog.hpp>
#include <seedbed/platformer/cave.hpp>
#include <seedbed/platformer/content.hpp>
#include <seedbed/platformer/digger.hpp>
#include <seedbed/platformer/entries.hpp>
#include <seedbed/platformer/generate.hpp>
#include <seedbed/platformer/layout.hpp>
#include <seedbed/platformer/make_catalog.hpp>
#include <seedbed/platformer/outline.hpp>
#include <seedbed/platformer/pattern.hpp>
#include <seedbed/platformer/place_entities.hpp>
#include <seedbed/platformer/plan_path.hpp>
#include <seedbed/platformer/roughen.hpp>
#include <seedbed/platformer/sight.hpp>
#include <seedbed/platformer/spawner.hpp>
#include <seedbed/platformer/tile_choice.hpp>
