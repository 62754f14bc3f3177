#pragma once

// What the rows of tile levels share.

#include <seedbed/io/level_reader.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/verify/prove.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::registry {

/// The check of a document that holds one level.
template <io::view Seen>
result<std::vector<finding>> check_tile_level(const io::json_value& document, std::string_view file) {
    const result<level> read = io::read_level(document, Seen, file);
    if (!read) return read.error();
    result<verify::report> judged = verify::judge(*read);
    if (!judged) return bad_input(io::place_in(file, document.line), judged.error().message);
    finding found{std::string(name_of(judged->verdict)), std::move(judged->path)};
    if (judged->verdict != verify::verdict::safe) found.faults.push_back(std::move(judged->reason));
    return std::vector{std::move(found)};
}

/// How many entities of a level have a role.
template <entity_role Role> std::int64_t count_role(const level& map) {
    return std::ranges::count(map.entities, Role, &entity::role);
}

} // namespace seedbed::registry
