#pragma once

// A run of dungeons that start small and grow, made from an outline.

#include <seedbed/campaign/adventure.hpp>
#include <seedbed/campaign/build_levels.hpp>
#include <seedbed/campaign/content.hpp>
#include <seedbed/campaign/generate.hpp>
#include <seedbed/campaign/make.hpp>
#include <seedbed/campaign/write_outline.hpp>
