#include "commands.hpp"
#include "workers.hpp"

#include <seedbed/sweep/find.hpp>

#include <climits>

namespace cli {

namespace {

struct find_command {
    batch_options batch{};
    std::vector<std::string> where{};
    std::optional<std::string> limit{};
    bool failed = false;

    void add_to(CLI::App& command) {
        batch.add_to(command);
        command.add_option("--where", where, "Such as 'rooms>=20' or 'themes/crypt>0'; a seed must meet them all")
            ->type_name("CONDITION");
        command.add_flag("--failed", failed, "Lists the seeds that give no result instead")->excludes("--where");
        add_optional(command, "--limit", limit, "Stops after so many seeds are found")->type_name("N");
    }

    result<std::vector<sweep::condition>> conditions() const {
        if (where.empty() && !failed) return bad_input("say what to find, with --where 'METRIC>=N' or --failed");
        std::vector<sweep::condition> all;
        for (const std::string& text : where) {
            const result<sweep::condition> read = sweep::condition::parse(text);
            if (!read) return bad_input("--where: ", read.error().message);
            all.push_back(*read);
        }
        return all;
    }

    result<status> run(program& top) const {
        const auto wanted = batch.read(top);
        if (!wanted) return wanted.error();
        const auto all = conditions();
        if (!all) return all.error();
        const result<int> most = limit ? number_in("--limit", *limit, 1, INT_MAX) : 0;
        if (!most) return most.error();
        const result<sweep::subject> searched = batch.subject(top, *wanted);
        if (!searched) return searched.error();
        std::uint64_t left = limit ? static_cast<std::uint64_t>(*most) : sweep::most_seeds;
        std::uint64_t passed_over = 0;
        const auto print = [&](const sweep::matches& found) -> result<bool> {
            const std::vector<std::uint64_t>& seeds = failed ? found.failed : found.seeds;
            std::uint64_t last = UINT64_MAX;
            for (std::size_t i = 0; i < seeds.size() && left > 0; ++i) {
                if (auto wrong = top.out.write(concat(seeds[i], '\n'))) return *wrong;
                if (--left == 0) last = seeds[i];
            }
            // Those past the limit are left out, or the count would depend on where blocks end.
            for (const std::uint64_t each : found.failed) passed_over += each <= last ? 1U : 0U;
            return left > 0;
        };
        // On a terminal, the seeds themselves show the progress.
        const fault wrong = run_blocks(wanted->seeds, wanted->jobs, !top.out.is_terminal(), [&](sweep::range block) {
            return [&print, found = sweep::find(*searched, block, *all)]() -> result<bool> {
                return found ? print(*found) : bad_input("--where: ", found.error().message);
            };
        });
        if (wrong) return *wrong;
        if (passed_over > 0 && !failed)
            say(concat("seedbed: ", passed_over, " seeds gave no result; list them with --failed\n"));
        return passed_over > 0 ? unsound : done;
    }
};

} // namespace

void add_find_command(program& top) {
    top.add<find_command>(top.add_tool("find", "Lists the seeds whose metrics meet conditions"));
}

} // namespace cli
