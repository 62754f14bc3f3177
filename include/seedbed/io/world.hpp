#pragma once

#include <seedbed/io/world_dot.hpp>
#include <seedbed/io/world_json.hpp>
#include <seedbed/io/world_text.hpp>
