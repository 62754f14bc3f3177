#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/spelling.hpp>
#include <seedbed/io/detail/content_origin.hpp>
#include <seedbed/io/detail/field_path.hpp>
#include <seedbed/io/detail/json_layout.hpp>
#include <seedbed/io/field_reader.hpp>
#include <seedbed/io/field_writer.hpp>
#include <seedbed/io/hints.hpp>
#include <seedbed/io/json_reader.hpp>
#include <seedbed/io/tiled/files.hpp>
#include <seedbed/random/content_mark.hpp>

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Content files: one JSON object with a section for each generator. For one generator, one call will do:
//
//     result<waves::content> content = io::load_content<waves::content>("waves", "game.json");

namespace seedbed::io {

/// A top-level key of content files, and the struct that it fills.
struct section {
    std::string name{};
    const field_type* type = nullptr;
    content_mark (*mark)(const void* content, int edition) = nullptr;
    /// If set, it is told what each file or setting gave, once that is read: for content in which a value that is
    /// given differs from the same one left out.
    void (*note)(void* content, const json_value& given) = nullptr;
    /// If set, it may rewrite what each file or setting gives, before that is read: for content that names other files.
    /// `file` is empty for a setting. `files` is empty in a program that reads none.
    fault (*expand)(json_value& given, const std::string& file, const tiled::file_reader& files) = nullptr;
    std::shared_ptr<void> (*copy)(const void* content) = nullptr;
    std::string help{};
    setting_hints (*hints)() = nullptr;
};

namespace detail {

/// The error for a name that none of some sections has. It may be that of a key whose section was left out, as in
/// `--set columns=7`.
template <class Sections> error no_section(const Sections& sections, std::string_view name) {
    std::vector<std::string> paths;
    for (const auto& each : sections) {
        const std::shared_ptr<void> blank = each.type->create();
        if (index_named(each.type->members(blank.get()), name) >= 0) paths.push_back(concat(each.name, '.', name));
    }
    if (paths.empty()) return bad_input(unknown_name("section", name, names_in(sections)));
    return bad_input("unknown section \"", name, "\"; did you mean the key ", joined(paths, " or "), '?');
}

} // namespace detail

namespace tiled {
struct content_files;
} // namespace tiled

/// How a content set reads what names other files. `tiled::read_files_with` fills it.
struct content_links {
    tiled::file_reader files{};
    std::shared_ptr<tiled::content_files> found{};
    /// Takes the place of `read_fields` for a section.
    fault (*read)(const content_links&, json_value& given, const field_ref& into, const reading& how) = nullptr;
};

/// The section that names a game's own tileset. It is read before the others of its file, whose maps may use it.
inline constexpr std::string_view tileset_section_name = "tileset";

template <has_fields Content> section section_of(std::string name) {
    const auto mark = [](const void* content, int edition) {
        return mark_of(*static_cast<const Content*>(content), edition);
    };
    const auto copy = [](const void* content) -> std::shared_ptr<void> {
        return std::make_shared<Content>(*static_cast<const Content*>(content));
    };
    return {.name = std::move(name), .type = type_of_field<Content>(), .mark = mark, .copy = copy};
}

/// The content of several sections. Each starts as its built-in content, and files and settings change it in turn.
/// After a fault, the set holds part of the change: drop it.
class content_set {
public:
    content_set() = default;
    content_set(content_set&&) = default;
    content_set& operator=(content_set&&) = default;

    content_links links{};

    /// Makes a section known, unless it is already.
    void add(const section& known) {
        if (index_named(sections_, known.name) < 0)
            sections_.push_back({known.name, known.type, known.note, known.expand, known.copy, nullptr});
    }

    /// A set whose sections can be changed alone. It shares what the `links` have found.
    content_set copy() const {
        content_set other(*this);
        for (held& each : other.sections_) {
            if (each.value) each.value = each.copy(each.value.get());
        }
        return other;
    }

    /// Applies a content file. A section that is not known is refused.
    fault apply(json_source source) {
        const std::string file = source.name();
        result<json_value> root = parse_sections(std::move(source));
        if (!root) return root.error();
        for (const bool is_first : {true, false}) {
            for (json_value& given : root->items) {
                if (given.key == "$schema" || (given.key == tileset_section_name) != is_first) continue;
                if (auto wrong = read_section(given, file)) return wrong;
            }
        }
        remember(file, std::move(*root));
        return {};
    }

