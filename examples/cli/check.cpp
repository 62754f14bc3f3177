#include "commands.hpp"
#include "options.hpp"

#include <seedbed/registry/findings.hpp>

#include <span>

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
        command.add_option("--most-states", max_states, "Where the proof gives up; a state takes up to 200 bytes")
            ->type_name("N")
            ->capture_default_str();
    }

    result<status> run(program& top) const {
        const result<registry::format> as = format.read(top, "check");
        if (!as) return as.error();
        const result<int> states = number_in("--most-states", max_states, 1, 100'000'000);
        if (!states) return states.error();
        io::json_source source = source_at(file);
        status worst = done;
        for (bool first = true;; first = false) {
            const result<std::optional<io::json_value>> next = registry::next_document(source);
            if (!next) return next.error();
            if (!*next && first)
                return bad_input(io::place_in(source.name(), 0), "holds no document; give it a level as JSON");
            if (!*next) return worst;
            const result<status> outcome = judge(top, **next, source.name(), *as, {*states});
            if (!outcome) return outcome.error();
            worst = greater(worst, *outcome);
        }
    }

    /// Prints the findings on a document, or on each in a list of them.
    static result<status> judge(program& top, const io::json_value& given, std::string_view name, registry::format as,
                                const verify::options& proof) {
        status outcome = done;
        const bool several = given.kind == io::json_kind::list && !given.items.empty();
        for (const io::json_value& document : several ? std::span(given.items) : std::span(&given, 1)) {
            const auto findings = registry::check_document(top.rows, document, name, proof);
            if (!findings) return findings.error();
            for (const registry::finding& found : *findings) {
                if (found.verdict != "safe") outcome = unsound;
                const std::string line = as == registry::format::json
                                             ? registry::finding_json(found, document)
                                             : registry::finding_text(found, document, name, top.out.wants_color());
                if (auto wrong = top.out.write(line)) return *wrong;
            }
        }
        return outcome;
    }
};

} // namespace

void add_check_command(program& top) {
    top.add<check_command>(top.add_tool("check", "Gives the verdict on each level in a file"));
}

} // namespace cli
