#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/io/detail/json_builder.hpp>
#include <seedbed/io/json_source.hpp>
#include <seedbed/io/json_value.hpp>

#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace seedbed::io {

/// Whether some text is meant as a list or an object in JSON.
constexpr bool starts_with_bracket(std::string_view text) {
    return trimmed(text).starts_with('[') || trimmed(text).starts_with('{');
}

/// Parses all of a source as one document. A byte order mark, CRLF and comments are fine. `unread` is as for
/// `next_json`.
inline result<json_value> parse_json(json_source source, const json_limits& most = content_file_limits,
                                     std::span<const std::string_view> unread = {}) {
    detail::json_builder builder(source, {.most = most, .unread = unread});
    if (auto wrong = builder.parse(true)) return *wrong;
    if (builder.is_blank())
        return bad_input(place_in(source.name(), source.line()), "there is no JSON in it; start with {}");
    return std::move(builder.root);
}

/// Parses the next of any number of documents, such as JSON Lines. Empty after the last. Under an `unread` key, a list
/// that has only whole numbers and such lists is given as empty, and its commas are not checked.
inline result<std::optional<json_value>> next_json(json_source& source, std::span<const std::string_view> unread = {},
                                                   const json_limits& most = document_limits) {
    detail::json_builder builder(source, {.most = most, .unread = unread});
    if (auto wrong = builder.parse(false)) return *wrong;
    return builder.is_blank() ? std::nullopt : std::optional(std::move(builder.root));
}

} // namespace seedbed::io
