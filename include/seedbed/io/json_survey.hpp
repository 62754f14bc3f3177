#pragma once

#include <algorithm>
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
    /// Lists and objects under an `unwanted` key are not counted.
    explicit json_survey(std::span<const std::string_view> unwanted) : unwanted_(unwanted) {}

    /// Goes on through `text`, which starts with all that it was given before.
    void read(std::string_view text) {
        for (; bytes < text.size() && !ended; ++bytes) {
            if (within_ == part::plain) read_plain(text);
            else within_ = after(text[bytes]);
        }
    }

    std::size_t bytes = 0;
    int values = 1;
    bool ended = false; ///< Whether the parser will stop within `bytes`.

private:
    enum class part : std::uint8_t { plain, text, escape, slash, line_comment, comment, comment_star };

    void read_plain(std::string_view text) {
        const char letter = text[bytes];
        switch (letter) {
        case ' ':
        case '\t':
        case '\r':
        case '\n': ended = depth_ == 0 && last_ != 0; return;
        case '/': within_ = part::slash; return;
        case '"':
            within_ = part::text;
            key_from_ = bytes + 1;
            break;
        case ',': values += dropped_at_ == 0 ? 1 : 0; break;
        case '[':
        case '{': open(text); break;
        case ']':
        case '}': close(); break;
        default:
            if (static_cast<unsigned char>(letter) >= 0x80U) return; // as in a byte order mark
        }
        last_ = letter;
    }

    void open(std::string_view text) {
        ended = ++depth_ > deepest_json;
        if (dropped_at_ > 0) return;
        const std::string_view key = last_ == ':' ? text.substr(key_from_, key_to_ - key_from_) : "";
        if (std::find(unwanted_.begin(), unwanted_.end(), key) != unwanted_.end()) dropped_at_ = depth_;
        else ++values; // its first item has no comma
    }

    void close() {
        if (dropped_at_ == 0 && (last_ == '[' || last_ == '{')) --values;
        if (dropped_at_ == depth_) dropped_at_ = 0;
        ended = --depth_ <= 0;
    }

    part after(char letter) {
        switch (within_) {
        case part::text:
            key_to_ = bytes;
            return letter == '"' ? part::plain : letter == '\\' ? part::escape : part::text;
        case part::escape: return part::text;
        case part::slash: return letter == '*' ? part::comment : part::line_comment;
        case part::line_comment: return letter == '\n' || letter == '\r' ? part::plain : within_;
        default:
            if (letter == '/' && within_ == part::comment_star) return part::plain;
            return letter == '*' ? part::comment_star : part::comment;
        }
    }

    std::span<const std::string_view> unwanted_;
    part within_ = part::plain;
    char last_ = 0; ///< The last sign that was no space or comment.
    int depth_ = 0;
    int dropped_at_ = 0; ///< The depth of the unwanted member that is open.
    std::size_t key_from_ = 0;
    std::size_t key_to_ = 0;
};

} // namespace detail

} // namespace seedbed::io
