#include "commands.hpp"
#include "options.hpp"

#include <seedbed/registry/findings.hpp>

namespace cli {

namespace {

struct check_command {
    std::string file{};
    format_option format{};
    std::string max_states = concat(verify::options{}.max_states);

    void add_to(CLI::App& command) {
        command.add_option("file", file, "One JSON document or JSON Lines; - is standard input")
            ->type_name("")
            ->required();
        format.add_to(command, {registry::format::ascii, registry::format::json});
        command.add_option("--max-states", max_states, "Where the proof gives up; a state takes up to 200 bytes")
            ->type_name("N")
            ->capture_default_str();
    }

    result<status> run(program& top) const {
        const result<registry::format> as = format.read(top, "check");
        if (!as) return as.error();
        const result<int> states = number_in("--max-states", max_states, 1, 100'000'000);
        if (!states) return states.error();
        io::json_source source = source_at(file);
        const std::string name = source.name();
        status worst = done;
        const auto print = [&](const registry::finding& found, const io::json_value& document) {
            if (found.verdict != "safe") worst = unsound;
            return top.out.write(*as == registry::format::json
                                     ? registry::finding_json(found, document)
                                     : registry::finding_text(found, document, name, top.out.wants_color()));
        };
        if (auto wrong = registry::check_documents(top.rows, std::move(source), {*states}, print)) return *wrong;
        return worst;
    }
};

} // namespace

void add_check_command(program& top) {
    top.add<check_command>(top.add_tool("check", "Gives the verdict on each level in a file"));
}

} // namespace cli
