#pragma once

// Cyclic dungeons from a graph grammar, proved winnable.

#include <seedbed/dungeon/barriers.hpp>
#include <seedbed/dungeon/blueprint.hpp>
#include <seedbed/dungeon/bodies.hpp>
#include <seedbed/dungeon/builtin.hpp>
#include <seedbed/dungeon/builtin_rules.hpp>
#include <seedbed/dungeon/builtin_templates.hpp>
#include <seedbed/dungeon/builtin_themes.hpp>
#include <seedbed/dungeon/carve.hpp>
#include <seedbed/dungeon/cast_templates.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/check_content.hpp>
#include <seedbed/dungeon/check_template.hpp>
#include <seedbed/dungeon/choose.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/dungeon/corridors.hpp>
#include <seedbed/dungeon/decorate.hpp>
#include <seedbed/dungeon/doorways.hpp>
#include <seedbed/dungeon/entries.hpp>
#include <seedbed/dungeon/excavate.hpp>
#include <seedbed/dungeon/furnish.hpp>
#include <seedbed/dungeon/generate.hpp>
#include <seedbed/dungeon/make_catalog.hpp>
#include <seedbed/dungeon/outline.hpp>
#include <seedbed/dungeon/patch.hpp>
#include <seedbed/dungeon/patrols.hpp>
#include <seedbed/dungeon/plan.hpp>
#include <seedbed/dungeon/plan_cycles.hpp>
#include <seedbed/dungeon/plots.hpp>
#include <seedbed/dungeon/resolve_locks.hpp>
#include <seedbed/dungeon/river.hpp>
#include <seedbed/dungeon/shapes.hpp>
#include <seedbed/dungeon/stencil.hpp>
