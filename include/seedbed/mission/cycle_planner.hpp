#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/mission/cycle_rules.hpp>
#include <seedbed/mission/plan.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::mission {

/// What one cyclic plan is to be.
struct cycle_outline {
    int columns = 5;
    int rows = 5;
    std::string pattern{}; ///< The name of the major cycle; empty to pick one by weight.
    /// Whether a malformed plan is bad input. Otherwise it is a failure to retry, so that a rule's rare slip costs no
    /// player a level.
    bool strict = false;
    int floors = 1;
    /// Whether other major cycles may be picked: for each floor after the first, and where the pins rule one out.
    bool mixed = false;
    std::optional<rect> start{}; ///< The cells of the first floor in which the start may lie.
    std::optional<rect> goal{};  ///< The same for the goal, on the last floor.
};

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
