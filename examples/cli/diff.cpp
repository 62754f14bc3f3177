#include "commands.hpp"
#include "workers.hpp"

#include <seedbed/io/sweep.hpp>
#include <seedbed/io/sweep_text.hpp>
#include <seedbed/registry/bench.hpp>

#include <algorithm>

namespace cli {

namespace {

struct diff_command {
    batch_options batch{};
    std::vector<std::string> files{};
    format_option format{};

    void add_to(CLI::App& command) {
        batch.add_to(command, "1..1000");
        command
            .add_option("files", files, "The old content file and the new; with one, the built-in content is the old")
            ->type_name("")
            ->expected(1, 2)
            ->required();
        format.add_to(command, {registry::format::ascii, registry::format::json});
    }

    /// One side: the files of --content, then its own file if it has one, then --set.
    result<sweep::contender> side(program& top, const batch_options::batch& wanted, const std::string* own) const {
        content_options content = batch.content;
        if (own != nullptr) content.files.push_back(*own);
        const result<io::content_set> all = content.read(top);
        if (!all) return all.error();
        return registry::contender_of(top.rows, *wanted.generator, *all, wanted.edition);
    }

    result<status> run(program& top) const {
        const auto wanted = batch.read(top);
        if (!wanted) return wanted.error();
        const result<registry::format> as = format.read(top, "diff");
        if (!as) return as.error();
        if (std::ranges::count(batch.content.files, "-") > 0)
            return bad_input("--content: diff reads it twice, so it cannot be standard input; give a file");
        const result<sweep::contender> before = side(top, *wanted, files.size() == 2 ? &files.front() : nullptr);
        if (!before) return before.error();
        const result<sweep::contender> after = side(top, *wanted, &files.back());
        if (!after) return after.error();
        sweep::comparison whole;
        const fault wrong = run_blocks(wanted->seeds, wanted->jobs, true, [&](sweep::range block) {
            return [&whole, part = *sweep::compare(*before, *after, block)]() -> result<bool> {
                whole.merge(part);
                return true;
            };
        });
        if (wrong) return *wrong;
        const std::string& name = wanted->generator->name;
        return top.print(*as == registry::format::json ? io::comparison_json(whole, name, wanted->seeds) + '\n'
                                                       : io::comparison_text(whole, name, top.out.wants_color()));
    }
};

} // namespace

void add_diff_command(program& top) {
    top.add<diff_command>(
        top.add_tool("diff", "Says which share of seeds other content changes, and from which stage on"));
}

} // namespace cli
