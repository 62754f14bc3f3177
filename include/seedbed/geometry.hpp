#pragma once

// Delaunay triangulations, Voronoi diagrams, scattered points, and maps of cells.

#include <seedbed/geometry/cell_graph.hpp>
#include <seedbed/geometry/cell_map.hpp>
#include <seedbed/geometry/diagram.hpp>
#include <seedbed/geometry/exact.hpp>
#include <seedbed/geometry/lattice.hpp>
#include <seedbed/geometry/poisson.hpp>
#include <seedbed/geometry/relax.hpp>
#include <seedbed/geometry/scatter.hpp>
#include <seedbed/geometry/side.hpp>
#include <seedbed/geometry/triangulation.hpp>
