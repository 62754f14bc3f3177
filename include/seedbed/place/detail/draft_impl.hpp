#pragma once

#include <seedbed/place/detail/blob.hpp>
#include <seedbed/place/draft.hpp>

namespace seedbed::place {

SEEDBED_FUNC void draft::open_up(point middle, int radius) {
    detail::each_row_of_disc(middle, radius, [&](rect row) { rezone(row, zone::wild, zone::clear); });
}

} // namespace seedbed::place
