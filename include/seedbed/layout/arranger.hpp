#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/layout/arrangement.hpp>
#include <seedbed/layout/piece.hpp>
#include <seedbed/layout/plan.hpp>

#include <memory>
#include <string_view>
#include <utility>

namespace seedbed::layout {

namespace detail {
struct piece_index;
} // namespace detail

/// The stage that gives each room and corridor of a plan a prefab, a pose and a place. It lays no tiles. A hard plan
/// may not fit at the first try, so give it some attempts. Copies share their pieces.
class arranger {
public:
    /// Checks and indexes some pieces. `path` names their section in messages.
    static result<arranger> make(vector_of<piece> pieces, const settings& wanted = {},
                                 std::string_view path = "layout");

    /// Why no layout of these pieces can keep a plan, where that shows without a search. It names the rooms at fault.
    fault check_plan(const plan& rooms) const;

    /// A failure names the room or the loop that was hardest to place.
    result<arrangement> operator()(plan rooms, seed from, context& run) const;

    bool has_tag(std::string_view tag) const;

    /// From the side: the tiles of a pose on which the hero rests, and between which it moves both ways.
    span_of<const point> footholds(int piece, int pose) const;

private:
    explicit arranger(std::shared_ptr<const detail::piece_index> index) : index_(std::move(index)) {}

    std::shared_ptr<const detail::piece_index> index_;
};

} // namespace seedbed::layout

#if SEEDBED_HEADER_ONLY
#include <seedbed/layout/detail/arranger_impl.hpp>
#endif
