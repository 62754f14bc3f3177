#pragma once

// Proofs that a level can be won and cannot be lost to a dead end.

#include <seedbed/verify/any_grid.hpp>
#include <seedbed/verify/facts.hpp>
#include <seedbed/verify/floor_plan.hpp>
#include <seedbed/verify/playthrough.hpp>
#include <seedbed/verify/prove.hpp>
#include <seedbed/verify/report.hpp>
#include <seedbed/verify/row_agenda.hpp>
#include <seedbed/verify/rule_book.hpp>
#include <seedbed/verify/runs.hpp>
#include <seedbed/verify/sanity.hpp>
#include <seedbed/verify/side_view.hpp>
#include <seedbed/verify/side_view_flood.hpp>
#include <seedbed/verify/side_view_moves.hpp>
#include <seedbed/verify/side_view_terrain.hpp>
#include <seedbed/verify/side_view_walk.hpp>
#include <seedbed/verify/side_view_way_back.hpp>
#include <seedbed/verify/solver.hpp>
#include <seedbed/verify/soundness.hpp>
#include <seedbed/verify/state_graph.hpp>
#include <seedbed/verify/strip_search.hpp>
#include <seedbed/verify/top_down.hpp>
#include <seedbed/verify/walker.hpp>
#include <seedbed/verify/way_search.hpp>
