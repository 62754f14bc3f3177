#pragma once

// Waves of enemies with growing budgets.

#include <seedbed/waves/content.hpp>
#include <seedbed/waves/generate.hpp>
