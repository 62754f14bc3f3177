#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/history/saga.hpp>

#include <cstddef>

namespace seedbed::history {

/// The most bytes of the game's data in one record.
inline constexpr std::size_t largest_record = std::size_t{1} << 20U;

/// A fault unless the place of a cell has been visited.
fault check_visited(const saga& game, int cell);

/// Keeps a record in place of any other of its entity. An empty one takes that back.
fault keep_record(saga& game, int cell, record given);

} // namespace seedbed::history

#if SEEDBED_HEADER_ONLY
#include <seedbed/history/detail/records_impl.hpp>
#endif
