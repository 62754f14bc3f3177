#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/io/detail/save/checksum.hpp>
#include <seedbed/io/detail/save/layout.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/unicode.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::io::detail {

/// Writes values as a save holds them. Each `put` returns the checksum of what it wrote.
class save_writer {
public:
    /// Writes the members of one object.
    struct object {
        save_writer& writer;
        checksum::sum sum = checksum::of_empty_object;

        template <class T> void operator()(std::string_view key, const T& value, std::string_view = {}, limits = {}) {
            if (is_empty(value)) return;
            writer.out.key(key);
            sum = checksum::with_member(sum, key, writer.put(value));
        }
    };

    template <class T> checksum::sum put(const T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            out.value(value);
            return checksum::of_truth(value);
        } else if constexpr (whole_number<T>) {
            readable &= std::cmp_less_equal(value, largest_saved_number) &&
                        std::cmp_greater_equal(value, -largest_saved_number);
            out.value(value);
            return checksum::of_number(static_cast<std::int64_t>(value));
        } else if constexpr (named_enum<T>) {
            const bool named = static_cast<std::size_t>(value) < names_of(value).size();
            readable &= named;
            return put_text(named ? name_of(value) : "");
        } else if constexpr (optional_field<T>) {
            if (value) return put(*value);
            out.null();
            return checksum::of_null;
        } else if constexpr (list_field<T>) {
            return list([&](const auto& add) {
                for (const auto& item : value) add(item);
            });
        } else {
            out.begin_object();
            object members{*this};
            saved<T>::members(value, members);
            out.end_object();
            return members.sum;
        }
    }

    checksum::sum put(const std::string& text) { return put_text(text); }
    checksum::sum put(const json_text& own) { return put_text(own.text); }
    checksum::sum put(decimal number) { return put(number.millionths()); }

    checksum::sum put(point at) {
        return list([&](const auto& add) {
            add(at.x);
            add(at.y);
        });
    }

    /// As one list: x, y, x, y...
    template <point_list T> checksum::sum put(const T& points) {
        return list([&](const auto& add) {
            for (const point at : points) {
                add(at.x);
                add(at.y);
            }
        });
    }

    /// As its width, and then its rows.
    template <class T> checksum::sum put(const grid<T>& cells) {
        std::string row;
        return list([&](const auto& add) {
            add(cells.width());
            for (int y = 0; y < cells.height(); ++y) {
                row.clear();
                for (const T value : cells.row(y)) {
                    const int digit = value + 1;
                    if (digit >= 0 && digit < count_of(grid_digits)) row += span_of<const char>(grid_digits)[digit];
                    else row += concat('(', value, ')');
                }
                add(row);
            }
        });
    }

    json_writer out;
    bool readable = true; ///< Whether the reader will take all that was written.

private:
    template <class Items> checksum::sum list(Items items) {
        checksum::sum sum = checksum::of_empty_list;
        out.begin_list();
        items([&](const auto& item) { sum = checksum::with_item(sum, put(item)); });
        out.end_list();
        return sum;
    }

    /// JSON cannot hold text that is not UTF-8, so that becomes a list of its bytes.
    checksum::sum put_text(std::string_view text) {
        for (std::size_t at = 0; at < text.size();) {
            const std::size_t length =
                static_cast<unsigned char>(text[at]) < 0x80U ? 1 : character_length(text.substr(at));
            if (length == 0) return put(std::vector<std::uint8_t>(text.begin(), text.end()));
            at += length;
        }
        out.value(text);
        return checksum::of_text(text);
    }
};

} // namespace seedbed::io::detail
