#pragma once

#include <seedbed/place/content.hpp>

#include <memory>

namespace seedbed::place {

namespace detail {
struct tables;
} // namespace detail

/// One edition of the content, checked and indexed by `make_catalog`. The stages share it, and only read it.
struct catalog {
    content source; ///< Lists that are looked up, or whose order could reach a place, are sorted by name.
    std::shared_ptr<const detail::tables> index;
};

using shared_catalog = std::shared_ptr<const catalog>;

} // namespace seedbed::place
