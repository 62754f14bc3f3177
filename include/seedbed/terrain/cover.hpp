#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/terrain/band.hpp>
#include <seedbed/terrain/map.hpp>

#include <memory>
#include <vector>

namespace seedbed::terrain {

/// The stage that gives each tile the band of its height.
class assign_bands {
public:
    /// The bands may come in any order.
    explicit assign_bands(std::vector<band> bands);

    result<map> operator()(map land, seed /*from*/, context& run) const;

private:
    fault broken_;
    std::shared_ptr<const std::vector<band>> bands_;
};

/// The stage that scatters each band's features over it.
///
/// A feature's clusters come from its name, so they run on into another band that has it, and a new feature changes
/// only the tiles that it wins.
struct scatter_features {
    int repeat_x = 0; ///< As for the heights.
    int repeat_y = 0;

    result<map> operator()(map land, seed from, context& run) const;
};

} // namespace seedbed::terrain

#if SEEDBED_HEADER_ONLY
#include <seedbed/terrain/detail/cover_impl.hpp>
#endif
