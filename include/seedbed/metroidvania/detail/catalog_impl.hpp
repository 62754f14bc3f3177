#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/metroidvania/catalog.hpp>
#include <seedbed/metroidvania/detail/catalog.hpp>
#include <seedbed/metroidvania/detail/load_templates.hpp>
#include <seedbed/metroidvania/detail/load_tiles.hpp>
#include <seedbed/rooms/cell_size.hpp>

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

namespace seedbed::metroidvania {

namespace detail {

inline std::string ability_path(int index) { return concat("metroidvania.hero.abilities[", index, ']'); }

inline fault load_abilities(catalog& made) {
    const hero_moves& hero = made.source.hero;
    if (hero.jumps.empty()) return bad_input("metroidvania.hero.jumps: the hero must jump to go up; give it a jump");
    if (made.ability_count() > rooms::most_abilities) {
        return bad_input("metroidvania.hero.abilities: there are ", made.ability_count(), "; keep to ",
                         rooms::most_abilities);
    }
    vector_of<std::string> ids;
    for (int i = 0; i < made.ability_count(); ++i) {
        const std::string& id = hero.abilities[i].key;
        const auto begins_id = [&](const std::string& name) {
            return id == name || (id.starts_with(name + ' ') && is_digit(id.back()));
        };
        if (trimmed(id).empty() || is_listed(ids, id) || std::ranges::any_of(made.source.key_names, begins_id)) {
            return bad_input(ability_path(i), ".key: \"", id,
                             "\" is blank, or the id of another ability or of a key; give it its own");
        }
        ids.push_back(id);
        made.locks.push_back({.name = id, .type = mission::lock_type::terrain, .key = id});
        rooms::ability_set& needless = made.lesser_abilities.emplace_back();
        for (int other = 0; other < made.ability_count(); ++other) {
            needless |= rooms::is_better(hero, i, other) ? 1U << other : 0;
        }
    }
    return {};
}

inline fault load_locks(catalog& made) {
    using mission::lock_type;
    made.locks = made.source.locks;
    for (const mission::lock_kind& each : made.locks) {
        const std::string path = entry_path("metroidvania.locks", each.name);
        if (!each.themes.empty()) return bad_input(path, ".themes: a lock lies between regions; leave them out");
        if (each.type == lock_type::kept || each.type == lock_type::lever) continue;
        return bad_input(path, ".type: use kept or lever. Abilities are listed under hero");
    }
    for (const lock_type type : {lock_type::kept, lock_type::lever}) {
        const auto serves = [&](const mission::lock_kind& each) { return each.type == type && each.weight > 0; };
        if (std::any_of(made.locks.begin(), made.locks.end(), serves)) continue;
        return bad_input("metroidvania.locks: none of the type ", name_of(type), " has a weight above 0; add one");
    }
    for (const std::string& name : made.source.key_names) {
        if (trimmed(name).empty()) return bad_input("metroidvania.key_names: one is blank; remove it");
    }
    made.doors_and_gates = selection(made.locks);
    return load_abilities(made);
}

/// Whether `test(template, variant)` holds for a room that can be picked.
template <class Test> bool any_room(const catalog& made, Test test) {
    for (int entry = 0; entry < count_of(made.templates); ++entry) {
        for (const variant& room : made.templates[entry].variants) {
            if (made.source.templates[entry].weight > 0 && test(made.templates[entry], room)) return true;
        }
    }
    return false;
}

/// A cell may have passages on any of its sides, so each theme needs a plain room for each set of sides.
inline fault check_coverage(const catalog& made, int theme) {
    for (door_set sides = 1; sides < 16; ++sides) {
        const auto serves = [&](const indexed_template& drawn, const variant& room) {
            return drawn.size == 0 && (drawn.themes >> theme & 1U) != 0 && (sides & ~room.free) == 0 &&
                   room.drain == 0 && made.source.templates[room.entry].kind.empty();
        };
        if (any_room(made, serves)) continue;
        vector_of<std::string_view> names;
        for (const direction side : directions) {
            if ((sides & rooms::side_bit(side)) != 0) names.push_back(rooms::side_name(side));
        }
        return bad_input("metroidvania.templates: the theme \"", made.source.themes[theme].name,
                         "\" has no room of one cell and no kind that the plain hero can enter and leave by these "
                         "sides: ",
                         joined(names), "; draw one. A room with all four doorways serves for any");
    }
    return {};
}

inline fault check_use(const catalog& made, int ability) {
    const auto has_barrier = [&](const indexed_template& drawn, const variant&) {
        return (drawn.barriers >> ability & 1U) != 0;
    };
    if (any_room(made, has_barrier)) return {};
    const vector_of<hero_ability>& all = made.source.hero.abilities;
    for (const hero_ability& other : all) {
        if (&other == &all[ability] || other.jumps != all[ability].jumps) continue;
        return bad_input(ability_path(ability), ": \"", all[ability].key, "\" opens nothing of its own, since \"",
                         other.key, "\" has the same jumps; change or remove one");
    }
    return bad_input(ability_path(ability), ": \"", all[ability].key,
                     "\" opens nothing, since no template has a doorway that takes it and no other ability; draw a "
                     "ledge or a gap for it, or remove it");
}

inline fault load_rooms(catalog& made) {
    const result<rooms::palette<tile_id>> glyphs = palette_of(made);
    if (!glyphs) return glyphs.error();
    const vector_of<rooms::room_template>& all = made.source.templates;
    if (auto wrong = rooms::check_cell_size(all, made.cell(), "metroidvania")) return wrong;
    for (int entry = 0; entry < count_of(all); ++entry) {
        result<indexed_template> loaded = template_loader(made, *glyphs, entry).load();
        if (!loaded && all[entry].spare) loaded = indexed_template{};
        if (!loaded) return loaded.error();
        for (int number = 0; number <= one_way + 1 && all[entry].weight > 0 && !loaded->variants.empty(); ++number) {
            if (number > one_way || (loaded->barriers >> number & 1U) != 0)
                made.candidates[loaded->size][number].push_back(entry);
        }
        made.templates.push_back(*std::move(loaded));
    }
    for (int size = 0; size < count_of(room_sizes); ++size) {
        made.by_size[size] = selection(
            all, [&](const rooms::room_template& each) { return made.templates[&each - all.data()].size == size; });
    }
    first_fault checks;
    for (int theme = 0; theme < count_of(made.themes); ++theme) {
        if (made.source.themes[theme].weight > 0) checks.note(check_coverage(made, theme));
    }
    for (int ability = 0; ability < made.ability_count(); ++ability) checks.note(check_use(made, ability));
    return checks.wrong;
}

inline fault load_stages(catalog& made, int edition) {
    const content& source = made.source;
    first_fault checks;
    checks.note(check_weights(source.themes, "metroidvania.themes"));
    checks.known(source.patterns, source.pattern, "pattern", "metroidvania.pattern");
    for (const auto& [name, list] :
         {std::pair("enemies", &source.bestiary.enemies), std::pair("traps", &source.bestiary.traps)}) {
        for (const spawn::creature& each : *list) {
            checks.all_known(source.themes, each.themes, "theme",
                             entry_path(concat("metroidvania.bestiary.", name), each.name) + ".themes");
        }
    }
    if (checks.wrong) return checks.wrong;
    const auto planner = mission::cycle_planner::make({.fill = source.fill,
                                                       .fill_spread = source.fill_spread,
                                                       .dead_ends = source.dead_ends,
                                                       .max_keys = source.max_keys,
                                                       .patterns = source.patterns,
                                                       .recipes = source.recipes,
                                                       .rules = source.rules},
                                                      edition, "metroidvania");
    if (!planner) return planner.error();
    const auto spawner = spawn::populate::make(source.bestiary, edition, "metroidvania.bestiary");
    if (!spawner) return spawner.error();
    made.planner = *planner;
    made.spawner = *spawner;
    return {};
}

} // namespace detail

SEEDBED_FUNC result<shared_catalog> make_catalog(content rules, int edition) {
    result<content> kept = for_edition(std::move(rules), "metroidvania", edition);
    if (!kept) return kept.error();
    sort_by_name(kept->tiles);
    sort_by_name(kept->themes);
    for (theme& each : kept->themes) {
        sort_by_name(each.tiles);
        sort_by_name(each.decor);
    }
    catalog made{*std::move(kept)};
    made.any_theme = selection(made.source.themes);
    made.any_treasure = selection(made.source.treasures);
    if (auto wrong = detail::load_stages(made, edition)) return *wrong;
    if (auto wrong = detail::load_locks(made)) return *wrong;
    if (auto wrong = detail::load_tiles(made)) return *wrong;
    if (auto wrong = detail::load_rooms(made)) return *wrong;
    return std::make_shared<const catalog>(std::move(made));
}

} // namespace seedbed::metroidvania
