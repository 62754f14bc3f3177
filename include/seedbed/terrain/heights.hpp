#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/noise/region.hpp>
#include <seedbed/terrain/content.hpp>
#include <seedbed/terrain/map.hpp>

namespace seedbed::terrain {

/// The stage that turns a region into a map with heights.
class raise_heights {
public:
    explicit raise_heights(const content& from) : shape_(from.shape()), curve_(from.curve), ranges_(from.ranges) {}

    result<map> operator()(const noise::region& area, seed from, context& run) const;

private:
    noise::settings shape_;
    vector_of<decimal> curve_;
    decimal ranges_;
};

} // namespace seedbed::terrain

#if SEEDBED_HEADER_ONLY
#include <seedbed/terrain/detail/heights_impl.hpp>
#endif
