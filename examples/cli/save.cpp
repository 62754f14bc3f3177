#include "commands.hpp"
#include "options.hpp"
#include "results.hpp"
#include "save_file.hpp"

#include <seedbed/io/history.hpp>
#include <seedbed/io/save.hpp>
#include <seedbed/registry/save_tools.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <system_error>

namespace cli {

namespace {

using registry::format;

/// A save that was read, and its file.
struct open_save {
    save_file file;
    std::string bytes;
    history::saga game;

    /// Writes the saga back, unless it is as it was.
    fault keep() const {
        const result<std::string> now = io::to_save(game);
        if (!now) return now.error();
        return *now == bytes ? fault{} : file.replace(*now);
    }
};

/// What every save command has: the file, the content to play it with, and any format.
struct save_slot {
    const registry::save_tools* tools = nullptr;
    std::string path{};
    content_options content{};
    edition_option edition{};
    format_option formats{};
    std::string name{}; ///< Of the command.

    void add_to(CLI::App& command, const registry::save_tools* given, const std::vector<format>& offered = {}) {
        name = "save " + command.get_name();
        tools = given;
        command.add_option("file", path, "The save")->type_name("")->required();
        content.add_to(command);
        edition.add_to(command);
        if (!offered.empty()) formats.add_to(command, offered);
    }

    result<format> read_format(const program& top) const { return formats.read(top, name); }

    fault check_output(const program& top) const {
        std::error_code missing;
        const auto whole = [&](const std::string& typed) {
            return std::filesystem::weakly_canonical(std::filesystem::absolute(typed, missing), missing);
        };
        if (top.output_path.empty() || whole(top.output_path) != whole(path)) return {};
        return bad_input("-o names the save itself, which the output would replace; use another file");
    }

    result<history::keeper> keeper(const program& top) const {
        const result<io::content_set> all = content.read(top.rows);
        if (!all) return all.error();
        const result<int> number = edition.read();
        if (!number) return number.error();
        result<history::keeper> made = tools->make(*all, *number);
        if (!made) return all->placed(made.error());
        if (auto wrong = registry::check_content(top.rows, *all)) return *wrong;
        return made;
    }

    result<open_save> open(const program& top, bool to_change) const {
        if (auto wrong = check_output(top)) return *wrong;
        result<save_file> file = save_file::open(path, to_change);
        if (!file) return file.error();
        result<std::string> bytes = file->read(io::largest_save);
        if (!bytes) return bytes.error();
        result<history::saga> game = io::from_save(*bytes);
        if (!game) return bad_input(io::place_in(path, 0), game.error().message);
        return open_save{*std::move(file), *std::move(bytes), *std::move(game)};
    }

    /// Reads the save, lets `act(keeper, saga)` change it, and writes it back. Other commands wait until then.
    template <class Act> result<history::saga> change(const program& top, Act act) const {
        const result<history::keeper> rules = keeper(top);
        if (!rules) return rules.error();
        result<open_save> slot = open(top, true);
        if (!slot) return slot.error();
        if (auto wrong = act(*rules, slot->game)) return *wrong;
        if (auto wrong = slot->keep()) return *wrong;
        return std::move(slot->game);
    }
};

/// Prints the chronicle from one of its events on, as text or as a document.
result<status> print_news(program& top, history::saga game, std::size_t first, format as) {
    game.chronicle.erase(game.chronicle.begin(), game.chronicle.begin() + static_cast<std::ptrdiff_t>(first));
    if (as == format::ascii) {
        io::text_writer text(top.out.wants_color());
        io::print_chronicle(text, game);
        return top.print(text.line(io::today_text(game)).take());
    }
    io::json_writer json;
    json.begin_document("chronicle", game.seed).member("day", game.day).member("deaths", game.deaths);
    io::write_chronicle(json.member("wayfarer", game.wayfarer), game);
    return top.print(json.end_object().take() + '\n');
}

/// A command that prints what is new in the chronicle.
struct news_command {
    save_slot slot{};

    void add_to(CLI::App& command, const registry::save_tools* tools) {
        slot.add_to(command, tools, {format::ascii, format::json});
    }

