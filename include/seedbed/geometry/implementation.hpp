#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/geometry.hpp> and of all that it uses. Include it in one file.

#include <seedbed/geometry/detail/diagram_impl.hpp>
#include <seedbed/geometry/detail/poisson_impl.hpp>
#include <seedbed/geometry/detail/relax_impl.hpp>
#include <seedbed/geometry/detail/scatter_impl.hpp>
#include <seedbed/geometry/detail/triangulation_impl.hpp>
