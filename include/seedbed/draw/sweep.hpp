#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/sweep/summary.hpp>

namespace seedbed::draw {

/// A histogram of each metric, the retries and failures by stage, and the use of each list of content.
picture sweep_picture(const sweep::summary& swept);

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/sweep_impl.hpp>
#endif