    /// Applies `PATH=VALUE`, such as `dungeon.columns=7`. VALUE is JSON, or else text.
    fault set(std::string_view setting) {
        std::size_t equals = 0;
        for (bool quoted = false; equals < setting.size() && (quoted || setting[equals] != '='); ++equals) {
            if (setting[equals] == '"') quoted = !quoted;
        }
        if (equals == setting.size()) {
            return bad_input('"', shortened(setting), "\" sets nothing; write PATH=VALUE, such as dungeon.columns=7");
        }
        const std::string_view path = trimmed(setting.substr(0, equals));
        const std::string_view name = path.substr(0, path.find_first_of(".["));
        const result<field_ref> root = open(name);
        std::vector<std::string> steps{std::string(name)};
        const result<field_ref> into = root ? detail::follow_path(*root, path, name.size(), steps) : root;
        if (!into) return into.error();
        const bool may_name_files = sections_[index_named(sections_, name)].expand != nullptr || is_drawing_list(*into);
        if (may_name_files && steps.size() == 2) return set_key(std::move(steps), setting.substr(equals + 1), *into);
        result<json_value> given = read_setting(setting.substr(equals + 1), *into, path);
        if (!given) return given.error();
        remember({}, detail::file_of_setting(std::move(steps), std::move(*given)));
        return {};
    }

    /// An error of a generator's `make`, with the file and the line that gave the value at fault.
    error placed(error wrong) const { return origins_.placed(std::move(wrong)); }

    /// The same, but if the fault shows in a built-in list or entry, the error begins with the value that caused it.
    /// `check` gives the fault of some content, and is asked about this one with each change undone in turn.
    error placed(const error& wrong, const std::function<fault(const content_set&)>& check) const {
        const std::string_view message = wrong.message;
        const std::string_view list = message.substr(0, message.find_first_of("[: "));
        const std::size_t end = message.substr(list.size()).starts_with("[\"") ? message.find("\"]") + 2 : list.size();
        const auto suspects = origins_.given_beside(message.substr(0, end));
        if (suspects.empty() || !is_list(list)) return placed(wrong);
        // A change without which all is well is a better answer than one without which something else is wrong.
        int cause = -1;
        for (int i = 0; i < count_of(suspects); ++i) {
            content_set without = copy();
            const fault still = without.undo(suspects[i].path) ? check(without) : wrong;
            if (!still || (cause < 0 && still->message != message)) cause = i;
            if (!still) break;
        }
        if (cause < 0) return placed(wrong);
        return bad_input(suspects[cause].place, suspects[cause].path, ": this value does not suit the built-in ", list,
                         "; change it back, or change those too. ", message);
    }

    /// Whether a file or a setting has named a section.
    bool changed(std::string_view name) const {
        const int at = index_named(sections_, name);
        return at >= 0 && sections_[at].value != nullptr;
    }

    /// The content of a known section. Its generator's `make` validates it.
    template <has_fields Content> Content get(std::string_view name) const {
        const int at = index_named(sections_, name);
        SEEDBED_ASSERT(at >= 0 && sections_[at].type == type_of_field<Content>(), "no such section was added");
        return changed(name) ? *static_cast<const Content*>(sections_[at].value.get()) : Content{};
    }

    /// The same with its type erased.
    std::shared_ptr<void> value_of(const section& known) const {
        const held& each = sections_[index_named(sections_, known.name)];
        return each.value ? each.value : each.type->create();
    }

    /// The mark of some known sections together, for a share code.
    content_mark mark(const std::vector<section>& wanted, int edition) const {
        content_mark all;
        for (const section& known : wanted) all.add(known.mark(value_of(known).get(), edition));
        return all;
    }

    /// Some known sections as a content file.
    result<std::string> to_json(const std::vector<section>& wanted) const {
        json_writer out;
        out.begin_object();
        for (const section& known : wanted) {
            const std::shared_ptr<void> value = value_of(known);
            write_fields(out.key(known.name), {value.get(), known.type});
        }
        return file_from(out.end_object().take());
    }

    /// Parses a content file, whose items are then its sections.
    static result<json_value> parse_sections(json_source source) {
        const std::string file = source.name();
        result<json_value> root = parse_json(std::move(source));
        if (!root || root->kind == json_kind::object) return root;
        return bad_input(place_in(file, root->line), "the content is ", described(*root),
                         R"(; write an object of sections, such as {"dungeon": {"columns": 7}})");
    }

    /// One line of JSON, laid out for people to edit.
    static result<std::string> file_from(std::string_view line) {
        const result<json_value> tree = parse_json(json_source::text(line, "the content's data"));
        if (!tree) return tree.error();
        return detail::laid_out(*tree);
    }

private:
    content_set(const content_set&) = default;

    struct held {
        std::string name;
        const field_type* type;
        decltype(section::note) note;
        decltype(section::expand) expand;
        decltype(section::copy) copy;
        std::shared_ptr<void> value; ///< Null while it is the built-in content, which takes time to build.
    };

    fault read_section(json_value& given, const std::string& file) {
        const result<field_ref> into = open(given.key);
        if (!into) return bad_input(place_in(file, given.line), into.error().message);
        const auto expand = sections_[index_named(sections_, given.key)].expand;
        if (auto wrong = expand != nullptr ? expand(given, file, links.files) : fault{}) return wrong;
        const reading how{.file = file, .path = given.key};
        return links.read != nullptr ? links.read(links, given, *into, how) : read_fields(given, *into, how);
    }

