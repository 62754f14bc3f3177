#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/voronoi.hpp> and of all that it uses. Include it in one file.

#include <seedbed/geometry/implementation.hpp>
#include <seedbed/pipeline/implementation.hpp>
#include <seedbed/voronoi/detail/generate_impl.hpp>
#include <seedbed/voronoi/detail/stages_impl.hpp>
