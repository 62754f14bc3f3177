#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/io/detail/byte_buffer.hpp>
#include <seedbed/io/json_source.hpp>
#include <seedbed/io/json_value.hpp>
#include <seedbed/io/unicode.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::io {

namespace detail {

/// The parser's complaint as a cause and a fix.
inline std::string syntax_advice(std::string_view complaint) {
    constexpr std::array<std::array<std::string_view, 2>, 14> advice{{
        {"missing closing '*/'", "a comment never ends; close it with */"},
        {"unexpected '}'; expected string literal", "a trailing comma before '}'; remove it"},
        {"unexpected ']'; expected '['", "a trailing comma before ']'; remove it"},
        {"unexpected end of input", "the text ends too soon; close each open bracket"},
        {"missing closing quote", "a text never ends; close its quotes"},
        {"ill-formed UTF-8", "the text is not UTF-8; save the file as UTF-8"},
        {"control character", "a text holds a line end or a tab; close its quotes, or write \\n or \\t"},
        {"after backslash", "a text holds a lone backslash; write it as \\\\"},
        {"number overflow", "a number is too large; write a smaller one"},
        {"expected end of input", "there is more after the end of the JSON; check the brackets"},
        {"invalid literal",
         "this is not JSON; put keys and text in straight double quotes, and write numbers in digits"},
        {"; expected ':'", "a colon is missing after the key; add it"},
        {"; expected '}'", "a comma or '}' is missing before this; add it"},
        {"; expected ']'", "a comma or ']' is missing before this; add it"},
    }};
    // The complaint quotes the input, which must not be taken for the parser's own words.
    const std::string_view own_words = complaint.substr(0, complaint.find("; last read: "));
    for (const auto& [sign, words] : advice) {
        if (own_words.find(sign) != std::string_view::npos) return std::string(words);
    }
    const std::size_t dash = own_words.find(" - ");
    return shortened(own_words.substr(dash == std::string_view::npos ? 0 : dash + 3), 160) + "; write it as JSON";
}

/// Builds a `json_value` from the parser's events. nlohmann's own tree forgets lines and repeated keys.
class json_builder {
public:
    explicit json_builder(const json_source& source) : source_(source) {}

    bool null() { return add(json_kind::null, "null"); }
    bool boolean(bool truth) { return add(json_kind::boolean, truth ? "true" : "false", truth ? 1 : 0); }
    bool number_integer(std::int64_t whole) { return add_whole(whole); }
    bool number_unsigned(std::uint64_t whole) { return add_whole(whole); }
    bool number_float(double number, std::string spelling) {
        std::replace(spelling.begin(), spelling.end(), ',', '.'); // the parser spells it in the game's locale
        return add(json_kind::number, spelling, number);
    }
    bool string(const std::string& text) { return add(json_kind::text, text); }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool key(const std::string& name) {
        key_ = name;
        return true;
    }
    bool start_array(std::size_t /*size*/) { return open(json_kind::list); }
    bool start_object(std::size_t /*size*/) { return open(json_kind::object); }
    bool end_array() { return close(); }
    bool end_object() { return has_unique_keys(waiting_[open_.size() - 1]) && close(); }

    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const nlohmann::json::exception& complaint) {
        const std::string_view words = complaint.what();
        const auto says = [&](std::string_view part) { return words.find(part) != std::string_view::npos; };
        blank =
            last_line_ == 0 && (says("unexpected end of input") || says("an empty input")); // by the parser's version
        if (blank) return refuse(source_.line(), "there is no JSON in it; start with {}");
        std::string advice = syntax_advice(words);
        // To the parser, 07 is two numbers.
        if (advice.starts_with("a comma") && says("unexpected number")) advice += ", or drop a leading 0";
        const std::string around = source_.excerpt();
        // The parser meets a trailing comma only at the bracket after it.
        const int line = advice.starts_with("a trailing comma") ? last_line_ : source_.line();
        return refuse(line, around.size() < 3 ? advice : concat("near `", around, "`: ", advice));
    }

