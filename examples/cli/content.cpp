#include "commands.hpp"
#include "options.hpp"

namespace cli {

namespace {

struct content_command {
    std::string generator{};
    content_options content{};

    void add_to(CLI::App& command) {
        command.add_option("generator", generator, "Only the sections that this one reads")->type_name("");
        content.add_to(command);
    }

    result<status> run(program& top) const {
        const result<io::content_set> all = content.read(top.rows);
        if (!all) return all.error();
        if (auto wrong = registry::check_content(top.rows, *all)) return *wrong;
        std::vector<std::string> names;
        if (generator.empty()) {
            for (const registry::row& each : top.rows) names.push_back(each.sections.front().name);
        } else {
            const result<const registry::row*> found = registry::find_row(top.rows, generator);
            if (!found) return found.error();
            for (const io::section& each : (*found)->sections) names.push_back(each.name);
        }
        return top.print(all->to_json(names));
    }
};

} // namespace

void add_content_command(program& top) {
    top.add<content_command>(top.add_tool("content", "Prints the content as JSON to edit"));
}

} // namespace cli
