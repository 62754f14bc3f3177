#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/io/detail/save/checksum.hpp>
#include <seedbed/io/detail/save/layout.hpp>
#include <seedbed/io/json_value.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::io::detail {

/// Reads values as `save_writer` wrote them. Each `get` is false after a fault.
class save_reader {
public:
    /// Reads the members of one object.
    class object {
    public:
        object(save_reader& reader, const json_value& whole) : reader_(reader), whole_(whole) {}

        template <class T> void operator()(std::string_view key, T& value, std::string_view = {}, limits = {}) {
            if (!fine_) return;
            const json_value* given = find(key);
            if (given != nullptr) fine_ = reader_.get(*given, value);
            else if constexpr (can_be_empty<T>) value = T{};
            if (!fine_) reader_.path_.insert(0, concat('.', key));
        }

        /// Takes note of a member that was read in another way.
        void skip(std::string_view key) { find(key); }

        /// Whether all went well. An unknown member is a fault, since the next write would lose it.
        bool finish() const {
            return fine_ && (found_ == count_of(whole_.items) || reader_.refuse("has a member that is unknown"));
        }

    private:
        /// Members mostly come in the order in which they are asked for, so the search starts after the last one.
        const json_value* find(std::string_view key) {
            const int count = count_of(whole_.items);
            for (int tried = 0, at = next_; tried < count && found_ < count; ++tried, ++at) {
                if (at == count) at = 0;
                if (whole_.items[at].key != key) continue;
                ++found_;
                next_ = at + 1;
                return &whole_.items[at];
            }
            return nullptr;
        }

        save_reader& reader_;
        const json_value& whole_;
        int next_ = 0;
        int found_ = 0;
        bool fine_ = true;
    };

    /// The place and the cause of the fault, in a value that has the path `within`.
    std::string complaint(std::string_view within = {}) const {
        if (!within.empty()) return concat(within, path_, ' ', cause_);
        return concat(path_.empty() ? "it" : path_.substr(1), ' ', cause_);
    }

    template <class T> bool get(const json_value& given, T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            value = given.number != 0;
            return given.kind == json_kind::boolean || refuse("is not true or false");
        } else if constexpr (whole_number<T>) {
            const std::optional<std::int64_t> number = saved_number(given);
            value = static_cast<T>(number.value_or(0));
            return (number && std::in_range<T>(*number)) || refuse("is no fitting number");
        } else if constexpr (named_enum<T>) {
            const std::optional<T> named = value_named<T>(given.text);
            value = named.value_or(T{});
            return named || refuse("is no known name");
        } else if constexpr (optional_field<T>) {
            value.reset();
            return given.kind == json_kind::null || get(given, value.emplace());
        } else if constexpr (list_field<T>) {
            if (given.kind != json_kind::list) return refuse("is no list");
            value.clear();
            value.reserve(given.items.size());
            for (const json_value& item : given.items) {
                if (get(item, value.emplace_back())) continue;
                path_.insert(0, concat('[', value.size() - 1, ']'));
                return false;
            }
            return true;
        } else {
            if (given.kind != json_kind::object) return refuse("is no object");
            object members(*this, given);
            saved<T>::members(value, members);
            return members.finish();
        }
    }

    bool get(const json_value& given, std::string& text) {
        text = given.text;
        if (given.kind != json_kind::list) return given.kind == json_kind::text || refuse("is no text");
        std::vector<std::uint8_t> bytes;
        if (!get(given, bytes)) return false;
        text.assign(bytes.begin(), bytes.end());
        return true;
    }

    bool get(const json_value& given, json_text& own) { return get(given, own.text); }

    bool get(const json_value& given, decimal& number) {
        std::int64_t millionths = 0;
        if (!get(given, millionths)) return false;
        number = decimal::from_millionths(millionths);
        return true;
    }

    bool get(const json_value& given, point& at) {
        if (given.kind != json_kind::list || given.items.size() != 2) return refuse("is no point");
        return get(given.items[0], at.x) && get(given.items[1], at.y);
    }

    template <point_list T> bool get(const json_value& given, T& points) {
        if (given.kind != json_kind::list || given.items.size() % 2 != 0) return refuse("is no list of points");
        points.resize(given.items.size() / 2);
        int next = 0;
        for (point& at : points) {
            if (!get(given.items[next], at.x) || !get(given.items[next + 1], at.y)) return false;
            next += 2;
        }
        return true;
    }

    template <class T> bool get(const json_value& given, grid<T>& cells) {
        int width = 0;
        if (given.kind != json_kind::list || given.items.empty() || !get(given.items[0], width) || width < 0)
            return refuse("is no grid");
        // Before any room is made, the text must be there to fill it.
        const auto rows = span_of<const json_value>(given.items).subspan(1);
        for (const json_value& row : rows) {
            if (row.kind != json_kind::text || count_of(row.text) < width) return refuse("has a short row");
        }
        cells = grid<T>(width, count_of(rows));
        for (int y = 0; y < cells.height(); ++y) {
            if (!get_row(rows[y].text, cells.row(y))) return refuse("has a wrong row");
        }
        return true;
    }

private:
    static constexpr int no_digit = INT32_MIN;
    static constexpr std::array<int, 256> digit_values = [] {
        array_of<int, 256> values{};
        values.fill(no_digit);
        int next = -1;
        for (const char digit : grid_digits) values[int{digit}] = next++;
        return values;
    }();

    bool refuse(std::string_view cause) {
        cause_ = cause;
        return false;
    }

    /// Takes the rest of "(62)" off the front of `text`.
    static std::int64_t take_bracketed(std::string_view& text) {
        const bool negative = text.starts_with('-');
        text.remove_prefix(negative ? 1 : 0);
        const std::optional<std::int64_t> number = take_number(text);
        if (!number || !text.starts_with(')')) return no_digit;
        text.remove_prefix(1);
        return negative ? -*number : *number;
    }

    template <class T> static bool get_row(std::string_view text, std::span<T> row) {
        static_assert(sizeof(T) < sizeof(no_digit));
        for (T& cell : row) {
            if (text.empty()) return false;
            const char letter = text.front();
            text.remove_prefix(1);
            const std::int64_t value =
                letter == '(' ? take_bracketed(text) : digit_values[static_cast<unsigned char>(letter)];
            if (!std::in_range<T>(value)) return false;
            cell = static_cast<T>(value);
        }
        return text.empty();
    }

    std::string path_;
    std::string_view cause_;
};

} // namespace seedbed::io::detail