    template <class Act> result<status> change(program& top, Act act) const {
        const result<format> as = slot.read_format(top);
        if (!as) return as.error();
        std::size_t first = 0;
        result<history::saga> game = slot.change(top, [&](const history::keeper& rules, history::saga& old) {
            first = old.chronicle.size();
            return act(rules, old);
        });
        return game ? print_news(top, *std::move(game), first, *as) : game.error();
    }
};

void add_cell(CLI::App& command, std::string& cell) {
    command.add_option("cell", cell, "The number of a cell")->type_name("")->required();
}

/// Any number will do here, so that the refusal can name the world's own range.
result<int> cell_number(const std::string& typed) {
    const result<int> number = number_in("cell", typed, INT32_MIN, INT32_MAX);
    return number
               ? number
               : bad_input("cell \"", io::shortened(typed), "\" is not the number of a cell; see: seedbed save show");
}

struct new_save_command : news_command {
    std::optional<std::string> seed_text{};

    void add_to(CLI::App& command, const registry::save_tools* tools) {
        news_command::add_to(command, tools);
        add_optional(command, "--seed", seed_text, "Any text; without it, a fresh code is drawn")->type_name("TEXT");
    }

    result<status> run(program& top) const {
        if (auto wrong = slot.check_output(top)) return *wrong;
        const result<format> as = slot.read_format(top);
        if (!as) return as.error();
        const result<history::keeper> rules = slot.keeper(top);
        if (!rules) return rules.error();
        result<history::saga> game = rules->begin(seed_options{seed_text}.read()->at(0));
        if (!game) return game.error();
        const result<std::string> bytes = io::to_save(*game);
        if (!bytes) return bytes.error();
        if (auto wrong = save_file::create(slot.path, *bytes)) return *wrong;
        if (!seed_text) fmt::print(stderr, "seed {}\n", game->seed);
        return print_news(top, *std::move(game), 0, *as);
    }
};

struct show_save_command {
    save_slot slot{};

    void add_to(CLI::App& command, const registry::save_tools* tools) {
        slot.add_to(command, tools, {format::ascii, format::json, format::svg, format::png, format::dot});
    }

    result<status> run(program& top) const {
        const result<format> as = slot.read_format(top);
        if (!as) return as.error();
        result<open_save> read = slot.open(top, false);
        if (!read) return read.error();
        if (auto wrong = write_result(top, *slot.tools->world(std::move(read->game)), *as)) return *wrong;
        return done;
    }
};

struct chronicle_command : news_command {
    result<status> run(program& top) const {
        const result<format> as = slot.read_format(top);
        if (!as) return as.error();
        result<open_save> read = slot.open(top, false);
        return read ? print_news(top, std::move(read->game), 0, *as) : read.error();
    }
};

struct visit_command {
    save_slot slot{};
    std::string cell{};

    void add_to(CLI::App& command, const registry::save_tools* tools) {
        slot.add_to(command, tools,
                    {format::ascii, format::json, format::svg, format::png, format::dot, format::tmj, format::tmx});
        add_cell(command, cell);
    }

    result<status> run(program& top) const {
        const result<format> as = slot.read_format(top);
        if (!as) return as.error();
        const result<int> number = cell_number(cell);
        if (!number) return number.error();
        const result<history::saga> game = slot.change(top, [&](const history::keeper& rules, history::saga& old) {
            const result<history::visited_place> here = rules.visit(old, *number);
            return here ? fault{} : here.error();
        });
        if (!game) return game.error();
        if (auto wrong = write_result(top, *slot.tools->place(*game->visited(*number), game->seed), *as)) return *wrong;
        return done;
    }
};

struct resolve_command : news_command {
    std::string cell{};
    std::optional<std::string> toward{};

    void add_to(CLI::App& command, const registry::save_tools* tools) {
        news_command::add_to(command, tools);
        add_cell(command, cell);
        add_optional(command, "--toward", toward, "Ends the encounter on the route to this cell instead")
            ->type_name("CELL");
    }

