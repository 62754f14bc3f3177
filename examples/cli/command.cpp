#include "command.hpp"

#include "output.hpp"
#include "png.hpp"
#include "request.hpp"

#include <seedbed/random/fresh.hpp>
#include <seedbed/random/share_code.hpp>
#include <seedbed/registry/findings.hpp>
#include <seedbed/registry/lookup.hpp>

#include <fmt/core.h>

#include <cctype>
#include <charconv>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

namespace cli {

namespace {

using namespace seedbed;
using registry::format;
using rows_t = std::vector<registry::row>;

enum status : std::uint8_t { done = 0, unsound = 1, refused = 2 };

status report(const error& wrong) {
    fmt::print(stderr, "seedbed: {}\n", io::printable(wrong.text()));
    return wrong.code == error_code::bad_input ? refused : unsound;
}

template <class Whole> std::optional<Whole> whole_from(std::string_view text) {
    text = trimmed(text);
    Whole value = 0;
    const auto [end, wrong] = std::from_chars(text.data(), text.data() + text.size(), value);
    return wrong == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// One seed of any text, or a run of whole numbers.
struct seed_range {
    std::optional<std::string> only{};
    std::uint64_t first = 0;
    std::uint64_t last = 0;
};

result<seed_range> seeds_of(const request& typed) {
    if (!typed.seeds) return seed_range{typed.seed ? *typed.seed : fresh_code()};
    const std::string_view text = *typed.seeds;
    const std::size_t dots = text.find("..");
    const auto first = whole_from<std::uint64_t>(text.substr(0, dots));
    const auto last = dots == std::string_view::npos ? std::nullopt : whole_from<std::uint64_t>(text.substr(dots + 2));
    if (first && last && *first <= *last) return seed_range{{}, *first, *last};
    return bad_input("--seeds: \"", io::shortened(text), "\" is not a range; write two whole numbers from 0 to ",
                     ~std::uint64_t{0}, ", the lower first, such as 1..500");
}

result<int> edition_of(const request& typed) {
    if (!typed.edition) return latest_edition;
    const int edition = whole_from<int>(*typed.edition).value_or(0);
    if (edition >= 1 && edition <= last_edition) return edition;
    return bad_input("--edition: \"", io::shortened(*typed.edition), "\" is not an edition; use 1 to ", last_edition);
}

/// The name of the format that was asked for, by --format or by the extension of -o. Empty for the usual one.
std::string format_name(const request& typed) {
    std::string name = typed.format;
    if (name.empty()) name = std::filesystem::path(typed.output).extension().string().erase(0, 1);
    for (char& letter : name) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    if (name == "txt" || name == "text") return "ascii";
    if (name == "jsonl" || name == "ndjson") return "json";
    return name == "gv" ? "dot" : name;
}

io::json_source source_at(const std::string& path) {
    return path == "-" ? io::json_source::standard_input() : io::json_source::file(path);
}

result<io::content_set> content_of(const request& typed, const rows_t& rows) {
    io::content_set all = registry::builtin_content(rows);
    for (const std::string& path : typed.content) {
        if (auto wrong = all.apply(source_at(path))) return *wrong;
    }
    for (const std::string& setting : typed.settings) {
        if (auto wrong = all.set(setting)) return bad_input("--set: ", wrong->message);
    }
    return all;
}

result<status> write_results(const registry::runner& generator, const seed_range& seeds, format as, output& out) {
    status outcome = done;
    for (std::uint64_t number = seeds.first;; ++number) {
        const auto made = generator(seeds.only ? root_seed(*seeds.only) : root_seed(number), {});
        if (made) {
            const result<std::string> bytes =
                as == format::png ? to_png((*made)->picture()) : registry::render(**made, as, out.wants_color());
            if (!bytes) return bytes.error();
            const bool gap = as == format::ascii && number != seeds.last;
            if (auto wrong = gap ? out.write(*bytes + "\n") : out.write(*bytes)) return *wrong;
        } else if (seeds.first == seeds.last || made.error().code == error_code::bad_input) {
            return made.error();
        } else {
            outcome = report(made.error());
        }
        if (number == seeds.last) return outcome;
    }
}

result<status> write_codes(std::string_view generator, const content_mark& content, const seed_range& seeds,
                           output& out) {
    for (std::uint64_t number = seeds.first;; ++number) {
        const auto code = share_code::make(generator, content, seeds.only ? root_seed(*seeds.only) : root_seed(number));
        if (!code) return code.error();
        if (auto wrong = out.write(code->text() + '\n')) return *wrong;
        if (number == seeds.last) return done;
    }
}

result<status> write_text(const result<std::string>& text, output& out) {
    if (!text) return text.error();
    if (auto wrong = out.write(*text)) return *wrong;
    return done;
}

/// Puts the seed and the edition of the share code in the request, if it gives the same level here.
fault redeem_code(request& typed, const registry::row& generator, const io::content_set& all) {
    const result<share_code> code = share_code::parse(*typed.code);
    if (!code) return code.error();
    typed.seed = code->seed;
    if (code->edition != latest_edition) typed.edition = concat(code->edition);
    return code->mismatch(generator.name, all.mark(generator.sections, code->edition));
}

result<status> generate(const request& given, const rows_t& rows, output& out) {
    request typed = given;
    const registry::row& generator = rows[slot(index_named(rows, typed.command))];
    const result<io::content_set> all = content_of(typed, rows);
    if (!all) return all.error();
    if (auto wrong = typed.code ? redeem_code(typed, generator, *all) : fault{}) return *wrong;
    const std::string asked = typed.share ? "" : format_name(typed);
    const result<format> as = asked.empty() ? generator.formats.front() : registry::find_format(generator, asked);
    if (!as) return bad_input(as.error().message, typed.format.empty() ? " as the extension, or with --format" : "");
    const result<seed_range> seeds = seeds_of(typed);
    if (!seeds) return seeds.error();
    if ((*as == format::svg || *as == format::png) && seeds->first != seeds->last) {
        return bad_input("a picture shows one seed; use --seed, or another --format");
    }
    if (*as == format::png && out.is_terminal()) return bad_input("a PNG is not for a terminal; add -o FILE.png");
    const result<int> edition = edition_of(typed);
    if (!edition) return edition.error();
    const result<registry::runner> ready = registry::start(rows, generator, *all, *edition);
    if (!ready) return ready.error();
    if (typed.share) return write_codes(generator.name, all->mark(generator.sections, *edition), *seeds, out);
    if (typed.odds) return write_text(generator.odds(*all, *edition, *as), out);
    const bool shown_anyway = *as == format::ascii && typed.output.empty();
    if (!typed.seed && !typed.seeds && !shown_anyway) fmt::print(stderr, "seed {}\n", *seeds->only);
    return write_results(*ready, *seeds, *as, out);
}

result<status> print_content(const request& typed, const rows_t& rows, output& out) {
    const result<io::content_set> all = content_of(typed, rows);
    if (!all) return all.error();
    if (auto wrong = registry::check_content(rows, *all)) return *wrong;
    std::vector<std::string> names;
    if (typed.subject.empty()) {
        for (const registry::row& generator : rows) names.push_back(generator.sections.front().name);
    } else {
        const result<const registry::row*> generator = registry::find_row(rows, typed.subject);
        if (!generator) return generator.error();
        for (const io::section& each : (*generator)->sections) names.push_back(each.name);
    }
    return write_text(all->to_json(names), out);
}

/// Prints the findings on a document, or on each in a list of them.
result<status> judge(const io::json_value& given, std::string_view file, bool as_json, const rows_t& rows,
                     output& out) {
    status outcome = done;
    const bool several = given.kind == io::json_kind::list && !given.items.empty();
    for (const io::json_value& document : several ? std::span(given.items) : std::span(&given, 1)) {
        const result<std::vector<registry::finding>> findings = registry::check_document(rows, document, file);
        if (!findings) return findings.error();
        for (const registry::finding& found : *findings) {
            if (found.verdict != "safe") outcome = unsound;
            const std::string line = as_json ? registry::finding_json(found, document)
                                             : registry::finding_text(found, document, file, out.wants_color());
            if (auto wrong = out.write(line)) return *wrong;
        }
    }
    return outcome;
}

result<status> check_levels(const request& typed, const rows_t& rows, output& out) {
    const std::string as = format_name(typed);
    if (!as.empty() && as != "ascii" && as != "json")
        return bad_input("check has no format \"", io::shortened(as), "\"; use ascii or json");
    io::json_source source = source_at(typed.subject);
    status worst = done;
    for (bool first = true;; first = false) {
        const result<std::optional<io::json_value>> next = registry::next_document(source);
        if (!next) return next.error();
        if (!*next && first)
            return bad_input(io::place_in(source.name(), 0), "holds no document; give it a level as JSON");
        if (!*next) return worst;
        const result<status> outcome = judge(**next, source.name(), as == "json", rows, out);
        if (!outcome) return outcome.error();
        worst = greater(worst, *outcome);
    }
}

} // namespace

int run(int argc, const char* const* argv, const rows_t& rows) {
    std::vector<generator_help> help;
    for (const registry::row& generator : rows) {
        std::vector<std::string_view> formats;
        formats.reserve(generator.formats.size());
        for (const format each : generator.formats) formats.push_back(name_of(each));
        help.push_back({generator.name, generator.summary, joined(formats, "|"), generator.odds != nullptr});
    }
    const result<request> typed = parse_request(argc, argv, help);
    if (!typed) return report(typed.error());
    if (typed->command.empty()) return done;

    output out;
    if (auto wrong = out.open(typed->output)) return report(*wrong);
    const auto command = typed->command == "content" ? print_content
                         : typed->command == "check" ? check_levels
                                                     : generate;
    const result<status> outcome = command(*typed, rows, out);
    if (!outcome) return report(outcome.error());
    if (auto wrong = out.finish()) return report(*wrong);
    return *outcome;
}

} // namespace cli
