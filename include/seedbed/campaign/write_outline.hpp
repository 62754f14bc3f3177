#pragma once

#include <seedbed/campaign/adventure.hpp>
#include <seedbed/campaign/content.hpp>
#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>

#include <memory>

namespace seedbed::campaign {

namespace detail {
struct sources;
} // namespace detail

/// For each level from the first, the indices of the patterns that it must not get. It may end early.
using barred_patterns = vector_of<vector_of<int>>;

/// The stage that writes the outline: a line for every level, whichever are then built.
class write_outline {
public:
    /// `rules` are one edition's, as `for_edition` gives them. If they are wrong, each run says why.
    write_outline(content rules, dungeon::shared_catalog parts, barred_patterns barred = {});

    result<adventure> operator()(range wanted, seed from) const;

private:
    fault wrong_;
    std::shared_ptr<const detail::sources> sources_;
};

} // namespace seedbed::campaign

#if SEEDBED_HEADER_ONLY
#include <seedbed/campaign/detail/write_outline_impl.hpp>
#endif
