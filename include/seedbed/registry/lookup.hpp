#pragma once

#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/io/content.hpp>
#include <seedbed/io/tiled/content.hpp>
#include <seedbed/registry/check.hpp>
#include <seedbed/registry/detail/tile_names.hpp>
#include <seedbed/registry/render.hpp>
#include <seedbed/registry/row.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a host does with a list of rows: find one by name, gather content and start a generator.

namespace seedbed::registry {

/// The row called `name`.
inline result<const row*> find_row(const std::vector<row>& rows, std::string_view name) {
    const int at = index_named(rows, name);
    if (at < 0) return bad_input(io::unknown_name("generator", name, names_in(rows)));
    return &span_of<const row>(rows)[at];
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
    all.add(io::tiled::tileset_section());
    return all;
}

/// The sections that the row called `name` reads, or without a name, each row's own.
inline result<std::vector<io::section>> sections_of(const std::vector<row>& rows,
                                                    std::optional<std::string_view> name) {
    std::vector<io::section> all;
    all.reserve(rows.size());
    for (const row& generator : rows) {
        if (!generator.sections.empty()) all.push_back(generator.sections.front());
    }
    if (!name) return all;
    const result<const row*> found = find_row(rows, *name);
    if (!found) return found.error();
    std::vector<io::section> read = (*found)->sections;
    for (io::section& each : read) {
        // The row that owns a section has its help and its hints.
        if (const int own = index_named(all, each.name); own >= 0) each = span_of<const io::section>(all)[own];
    }
    return read;
}

/// The first fault in the latest edition of any section that was changed, but for those that `running` reads.
inline fault check_content(const std::vector<row>& rows, const io::content_set& all, const row* running = nullptr) {
    for (const row& generator : rows) {
        if (&generator == running || generator.sections.empty() || !all.changed(generator.sections.front().name))
            continue;
        if (const result<ready_row> ready = generator.make(all, latest_edition); !ready) return ready.error();
    }
    return all.changed(io::tileset_section_name) ? detail::check_tile_names(all, *sections_of(rows, std::nullopt))
                                                 : fault{};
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

} // namespace seedbed::registry
