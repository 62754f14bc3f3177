#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/spelling.hpp>
#include <seedbed/io/detail/changed_names.hpp>
#include <seedbed/io/field_type.hpp>
#include <seedbed/io/json_source.hpp>
#include <seedbed/io/json_value.hpp>
#include <seedbed/io/json_writer.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::io {

/// Where some JSON came from, for messages, and how strictly it is read.
struct reading {
    std::string_view file{};
    std::string_view path{}; ///< Of the value that is read: "waves".
    bool other_keys = false; ///< Whether unknown keys are passed over, as in results, which games add to.
};

/// A value as a message calls it.
inline std::string described(const json_value& value) {
    if (value.kind == json_kind::text) return concat("the text \"", shortened(value.text), '"');
    if (value.kind < json_kind::list) return shortened(value.text);
    return value.kind == json_kind::list ? "a list" : "an object";
}

/// The cause and the fix for a key or name that is not among the `known`.
inline std::string unknown_name(std::string_view what, std::string_view name,
                                const std::vector<std::string_view>& known) {
    return concat("unknown ", what, " \"", shortened(name), "\"; ", suggestion(name, known));
}

namespace detail {

/// The error for a value, with its file, line and path.
inline error refusal(std::string_view file, const json_value& at, std::string_view path, std::string_view cause) {
    return bad_input(place_in(file, at.line), path, path.empty() ? "" : ": ", cause);
}

class field_reader {
public:
    explicit field_reader(const reading& how) : how_(how), path_(how.path) {}

    fault read(const json_value& from, const field_ref& into) {
        switch (into.type->kind) {
        case field_kind::boolean:
            if (from.kind != json_kind::boolean) return mismatch(from, "true or false");
            into.type->set(into.value, from.number);
            return {};
        case field_kind::text:
            if (from.kind != json_kind::text) return mismatch(from, "text in quotes");
            into.as<std::string>() = from.text;
            return {};
        case field_kind::own_json:
            into.as<json_text>().text = from.kind == json_kind::null ? "" : json_writer{}.value(from).take();
            return {};
        case field_kind::optional:
            into.type->resize(into.value, from.kind == json_kind::null ? 0 : 1);
            return from.kind == json_kind::null ? fault{} : read(from, item_of(into, 0));
        case field_kind::choice: return read_choice(from, into);
        case field_kind::record: return read_record(from, into);
        case field_kind::list: return read_list(from, into);
        default: return read_number(from, into);
        }
    }

private:
    error refuse(const json_value& at, const std::string& cause) const { return refusal(how_.file, at, path_, cause); }

    error mismatch(const json_value& from, std::string_view wanted) const {
        return refuse(from, concat("is ", described(from), "; write ", wanted));
    }

    fault read_at(std::string_view joint, std::string_view step, const json_value& from, const field_ref& into) {
        const std::size_t parent = path_.size();
        path_.append(joint).append(step);
        fault wrong = read(from, into);
        path_.resize(parent);
        return wrong;
    }

    fault read_number(const json_value& from, const field_ref& into) const {
        const field_type& type = *into.type;
        if (from.kind == json_kind::text) return mismatch(from, "a number, without quotes");
        if (from.kind != json_kind::number) return mismatch(from, "a number");
        const decimal rounded(from.number);
        if (type.kind == field_kind::whole && from.number != std::floor(from.number))
            return mismatch(from, "a whole number");
        if (auto wrong = validate(rounded, path_, range_of(into)))
            return bad_input(place_in(how_.file, from.line), wrong->message);
        const auto written_as_zero = [&] {
            return from.text.find_first_of("123456789") >= from.text.find_first_of("eE");
        };
        if (type.kind != field_kind::real && rounded == decimal{} && !written_as_zero()) {
            return refuse(from, concat(shortened(from.text), " would round to 0; write 0, or at least 0.000001"));
        }
        if (type.kind == field_kind::decimal) into.as<decimal>() = rounded;
        else type.set(into.value, from.number);
        return {};
    }

    fault read_choice(const json_value& from, const field_ref& into) const {
        const std::vector<std::string_view> choices = into.type->choices();
        if (from.kind != json_kind::text) return mismatch(from, concat("one of: ", joined(choices)));
        const int found = index_in(choices, from.text);
        if (found < 0) {
            return refuse(from, concat(unknown_name("value", from.text, {nearest_name(from.text, choices)}),
                                       " (one of: ", joined(choices), ')'));
        }
        into.type->set(into.value, found);
        return {};
    }

    /// Whether a key is one letter off a member that `object` lacks. Passing over it would misread the object.
    static bool is_slip(std::string_view key, const json_value& object, const std::vector<field_ref>& members) {
        const auto is_meant = [&](const field_ref& each) {
            return object.find(each.name) == nullptr && is_within_edits(key, each.name, 1);
        };
        return key.size() >= 4 && std::any_of(members.begin(), members.end(), is_meant);
    }

