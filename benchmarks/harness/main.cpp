// Runs the registered benchmarks beside their peers, and prints a table or JSON.

#include "harness/harness.hpp"
#include "harness/measure.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdio>
#include <cstdlib>
#include <map>
#include <regex>
#include <string>
#include <string_view>
#include <utility>

namespace {

struct contest {
    bench::work ours;
    bench::peer other;
    double target = 0;
    bench::figures our_figures{};
    bench::figures peer_figures{};

    bool has_peer() const { return !other.name.empty(); }
    const std::string& failure() const { return (our_figures.failure.empty() ? peer_figures : our_figures).failure; }
};

std::map<std::string, contest>& contests() {
    static std::map<std::string, contest> all;
    return all;
}

/// The two sides take turns, so that both meet the same load, and each keeps its best round.
void run(contest& each) {
    for (int round = 0; round < 3 && each.failure().empty(); ++round) {
        const auto improve = [&](bench::work& timed, bench::figures& best) {
            bench::figures got = bench::time_round(timed);
            if (round == 0 || got.ns < best.ns || !got.failure.empty()) best = std::move(got);
        };
        improve(each.ours, each.our_figures);
        if (each.has_peer()) improve(each.other.timed, each.peer_figures);
        if (each.our_figures.ns > each.ours.seconds * 5e9) break; // long enough to even out the load
    }
    if (each.failure().empty()) bench::survey_seeds(each.ours, each.our_figures);
    for (auto& [name, more] : each.ours.beside) {
        if (!each.failure().empty()) return;
        contest part{std::move(more), {}};
        run(part);
        each.our_figures.extras[name + "_ns"] = part.our_figures.ns;
        each.our_figures.failure = part.failure();
    }
}

std::string time_text(double ns) {
    if (ns < 1e3) return fmt::format("{:.2f} ns", ns);
    return ns < 1e6 ? fmt::format("{:.2f} us", ns / 1e3) : fmt::format("{:.2f} ms", ns / 1e6);
}

std::string line_of(const std::string& name, const contest& each) {
    std::string line = fmt::format("{:<26}{:>11}", name, time_text(each.our_figures.ns));
    if (each.has_peer()) {
        const double ratio = each.peer_figures.ns / each.our_figures.ns;
        line += fmt::format("  {:.2f}x {} ({})", ratio, each.other.name, time_text(each.peer_figures.ns));
        if (each.target > 0)
            line += fmt::format(", target {:g}x {}", each.target, ratio < each.target ? "MISSED" : "met");
    }
    for (const auto& [extra, value] : each.our_figures.extras) {
        line += extra.ends_with("_ns") ? fmt::format("  {} {}", extra.substr(0, extra.size() - 3), time_text(value))
                                       : fmt::format("  {} {:.9g}", extra, value);
    }
    return line;
}

nlohmann::ordered_json json_of(const std::string& name, const contest& each) {
    nlohmann::ordered_json row{{"name", name}, {"ns", each.our_figures.ns}, {"peer", nullptr}, {"peer_ns", nullptr}};
    if (each.has_peer()) row.update({{"peer", each.other.name}, {"peer_ns", each.peer_figures.ns}});
    if (each.target > 0) row["target"] = each.target;
    for (const auto& [extra, value] : each.our_figures.extras) row[extra] = value;
    return row;
}

/// Returns the exit status.
int run_matching(const std::string& filter, bool as_json) {
    const std::regex pattern(filter);
    auto rows = nlohmann::ordered_json::array();
    int status = 0;
    for (auto& [name, each] : contests()) {
        if (!std::regex_search(name, pattern)) continue;
        run(each);
        if (!each.failure().empty()) {
            fmt::print(stderr, "{}: {}\n", name, each.failure());
            status = 1;
            continue;
        }
        rows.push_back(json_of(name, each));
        fmt::print(as_json ? stderr : stdout, "{}\n", line_of(name, each));
        std::fflush(stdout);
    }
    if (rows.empty() && status == 0) {
        fmt::print(stderr, "no benchmark matches \"{}\"; these exist:\n", filter);
        for (const auto& known : contests()) fmt::print(stderr, "  {}\n", known.first);
        return 2;
    }
    if (as_json) fmt::print("{}\n", rows.dump(2));
    return status;
}

} // namespace

bench::entry::entry(std::string name, work ours, peer other, double target) {
    const auto [at, is_new] = contests().emplace(std::move(name), contest{std::move(ours), std::move(other), target});
    if (is_new) return;
    fmt::print(stderr, "two benchmarks are called \"{}\"; rename one\n", at->first);
    std::abort();
}

int main(int count, char** arguments) {
    bool as_json = false;
    std::string filter;
    for (int i = 1; i < count; ++i) {
        const std::string_view argument = arguments[i];
        if (argument == "--json") as_json = true;
        else if (filter.empty() && !argument.starts_with('-')) filter = argument;
        else {
            fmt::print(stderr, "usage: benchmarks/run [--only FILE] [--json] [FILTER]\n");
            return 2;
        }
    }
    try {
        return run_matching(filter, as_json);
    } catch (const std::regex_error& wrong) {
        fmt::print(stderr, "the filter \"{}\" is not a regular expression: {}\n", filter, wrong.what());
        return 2;
    }
}
