#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/mission/plan.hpp>

#include <functional>
#include <string>

namespace seedbed::draw {

/// What a generator knows of a room, and its mission does not.
struct room_notes {
    std::string key{};    ///< The name of what its key opens.
    std::string design{}; ///< The name of its template. The room then has a thick frame.
};

/// The grid that a mission is drawn on. A room lies in its `cell`, or else in that of its id, counted row by row.
struct mission_options {
    int columns = 5;
    int rows = 1;   ///< On a single floor, more are added if a room needs them.
    int floors = 1; ///< They lie side by side, and each has a major cycle.
    std::string title{};
    std::string heading{};
    std::function<room_notes(int node)> notes{};
};

/// A mission's rooms and passages, with its cycles in colour. A lock has the capital of its key's letter.
picture mission_picture(const mission::plan<>& rooms, const mission_options& options = {});

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/mission_impl.hpp>
#endif
