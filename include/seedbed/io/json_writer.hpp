#pragma once

#include <seedbed/core/decimal.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/io/json_value.hpp>
#include <seedbed/io/unicode.hpp>

#include <fmt/format.h>

#include <charconv>
#include <cstddef>
#include <cstdint>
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
        value(name).out_ += ':';
        fresh_ = true;
        return *this;
    }

    json_writer& null() { return token("null"); }
    json_writer& value(bool truth) { return token(truth ? "true" : "false"); }
    json_writer& value(decimal number) { return token(number.text()); }
    /// With as few digits as give the very same number back. It must be finite.
    json_writer& value(double number) { return token(fmt::to_string(number)); }
    json_writer& value(const char* text) { return value(std::string_view(text)); }
    json_writer& value(const std::string& text) { return value(std::string_view(text)); }
    /// As `[x, y]`.
    json_writer& value(point at) { return begin_list().value(at.x).value(at.y).end_list(); }
    template <named_enum E> json_writer& value(E choice) { return value(name_of(choice)); }
    template <class T> json_writer& value(const std::optional<T>& maybe) { return maybe ? value(*maybe) : null(); }
    template <class T> json_writer& value(const std::vector<T>& items) { return value(std::span<const T>(items)); }

    template <whole_number Whole> json_writer& value(Whole number) {
        const fmt::format_int digits(+number);
        return token({digits.data(), digits.size()});
    }

    template <class T> json_writer& value(std::span<T> items) {
        begin_list();
        if constexpr (whole_number<std::remove_const_t<T>> && sizeof(T) <= sizeof(std::int16_t))
            append_short_numbers(items);
        else
            for (const T& item : items) value(item);
        return end_list();
    }

    /// As a list of rows.
    template <class T> json_writer& value(const grid<T>& cells) {
        begin_list();
        for (int y = 0; y < cells.height(); ++y) value(cells.row(y));
        return end_list();
    }

    json_writer& value(std::string_view text) {
        token("\"");
        while (!text.empty()) {
            std::size_t plain = 0;
            while (plain < text.size() && is_plain(text[plain])) ++plain;
            out_ += text.substr(0, plain);
            text.remove_prefix(plain);
            if (!text.empty()) text.remove_prefix(append_special(text));
        }
        out_ += '"';
        return *this;
    }

    /// The game's own JSON as it is, or null if there is none.
    json_writer& value(const json_text& own) {
        const std::size_t from = out_.size();
        token(own.text.empty() ? std::string_view("null") : own.text);
        for (char& letter : std::span(out_).subspan(from)) {
            if (letter == '\n' || letter == '\r') letter = ' ';
        }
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

    /// The member `data`, if the game gave any.
    json_writer& data(const json_text& own) { return own.text.empty() ? *this : member("data", own); }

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
        return std::exchange(out_, {});
    }

    /// The version of the layout of results.
    static constexpr int document_format = 1;

private:
    static constexpr bool is_plain(char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    }

    /// The layers of a level are most of its document, so their numbers go into room that is made once.
    template <class T> void append_short_numbers(std::span<T> numbers) {
        constexpr std::size_t longest = std::string_view("-32768,").size();
        const std::size_t from = out_.size();
        out_.resize(from + longest * numbers.size());
        char* at = out_.data() + from;
        for (const T number : numbers) {
            at = std::to_chars(at, at + longest, number).ptr;
            *at++ = ',';
        }
        out_.resize(static_cast<std::size_t>(at - out_.data()) - (numbers.empty() ? 0 : 1));
    }

    /// Appends the first character of `text`, and returns its length.
    std::size_t append_special(std::string_view text) {
        const std::size_t length = character_length(text);
        if (length == 0) out_ += replacement_character;
        else if (length > 1) out_ += text.substr(0, length);
        else if (text[0] == '"' || text[0] == '\\') out_.append(1, '\\').append(1, text[0]);
        else if (text[0] == '\n') out_ += "\\n";
        else out_ += fmt::format("\\u{:04x}", static_cast<int>(text[0]));
        return length == 0 ? 1 : length;
    }

    json_writer& token(std::string_view spelling) {
        if (!fresh_) out_ += ',';
        fresh_ = false;
        if (spelling.size() == 1) out_ += spelling[0];
        else out_ += spelling;
        return *this;
    }

    json_writer& open(char bracket) {
        token({&bracket, 1}).fresh_ = true;
        return *this;
    }

    json_writer& close(char bracket) {
        out_ += bracket;
        fresh_ = false;
        return *this;
    }

    std::string out_;
    bool fresh_ = true; ///< Whether the next value needs no comma before it.
};

} // namespace seedbed::io
