#pragma once

// With SEEDBED_SEPARATE, the code of <seedbed/rooms.hpp> and of all that it uses. Include it in one file.

#include <seedbed/rooms/detail/door_survey_impl.hpp>
#include <seedbed/rooms/detail/drawing_impl.hpp>
#include <seedbed/rooms/detail/palette_impl.hpp>
#include <seedbed/rooms/detail/pose_impl.hpp>
#include <seedbed/rooms/detail/side_survey_impl.hpp>
#include <seedbed/rooms/detail/trace_route_impl.hpp>
#include <seedbed/verify/implementation.hpp>
