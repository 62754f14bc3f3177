#pragma once

#include <seedbed/world/map.hpp>
#include <seedbed/world/parts.hpp>
