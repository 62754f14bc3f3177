#pragma once

#include <seedbed/core/lookup.hpp>
#include <seedbed/dungeon/generate.hpp>
#include <seedbed/place/below.hpp>
#include <seedbed/place/workshop.hpp>

#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::place {

namespace detail {

template <class Entry>
fault check_themes(const std::vector<Entry>& list, std::string_view path, const dungeon::content& below) {
    first_fault first;
    for (const Entry& each : list)
        first.all_known(below.themes, each.below_themes, "dungeon theme",
                        entry_path(path, each.name) + ".below_themes");
    return first.wrong;
}

} // namespace detail

/// The same workshop as without `below`, with the stage that digs dungeons before its proof.
inline result<workshop> make_workshop(content given, dungeon::content below, int edition = latest_edition) {
    result<workshop> made = make_workshop(std::move(given), edition);
    if (!made) return made;
    result<dungeon::workshop> dungeons = dungeon::make_workshop(std::move(below), edition);
    if (!dungeons) return dungeons.error();
    const dungeon::content& known = dungeons->parts->source;
    const content& kept = made->parts->source;
    if (auto wrong = detail::check_themes(kept.templates, "place.templates", known)) return *wrong;
    if (auto wrong = detail::check_themes(kept.biomes, "place.biomes", known)) return *wrong;
    made->stages = *made->stages.insert_after("tenants", "below",
                                              dig{made->parts, {known.usual_outline(), std::move(dungeons->stages)}});
    return made;
}

/// The same, as a generator.
inline result<generator> make(content given, dungeon::content below, int edition = latest_edition) {
    if (given.cell) return bad_input("place.cell: a cell needs a world; use a place::traveller, or outline_of");
    result<workshop> made = make_workshop(std::move(given), std::move(below), edition);
    if (!made) return made.error();
    return generator(made->parts->source.usual, std::move(made->stages));
}

/// The same, with the built-in dungeons.
inline result<generator> make(content given, int edition = latest_edition) {
    return make(std::move(given), dungeon::content{}, edition);
}

/// A place from the built-in content.
inline result<scene> generate(const root_seed& from, const outline& brief = {}) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->stages().run(brief, from) : built_in.error();
}

} // namespace seedbed::place
