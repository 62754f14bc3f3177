#pragma once

#include <seedbed/place/cell.hpp>
#include <seedbed/place/generate.hpp>
#include <seedbed/world/generate.hpp>

#include <optional>
#include <string>
#include <utility>

namespace seedbed::place {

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

    result<scene> run(const root_seed& from, const run_options& options = {}) const {
        const content& all = places_.parts->source;
        if (!all.cell || !worlds_) return places_.stages.run(all.usual, from, options);
        const result<world::map> land =
            worlds_->run(from, {.cancelled = options.cancelled, .step_budget = options.step_budget});
        if (!land) return land.error();
        result<outline> brief = outline_of(*land, *all.cell, all);
        result<scene> made = brief ? places_.stages.run(overruled(*std::move(brief), all.usual),
                                                        seed_of(from.value(), *all.cell), options)
                                   : bad_input("place.cell: ", brief.error().message);
        if (made) return made;
        error reason = made.error();
        reason.seed = from.text();
        return reason;
    }

private:
    /// What the content sets counts before what the world says.
    static outline overruled(outline brief, const outline& given) {
        const outline unset;
        const auto take = [&](auto outline::*... parts) {
            ((given.*parts != unset.*parts ? void(brief.*parts = given.*parts) : void()), ...);
        };
        take(&outline::template_name, &outline::heart, &outline::biome, &outline::title, &outline::routes,
             &outline::river, &outline::crossing, &outline::coast, &outline::variation, &outline::state,
             &outline::encounter);
        return brief;
    }

    workshop places_;
    std::optional<world::generator> worlds_;
};

} // namespace seedbed::place
