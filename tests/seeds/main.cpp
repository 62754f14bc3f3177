// Prints the seed catalogs, each after a line "== NAME". They must be the same bytes on every platform.
//
//     test_seeds          a few seeds in words, and one hash over all the seeds of each series
//     test_seeds --few    without those hashes, for builds that run slowly
//     test_seeds --each   every seed in words, to find which one differs

#include "series.hpp"

#include <seedbed/core/version.hpp>

namespace {

using seedbed::concat;

void print(const std::string& text) { std::fwrite(text.data(), 1, text.size(), stdout); }

std::string in_hex(std::uint64_t hash) { return seedbed::seed::from_bits(hash).text(); }

void print_series(const seeds::series& each, std::string_view mode) {
    const int listed = mode == "--each" ? each.seeds : 3;
    const int hashed = mode == "--few" ? listed : each.seeds;
    print(concat('\n', each.title, '\n'));
    std::uint64_t hash = 0;
    for (int number = 1; number <= hashed; ++number) {
        seeds::record made;
        each.run(number, made);
        hash = seedbed::combine(hash, made.hash());
        if (number <= listed) print(concat("  seed ", number, ' ', in_hex(made.hash()), made.summary(), '\n'));
    }
    if (mode != "--few") print(concat("  seeds 1..", hashed, ' ', in_hex(hash), '\n'));
}

} // namespace

int main(int argc, char** argv) {
    const std::string_view mode = argc > 1 ? argv[1] : "";
    if (argc > 2 || (argc == 2 && mode != "--few" && mode != "--each")) seeds::give_up("give --few, --each or nothing");
    for (const auto catalogs : {seeds::part_catalogs, seeds::generator_catalogs}) {
        for (const seeds::catalog& each : catalogs()) {
            print(concat("== ", each.name, "\noutput version ", seedbed::output_version, '\n'));
            if (!each.exhibit.empty()) print('\n' + each.exhibit);
            for (const seeds::series& one : each.all) print_series(one, mode);
        }
    }
    return std::fflush(stdout) == 0 ? 0 : 1;
}
