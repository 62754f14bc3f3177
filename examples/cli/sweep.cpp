// The commands sweep and merge.

#include "commands.hpp"
#include "workers.hpp"

#include <seedbed/draw/sweep.hpp>
#include <seedbed/io/sweep.hpp>
#include <seedbed/io/sweep_reader.hpp>
#include <seedbed/io/sweep_text.hpp>
#include <seedbed/sweep/run.hpp>

namespace cli {

namespace {

std::vector<registry::format> summary_formats() {
    return {registry::format::ascii, registry::format::json, registry::format::svg, registry::format::png};
}

result<status> print_summary(program& top, const sweep::summary& swept, registry::format as) {
    result<status> printed = top.print(as == registry::format::json    ? io::sweep_json(swept) + '\n'
                                       : as == registry::format::ascii ? io::sweep_text(swept, top.out.wants_color())
                                                                       : picture_bytes(draw::sweep_picture(swept), as));
    return printed && swept.failed > 0 ? unsound : printed;
}

struct sweep_command {
    batch_options batch{};
    format_option format{};

    void add_to(CLI::App& command) {
        batch.add_to(command);
        format.add_to(command, summary_formats());
    }

    result<status> run(program& top) const {
        const auto wanted = batch.read(top);
        if (!wanted) return wanted.error();
        const result<registry::format> as = format.read(top, "sweep");
        if (!as) return as.error();
        const result<sweep::subject> swept = batch.subject(top, *wanted);
        if (!swept) return swept.error();
        sweep::summary whole;
        const fault wrong = run_blocks(wanted->seeds, wanted->jobs, true, [&](sweep::range block) {
            return [&whole, part = *sweep::run(*swept, block)]() -> result<bool> {
                if (auto refusal = whole.merge(part)) return *refusal;
                return true;
            };
        });
        if (wrong) return *wrong;
        return print_summary(top, whole, *as);
    }
};

struct merge_command {
    std::vector<std::string> files{};
    format_option format{};

    void add_to(CLI::App& command) {
        command.add_option("files", files, "Sweeps as JSON or JSON Lines; - is standard input")
            ->type_name("")
            ->required();
        format.add_to(command, summary_formats());
    }

    static fault add_file(sweep::summary& whole, const std::string& path) {
        io::json_source source = source_at(path);
        for (bool first = true;; first = false) {
            const result<std::optional<io::json_value>> next = io::next_json(source);
            if (!next) return next.error();
            if (!*next && first)
                return bad_input(io::place_in(source.name(), 0), "holds no sweep; run its shard again");
            if (!*next) return {};
            const result<sweep::summary> part = io::read_sweep(**next, source.name());
            if (!part) return part.error();
            if (auto wrong = whole.merge(*part))
                return bad_input(io::place_in(source.name(), (*next)->line), wrong->message);
        }
    }

    result<status> run(program& top) const {
        const result<registry::format> as = format.read(top, "merge");
        if (!as) return as.error();
        sweep::summary whole;
        for (const std::string& path : files) {
            if (auto wrong = add_file(whole, path)) return *wrong;
        }
        return print_summary(top, whole, *as);
    }
};

} // namespace

void add_sweep_commands(program& top) {
    top.add<sweep_command>(
        top.add_tool("sweep", "Runs many seeds, and reports failures, metrics and the use of content"));
    top.add<merge_command>(top.add_tool("merge", "Joins sweeps of different seeds"));
}

} // namespace cli
