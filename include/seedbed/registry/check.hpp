#pragma once

// Verdicts on results and on maps from Tiled.

#include <seedbed/io/json_reader.hpp>
#include <seedbed/io/level_reader.hpp>
#include <seedbed/io/tiled/reader.hpp>
#include <seedbed/registry/mission.hpp>
#include <seedbed/registry/render.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/registry/tile_level.hpp>

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::registry {

/// The check of a level's floors from Tiled. The path is in Tiled's own coordinates.
inline result<std::vector<finding>> check_tmj(span_of<const io::tiled::tmj_document> floors,
                                              const verify::options& proof = {},
                                              const io::tiled::file_reader& files = {}) {
    const result<io::tiled::edited_level> read = io::tiled::read_floors(floors, files);
    if (!read) return read.error();
    std::string shift;
    for (int floor = 0; floor < count_of(floors); ++floor) {
        const point origin = read->origins[floor];
        if (origin == point{}) continue;
        shift += concat(" (places", floors.size() > 1 ? concat(" on floor ", floor) : "", " are counted from the tile ",
                        origin.x, ',', origin.y, ')');
    }
    result<verify::report> judged = verify::judge(read->map, proof);
    if (!judged) {
        // An index among the entities means nothing in Tiled. The message names the role and the tile as well.
        std::string_view cause = judged.error().message;
        int floor = 0;
        if (cause.starts_with("floors[")) {
            std::string_view index = cause.substr(cause.find('[') + 1);
            floor = static_cast<int>(lesser<std::int64_t>(take_number(index).value_or(0), count_of(floors) - 1));
        }
        if (cause.starts_with("entities") || cause.starts_with("floors[")) cause.remove_prefix(cause.find(": ") + 2);
        return bad_input(io::place_in(floors[floor].file, floors[floor].document->line), cause, shift);
    }
    judged->reason += shift;
    for (int i = 0; i < count_of(judged->path); ++i)
        judged->path[i] = judged->path[i] + read->origins[judged->floors.empty() ? 0 : judged->floors[i]];
    return std::vector{detail::finding_on(read->map, *std::move(judged))};
}

/// The next document to check, without the bulky lists that have no bearing on play. Empty after the last.
inline result<std::optional<io::json_value>> next_document(io::json_source& source) {
    return io::next_json(source, io::unplayed_layers);
}

/// Judges a document by the rules of its `kind`, or a map from Tiled.
inline result<std::vector<finding>> check_document(const std::vector<row>& rows, const io::json_value& document,
                                                   std::string_view file = {}, const verify::options& proof = {},
                                                   const io::tiled::file_reader& files = {}) {
    if (io::tiled::is_tmj(document))
        return check_tmj(std::array{io::tiled::tmj_document{&document, file}}, proof, files);
    std::vector<std::string_view> kinds;
    const io::json_value* kind = document.find("kind");
    if (kind != nullptr && kind->text == "mission") return check_mission(document, file, proof);
    for (const row& generator : rows) {
        if (generator.check == nullptr) continue;
        kinds.emplace_back(generator.name);
        if (kind == nullptr || kind->text != generator.name) continue;
        result<std::vector<finding>> found = generator.check(document, file, proof);
        if (!found || found->size() < 2) return found;
        int number = 0;
        for (finding& each : *found) each.level_number = ++number;
        return found;
    }
    const std::string cause = kind == nullptr ? "the document has no \"kind\"" : "\"kind\" is " + io::described(*kind);
    return bad_input(io::place_in(file, (kind == nullptr ? document : *kind).line), cause,
                     "; the kinds that can be checked are: ", joined(kinds), ", mission");
}

/// Opens a file that lies beside the one that is checked.
using file_opener = std::function<io::json_source(const std::string& path)>;

namespace detail {

/// Gathers the maps of a level of several floors, which may come in any order.
class floor_gatherer {
public:
    bool is_empty() const { return floors_.empty(); }
    bool is_complete() const { return count_of(floors_) == wanted_; }
    const io::json_value& first() const { return floors_.begin()->second.document; }

    fault add(io::json_value document, const std::string& file, io::tiled::floor_place place) {
        if (!is_empty() && (place.floors != wanted_ || floors_.contains(place.floor))) return incomplete();
        wanted_ = place.floors;
        floors_[place.floor] = {std::move(document), file};
        return {};
    }

    /// Reads the later floors from their own files, if only the first has come.
    fault read_beside(const file_opener& open, const io::tiled::file_reader& files) {
        if (!open || floors_.size() > 1 || !floors_.contains(0)) return incomplete();
        for (int floor = 1; floor < wanted_; ++floor) {
            const std::string path = floor_file_name(floors_[0].file, floor);
            result<io::json_value> document = io::tiled::parse_file(open(path), files);
            if (!document)
                return bad_input(document.error().message, " (it is floor ", floor, " of ",
                                 io::printable(floors_[0].file), ')');
            floors_[floor] = {*std::move(document), path};
        }
        return {};
    }

    result<std::vector<finding>> check(const verify::options& proof, const io::tiled::file_reader& files) const {
        std::vector<io::tiled::tmj_document> maps;
        maps.reserve(floors_.size());
        for (const auto& [floor, each] : floors_) maps.push_back({&each.document, each.file});
        return check_tmj(maps, proof, files);
    }

private:
    struct held {
        io::json_value document;
        std::string file;
    };

    error incomplete() const {
        int missing = 0;
        while (floors_.contains(missing)) ++missing;
        const held& given = floors_.begin()->second;
        return bad_input(
            io::place_in(given.file, given.document.line), "is one of ", wanted_, " floors, and floor ", missing,
            " is missing; check the file of floor 0, with the others beside it, or give all one after another");
    }

    std::map<int, held> floors_;
    int wanted_ = 0;
};

/// Calls `visit(document) -> fault` for each document of a source, and for each in a list of them.
template <class Visit> fault each_document(io::json_source source, const io::tiled::file_reader& files, Visit visit) {
    if (io::tiled::is_xml(source)) {
        const std::string name = source.name();
        result<io::json_value> map = io::tiled::parse_file(std::move(source), files);
        if (!map) return map.error();
        if (io::tiled::is_tmj(*map)) return visit(*map);
        return bad_input(io::place_in(name, map->line), "is no map; check a map that uses it");
    }
    for (bool first = true;; first = false) {
        result<std::optional<io::json_value>> next = next_document(source);
        if (!next) return next.error();
        if (!*next && !first) return {};
        if (!*next)
            return bad_input(io::place_in(source.name(), 0), "there is no document to check; give a level as JSON");
        io::json_value& given = **next;
        const bool several = given.kind == io::json_kind::list && !given.items.empty();
        for (io::json_value& document : several ? std::span<io::json_value>(given.items) : std::span(&given, 1)) {
            if (auto wrong = visit(document)) return wrong;
        }
    }
}

} // namespace detail

/// Judges each document of a source, and each in a list of them, and calls `tell(finding, document) -> fault`. Maps
/// that are floors of one level are judged together. If the source ends on a first floor, `open` gets the others.
/// With `files`, a map may be XML, be compressed, and refer to tilesets and templates.
template <class Tell>
fault check_documents(const std::vector<row>& rows, io::json_source source, const verify::options& proof, Tell tell,
                      const file_opener& open = {}, const io::tiled::file_reader& files = {}) {
    const std::string name = source.name();
    const auto tell_all = [&](const result<std::vector<finding>>& findings, const io::json_value& document) -> fault {
        if (!findings) return findings.error();
        for (const finding& found : *findings) {
            if (auto wrong = tell(found, document)) return wrong;
        }
        return {};
    };
    detail::floor_gatherer floors;
    const auto check_one = [&](io::json_value& document) -> fault {
        const result<io::tiled::floor_place> place =
            io::tiled::is_tmj(document) ? io::tiled::floor_of(document, name) : io::tiled::floor_place{};
        if (!place) return place.error();
        if (place->floors == 1) return tell_all(check_document(rows, document, name, proof, files), document);
        if (auto wrong = floors.add(std::move(document), name, *place)) return wrong;
        if (!floors.is_complete()) return {};
        const detail::floor_gatherer whole = std::exchange(floors, {});
        return tell_all(whole.check(proof, files), whole.first());
    };
    if (auto wrong = detail::each_document(std::move(source), files, check_one)) return wrong;
    if (floors.is_empty()) return {};
    if (auto wrong = floors.read_beside(open, files)) return wrong;
    return tell_all(floors.check(proof, files), floors.first());
}

} // namespace seedbed::registry
