#include "request.hpp"

#include <seedbed/core/version.hpp>
#include <seedbed/io/unicode.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <string_view>

namespace cli {

namespace {

void add_content_options(CLI::App& command, request& typed) {
    command.add_option("--content", typed.content, "A JSON file of content; several apply in order")
        ->type_name("FILE")
        ->allow_extra_args(false);
    command.add_option("--set", typed.settings, "Changes one value, after all files: dungeon.columns=7")
        ->type_name("PATH=VALUE")
        ->allow_extra_args(false);
}

void add_output_option(CLI::App& command, request& typed) {
    command.add_option("-o,--output", typed.output, "Writes to a file instead of standard output")->type_name("FILE");
}

/// Tells a value that is empty from one that was not given.
CLI::Option* add_optional(CLI::App& command, const std::string& name, std::optional<std::string>& into,
                          const std::string& help) {
    return command.add_option_function<std::string>(name, [&into](const std::string& value) { into = value; }, help);
}

void add_generator(CLI::App& app, const generator_help& generator, request& typed) {
    CLI::App& command = *app.add_subcommand(generator.name, generator.summary)->group("Generators");
    CLI::Option* seed =
        add_optional(command, "--seed", typed.seed, "Any text; without it, a fresh code is drawn")->type_name("TEXT");
    add_optional(command, "--seeds", typed.seeds, "Each whole number from A to B")->type_name("A..B")->excludes(seed);
    add_content_options(command, typed);
    add_optional(command, "--edition", typed.edition, "Uses the entries of this edition only")->type_name("N");
    command.add_option("--format", typed.format, "By default the extension of -o, or else the first of these")
        ->type_name(generator.formats);
    add_optional(command, "--code", typed.code, "Runs the seed and the edition of a share code")
        ->type_name("CODE")
        ->excludes("--seed", "--seeds", "--edition");
    command.add_flag("--share", typed.share, "Prints each seed's share code instead of its result")
        ->excludes("--code", "--format");
    if (generator.has_odds) {
        command.add_flag("--odds", typed.odds, "Lists the exact odds of one roll instead of rolling")
            ->excludes("--seed", "--seeds", "--code", "--share");
    }
    add_output_option(command, typed);
}

void add_tools(CLI::App& app, request& typed) {
    CLI::App& content = *app.add_subcommand("content", "Prints the content as JSON to edit")->group("Tools");
    content.add_option("generator", typed.subject, "Only the sections that this one reads")->type_name("");
    add_content_options(content, typed);
    add_output_option(content, typed);

    CLI::App& judge = *app.add_subcommand("check", "Gives the verdict on each level in a file")->group("Tools");
    judge.add_option("file", typed.subject, "One JSON document or JSON Lines; - is standard input")
        ->type_name("")
        ->required();
    judge.add_option("--format", typed.format, "For people or for scripts")->type_name("ascii|json");
    add_output_option(judge, typed);
}

} // namespace

seedbed::result<request> parse_request(int argc, const char* const* argv,
                                       const std::vector<generator_help>& generators) {
    request typed;
    CLI::App app("Generates levels that can be won, the same from one seed on every machine.", "seedbed");
    app.set_version_flag("--version", seedbed::concat("seedbed ", seedbed::library_version, ", output version ",
                                                      seedbed::output_version));
    app.require_subcommand(0, 1);
    std::vector<std::string_view> commands{"content", "check"};
    for (const generator_help& generator : generators) {
        add_generator(app, generator, typed);
        commands.emplace_back(generator.name);
    }
    add_tools(app, typed);

    const std::string_view first = argc > 1 ? argv[1] : "-";
    const bool known = std::find(commands.begin(), commands.end(), first) != commands.end();
    if (!known && !first.starts_with('-')) {
        return seedbed::bad_input("unknown command \"", seedbed::io::shortened(first), "\"; ",
                                  seedbed::suggestion(first, commands));
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& shown) {
        app.exit(shown);
        return request{};
    } catch (const CLI::ParseError& wrong) {
        return seedbed::bad_input(seedbed::io::shortened(wrong.what(), 200),
                                  known ? "; see: seedbed " : "; name a command first, see: seedbed",
                                  known ? first : "", " --help");
    }
    if (!app.get_subcommands().empty()) typed.command = app.get_subcommands().front()->get_name();
    else if (!generators.empty()) typed.command = generators.front().name;
    return typed;
}

} // namespace cli
