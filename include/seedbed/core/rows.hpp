#pragma once

#include <seedbed/core/assert.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/text.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace seedbed {

/// A built-in entry as constant text, which compiles far sooner than nested strings and vectors.
///
/// Its settings are the entry's own `fields`, by name: "cover 0.4; growth tree, bush; allied; rotate no". An item in
/// a list of entries is a name, and may set the field after that: "shapes box=3, round".
struct text_row {
    std::string_view name;
    std::string_view settings{};
    std::string_view verbatim{}; ///< For one field whose text may hold anything. Bars part the items of a list.
};

namespace detail {

constexpr decimal decimal_of(std::string_view text) {
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    std::int64_t millionths = take_number(text).value_or(0) * decimal::unit;
    std::int64_t place = decimal::unit;
    for (const char digit : text) millionths += is_digit(digit) ? (digit - '0') * (place /= 10) : 0;
    return decimal::from_millionths(negative ? -millionths : millionths);
}

/// Sets the field called `key`, or without a key the one after the name.
struct field_setter {
    std::string_view key;
    std::string_view text;
    char separator = ',';
    bool found = false;

    template <class T> void operator()(std::string_view name, T& value, std::string_view, const limits& = {}) {
        if (found || (key.empty() ? name == "name" : name != key)) return;
        found = true;
        read(text, value);
    }

    template <class Entry> void set(Entry& entry) {
        Entry::fields(entry, *this);
        SEEDBED_ASSERT(found, "a built-in row names a field that its entry lacks");
    }

    template <class T> void read(std::string_view from, T& value) const {
        if constexpr (list_field<T>) {
            value.clear();
            for (const auto item : split(from, separator))
                read(separator == ',' ? trimmed(item) : item, value.emplace_back());
        } else if constexpr (optional_field<T>) {
            read(from, value.emplace());
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = from;
        } else if constexpr (std::is_same_v<T, bool>) {
            value = from != "no";
        } else if constexpr (std::is_same_v<T, decimal>) {
            value = decimal_of(from);
        } else if constexpr (whole_number<T>) {
            value = static_cast<T>(decimal_of(from).of(1));
        } else if constexpr (named_enum<T>) {
            SEEDBED_ASSERT(value_named<T>(from), "a built-in row names a value that its enum lacks");
            value = value_named<T>(from).value_or(T{});
        } else if constexpr (requires { value.name; }) {
            const std::size_t sign = from.find('=');
            value.name = from.substr(0, sign);
            if (sign != from.npos) field_setter{{}, from.substr(sign + 1)}.set(value);
        }
    }
};

/// The settings of a row, ready to be set.
inline std::vector<field_setter> setters_of(const text_row& row, std::string_view verbatim_key) {
    std::vector<field_setter> setters;
    if (!row.verbatim.empty()) setters.push_back({verbatim_key, row.verbatim, '|'});
    for (const std::string_view part : split(row.settings, ';')) {
        const std::string_view setting = trimmed(part);
        const std::string_view key = setting.substr(0, setting.find(' '));
        setters.push_back({key, trimmed(setting.substr(key.size()))});
    }
    return setters;
}

} // namespace detail

/// The entries that some rows describe. Their verbatim text goes to the field called `verbatim_key`.
template <class Entry> vector_of<Entry> read_rows(std::span<const text_row> rows, std::string_view verbatim_key = {}) {
    vector_of<Entry> all(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if constexpr (requires { all[i].name; }) all[i].name = rows[i].name;
        for (detail::field_setter& setter : detail::setters_of(rows[i], verbatim_key)) setter.set(all[i]);
    }
    return all;
}

} // namespace seedbed
