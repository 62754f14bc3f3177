#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/mission/cycle_outline.hpp>
#include <seedbed/mission/cycle_rules.hpp>
#include <seedbed/mission/plan.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::mission {

namespace detail {
struct compiled_cycles;
} // namespace detail

/// The stage that draws a plan on a grid: a major cycle, then minor cycles and dead ends until the grid is full enough.
/// Each cell is the node `(floor * rows + y) * columns + x`. A passage between floors joins two rooms of one `x` and
/// `y`, and is a path (stairs) or a valve (a chute). A pattern may not fit at the first try, so give it some attempts.
/// Copies share their rules.
class cycle_planner {
public:
    /// Checks and compiles one edition of some rules. `path` names them in messages.
    static result<cycle_planner> make(cycle_rules source, int edition = latest_edition,
                                      std::string_view path = "mission");

    result<plan<>> operator()(const cycle_outline& brief, seed from, context& run) const;

    /// The roles that its rooms can have.
    const vector_of<std::string>& roles() const;

private:
    explicit cycle_planner(std::shared_ptr<const detail::compiled_cycles> compiled) : compiled_(std::move(compiled)) {}

    std::shared_ptr<const detail::compiled_cycles> compiled_;
};

} // namespace seedbed::mission

#if SEEDBED_HEADER_ONLY
#include <seedbed/mission/detail/cycle_planner_impl.hpp>
#endif
