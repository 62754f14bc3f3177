#pragma once

#include <seedbed/campaign/adventure.hpp>
#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>

#include <string_view>

namespace seedbed::draw {

/// A campaign's levels on one sheet and at one scale, each under its line. A single level gets its full map, and
/// with none the sheet has the outline.
picture campaign_picture(const campaign::adventure& story, std::string_view seed_text);

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/campaign_impl.hpp>
#endif
