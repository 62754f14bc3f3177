#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/place/catalog.hpp>
#include <seedbed/place/scene.hpp>

namespace seedbed::place {

/// The stage that brings a finished place's buildings to `brief.state`. Entities and markers stay as they are. In a
/// ruin a hole in a wall may lead round a lock, and rebuilding closes it. `prove` must follow.
struct weather {
    shared_catalog parts;

    result<scene> operator()(scene made, seed from) const;
};

/// The stage that proves a place as a round trip, from its start and from each arrival. A ruin that fails has its holes
/// closed, so that it fails only if the whole place would have.
struct prove {
    shared_catalog parts;

    result<scene> operator()(scene made, seed from, context& run) const;
};

} // namespace seedbed::place

#if SEEDBED_HEADER_ONLY
#include <seedbed/place/detail/weather_impl.hpp>
#endif
