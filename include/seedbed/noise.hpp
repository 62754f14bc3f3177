#pragma once

// Perlin, simplex and cellular noise, and scattering by it.

#include <seedbed/noise/field.hpp>
#include <seedbed/noise/instruction_set.hpp>
#include <seedbed/noise/region.hpp>
#include <seedbed/noise/scatter.hpp>
#include <seedbed/noise/settings.hpp>
