#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/lookup.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace seedbed::io {

/// The deepest nesting of lists and objects.
inline constexpr int deepest_json = 64;

/// How large one JSON document may be. A value takes about 100 bytes once it is parsed.
struct json_limits {
    std::size_t bytes = 0;
    int values = 0;
};

/// For what people write.
inline constexpr json_limits content_file_limits{std::size_t{32} << 20U, 1'000'000};

/// For results that are read back. The largest that the generators make fit in it.
inline constexpr json_limits document_limits{std::size_t{128} << 20U, 16'000'000};

namespace detail {

/// Finds where a document ends and counts its values, so that one past the limits is refused before the parser
/// spends time and memory on it. It judges no syntax.
class json_survey {
public:
    /// The inside of a list, as offsets into the text.
    struct gap {
        std::size_t from = 0;
        std::size_t to = 0;
    };

    /// A list of whole numbers, or of such lists, under an `unread` key becomes one of the `gaps`, and counts as empty.
    explicit json_survey(std::span<const std::string_view> unread) : unread_(unread) {}

    /// Goes on through `text`, which starts with all that it was given before.
    void read(std::string_view text) {
        while (bytes < text.size() && !ended) {
            if (within_ == part::numbers) read_numbers(text);
            else if (within_ == part::text) read_text(text);
            else if (within_ == part::plain) read_plain(text, text[bytes++]);
            else within_ = after(text[bytes++]);
        }
    }

    std::size_t bytes = 0;
    int values = 1;
    bool ended = false; ///< Whether the parser will stop within `bytes`.
    vector_of<gap> gaps;

private:
    /// Any further lists are read, which keeps the survey small.
    static constexpr std::size_t most_gaps = 100'000;

    enum class part : std::uint8_t { plain, numbers, text, escape, slash, line_comment, comment, comment_star };

    void read_plain(std::string_view text, char letter) {
        switch (letter) {
        case ' ':
        case '\t':
        case '\r':
        case '\n': ended = depth_ == 0 && last_ != 0; return;
        case '/': within_ = part::slash; return;
        case '"':
            within_ = part::text;
            key_from_ = bytes;
            break;
        case ',': ++values; break;
        case '[':
        case '{': open(text, letter); break;
        case ']':
        case '}': close(); break;
        default:
            if (static_cast<unsigned char>(letter) >= 0x80U) return; // as in a byte order mark
        }
        last_ = letter;
    }

    void open(std::string_view text, char bracket) {
        ended = ++depth_ > deepest_json;
        ++values; // its first item has no comma
        if (bracket != '[' || last_ != ':' || gaps.size() == most_gaps) return;
        if (!is_listed(unread_, text.substr(key_from_, key_to_ - key_from_))) return;
        within_ = part::numbers;
        gaps.push_back({bytes, bytes});
        numbers_depth_ = 1;
    }

    void close() {
        if (last_ == '[' || last_ == '{') --values;
        ended = --depth_ <= 0;
    }

    /// Stops before the closing bracket. If the list holds anything else, goes back to read it as any other.
    void read_numbers(std::string_view text) {
        // In ASCII, ',', '-' and the digits lie together, with only '.' and '/' between them.
        const auto is_numeric = [](char each) { return each >= ',' && each <= '9' && (each | 1) != '/'; };
        std::size_t at = bytes;
        while (at < text.size() && is_numeric(text[at])) ++at;
        gaps.back().to = bytes = at;
        if (at == text.size()) return;
        numbers_depth_ += text[at] == '[' ? 1 : text[at] == ']' ? -1 : 0;
        if (numbers_depth_ == 0) {
            within_ = part::plain;
        } else if (is_listed(std::string_view("[] \t\r\n"), text[at])) {
            gaps.back().to = ++bytes;
        } else {
            within_ = part::plain;
            bytes = gaps.back().from;
            gaps.pop_back();
        }
    }

    void read_text(std::string_view text) {
        std::size_t at = bytes;
        while (at < text.size() && text[at] != '"' && text[at] != '\\') ++at;
        key_to_ = at;
        bytes = lesser(at + 1, text.size());
        if (at < text.size()) within_ = text[at] == '"' ? part::plain : part::escape;
    }

    part after(char letter) {
        switch (within_) {
        case part::escape: return part::text;
        case part::slash: return letter == '*' ? part::comment : part::line_comment;
        case part::line_comment: return letter == '\n' || letter == '\r' ? part::plain : within_;
        default:
            if (letter == '/' && within_ == part::comment_star) return part::plain;
            return letter == '*' ? part::comment_star : part::comment;
        }
    }

    std::span<const std::string_view> unread_;
    part within_ = part::plain;
    char last_ = 0; ///< The last sign that was no space or comment.
    int depth_ = 0;
    int numbers_depth_ = 0;
    std::size_t key_from_ = 0;
    std::size_t key_to_ = 0;
};

} // namespace detail

} // namespace seedbed::io
