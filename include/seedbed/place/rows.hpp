#pragma once

#include <seedbed/core/assert.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/text.hpp>

#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

// The built-in content is rows of text, which compile fast. An entry's `fields` read them.

namespace seedbed::place::builtin {

struct row {
    std::string_view name;
    std::string_view settings; ///< "cover 0.4; growth tree, bush"
    std::string_view verbatim{};
};

namespace detail {

inline decimal decimal_of(std::string_view text) {
    std::int64_t millionths = take_number(text).value_or(0) * decimal::unit;
    std::int64_t place = decimal::unit;
    for (const char digit : text) millionths += is_digit(digit) ? (digit - '0') * (place /= 10) : 0;
    return decimal::from_millionths(millionths);
}

/// Sets the field called `key`, and notes that there was one.
struct field_setter {
    std::string_view key;
    std::string_view text;
    bool verbatim = false;
    bool found = false;

    template <class T> void operator()(std::string_view name, T& value, std::string_view, limits = {}) {
        if (name != key) return;
        found = true;
        if constexpr (std::is_same_v<T, std::vector<std::string>>) {
            value.clear();
            for (const auto item : split(text, verbatim ? '/' : ','))
                value.emplace_back(verbatim ? item : trimmed(item));
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = text;
        } else if constexpr (std::is_same_v<T, bool>) {
            value = true;
        } else if constexpr (std::is_same_v<T, decimal>) {
            value = decimal_of(text);
        } else if constexpr (std::is_same_v<T, int>) {
            value = static_cast<int>(decimal_of(text).millionths() / decimal::unit);
        } else if constexpr (named_enum<T>) {
            value = value_named<T>(text).value_or(T{});
        }
    }
};

} // namespace detail

/// The entries that some rows describe. Their verbatim text goes to the field called `verbatim_key`.
template <class Entry> std::vector<Entry> entries(std::span<const row> rows, std::string_view verbatim_key = {}) {
    std::vector<Entry> all(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto set = [&](detail::field_setter setter) {
            Entry::fields(all[i], setter);
            SEEDBED_ASSERT(setter.found, "a built-in row names a field that its entry lacks");
        };
        all[i].name = rows[i].name;
        if (!verbatim_key.empty()) set({verbatim_key, rows[i].verbatim, true});
        for (const std::string_view part : split(rows[i].settings, ';')) {
            const std::string_view setting = trimmed(part);
            const std::string_view key = setting.substr(0, setting.find(' '));
            set({key, trimmed(setting.substr(key.size()))});
        }
    }
    return all;
}

} // namespace seedbed::place::builtin
