#include "program.hpp"

#include <seedbed/core/spelling.hpp>
#include <seedbed/core/version.hpp>
#include <seedbed/io/unicode.hpp>

#include <algorithm>
#include <string_view>
#include <utility>

namespace cli {

status report(const error& wrong) {
    say(concat("seedbed: ", io::printable(wrong.text()), '\n'));
    return wrong.code == error_code::bad_input ? refused : unsound;
}

program::program(const std::vector<registry::row>& generators)
    : rows(generators), app("Generates levels that can be won, the same from one seed on every machine.", "seedbed") {
    app.set_version_flag("--version", concat("seedbed ", library_version, ", output version ", output_version));
    app.require_subcommand(0, 1);
}

CLI::App& program::add_tool(const std::string& name, const std::string& summary) {
    return *app.add_subcommand(name, summary)->group("Tools");
}

void program::on(CLI::App& command, std::function<result<status>()> work) {
    command.add_option("-o,--output", output_path, "Writes to a file instead of standard output")->type_name("FILE");
    work_[&command] = std::move(work);
}

result<status> program::print(const result<std::string>& bytes) {
    if (!bytes) return bytes.error();
    if (auto wrong = out.write(*bytes)) return *wrong;
    return done;
}

/// The innermost command that was typed, or null if help or the version was shown.
result<const CLI::App*> program::parse(int argc, const char* const* argv) {
    const CLI::App* named = &app;
    std::string line = "seedbed";
    for (int at = 1; at < argc && argv[at][0] != '-'; ++at) {
        const std::vector<const CLI::App*> inner = named->get_subcommands({});
        if (inner.empty()) break;
        std::vector<std::string_view> names;
        names.reserve(inner.size());
        for (const CLI::App* each : inner) names.emplace_back(each->get_name());
        const auto found = std::ranges::find(names, argv[at]);
        if (found == names.end())
            return bad_input("unknown command \"", io::shortened(argv[at]), "\"; ", suggestion(argv[at], names));
        named = inner[static_cast<std::size_t>(found - names.begin())];
        line += ' ' + named->get_name();
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& shown) {
        app.exit(shown);
        return static_cast<const CLI::App*>(nullptr);
    } catch (const CLI::ParseError& wrong) {
        return bad_input(io::shortened(wrong.what(), 200),
                         named == &app ? "; name a command first, see: " : "; see: ", line, " --help");
    }
    while (!named->get_subcommands().empty()) named = named->get_subcommands().front();
    if (named == &app && !rows.empty()) named = app.get_subcommand(rows.front().name);
    if (!work_.contains(named)) return bad_input("name what to do; see: ", line, " --help");
    return named;
}

result<status> program::run(int argc, const char* const* argv) {
    const result<const CLI::App*> command = parse(argc, argv);
    if (!command) return command.error();
    if (auto wrong = *command == nullptr ? fault{} : out.open(output_path)) return *wrong;
    result<status> outcome = *command == nullptr ? done : work_.at(*command)();
    if (auto wrong = outcome ? out.finish() : fault{}) return *wrong;
    return outcome;
}

} // namespace cli
