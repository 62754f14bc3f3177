#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/io/detail/save/layout.hpp>
#include <seedbed/io/detail/save/tape.hpp>
#include <seedbed/io/unicode.hpp>

#include <array>
#include <cstddef>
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
    using token = tape::token;

    /// Reads the members of one object.
    class object {
    public:
        object(save_reader& reader, const token& whole) : reader_(reader), whole_(whole), next_(&whole + 1) {}

        template <class T> void operator()(std::string_view key, T& value, std::string_view = {}, limits = {}) {
            if (!fine_) return;
            const token* given = find(key);
            if (given != nullptr) fine_ = reader_.get(*given, value);
            else if constexpr (can_be_empty<T>) value = T{};
            if (!fine_) reader_.path_.insert(0, concat('.', key));
        }

        /// Takes note of a member that was read in another way.
        void skip(std::string_view key) { find(key); }

        /// Whether all went well. An unknown member is a fault, since the next write would lose it.
        bool finish() const {
            return fine_ && (found_ == whole_.value || reader_.refuse("has a member that is unknown or given twice"));
        }

    private:
        /// Members mostly come in the order in which they are asked for, so the search starts after the last one.
        const token* find(std::string_view key) {
            const token* at = next_;
            for (std::int64_t left = whole_.value; left > 0; --left, at = tape::after(at + 1)) {
                if (at == tape::after(&whole_)) at = &whole_ + 1;
                if (at->size != key.size() || reader_.source_.text_of(*at) != key) continue;
                ++found_;
                next_ = tape::after(at + 1);
                return at + 1;
            }
            return nullptr;
        }

        save_reader& reader_;
        const token& whole_;
        const token* next_;
        std::int64_t found_ = 0;
        bool fine_ = true;
    };

    explicit save_reader(const tape& source) : source_(source) {}

    /// The place and the cause of the fault.
    std::string complaint() const { return concat(path_.empty() ? "it" : path_.substr(1), ' ', cause_); }

    template <class T> bool get(const token& given, T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            value = given.value != 0;
            return given.kind == json_kind::boolean || refuse("is not true or false");
        } else if constexpr (whole_number<T>) {
            value = static_cast<T>(given.value);
            return (given.kind == json_kind::number && std::in_range<T>(given.value)) || refuse("is no fitting number");
        } else if constexpr (named_enum<T>) {
            const std::optional<T> named = value_named<T>(source_.text_of(given));
            value = named.value_or(T{});
            return named || refuse("is no known name");
        } else if constexpr (optional_field<T>) {
            value.reset();
            return given.kind == json_kind::null || get(given, value.emplace());
        } else if constexpr (list_field<T>) {
            if (given.kind != json_kind::list) return refuse("is no list");
            value.clear();
            for (const token* item = &given + 1; item != tape::after(&given); item = tape::after(item)) {
                if (get(*item, value.emplace_back())) continue;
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

    bool get(const token& given, std::string& text) {
        text = source_.text_of(given);
        if (given.kind != json_kind::list) return given.kind == json_kind::text || refuse("is no text");
        std::vector<std::uint8_t> bytes;
        if (!get(given, bytes)) return false;
        text.assign(bytes.begin(), bytes.end());
        return true;
    }

    bool get(const token& given, json_text& own) { return get(given, own.text); }

    bool get(const token& given, decimal& number) {
        std::int64_t millionths = 0;
        if (!get(given, millionths)) return false;
        number = decimal::from_millionths(millionths);
        return true;
    }

    bool get(const token& given, point& at) {
        if (given.kind != json_kind::list || given.value != 2) return refuse("is no point");
        return get_pair(&given + 1, at);
    }

    bool get(const token& given, std::vector<point>& points) {
        if (given.kind != json_kind::list || given.value % 2 != 0) return refuse("is no list of points");
        points.resize(static_cast<std::size_t>(given.value / 2));
        const token* pair = &given + 1;
        for (point& at : points) {
            if (!get_pair(pair, at)) return false;
            pair += 2;
        }
        return true;
    }

    template <class T> bool get(const token& given, grid<T>& cells) {
        int width = 0;
        if (given.kind != json_kind::list || given.value == 0 || !get((&given)[1], width)) return refuse("is no grid");
        // Before any room is made, the text must be there to fill it.
        const span_of<const token> rows(&given + 2, given.size - 1);
        for (const token& row : rows) {
            if (row.kind != json_kind::text || std::cmp_less(row.size, width)) return refuse("has a short row");
        }
        if (width < 0) return refuse("is no grid");
        cells = grid<T>(width, count_of(rows));
        for (int y = 0; y < cells.height(); ++y) {
            if (!get_row(source_.text_of(rows[y]), cells.row(y))) return refuse("has a wrong row");
        }
        return true;
    }

private:
    static constexpr int no_digit = INT32_MIN;
    static constexpr std::array<int, 256> digit_values = [] {
        array_of<int, 256> values{};
        values.fill(no_digit);
        for (int i = 0; i < count_of(grid_digits); ++i) values[grid_digits[i]] = i - 1;
        return values;
    }();

    bool refuse(std::string_view cause) {
        cause_ = cause;
        return false;
    }

    bool get_pair(const token* pair, point& at) { return get(pair[0], at.x) && get(pair[1], at.y); }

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

    const tape& source_;
    std::string path_;
    std::string_view cause_;
};

} // namespace seedbed::io::detail
