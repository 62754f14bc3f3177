#pragma once

#include <seedbed/core/lookup.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace seedbed::io::detail {

/// Counts the values in the rest of a JSON document, in a fraction of the time that parsing takes, and in no memory.
/// It judges no syntax, and never counts more than the parser would keep.
class value_counter {
public:
    /// It starts after a value, within `depth` brackets. Nothing in a list under an `unread` key is counted.
    value_counter(int depth, std::span<const std::string_view> unread) : depth_(depth), unread_(unread) {}

    bool has_ended() const { return depth_ == 0; }
    std::int64_t values() const { return values_; }

    void take(char letter) {
        switch (within_) {
        case part::plain: take_plain(letter); break;
        case part::text:
            within_ = letter == '"' ? part::plain : letter == '\\' ? part::escape : part::text;
            if (within_ == part::text && text_.size() < longest_key) text_ += letter;
            break;
        case part::escape: within_ = part::text; break;
        case part::slash: within_ = letter == '*' ? part::comment : part::line_comment; break;
        case part::line_comment: within_ = letter == '\n' || letter == '\r' ? part::plain : within_; break;
        case part::comment: within_ = letter == '*' ? part::star : part::comment; break;
        case part::star: within_ = letter == '/' ? part::plain : letter == '*' ? part::star : part::comment; break;
        }
    }

private:
    enum class part : std::uint8_t { plain, text, escape, slash, line_comment, comment, star };

    static constexpr std::size_t longest_key = 64;

    /// Each item of a list or an object follows a comma, but for the first, which is counted at the closing bracket.
    void take_plain(char letter) {
        if (letter == '/') within_ = part::slash;
        if (letter == '/' || static_cast<unsigned char>(letter) <= ' ') return;
        const bool closes = letter == ']' || letter == '}';
        const bool counts = letter == ',' || (closes && last_ != '[' && last_ != '{' && depth_ > outer_);
        if (counts && depth_ < unread_depth_) ++values_;
        if (letter == '"') {
            within_ = part::text;
            text_.clear();
        } else if (letter == '[' || letter == '{') {
            ++depth_;
            if (letter == '[' && last_ == ':' && is_listed(unread_, text_))
                unread_depth_ = lesser(unread_depth_, depth_);
        } else if (closes) {
            if (depth_ == unread_depth_) unread_depth_ = INT32_MAX;
            outer_ = lesser(outer_, --depth_);
        }
        last_ = letter;
    }

    int depth_;
    int outer_ = depth_; ///< The brackets that were open at the start, and so have had their first item.
    int unread_depth_ = INT32_MAX;
    std::span<const std::string_view> unread_;
    std::int64_t values_ = 0;
    part within_ = part::plain;
    char last_ = ' ';
    std::string text_; ///< The start of the last text or key.
};

} // namespace seedbed::io::detail
