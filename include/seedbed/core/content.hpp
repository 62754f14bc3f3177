#pragma once

#include <seedbed/core/entry.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/text.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace seedbed {

/// The path of an entry in messages: `waves.enemies["Scout"]`.
inline std::string entry_path(std::string_view list, std::string_view name) { return concat(list, "[\"", name, "\"]"); }

namespace detail {

/// Walks content and keeps the first fault.
class validator {
public:
    explicit validator(std::string_view root) : path_(root) {}

    template <class T> void operator()(std::string_view name, const T& value, std::string_view, limits allowed = {}) {
        const std::size_t parent = enter(path_.empty() ? "" : ".", name);
        visit(value, allowed);
        path_.resize(parent);
    }

    template <class T> void visit(const T& value, const limits& allowed) {
        if (found) return;
        if constexpr (has_fields<T>) {
            T::fields(value, *this);
            in_order(editions_of(value));
        } else if constexpr (list_field<T>) {
            visit_list(value, allowed);
        } else if constexpr (optional_field<T>) {
            if (value) visit(*value, allowed);
        } else if constexpr (whole_number<T> || std::is_floating_point_v<T> || std::is_same_v<T, decimal>) {
            in_range(decimal(value), allowed);
        } else if constexpr (named_enum<T>) {
            if (static_cast<std::size_t>(value) >= names_of(value).size()) refuse("is none of its enum's values");
        }
    }

    fault found;

private:
    std::size_t enter(std::string_view joint, std::string_view name) {
        const std::size_t parent = path_.size();
        path_.append(joint).append(name);
        return parent;
    }

    void refuse(const std::string& cause) {
        if (!found) found = bad_input(path_, ": ", cause);
    }

    void in_range(decimal value, const limits& allowed) {
        const bool huge = magnitude(value.millionths()) == decimal::largest * decimal::unit;
        if (!huge && value >= allowed.least && value <= allowed.most) return;
        refuse(concat(huge ? std::string("the value") : value.text(), " is out of range; use ", allowed.least, " to ",
                      allowed.most));
    }

    void in_order(edition_span span) {
        if (span.first <= span.last) return;
        refuse(concat("\"since\" (", span.first, ") is after \"until\" (", span.last, "), so no edition has it"));
    }

    void has_length(std::size_t length, const limits& allowed) {
        if (length < slot(allowed.fewest)) refuse(concat("has ", length, " entries; give at least ", allowed.fewest));
        if (length > slot(allowed.longest)) refuse(concat("has ", length, " entries; the limit is ", allowed.longest));
    }

    template <class T> void visit_list(const std::vector<T>& items, const limits& allowed) {
        has_length(items.size(), allowed);
        for (std::size_t i = 0; i < items.size() && !found; ++i) {
            std::string_view name;
            if constexpr (named_entry<T>) name = items[i].name;
            const std::size_t parent = enter("", name.empty() ? concat('[', i, ']') : entry_path("", name));
            if (named_entry<T> && trimmed(name).empty()) refuse("has no \"name\"; give it one");
            visit(items[i], {.least = allowed.least, .most = allowed.most});
            path_.resize(parent);
        }
        if constexpr (named_entry<T>) {
            std::vector<edition_span> spans;
            spans.reserve(items.size());
            for (const T& item : items) spans.push_back(editions_of(item));
            unique_names(names_in(items), spans);
        }
    }

    void unique_names(const std::vector<std::string_view>& names, const std::vector<edition_span>& spans) {
        // Within a name, entries sort by their first edition, so any overlap shows between neighbors.
        std::vector<std::string> keys;
        keys.reserve(names.size());
        for (std::size_t i = 0; i < names.size(); ++i) {
            keys.push_back(concat(names[i], '\0', std::int64_t{10} * last_edition + spans[i].first));
        }
        const std::vector<int> order = order_by_name({keys.begin(), keys.end()});
        for (std::size_t i = 1; i < order.size(); ++i) {
            const std::size_t a = slot(order[i - 1]);
            const std::size_t b = slot(order[i]);
            if (names[a] != names[b] || spans[a].last < spans[b].first) continue;
            refuse(concat("the name \"", names[a], "\" is given twice in edition ", spans[b].first,
                          ", counting any that is built in; rename or remove one, or end one with \"until\" before "
                          "the other's \"since\""));
        }
    }

    std::string path_;
};

/// Walks content and drops the entries that an edition does not have.
struct edition_filter {
    int edition = latest_edition;

    template <class T> void operator()(std::string_view, T& value, std::string_view, limits = {}) const {
        visit(value);
    }

    template <class T> void visit(T& value) const {
        if constexpr (has_fields<T>) {
            T::fields(value, *this);
        } else if constexpr (optional_field<T>) {
            if (value) visit(*value);
        } else if constexpr (list_field<T>) {
            if constexpr (has_fields<typename T::value_type>) {
                std::erase_if(value, [&](const auto& item) { return !editions_of(item).contains(edition); });
                for (auto& item : value) visit(item);
            }
        }
    }
};

} // namespace detail

/// Checks content against the limits of its fields. Messages give each value's path from `section`.
template <class Content> fault validate(const Content& content, std::string_view section, limits allowed = {}) {
    detail::validator walker(section);
    walker.visit(content, allowed);
    return walker.found;
}

/// Validates content, and keeps the entries of one edition. Every generator's `make` begins with this.
template <class Content> result<Content> for_edition(Content content, std::string_view section, int edition) {
    if (edition < 1 || edition > latest_edition) {
        return bad_input("edition ", edition, " is out of range; use 1 to ", last_edition);
    }
    if (auto wrong = validate(content, section)) return *wrong;
    detail::edition_filter{edition}.visit(content);
    if (auto wrong = validate(content, section)) {
        return bad_input(wrong->message, " (in ",
                         edition == latest_edition ? "the latest edition" : concat("edition ", edition), ")");
    }
    return content;
}

/// A fault if no entry of the list at `path` could ever be picked.
template <class Entry> fault needs_weight(const std::vector<Entry>& entries, std::string_view path) {
    for (const Entry& entry : entries) {
        if (weight_of(entry) > decimal{}) return {};
    }
    return bad_input(path, ": no entry has a weight above 0, so nothing can be picked; give one a weight");
}

} // namespace seedbed
