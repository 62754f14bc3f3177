#pragma once

// Seeds, results, a run's context, content fields, fixed point, grids, graphs and path search.

#include <seedbed/core/any_value.hpp>
#include <seedbed/core/assert.hpp>
#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/broken_rule.hpp>
#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/extensions.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/graph.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/hash.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/label.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/nesting.hpp>
#include <seedbed/core/paint.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/core/phrase.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/rows.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/core/sort_keys.hpp>
#include <seedbed/core/sorting.hpp>
#include <seedbed/core/spelling.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/core/type_id.hpp>
#include <seedbed/core/version.hpp>
