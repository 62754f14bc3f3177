#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/io/field_reader.hpp>
#include <seedbed/io/field_type.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::io::detail {

/// Takes `.key`, `[2]` or `["a name"]` off the front of a path, and gives what is inside.
inline std::optional<std::string_view> take_step(std::string_view& rest) {
    const std::string_view opener = rest.starts_with("[\"") ? "[\"" : rest.starts_with('[') ? "[" : ".";
    const std::string_view closer = opener == "." ? "" : opener == "[" ? "]" : "\"]";
    const std::size_t end =
        closer.empty() ? lesser(rest.find_first_of(".[", 1), rest.size()) : rest.find(closer, opener.size());
    if (!rest.starts_with(opener) || end == std::string_view::npos) return std::nullopt;
    const std::string_view inside = rest.substr(opener.size(), end - opener.size());
    rest.remove_prefix(end + closer.size());
    return inside;
}

inline result<field_ref> member_called(const field_ref& record, std::string_view key) {
    const vector_of<field_ref> members = record.type->members(record.value);
    const int at = index_named(members, key);
    if (at < 0) return bad_input(unknown_name("key", key, names_in(members)));
    return members[at];
}

inline result<field_ref> item_called(const field_ref& list, std::string_view step) {
    const std::size_t length = list.type->size(list.value);
    std::vector<std::string_view> known;
    for (std::size_t i = 0; i < length; ++i) {
        if (const std::string* name = name_in(item_of(list, i))) known.emplace_back(*name);
    }
    const auto found = std::find(known.begin(), known.end(), step);
    if (std::count(found, known.end(), step) > 1) {
        return bad_input("several entries are called \"", shortened(step), "\"; name one by its index, such as [",
                         found - known.begin(), ']');
    }
    if (found != known.end()) return item_of(list, static_cast<std::size_t>(found - known.begin()));
    std::string_view digits = step;
    const std::optional<std::int64_t> index = take_number(digits);
    const bool is_index = index && digits.empty();
    if (is_index && *index < static_cast<std::int64_t>(length)) return item_of(list, static_cast<std::size_t>(*index));
    if (!is_index && !known.empty()) return bad_input(unknown_name("entry", step, known));
    return bad_input("has no entry [", shortened(step), "]; it has ", length, ", counted from 0");
}

/// The value that a path such as `waves.enemies["Scout"].cost` leads to. `root` is what its first `known`
/// characters stand for. Each step is added to `steps`, an entry by its name if it has one.
inline result<field_ref> follow_path(field_ref root, std::string_view path, std::size_t known,
                                     std::vector<std::string>& steps) {
    for (std::string_view rest = path.substr(known); !rest.empty();) {
        const std::string so_far = printable(path.substr(0, path.size() - rest.size()));
        const std::optional<std::string_view> step = take_step(rest);
        if (!step) return bad_input(so_far, ": cannot read \"", shortened(rest), R"("; write .key, [0] or ["name"])");
        if (root.type->kind == field_kind::optional) {
            root.type->resize(root.value, 1);
            root = item_of(root, 0);
        }
        if (root.type->kind < field_kind::record) return bad_input(so_far, ": has no parts; set it as a whole");
        const result<field_ref> next =
            root.type->kind == field_kind::record ? member_called(root, *step) : item_called(root, *step);
        if (!next) return bad_input(so_far, ": ", next.error().message);
        const std::string* name = root.type->kind == field_kind::list ? name_in(*next) : nullptr;
        steps.emplace_back(name != nullptr ? *name : *step);
        root = *next;
    }
    return root;
}

} // namespace seedbed::io::detail
