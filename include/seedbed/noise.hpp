#pragma once

// Perlin, simplex and cellular noise, and scattering by it.

#include <seedbed/noise/cellular.hpp>
#include <seedbed/noise/field.hpp>
#include <seedbed/noise/fractal.hpp>
#include <seedbed/noise/instruction_set.hpp>
#include <seedbed/noise/lanes.hpp>
#include <seedbed/noise/lattice.hpp>
#include <seedbed/noise/octave.hpp>
#include <seedbed/noise/patch.hpp>
#include <seedbed/noise/perlin.hpp>
#include <seedbed/noise/region.hpp>
#include <seedbed/noise/sampler.hpp>
#include <seedbed/noise/scatter.hpp>
#include <seedbed/noise/settings.hpp>
#include <seedbed/noise/simplex.hpp>