    /// Sets a key of a section as a file would.
    fault set_key(std::vector<std::string> steps, std::string_view typed, const field_ref& into) {
        result<json_value> parsed = parse_json(json_source::text(typed));
        if (!parsed && starts_with_bracket(typed))
            return bad_input(printable(joined(steps, ".")), ": ", parsed.error().message);
        if (!parsed || (into.type->kind == field_kind::text && parsed->kind != json_kind::text))
            parsed = text_value(typed);
        set_lines(*parsed, 0);
        json_value root = detail::file_of_setting(std::move(steps), *std::move(parsed));
        if (auto wrong = read_section(root.items.front(), {})) return wrong;
        remember({}, std::move(root));
        return {};
    }

    /// The value at a path, in a section that is known.
    result<field_ref> value_at(std::string_view path) {
        const std::string_view name = path.substr(0, path.find('.'));
        const result<field_ref> root = open(name);
        std::vector<std::string> steps;
        return root ? detail::follow_path(*root, path, name.size(), steps) : root;
    }

    /// A set with the same sections, as they are built in.
    content_set unchanged() const {
        content_set other;
        other.sections_ = sections_;
        for (held& each : other.sections_) each.value = nullptr;
        return other;
    }

    bool is_list(std::string_view path) const {
        const result<field_ref> found = unchanged().value_at(path);
        return found && found->type->kind == field_kind::list;
    }

    /// Gives a value its default again. False if the path leads to none.
    bool undo(std::string_view path) {
        content_set builtin = unchanged();
        const result<field_ref> usual = builtin.value_at(path);
        const result<field_ref> into = value_at(path);
        return usual && into && read_setting(detail::json_of(*usual).text, *into, path);
    }

    void remember(std::string file, json_value root) {
        for (const held& each : sections_) {
            const json_value* given = each.note == nullptr ? nullptr : root.find(each.name);
            if (given != nullptr) each.note(each.value.get(), *given);
        }
        origins_.add_file(std::move(file), std::move(root));
    }

    result<field_ref> open(std::string_view name) {
        const int at = index_named(sections_, name);
        if (at < 0) return detail::no_section(sections_, name);
        held& each = sections_[at];
        if (!each.value) each.value = each.type->create();
        return field_ref{each.value.get(), each.type};
    }

    static result<json_value> read_setting(std::string_view typed, const field_ref& into, std::string_view path) {
        json_value as_text = text_value(typed);
        result<json_value> parsed = parse_json(json_source::text(typed));
        if (parsed) set_lines(*parsed, 0);
        fault wrong = read_fields(parsed ? *parsed : as_text, into, {.path = path});
        if (!wrong) return parsed ? std::move(parsed) : as_text;
        // A name may look like JSON, as 1984 does.
        if (!read_fields(as_text, into, {.path = path})) return as_text;
        return !parsed && starts_with_bracket(typed) ? bad_input(printable(path), ": ", parsed.error().message)
                                                     : *wrong;
    }

    vector_of<held> sections_;
    detail::content_origins origins_;
};

namespace detail {

/// `read(file, given, how)` applies the section `given`, of the parsed `file`, to `into`.
template <has_fields Content, class Read>
fault read_one_section(std::string_view name, json_source source, const Content& into, const Read& read) {
    const std::string file = source.name();
    result<json_value> root = content_set::parse_sections(std::move(source));
    if (!root) return root.error();
    if (const json_value* given = root->find(name)) {
        if (auto unread = read(*root, *given, reading{.file = file, .path = name})) return unread;
    } else {
        for (const json_value& other : root->items) {
            if (!is_within_edits(other.key, name, 2)) continue;
            return bad_input(place_in(file, other.line), unknown_name("section", other.key, {name}));
        }
    }
    const fault wrong = validate(into, name);
    if (!wrong) return {};
    content_origins origins;
    origins.add_file(file, std::move(*root));
    return origins.placed(*wrong);
}

} // namespace detail

/// `base` with one section of a content file applied, and validated. Other sections are passed over, unless one
/// looks like a misspelling of this one.
template <has_fields Content>
result<Content> read_content(std::string_view name, json_source source, Content base = {}) {
    const auto read = [&](const json_value& /*file*/, const json_value& given, const reading& how) {
        return read_fields(given, base, how);
    };
    if (auto wrong = detail::read_one_section(name, std::move(source), base, read)) return *wrong;
    return base;
}

/// The same, from JSON text.
template <has_fields Content>
result<Content> read_content(std::string_view name, std::string_view json, Content base = {}) {
    return read_content(name, json_source::text(json), std::move(base));
}

/// The same, from the file at `path`.
template <has_fields Content>
result<Content> load_content(std::string_view name, const std::string& path, Content base = {}) {
    return read_content(name, json_source::file(path), std::move(base));
}

/// A content file with one section. Read back, it gives `content`.
template <has_fields Content> result<std::string> content_to_json(std::string_view name, Content content) {
    if (auto wrong = validate(content, name)) return *wrong;
    json_writer out;
    write_fields(out.begin_object().key(name), field_ref_to(content));
    return content_set::file_from(out.end_object().take());
}

} // namespace seedbed::io
