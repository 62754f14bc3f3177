#pragma once

// Results as shapes, whatever file format they end in.

#include <seedbed/draw/color.hpp>
#include <seedbed/draw/emblems.hpp>
#include <seedbed/draw/layers.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/draw/path.hpp>
#include <seedbed/draw/picture.hpp>
