#pragma once

// Dungeons as layers of encounters between one start and one end.

#include <seedbed/layers/content.hpp>
#include <seedbed/layers/describe.hpp>
#include <seedbed/layers/generate.hpp>
#include <seedbed/layers/lay_out.hpp>
#include <seedbed/layers/map.hpp>
#include <seedbed/layers/references.hpp>
#include <seedbed/layers/rules.hpp>
#include <seedbed/layers/stages.hpp>
