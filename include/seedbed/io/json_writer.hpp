#pragma once

#include <seedbed/core/decimal.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/io/detail/byte_buffer.hpp>
#include <seedbed/io/json_value.hpp>
#include <seedbed/io/unicode.hpp>

#include <fmt/compile.h>
#include <fmt/format.h>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace seedbed::io {

/// Writes JSON on one line, straight into a string. It places the commas.
///
///     out.member("budget", wave.budget).data(wave.data);
///     out.objects("spawns", wave.spawns, [&](const spawn& each) { out.member("name", each.name); });
class json_writer {
public:
    json_writer& begin_object() { return open('{'); }
    json_writer& end_object() { return close('}'); }
    json_writer& begin_list() { return open('['); }
    json_writer& end_list() { return close(']'); }

    /// Starts a member. Its value comes next.
    json_writer& key(std::string_view name) {
        value(name).out_.add(':');
        fresh_ = true;
        return *this;
    }

    json_writer& null() { return token("null"); }
    json_writer& value(bool truth) { return token(truth ? "true" : "false"); }
    json_writer& value(decimal number) { return token(number.text()); }
    /// With as few digits as give the very same number back. It must be finite.
    json_writer& value(double number) {
        out_.end_at(fmt::format_to(next(longest_double), FMT_COMPILE("{}"), number));
        return *this;
    }
    json_writer& value(const char* text) { return value(std::string_view(text)); }
    json_writer& value(const std::string& text) { return value(std::string_view(text)); }
    /// As `[x, y]`.
    json_writer& value(point at) { return begin_list().value(at.x).value(at.y).end_list(); }
    template <named_enum E> json_writer& value(E choice) { return value(name_of(choice)); }
    template <class T> json_writer& value(const std::optional<T>& maybe) { return maybe ? value(*maybe) : null(); }
    template <class T> json_writer& value(const std::vector<T>& items) { return value(std::span<const T>(items)); }

    template <whole_number Whole> json_writer& value(Whole number) {
        out_.end_at(detail::put_whole(next(detail::longest_whole), number));
        return *this;
    }

    template <class T> json_writer& value(std::span<T> items) {
        begin_list();
        if constexpr (whole_number<std::remove_const_t<T>>) add_numbers(items);
        else
            for (const T& item : items) value(item);
        return end_list();
    }

    /// As an object.
    template <has_fields T> json_writer& value(const T& record) {
        auto field = [&](std::string_view name, const auto& held, std::string_view /*help*/, limits /*allowed*/ = {}) {
            this->member(name, held);
        };
        begin_object();
        T::fields(record, field);
        return end_object();
    }

    /// As a list of rows.
    template <class T> json_writer& value(const grid<T>& cells) {
        begin_list();
        for (int y = 0; y < cells.height(); ++y) value(cells.row(y));
        return end_list();
    }

    json_writer& value(std::string_view text) {
        // Nearly all text is plain, so it is copied first and judged after.
        char* at = next(text.size() + 2);
        *at++ = '"';
        out_.end_at(at);
        bool plain = true;
        for (const char letter : text) {
            *at++ = letter;
            plain &= is_plain_in_json(letter);
        }
        if (plain) out_.end_at(at);
        else add_escaped(text);
        out_.add('"');
        return *this;
    }

    /// The game's own JSON as it is, or null if there is none.
    json_writer& value(const json_text& own) {
        if (own.text.empty()) return null();
        char* at = next(own.text.size());
        for (const char letter : own.text) *at++ = letter == '\n' || letter == '\r' ? ' ' : letter;
        out_.end_at(at);
        return *this;
    }

    json_writer& value(const json_value& parsed) {
        if (parsed.kind == json_kind::text) return value(parsed.text);
        if (parsed.kind < json_kind::list) return token(parsed.text);
        const bool keyed = parsed.kind == json_kind::object;
        open(keyed ? '{' : '[');
        for (const json_value& item : parsed.items) (keyed ? key(item.key) : *this).value(item);
        return close(keyed ? '}' : ']');
    }

    template <class T> json_writer& member(std::string_view name, const T& held) { return key(name).value(held); }

    /// A member that is left out when its text or list is empty.
    template <class T> json_writer& member_if_any(std::string_view name, const T& held) {
        return held.empty() ? *this : member(name, held);
    }

    json_writer& member_if_any(std::string_view name, const json_text& own) {
        return own.text.empty() ? *this : member(name, own);
    }

    /// The member `data`, if the game gave any.
    json_writer& data(const json_text& own) { return member_if_any("data", own); }

    /// A member that is a list with one object for each item. `members(item)` writes what is inside it.
    template <class Items, class Members>
    json_writer& objects(std::string_view name, const Items& items, Members members) {
        key(name).begin_list();
        for (const auto& item : items) {
            begin_object();
            members(item);
            end_object();
        }
        return end_list();
    }

    /// Opens a result's object, with the `kind`, `format` and `seed` that all have. Close it with `end_object`.
    json_writer& begin_document(std::string_view kind, std::string_view seed_text) {
        return begin_object().member("kind", kind).member("format", document_format).member("seed", seed_text);
    }

    /// Hands over what was written.
    std::string take() {
        fresh_ = true;
        return out_.take();
    }

    /// The version of the layout of results.
    static constexpr int document_format = 1;

private:
    static constexpr std::size_t longest_double = 32;

    /// Where the next value goes, after its comma, with room for `most` bytes.
    char* next(std::size_t most) {
        char* at = out_.room(most + 1);
        *at = ',';
        return std::exchange(fresh_, false) ? at : at + 1;
    }

    /// The layers of a level are most of its document.
    template <class T> void add_numbers(std::span<T> numbers) {
        if (numbers.empty()) return;
        constexpr std::size_t longest = 3 * sizeof(T) + 3; // with its sign and comma
        char* at = out_.room(longest * numbers.size() + detail::longest_whole);
        const detail::short_numbers& known = detail::short_numbers::get();
        for (const T number : numbers) {
            at = detail::put_whole(at, number, known);
            *at++ = ',';
        }
        out_.end_at(at - 1);
    }

    void add_escaped(std::string_view text) {
        for (std::size_t length = 0; !text.empty(); text.remove_prefix(greater<std::size_t>(length, 1))) {
            length = character_length(text);
            if (length == 0) out_.add(replacement_character);
            else if (length > 1 || is_plain_in_json(text[0])) out_.add(text.substr(0, length));
            else if (text[0] == '"' || text[0] == '\\') out_.add('\\').add(text[0]);
            else if (text[0] == '\n') out_.add("\\n");
            else out_.add(fmt::format("\\u{:04x}", static_cast<int>(text[0])));
        }
    }

    json_writer& token(std::string_view spelling) {
        char* at = next(spelling.size());
        out_.end_at(at + spelling.copy(at, spelling.size()));
        return *this;
    }

    json_writer& open(char bracket) {
        char* at = next(1);
        *at = bracket;
        out_.end_at(at + 1);
        fresh_ = true;
        return *this;
    }

    json_writer& close(char bracket) {
        out_.add(bracket);
        fresh_ = false;
        return *this;
    }

    detail::byte_buffer out_;
    bool fresh_ = true; ///< Whether the next value needs no comma before it.
};

} // namespace seedbed::io
