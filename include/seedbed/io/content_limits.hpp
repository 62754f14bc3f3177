#pragma once

#include <seedbed/io/content.hpp>
#include <seedbed/io/field_type.hpp>
#include <seedbed/io/json_reader.hpp>

#include <fmt/format.h>

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::io {

/// What one number or list of some content may be.
struct stated_limit {
    std::string path{}; ///< `[]` stands for any item of a list: "waves.enemies[].cost".
    decimal least{};
    decimal most{};
    bool of_length = false; ///< Whether it bounds the items in a list, not a number.
    std::string_view help{};
};

namespace detail {

/// `open` has the records that `field` lies in, so that one that holds its own kind comes to an end.
inline void gather_limits(const field_ref& field, const std::string& path, std::string_view help,
                          std::vector<const field_type*> open, std::vector<stated_limit>& found) {
    const field_kind kind = field.type->kind;
    if (kind == field_kind::whole || kind == field_kind::decimal || kind == field_kind::real) {
        found.push_back({path, range_of(field).least, range_of(field).most, false, help});
    } else if (kind == field_kind::optional) {
        gather_limits(blank_item(field), path, help, open, found);
    } else if (kind == field_kind::list) {
        found.push_back({path, field.allowed.fewest, field.allowed.longest, true, help});
        gather_limits(blank_item(field), path + "[]", {}, open, found);
    } else if (kind == field_kind::record && !is_listed(open, field.type)) {
        open.push_back(field.type);
        for (const field_ref& member : field.type->members(field.value)) {
            gather_limits(member, concat(path, '.', member.name), member.help, open, found);
        }
    }
}

} // namespace detail

/// The limit on every number and list in a section, from its fields.
inline std::vector<stated_limit> limits_of(const section& content) {
    std::vector<stated_limit> found;
    const std::shared_ptr<void> builtin = content.type->create();
    detail::gather_limits({builtin.get(), content.type}, content.name, {}, {}, found);
    return found;
}

/// The limits of files, and of some sections, as a table for people. Those that all entries share are told once.
inline std::string limits_text(const std::vector<section>& sections) {
    std::string text;
    const auto line = [&](std::string_view what, const std::string& range, std::string_view help = {}) {
        text.append(trimmed(fmt::format("{:<44} {:<26} {}", what, range, help))).append("\n");
    };
    const auto size = [](const json_limits& most) {
        return concat("up to ", most.bytes >> 20U, " MiB and ", most.values, " values");
    };
    line("a content file", size(content_file_limits));
    line("a document to check", size(document_limits));
    line("the nesting of either", concat("up to ", deepest_json, " levels"));
    line("any entry's weight", concat("0 to ", heaviest_weight));
    line("any entry's since and until", concat("1 to ", last_edition));
    line("any list that is not named below", concat("up to ", limits{}.longest, " items"));
    std::set<std::string_view> told;
    for (const section& content : sections) {
        if (!told.insert(content.name).second) continue;
        text += '\n';
        for (const stated_limit& each : limits_of(content)) {
            const bool usual = each.of_length ? each.least == 0 && each.most == limits{}.longest
                                              : (each.path.ends_with("].weight") && each.most == heaviest_weight) ||
                                                    each.path.ends_with("].since") || each.path.ends_with("].until");
            if (!usual)
                line(each.path, concat(each.least, " to ", each.most, each.of_length ? " items" : ""), each.help);
        }
    }
    return text;
}

} // namespace seedbed::io
