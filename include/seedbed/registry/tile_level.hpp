#pragma once

// What the rows of tile levels share.

#include <seedbed/io/level_reader.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/verify/prove.hpp>

#include <algorithm>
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
    for (const entity& each : map.entities) present[each.role].insert(each.id);
    std::set<std::pair<entity_role, std::string_view>> told;
    std::vector<std::string> sentences;
    const auto look_for = [&](const entity& lock, entity_role opener, std::string_view id) {
        const std::set<std::string_view>& ids = present[opener];
        if (ids.contains(id) || told.size() == most_told || !told.emplace(opener, id).second) return;
        sentences.push_back(concat("the ", name_of(lock.role), " at ", lock.at.x, ',', lock.at.y, " asks for \"",
                                   io::shortened(id), "\", but no entity with the role \"", name_of(opener),
                                   "\" has that id; ",
                                   ids.empty() ? "add one" : suggestion(id, {ids.begin(), ids.end()})));
    };
    for (const entity& each : map.entities) {
        if (each.role == entity_role::gate) look_for(each, entity_role::lever, each.id);
        for (const std::string& id : each.needs) look_for(each, entity_role::key, id);
    }
    return sentences;
}

} // namespace detail

/// The check of a document that holds one level.
template <io::view Seen>
result<std::vector<finding>> check_tile_level(const io::json_value& document, std::string_view file,
                                              const verify::options& proof = {}) {
    const result<level> read = io::read_level(document, Seen, file);
    if (!read) return read.error();
    result<verify::report> judged = verify::judge(*read, proof);
    if (!judged) return bad_input(io::place_in(file, document.line), judged.error().message);
    finding found{std::string(name_of(judged->verdict)), std::move(judged->path)};
    if (judged->verdict != verify::verdict::safe) {
        if (Seen == io::view::top_down) found.faults = detail::unmatched_ids(*read);
        found.faults.insert(found.faults.begin(), std::move(judged->reason));
    }
    return std::vector{std::move(found)};
}

/// How many entities of a level have a role.
template <entity_role Role> std::int64_t count_role(const level& map) {
    return std::ranges::count(map.entities, Role, &entity::role);
}

} // namespace seedbed::registry
