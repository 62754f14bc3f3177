#pragma once

// Nested loot tables with exact odds, and items with affixes, rarities and names.

#include <seedbed/loot/builtin_affixes.hpp>
#include <seedbed/loot/builtin_items.hpp>
#include <seedbed/loot/builtin_tables.hpp>
#include <seedbed/loot/content.hpp>
#include <seedbed/loot/drop_table.hpp>
#include <seedbed/loot/forge.hpp>
#include <seedbed/loot/fraction.hpp>
#include <seedbed/loot/gear.hpp>
#include <seedbed/loot/gear_index.hpp>
#include <seedbed/loot/generate.hpp>
#include <seedbed/loot/odds.hpp>
#include <seedbed/loot/table.hpp>
#include <seedbed/loot/table_index.hpp>
