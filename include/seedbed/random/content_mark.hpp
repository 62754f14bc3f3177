#pragma once

#include <seedbed/core/entry.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/hash.hpp>
#include <seedbed/core/integer.hpp>

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace seedbed {

/// What one edition of some content amounts to. Equal checks mean equal results from every seed.
struct content_mark {
    std::uint64_t check = 0;
    /// The edition that was asked for, or the newest that the content names if that is lower. Unlike
    /// `latest_edition`, it means the same entries after an update.
    int edition = 1;

    /// Takes in one more section, for a generator that reads several.
    constexpr void add(const content_mark& other) {
        check = check == 0 ? other.check : combine(check, other.check);
        edition = greater(edition, other.edition);
    }
};

/// Whether the order of a list of `Entry` can reach a result. It cannot where entries have names; an entry type
/// says otherwise with `static constexpr bool order_matters`.
template <class Entry> constexpr bool order_matters() {
    if constexpr (requires { Entry::order_matters; }) return Entry::order_matters;
    else return !named_entry<Entry>;
}

namespace detail {

/// Hashes the fields of one record. What is zero or empty hashes to 0 and is left out, so that a release can add a
/// field that is off by default and keep old codes good.
struct field_hasher {
    int edition = latest_edition;
    int* newest = nullptr;
    std::uint64_t sum = 0;

    template <class T> void operator()(std::string_view name, const T& value, std::string_view, limits = {}) {
        if (name == "since" || name == "until") return;
        if (const std::uint64_t hash = hash_of(value); hash != 0) sum += combine(hash_text(name), hash);
    }

    template <class T> std::uint64_t hash_of(const T& value) const {
        if constexpr (has_fields<T>) {
            field_hasher inner{edition, newest};
            T::fields(value, inner);
            return inner.sum;
        } else if constexpr (list_field<T>) {
            return hash_of_list(value);
        } else if constexpr (optional_field<T>) {
            return value ? combine(1, hash_of(*value)) : 0;
        } else if constexpr (std::is_same_v<T, std::string>) {
            return value.empty() ? 0 : hash_text(value);
        } else if constexpr (std::is_same_v<T, json_text>) {
            return hash_of(value.text);
        } else if constexpr (std::is_same_v<T, decimal>) {
            return static_cast<std::uint64_t>(value.millionths());
        } else if constexpr (std::is_floating_point_v<T>) {
            return std::bit_cast<std::uint64_t>(static_cast<double>(value));
        } else {
            return static_cast<std::uint64_t>(value);
        }
    }

    template <class T> std::uint64_t hash_of_list(const std::vector<T>& items) const {
        std::uint64_t hash = 0;
        for (const T& item : items) {
            const edition_span span = editions_of(item);
            *newest = greater(*newest, span.last < latest_edition ? span.last + 1 : span.first);
            if (!span.contains(edition)) continue;
            hash = order_matters<T>() ? combine(hash, hash_of(item)) : hash + combine(0, hash_of(item));
        }
        return hash;
    }
};

} // namespace detail

/// Marks one edition of any content struct. Entries of other editions, `since` and `until` themselves, and the
/// order of named entries leave the check as it is.
template <class Content> content_mark mark_of(const Content& content, int edition = latest_edition) {
    int newest = 1;
    const std::uint64_t check = detail::field_hasher{edition, &newest}.hash_of(content);
    return {check, lesser(edition, newest)};
}

} // namespace seedbed
