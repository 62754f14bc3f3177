#pragma once

#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/io/content.hpp>
#include <seedbed/registry/render.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/registry/tile_level.hpp>

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What a host does with a list of rows: find one by name, gather content, start a generator, check a document.

namespace seedbed::registry {

/// The row called `name`.
inline result<const row*> find_row(const std::vector<row>& rows, std::string_view name) {
    const int at = index_named(rows, name);
    if (at < 0) return bad_input(io::unknown_name("generator", name, names_in(rows)));
    return &rows[at];
}

/// The format called `name`, if it is among those that `owner` offers.
inline result<format> find_format(std::string_view owner, const std::vector<format>& offered, std::string_view name) {
    std::vector<std::string_view> names;
    for (const format each : offered) {
        if (name_of(each) == name) return each;
        names.push_back(name_of(each));
    }
    return bad_input(owner, " has no format \"", io::shortened(name), "\"; use one of: ", joined(names));
}

/// The format called `name`, if the generator has it.
inline result<format> find_format(const row& generator, std::string_view name) {
    return find_format(generator.name, generator.formats, name);
}

/// The built-in content of all rows, to apply files and settings to.
inline io::content_set builtin_content(const std::vector<row>& rows) {
    io::content_set all;
    for (const row& generator : rows) {
        for (const io::section& each : generator.sections) all.add(each);
    }
    return all;
}

/// The sections that the row called `name` reads, or without a name, each row's own.
inline result<std::vector<io::section>> sections_of(const std::vector<row>& rows,
                                                    std::optional<std::string_view> name) {
    if (name) {
        const result<const row*> found = find_row(rows, *name);
        if (!found) return found.error();
        return (*found)->sections;
    }
    std::vector<io::section> all;
    all.reserve(rows.size());
    for (const row& generator : rows) all.push_back(generator.sections.front());
    return all;
}

/// The first fault in the latest edition of any section that was changed, but for those that `running` reads.
inline fault check_content(const std::vector<row>& rows, const io::content_set& all, const row* running = nullptr) {
    for (const row& generator : rows) {
        const std::string& own = generator.sections.front().name;
        if (&generator == running || !all.changed(own)) continue;
        if (const result<ready_row> ready = generator.make(all, latest_edition); !ready) return ready.error();
    }
    return {};
}

/// Makes one of the rows ready to run. A fault in another generator's content is refused too, so that a file does
/// not pass today and fail in the game.
inline result<ready_row> start(const std::vector<row>& rows, const row& generator, const io::content_set& all,
                               int edition = latest_edition) {
    result<ready_row> ready = generator.make(all, edition);
    if (!ready) return ready;
    if (auto wrong = check_content(rows, all, &generator)) return *wrong;
    return ready;
}

/// The next document to check, without the bulky lists that have no bearing on play. Empty after the last.
inline result<std::optional<io::json_value>> next_document(io::json_source& source) {
    constexpr std::array<std::string_view, 3> unread{"room_of", "autotile", "walk"};
    result<std::optional<io::json_value>> next = io::next_json(source, unread);
    if (next || !source.name().ends_with(".tmx")) return next;
    return bad_input(next.error().message,
                     " (of Tiled's formats, only .tmj is read: tiled --export-map json IN.tmx OUT.tmj)");
}

/// Judges a document by the rules of its `kind`, or a map from Tiled.
inline result<std::vector<finding>> check_document(const std::vector<row>& rows, const io::json_value& document,
                                                   std::string_view file = {}, const verify::options& proof = {}) {
    if (io::tiled::is_tmj(document)) return check_tmj(document, file, proof);
    std::vector<std::string_view> kinds;
    const io::json_value* kind = document.find("kind");
    for (const row& generator : rows) {
        if (generator.check == nullptr) continue;
        kinds.emplace_back(generator.name);
        if (kind == nullptr || kind->text != generator.name) continue;
        result<std::vector<finding>> found = generator.check(document, file, proof);
        const int count = found ? count_of(*found) : 0;
        for (int i = 0; count > 1 && i < count; ++i) (*found)[i].level_number = i + 1;
        return found;
    }
    const std::string cause = kind == nullptr ? "the document has no \"kind\"" : "\"kind\" is " + io::described(*kind);
    return bad_input(io::place_in(file, (kind == nullptr ? document : *kind).line), cause,
                     "; the kinds that can be checked are: ", joined(kinds));
}

/// Judges each document of a source, and each in a list of them, and calls `tell(finding, document) -> fault`.
template <class Tell>
fault check_documents(const std::vector<row>& rows, io::json_source source, const verify::options& proof, Tell tell) {
    for (bool first = true;; first = false) {
        const result<std::optional<io::json_value>> next = next_document(source);
        if (!next) return next.error();
        if (!*next && !first) return {};
        if (!*next)
            return bad_input(io::place_in(source.name(), 0), "there is no document to check; give a level as JSON");
        const io::json_value& given = **next;
        const bool several = given.kind == io::json_kind::list && !given.items.empty();
        for (const io::json_value& document : several ? std::span(given.items) : std::span(&given, 1)) {
            const result<std::vector<finding>> findings = check_document(rows, document, source.name(), proof);
            if (!findings) return findings.error();
            for (const finding& found : *findings) {
                if (auto wrong = tell(found, document)) return wrong;
            }
        }
    }
}

} // namespace seedbed::registry
