#pragma once

// Overworlds of cells, with biomes, rivers, roads, sites, factions, quests and a story.

#include <seedbed/world/catalog.hpp>
#include <seedbed/world/content.hpp>
#include <seedbed/world/entries.hpp>
#include <seedbed/world/errand.hpp>
#include <seedbed/world/generate.hpp>
#include <seedbed/world/map.hpp>
#include <seedbed/world/outlines.hpp>
#include <seedbed/world/parts.hpp>
#include <seedbed/world/quests.hpp>
#include <seedbed/world/shape.hpp>
#include <seedbed/world/soundness.hpp>
#include <seedbed/world/stages.hpp>
#include <seedbed/world/story.hpp>
#include <seedbed/world/story_content.hpp>
#include <seedbed/world/surface.hpp>
#include <seedbed/world/travel.hpp>
