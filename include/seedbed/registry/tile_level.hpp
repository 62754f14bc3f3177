#pragma once

// What the rows of tile levels share.

#include <seedbed/core/spelling.hpp>
#include <seedbed/io/level_json.hpp>
#include <seedbed/io/level_reader.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/verify/prove.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::registry {

namespace detail {

/// A sentence on each of the first few ids that a door or a gate asks for, and that no key or switch has.
inline std::vector<std::string> unmatched_ids(const level& map) {
    constexpr std::size_t most_told = 8;
    std::map<entity_role, std::set<std::string_view>> present;
    present[entity_role::key].insert(map.carried.begin(), map.carried.end());
    for_each_entity(map, [&](const entity& each) {
        if (!each.id.empty()) present[each.role].insert(each.id);
    });
    std::set<std::pair<entity_role, std::string_view>> told;
    std::vector<std::string> sentences;
    const auto look_for = [&](const entity& lock, int floor, entity_role opener, std::string_view id) {
        const std::set<std::string_view>& ids = present[opener];
        if (ids.contains(id) || told.size() == most_told || !told.emplace(opener, id).second) return;
        sentences.push_back(concat("the ", name_of(lock.role), " at ", lock.at.x, ',', lock.at.y,
                                   map.floor_count() > 1 ? concat(" on floor ", floor) : "", " asks for \"",
                                   io::shortened(id), "\", but no entity with the role \"", name_of(opener),
                                   "\" has that id; ",
                                   ids.empty() ? "add one" : suggestion(id, {ids.begin(), ids.end()})));
    };
    for_each_entity(map, [&](const entity& each, int floor) {
        if (each.role == entity_role::gate) look_for(each, floor, entity_role::lever, each.id);
        for (const std::string& id : each.needs) look_for(each, floor, entity_role::key, id);
    });
    return sentences;
}

inline finding finding_on(const level& map, verify::report judged) {
    finding found{std::string(name_of(judged.verdict)), std::move(judged.path)};
    found.floors = std::move(judged.floors);
    if (judged.verdict != verify::verdict::safe) {
        found.faults = unmatched_ids(map);
        found.faults.insert(found.faults.begin(), std::move(judged.reason));
    }
    return found;
}

inline void drop_unused_kinds(grid<tile_id>& tiles, std::vector<tile_kind>& legend) {
    // The first kind stays, since among decorations it stands for none.
    vector_of<int> new_ids(legend.size(), -1);
    for (const tile_id id : tiles.tiles()) new_ids[id] = 0;
    std::vector<tile_kind> kept;
    for (std::size_t id = 0; id < legend.size(); ++id) {
        if (id > 0 && new_ids[id] < 0) continue;
        new_ids[id] = count_of(kept);
        kept.push_back(std::move(legend[id]));
    }
    for (tile_id& id : tiles.tiles()) id = static_cast<tile_id>(new_ids[id]);
    legend = std::move(kept);
}

template <class Measure> std::int64_t sum_over_floors(const level& map, Measure measure) {
    return measure(map) + sum_over(map.more_floors, measure);
}

} // namespace detail

/// A level whose legends hold only the kinds that it has.
inline level pruned(level map) {
    for (int floor = 0; floor < map.floor_count(); ++floor) {
        detail::drop_unused_kinds(map.floor(floor).tiles, map.floor(floor).legend);
        detail::drop_unused_kinds(map.floor(floor).decor, map.floor(floor).decor_legend);
    }
    return map;
}

inline void write_pruned(io::json_writer& out, const level& map) { io::write_level(out, pruned(map)); }

/// The check of a document that holds one level.
template <io::view Seen>
result<std::vector<finding>> check_tile_level(const io::json_value& document, std::string_view file,
                                              const verify::options& proof = {}) {
    const result<level> read = io::read_level(document, Seen, file);
    if (!read) return read.error();
    result<verify::report> judged = verify::judge(*read, proof);
    if (!judged) return bad_input(io::place_in(file, document.line), judged.error().message);
    // A list of one floor has steps of three numbers, too.
    if (document.find("tiles") == nullptr) judged->floors.resize(judged->path.size());
    return std::vector{detail::finding_on(*read, *std::move(judged))};
}

/// The rooms of all floors of a level.
inline std::int64_t count_rooms(const level& map) {
    return detail::sum_over_floors(map, [](const level& floor) { return count_of(floor.rooms); });
}

/// The tiles of all floors of a level that can be walked on.
inline std::int64_t count_floor_tiles(const level& map) {
    return detail::sum_over_floors(map, [](const level& floor) {
        return sum_over(floor.tiles.tiles(), [&](tile_id id) { return floor.legend[id].walk; });
    });
}

/// The steps or moves of a level's winning walk.
inline std::int64_t count_steps(const level& map) { return count_of(map.walk) - 1; }

/// How many entities on all floors of a level have one of some roles.
template <entity_role... Roles> std::int64_t count_entities(const level& map) {
    return detail::sum_over_floors(
        map, [](const level& floor) { return (std::ranges::count(floor.entities, Roles, &entity::role) + ...); });
}

} // namespace seedbed::registry
