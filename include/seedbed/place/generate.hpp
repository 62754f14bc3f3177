#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/dungeon/generate.hpp>
#include <seedbed/place/below.hpp>
#include <seedbed/place/workshop.hpp>

namespace seedbed::place {

/// The same workshop as without `below`, with the stage that digs dungeons before its proof.
result<workshop> make_workshop(content given, dungeon::content below, int edition = latest_edition);

/// The same, as a generator.
result<generator> make(content given, dungeon::content below, int edition = latest_edition);

/// The same, with the built-in dungeons.
result<generator> make(content given, int edition = latest_edition);

/// A place from the built-in content.
result<scene> generate(const root_seed& from, const outline& brief = {});

} // namespace seedbed::place

#if SEEDBED_HEADER_ONLY
#include <seedbed/place/builtin/generate_impl.hpp>
#include <seedbed/place/detail/generate_impl.hpp>
#endif
