#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/io/detail/json_parser.hpp>
#include <seedbed/io/json_source.hpp>
#include <seedbed/io/json_value.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace seedbed::io {

namespace detail {

/// Keeps far more loaded than a usual document, so that few are cut short and parsed again.
inline void load_ahead(json_source& source) {
    constexpr std::size_t ahead = std::size_t{1} << 20U;
    if (source.rest().size() < ahead / 8) source.load(ahead);
}

/// The next document, which may have to be the `only` one. Empty if there is nothing but space and comments.
inline result<std::optional<json_value>> parse_one(json_source& source, bool only, const json_limits& most,
                                                   std::span<const std::string_view> unread) {
    const auto load_more = [&] { return source.load(lesser(4 * source.rest().size(), most.bytes + 1)); };
    const auto too_large = [&](int line, const auto&... size) {
        return bad_input(place_in(source.name(), greater(line, source.line())), "the JSON that starts here ", size...,
                         ", the limit; split it up, or close its brackets");
    };
    load_ahead(source);
    for (bool more = only; more;) more = load_more();
    // A large document is counted before it is kept, so that one past the limits is refused in little memory.
    json_parser::options how{.unread = unread, .most_values = most.values, .most_kept = 250'000};
    while (true) {
        if (source.trouble()) return *source.trouble();
        const std::string_view text = source.rest().substr(0, most.bytes);
        json_parser parser(text, source.line(), how);
        json_value root;
        const bool whole = parser.parse(root, only);
        if (parser.values > most.values) return too_large(parser.start_line, "has over ", most.values, " values");
        // Where the loaded bytes end within a token, the parser stops up to an escaped character before that.
        const bool may_go_on = parser.used() + 12 >= text.size() && (!whole || only || root.kind == json_kind::number);
        if (may_go_on && source.rest().size() > most.bytes)
            return too_large(parser.start_line, "is over ", most.bytes >> 20U, " MiB");
        if (may_go_on && (load_more() || source.trouble())) continue;
        if (!parser.cause.empty()) return bad_input(place_in(source.name(), parser.line), parser.cause);
        if (parser.values > how.most_kept) {
            how.most_kept = parser.values;
            continue;
        }
        source.consume(parser.used(), parser.line);
        return whole ? std::optional(std::move(root)) : std::nullopt;
    }
}

} // namespace detail

/// Parses all of a source as one document. A byte order mark, CRLF and comments are fine.
inline result<json_value> parse_json(json_source source, const json_limits& most = content_file_limits) {
    const int line = source.line();
    result<std::optional<json_value>> parsed = detail::parse_one(source, true, most, {});
    if (!parsed) return parsed.error();
    if (!*parsed) return bad_input(place_in(source.name(), line), "there is no JSON in it; start with {}");
    return std::move(**parsed);
}

/// Parses the next of any number of documents, such as JSON Lines. Empty after the last. Under an `unread` key, a list
/// that has only whole numbers and such lists is given as empty, and its commas are not checked.
inline result<std::optional<json_value>> next_json(json_source& source, std::span<const std::string_view> unread = {},
                                                   const json_limits& most = document_limits) {
    return detail::parse_one(source, false, most, unread);
}

} // namespace seedbed::io
