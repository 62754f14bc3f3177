#include "commands.hpp"
#include "options.hpp"
#include "results.hpp"

#include <seedbed/random/share_code.hpp>

#include <fmt/core.h>

namespace cli {

namespace {

using registry::format;

result<status> write_results(program& top, const registry::runner& generator, const seed_range& seeds, format as) {
    status outcome = done;
    for (std::uint64_t number = seeds.first;; ++number) {
        const auto made = generator(seeds.at(number), {});
        if (made) {
            if (auto wrong = write_result(top, **made, as)) return *wrong;
            if (auto wrong = top.out.write(as == format::ascii && number != seeds.last ? "\n" : "")) return *wrong;
        } else if (seeds.first == seeds.last || made.error().code == error_code::bad_input) {
            return made.error();
        } else {
            outcome = report(made.error());
        }
        if (number == seeds.last) return outcome;
    }
}

result<status> write_codes(program& top, std::string_view generator, const content_mark& content,
                           const seed_range& seeds) {
    for (std::uint64_t number = seeds.first;; ++number) {
        const auto code = share_code::make(generator, content, seeds.at(number));
        if (!code) return code.error();
        if (auto wrong = top.out.write(code->text() + '\n')) return *wrong;
        if (number == seeds.last) return done;
    }
}

struct generate_command {
    const registry::row* generator = nullptr;
    seed_options seeds{};
    content_options content{};
    edition_option edition{};
    format_option formats{};
    std::optional<std::string> code{};
    bool share = false;
    bool odds = false;

    void add_to(CLI::App& command, const registry::row& own) {
        generator = &own;
        seeds.add_to(command);
        content.add_to(command, own);
        edition.add_to(command);
        formats.add_to(command, own.formats);
        add_optional(command, "--code", code, "Runs the seed and the edition of a share code")
            ->type_name("CODE")
            ->excludes("--seed", "--seeds", "--edition");
        command.add_flag("--share", share, "Prints each seed's share code instead of its result")
            ->excludes("--code", "--format");
        if (own.odds == nullptr) return;
        command.add_flag("--odds", odds, "Lists the exact odds of one roll instead of rolling")
            ->excludes("--seed", "--seeds", "--code", "--share");
    }

    /// Takes the seed and the edition of the share code, if it gives the same level here.
    fault redeem(std::string_view typed, const io::content_set& all) {
        const result<share_code> read = share_code::parse(typed);
        if (!read) return read.error();
        seeds.one = read->seed;
        if (read->edition != latest_edition) edition.typed = concat(read->edition);
        return read->mismatch(generator->name, all.mark(generator->sections, read->edition));
    }

    result<status> run(program& top) {
        const result<io::content_set> all = content.read(top.rows);
        if (!all) return all.error();
        if (auto wrong = code ? redeem(*code, *all) : fault{}) return *wrong;
        const result<format> as = share ? format::ascii : formats.read(top, generator->name);
        if (!as) return as.error();
        const result<seed_range> range = seeds.read();
        if (!range) return range.error();
        if ((*as == format::svg || *as == format::png) && range->first != range->last) {
            return bad_input("a picture shows one seed; use --seed, or another --format");
        }
        if (auto wrong = range->first == range->last ? fault{} : one_seed_only(top, *as)) return *wrong;
        const result<int> number = edition.read();
        if (!number) return number.error();
        const result<registry::runner> ready = registry::start(top.rows, *generator, *all, *number);
        if (!ready) return ready.error();
        if (share) return write_codes(top, generator->name, all->mark(generator->sections, *number), *range);
        if (odds) return top.print(generator->odds(*all, *number, *as));
        const bool shown_anyway = *as == format::ascii && top.output_path.empty();
        if (!seeds.one && !seeds.several && !shown_anyway) fmt::print(stderr, "seed {}\n", *range->only);
        return write_results(top, *ready, *range, *as);
    }
};

} // namespace

void add_generate_commands(program& top) {
    for (const registry::row& each : top.rows)
        top.add<generate_command>(*top.app.add_subcommand(each.name, each.summary)->group("Generators"), each);
}

} // namespace cli