    result<status> run(program& top) const {
        const result<int> one = cell_number(cell);
        const result<int> other = cell_number(toward.value_or(cell));
        if (!one || !other) return (one ? other : one).error();
        return change(top, [&](const history::keeper& rules, history::saga& game) {
            return toward ? rules.resolve_route(game, *one, *other) : rules.resolve(game, *one);
        });
    }
};

struct wait_command : news_command {
    std::string days{};

    void add_to(CLI::App& command, const registry::save_tools* tools) {
        news_command::add_to(command, tools);
        command.add_option("days", days, "How many days")->type_name("")->required();
    }

    result<status> run(program& top) const {
        const result<int> number = number_in("days", days, 0, history::longest_wait);
        if (!number) return number.error();
        return change(top,
                      [&](const history::keeper& rules, history::saga& game) { return rules.wait(game, *number); });
    }
};

struct die_command : news_command {
    result<status> run(program& top) const {
        return change(top, [](const history::keeper& rules, history::saga& game) { return rules.die(game); });
    }
};

struct record_command {
    save_slot slot{};
    std::string cell{};
    std::string uid{};
    bool taken = false;
    bool opened = false;
    bool forget = false;
    std::optional<std::string> data{};

    void add_to(CLI::App& command, const registry::save_tools* tools) {
        slot.add_to(command, tools);
        add_cell(command, cell);
        command.add_option("uid", uid, "An entity of its last visit; 0 for the place itself")
            ->type_name("")
            ->required();
        command.add_flag("--taken", taken, "It was picked up, slain or used up");
        command.add_flag("--opened", opened, "It was opened, found or flipped");
        add_optional(command, "--data", data, "The game's own JSON, in place of any before")->type_name("JSON");
        command.add_flag("--forget", forget, "First drops all that was recorded of it");
    }

    result<status> run(program& top) const {
        if (!taken && !opened && !data && !forget)
            return bad_input("there is nothing to record; add --taken, --opened, --data or --forget");
        const result<int> number = cell_number(cell);
        if (!number) return number.error();
        const result<int> id = number_in("uid", uid, 0, INT32_MAX);
        if (!id) return id.error();
        const result<io::json_value> own =
            data ? io::parse_json(io::json_source::text(*data, "--data")) : io::json_value{};
        if (!own) return own.error();
        const result<history::saga> game = slot.change(top, [&](const history::keeper&, history::saga& old) {
            const history::visited_place* here = old.visited(*number);
            history::record next{static_cast<entity_uid>(*id)};
            if (here != nullptr && !forget) next = here->record_of(next.uid);
            next.taken |= taken;
            next.opened |= opened;
            if (data) next.data.text = io::json_writer{}.value(*own).take();
            return history::keep_record(old, *number, std::move(next));
        });
        return game ? result<status>(done) : game.error();
    }
};

} // namespace

void add_save_commands(program& top) {
    const auto own = std::ranges::find_if(top.rows, [](const registry::row& each) { return each.saves != nullptr; });
    if (own == top.rows.end()) return;
    CLI::App& save = *top.add_tool("save", "Plays a living world, kept in a file").require_subcommand(0, 1);
    const auto verb = [&](const std::string& name, const std::string& summary) -> CLI::App& {
        return *save.add_subcommand(name, summary)->group("Commands");
    };
    top.add<new_save_command>(verb("new", "Starts a world in a file that does not exist yet"), own->saves);
    top.add<show_save_command>(verb("show", "Prints the world as it is today"), own->saves);
    top.add<visit_command>(verb("visit", "Enters a cell, and prints its place"), own->saves);
    top.add<resolve_command>(verb("resolve", "Empties a place that has been visited"), own->saves);
    top.add<wait_command>(verb("wait", "Lets days go by"), own->saves);
    top.add<die_command>(verb("die", "Ends this wayfarer, and lets years go by"), own->saves);
    top.add<chronicle_command>(verb("chronicle", "Prints all that has happened"), own->saves);
    top.add<record_command>(verb("record", "Notes something of an entity, for later visits"), own->saves);
}

} // namespace cli