    json_value root;
    fault found;
    bool blank = false; ///< Whether the input held nothing but space and comments.

private:
    bool refuse(int line, const std::string& cause) {
        found = bad_input(place_in(source_.name(), line), cause);
        return false;
    }

    bool add(json_kind kind, std::string_view text, double number = 0) {
        last_line_ = source_.line();
        if (open_.empty()) root = {kind, last_line_, number, {}, std::string(text)};
        else waiting_[open_.size() - 1].push_back({kind, last_line_, number, std::move(key_), std::string(text)});
        key_.clear();
        return true;
    }

    template <class Whole> bool add_whole(Whole whole) {
        std::array<char, longest_whole> digits{};
        return add(json_kind::number, {digits.data(), put_whole(digits.data(), whole)}, static_cast<double>(whole));
    }

    bool open(json_kind kind) {
        if (count_of(open_) == deepest_json) {
            return refuse(source_.line(), concat("is nested over ", deepest_json, " deep, the limit; flatten it"));
        }
        add(kind, {});
        open_.push_back(open_.empty() ? &root : &waiting_[open_.size() - 1].back());
        return true;
    }

    bool close() {
        last_line_ = source_.line();
        std::vector<json_value>& items = waiting_[open_.size() - 1];
        // A few items are moved to room of just their size, and leave theirs for the next at this depth.
        if (items.size() > few) items.swap(open_.back()->items);
        else open_.back()->items.assign(std::move_iterator(items.begin()), std::move_iterator(items.end()));
        items.clear();
        open_.pop_back();
        return true;
    }

    bool has_unique_keys(const std::vector<json_value>& members) {
        const auto refuse_again = [&](const json_value& first, const json_value& again) {
            return refuse(again.line, concat("the key \"", shortened(again.key), "\" is given twice (first on line ",
                                             first.line, "); keep one"));
        };
        if (members.size() <= few) {
            for (auto again = members.begin(); again != members.end(); ++again) {
                for (auto first = members.begin(); first != again; ++first) {
                    if (first->key == again->key) return refuse_again(*first, *again);
                }
            }
            return true;
        }
        std::vector<std::string_view> keys;
        keys.reserve(members.size());
        for (const json_value& member : members) keys.emplace_back(member.key);
        const std::vector<int> order = order_by_name(keys);
        for (std::size_t i = 1; i < order.size(); ++i) {
            const json_value& first = members[order[i - 1]];
            const json_value& again = members[order[i]];
            if (first.key == again.key) return refuse_again(first, again);
        }
        return true;
    }

    static constexpr std::size_t few = 32;

    const json_source& source_;
    vector_of<json_value*> open_;
    std::array<std::vector<json_value>, deepest_json> waiting_; ///< The items so far of each of those.
    std::string key_;
    int last_line_ = 0; ///< Where the last value ended.
};

inline json_builder parse_one(json_source& source, bool to_the_end, const json_limits& most,
                              std::span<const std::string_view> unread) {
    json_builder builder(source);
    nlohmann::json::sax_parse(source.begin_document(to_the_end, most, unread), json_source::iterator{}, &builder,
                              nlohmann::json::input_format_t::json, to_the_end, /*ignore_comments=*/true);
    if (source.trouble()) {
        builder.found = source.trouble();
        builder.blank = false;
    }
    return builder;
}

} // namespace detail

/// Parses all of a source as one document. A byte order mark, CRLF and comments are fine.
inline result<json_value> parse_json(json_source source, const json_limits& most = content_file_limits) {
    detail::json_builder parsed = detail::parse_one(source, true, most, {});
    if (parsed.found) return *parsed.found;
    return std::move(parsed.root);
}

/// Parses the next of any number of documents, such as JSON Lines. Empty after the last. Under an `unread` key, a list
/// that has only whole numbers and such lists is given as empty, and its commas are not checked.
inline result<std::optional<json_value>> next_json(json_source& source, std::span<const std::string_view> unread = {},
                                                   const json_limits& most = document_limits) {
    detail::json_builder parsed = detail::parse_one(source, false, most, unread);
    if (parsed.blank) return std::optional<json_value>();
    if (parsed.found) return *parsed.found;
    return std::optional(std::move(parsed.root));
}

} // namespace seedbed::io
