#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/place/cell.hpp>
#include <seedbed/place/generate.hpp>
#include <seedbed/world/generate.hpp>

#include <optional>
#include <utility>

namespace seedbed::place {

/// Checks that there is a template for every cell that some worlds can have.
fault check_templates(const content& all, const world::content& worlds, int edition = latest_edition);

/// Makes a place alone, or with `content::cell`, the one in that cell of the seed's world. A game that keeps its
/// world calls `outline_of` and `seed_of` itself, and so makes the world only once.
class traveller {
public:
    using output_type = scene;

    /// Needs `worlds` if the content names a cell.
    traveller(workshop places, std::optional<world::generator> worlds)
        : places_(std::move(places)), worlds_(std::move(worlds)) {
        SEEDBED_ASSERT(worlds_ || !places_.parts->source.cell, "a cell needs a world");
    }

    result<scene> run(const root_seed& from, const run_options& options = {}) const;

private:
    workshop places_;
    std::optional<world::generator> worlds_;
};

} // namespace seedbed::place

#if SEEDBED_HEADER_ONLY
#include <seedbed/place/detail/traveller_impl.hpp>
#endif
