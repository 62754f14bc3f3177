#pragma once

// Voronoi diagrams of scattered or given points.

#include <seedbed/voronoi/content.hpp>
#include <seedbed/voronoi/generate.hpp>
#include <seedbed/voronoi/map.hpp>
#include <seedbed/voronoi/stages.hpp>
#include <seedbed/voronoi/to_graph.hpp>
