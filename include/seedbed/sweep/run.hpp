#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/sweep/range.hpp>
#include <seedbed/sweep/subject.hpp>
#include <seedbed/sweep/summary.hpp>

namespace seedbed::sweep {

/// Runs each seed on the calling thread. For more threads or machines, give each a `shard`, and `merge` what they
/// return: calls share nothing but the subject, which they only read.
result<summary> run(const subject& swept, range seeds);

} // namespace seedbed::sweep

#if SEEDBED_HEADER_ONLY
#include <seedbed/sweep/detail/run_impl.hpp>
#endif
