#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/place/catalog.hpp>
#include <seedbed/place/draft.hpp>
#include <seedbed/place/scene.hpp>

namespace seedbed::place {

/// The stage that drops the scaffolding, and keeps the plan as rooms and passages.
struct finish {
    shared_catalog parts;

    result<scene> operator()(draft work, seed from) const;
};

} // namespace seedbed::place

#if SEEDBED_HEADER_ONLY
#include <seedbed/place/detail/finish_impl.hpp>
#endif
