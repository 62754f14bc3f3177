#pragma once

// Results as shapes, whatever file format they end in.

#include <seedbed/draw/campaign.hpp>
#include <seedbed/draw/cave/ground.hpp>
#include <seedbed/draw/cave/sprite_rows.hpp>
#include <seedbed/draw/cave/things.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/draw/contour.hpp>
#include <seedbed/draw/emblems.hpp>
#include <seedbed/draw/layers.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/draw/level_map.hpp>
#include <seedbed/draw/level_tiling.hpp>
#include <seedbed/draw/map/ground.hpp>
#include <seedbed/draw/map/icon_rows.hpp>
#include <seedbed/draw/map/icons.hpp>
#include <seedbed/draw/map/legend.hpp>
#include <seedbed/draw/map/outline.hpp>
#include <seedbed/draw/map/plan.hpp>
#include <seedbed/draw/map/rock.hpp>
#include <seedbed/draw/map/routes.hpp>
#include <seedbed/draw/map/sheet.hpp>
#include <seedbed/draw/map/survey.hpp>
#include <seedbed/draw/map/things.hpp>
#include <seedbed/draw/path.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/draw/platformer.hpp>
#include <seedbed/draw/terrain.hpp>
#include <seedbed/draw/terrain_features.hpp>
#include <seedbed/draw/terrain_relief.hpp>
#include <seedbed/draw/terrain_tiling.hpp>
#include <seedbed/draw/tileset/atlas.hpp>
#include <seedbed/draw/tileset/side_view.hpp>
#include <seedbed/draw/tileset/top_down.hpp>
#include <seedbed/draw/voronoi.hpp>
#include <seedbed/draw/world.hpp>
