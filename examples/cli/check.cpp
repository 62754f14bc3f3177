#include "commands.hpp"
#include "options.hpp"

#include <seedbed/registry/check.hpp>
#include <seedbed/registry/findings.hpp>

#include <filesystem>
#include <map>
#include <system_error>

namespace cli {

namespace {

/// The files of the further levels that were written with a map: the dungeon under a place, or the rest of a campaign.
std::vector<std::string> further_maps(const std::string& file, const io::json_value& document) {
    if (file == "-" || !io::tiled::is_tmj(document)) return {};
    const io::json_value* kind = io::tiled::map_property(document, "kind");
    const bool is_place = kind != nullptr && kind->text == "place";
    if (!is_place && io::tiled::map_property(document, "number") == nullptr) return {};
    std::map<std::int64_t, std::string> found;
    std::error_code trouble;
    const std::filesystem::path main(file);
    std::filesystem::directory_iterator each(main.has_parent_path() ? main.parent_path() : ".", trouble);
    for (; each != std::filesystem::directory_iterator(); each.increment(trouble)) {
        const std::string dotted = each->path().stem().extension().string();
        const std::string_view part = std::string_view(dotted).substr(dotted.empty() ? 0 : 1);
        if (each->path().filename() != registry::file_name_beside(main.filename().string(), part)) continue;
        std::string_view digits = part;
        const std::optional<std::int64_t> number = take_number(digits);
        if (is_place ? part == "below" : number && digits.empty())
            found[number.value_or(0)] = registry::file_name_beside(file, part);
    }
    std::vector<std::string> in_order;
    in_order.reserve(found.size());
    for (const auto& [number, path] : found) in_order.push_back(path);
    return in_order;
}

struct check_command {
    std::string file{};
    format_option format{};
    std::string max_states = concat(verify::options{}.max_states);

    void add_to(CLI::App& command) {
        command.add_option("file", file, "A JSON document, JSON Lines or a Tiled .tmj; - is standard input")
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
        status worst = done;
        std::vector<std::string> further;
        const auto check_file = [&](const std::string& path) {
            io::json_source source = source_at(path);
            const std::string name = source.name();
            const auto print = [&](const registry::finding& found, const io::json_value& document) {
                if (found.verdict != "safe") worst = unsound;
                if (path == file && further.empty()) further = further_maps(file, document);
                return top.out.write(*as == registry::format::json
                                         ? registry::finding_json(found, document, path == file ? "" : path)
                                         : registry::finding_text(found, document, name, top.out.wants_color()));
            };
            return registry::check_documents(top.rows, std::move(source), {*states}, print,
                                             path == "-" ? registry::file_opener() : source_at);
        };
        if (auto wrong = check_file(file)) return *wrong;
        for (const std::string& path : further) {
            if (auto wrong = check_file(path)) return *wrong;
        }
        return worst;
    }
};

} // namespace

void add_check_command(program& top) {
    top.add<check_command>(top.add_tool("check", "Gives the verdict on each level in a file"));
}

} // namespace cli
