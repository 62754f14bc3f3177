#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/dungeon/plan.hpp>

#include <string_view>

namespace seedbed::draw {

/// A dungeon's graph of rooms on its grid, with its cycles in colour. A lock has the capital of its key's letter.
/// `source` is that of the catalog, and names the locks and templates.
picture plan_picture(const dungeon::plan& layout, const dungeon::content& source, std::string_view seed_text);

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/dungeon_plan_impl.hpp>
#endif
