#pragma once

// What bears on play, listed once for the readers and the writers of JSON and of Tiled's formats. An entity and a hero
// list their own `fields`.

#include <seedbed/core/fields.hpp>
#include <seedbed/level/level.hpp>

#include <string_view>
#include <type_traits>

namespace seedbed::io::detail {

/// The rules that a level has for all its floors, beside `round_trip`.
void extra_rule_fields(auto& map, auto& field) {
    field("carried", map.carried, "");
    field("diagonals", map.diagonals, "");
}

/// Whether a field is left out while it has its usual value. Few levels use these.
constexpr bool is_rare_field(std::string_view name) {
    return name == "to" || name == "once" || name == "height" || name == "needs_tools" || name == "carried" ||
           name == "diagonals";
}

template <class T> bool is_usual(const T& value) {
    if constexpr (std::is_same_v<T, bool>) return !value;
    else if constexpr (std::is_same_v<T, int>) return value == 1;
    else if constexpr (std::is_enum_v<T>) return false;
    else return value.empty();
}

/// A visitor of fields that calls `write(name, value)` for those that are written.
template <class Write> auto writing_fields(Write write) {
    return [write](std::string_view name, const auto& value, std::string_view /*help*/, limits /*allowed*/ = {}) {
        if (!is_rare_field(name) || !is_usual(value)) write(name, value);
    };
}

/// Calls `write(name, value)` for what the rules of play read of an entity, and for any `id` that a game gave it.
template <class Write> void write_rules(const entity& thing, Write write) {
    using enum entity_role;
    if (thing.role == portal && thing.id.empty()) return;
    auto field = writing_fields(write);
    entity::fields(thing, field);
    const bool has_own_id = thing.role == key || thing.role == lever || thing.role == gate || thing.role == portal;
    if (!has_own_id && thing.role != door && thing.role != valve && !thing.id.empty()) write("id", thing.id);
}

/// Calls `write(name, value)` for each field of a hero.
template <class Write> void write_hero(const hero_moves& hero, Write write) {
    auto field = [&](std::string_view name, const auto& value, std::string_view /*help*/, limits /*allowed*/ = {}) {
        if (name != "abilities" || !hero.abilities.empty()) write(name, value);
    };
    hero_moves::fields(hero, field);
}

} // namespace seedbed::io::detail