    fault read_record(const json_value& from, const field_ref& into) {
        if (from.kind != json_kind::object) return mismatch(from, "an object in { }");
        const vector_of<field_ref> members = into.type->members(into.value);
        for (const json_value& given : from.items) {
            if (const int at = index_named(members, given.key); at >= 0) {
                if (auto wrong = read_at(path_.empty() ? "" : ".", given.key, given, members[at])) return wrong;
            } else if (given.key == "map" && is_drawing(into)) {
                return refuse(given, "a map from Tiled cannot be read here; give \"rows\", which `seedbed content "
                                     "--content FILE` prints for it, or in C++ call io::tiled::load_content");
            } else if (!how_.other_keys || is_slip(given.key, from, members)) {
                return refuse(given, unknown_name("key", given.key, names_in(members)));
            }
        }
        return {};
    }

    fault read_list(const json_value& from, const field_ref& into) {
        if (from.kind == json_kind::list) {
            into.type->resize(into.value, 0);
            return append(from, into);
        }
        if (from.kind != json_kind::object || how_.other_keys) return mismatch(from, "a list in [ ]");
        for (const json_value& edit : from.items) {
            if (edit.key != "add" && edit.key != "remove") {
                return refuse(edit, concat("unknown key \"", shortened(edit.key),
                                           R"("; write a list in [ ], or edit the list with "add" and "remove")"));
            }
            if (edit.kind != json_kind::list) return refuse(edit, concat('"', edit.key, "\" needs a list in [ ]"));
        }
        // Removing comes first, so that one edit can swap an entry for another of its name.
        if (const json_value* names = from.find("remove")) {
            if (auto wrong = remove(*names, into)) return wrong;
        }
        const json_value* added = from.find("add");
        if (added == nullptr) return {};
        if (auto wrong = give_way_to(*added, into)) return wrong;
        return append(*added, into);
    }

    /// A game's entry takes the place of a built-in one that was given its name later.
    fault give_way_to(const json_value& added, const field_ref& list) const {
        json_value names{.kind = json_kind::list};
        for (const json_value& each : added.items) {
            const json_value* name = each.kind == json_kind::text ? &each : each.find("name");
            if (name != nullptr && name->kind == json_kind::text && is_changed_name(path_, name->text))
                names.items.push_back(*name);
        }
        return names.items.empty() ? fault{} : remove(names, list);
    }

    fault append(const json_value& from, const field_ref& into) {
        std::size_t index = into.type->size(into.value);
        const std::size_t length = index + from.items.size();
        if (std::cmp_greater(length, into.allowed.longest)) {
            return refuse(from, concat("has ", length, " entries; the limit is ", into.allowed.longest));
        }
        into.type->resize(into.value, length);
        for (const json_value& given : from.items) {
            const field_ref item = item_of(into, index);
            const json_value* name = given.find("name");
            const bool named = name != nullptr && name->kind == json_kind::text;
            if (std::string* bare = given.kind == json_kind::text ? name_in(item) : nullptr) {
                *bare = given.text;
            } else if (auto wrong = read_at("", named ? entry_path("", shortened(name->text)) : concat('[', index, ']'),
                                            given, item)) {
                return wrong;
            }
            ++index;
        }
        return {};
    }

    fault remove(const json_value& names, const field_ref& from) const {
        std::vector<std::string_view> known;
        std::map<std::string_view, bool> unwanted;
        for (std::size_t i = 0; i < from.type->size(from.value); ++i) {
            const std::string* name = name_in(item_of(from, i));
            if (name == nullptr) return refuse(names, "its entries have no names to remove them by; write a new list");
            unwanted[known.emplace_back(*name)] = false;
        }
        for (const json_value& name : names.items) {
            if (name.kind != json_kind::text)
                return refuse(name, concat("cannot remove ", described(name), "; write a name"));
            const auto found = unwanted.find(name.text);
            if (found != unwanted.end()) found->second = true;
            else if (!is_changed_name(path_, name.text))
                return refuse(name, "cannot remove the " + unknown_name("name", name.text, known));
        }
        // The names are views of the entries, so all are looked up before any entry moves.
        std::vector<std::size_t> kept;
        for (std::size_t i = 0; i < known.size(); ++i) {
            if (!unwanted[known[i]]) kept.push_back(i);
        }
        for (std::size_t to = 0; to < kept.size(); ++to) {
            if (kept[to] != to) from.type->move_item(from.value, kept[to], to);
        }
        from.type->resize(from.value, kept.size());
        return {};
    }

    reading how_;
    std::string path_;
};

} // namespace detail

/// Reads JSON into a value. What the JSON leaves out keeps its value. After a fault, part of it may have changed.
inline fault read_fields(const json_value& from, const field_ref& into, const reading& how = {}) {
    return detail::field_reader(how).read(from, into);
}

/// Reads JSON into a struct that lists its `fields`. This also suits results: make what must be there optional.
template <has_fields T> fault read_fields(const json_value& from, T& into, const reading& how = {}) {
    return read_fields(from, field_ref_to(into), how);
}

} // namespace seedbed::io
