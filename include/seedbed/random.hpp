#pragma once

// Streams, dice, shuffles and weighted picks that are the same on every platform.

#include <seedbed/random/alias_table.hpp>
#include <seedbed/random/content_mark.hpp>
#include <seedbed/random/dice.hpp>
#include <seedbed/random/fresh.hpp>
#include <seedbed/random/namer.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/random/selection.hpp>
#include <seedbed/random/share_code.hpp>
#include <seedbed/random/shuffle.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/random/weighted.hpp>
