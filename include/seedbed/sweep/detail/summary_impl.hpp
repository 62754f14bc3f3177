#pragma once

#include <seedbed/core/entry.hpp>
#include <seedbed/sweep/summary.hpp>

#include <algorithm>
#include <iterator>
#include <string_view>

namespace seedbed::sweep {

SEEDBED_FUNC std::vector<std::string> summary::unused() const {
    std::vector<std::string> names;
    for (const auto& [name, use] : uses) {
        if (use.seeds == 0 && base_of_trait(name).empty()) names.push_back(name);
    }
    return names;
}

SEEDBED_FUNC fault summary::mismatch(const summary& other) const {
    const auto differ = [](std::string_view what, std::string_view a, std::string_view b) {
        return bad_input("the sweeps are of different ", what, " (", a, " and ", b,
                         "); run all shards with one command and the same files");
    };
    const sweep::label& theirs = other.label;
    if (label.generator != theirs.generator) return differ("generators", label.generator, theirs.generator);
    if (label.version != theirs.version) return differ("versions", label.version, theirs.version);
    if (label.content != theirs.content) return differ("content or editions", label.content, theirs.content);
    if (names_in(metrics) != names_in(other.metrics))
        return differ("metrics", joined(names_in(metrics), " "), joined(names_in(other.metrics), " "));
    for (const range each : other.seeds.ranges()) {
        if (auto wrong = seeds.check_addition(each)) return wrong;
    }
    if (seeds.size() + other.seeds.size() <= most_seeds) return {};
    return bad_input("the sweeps have over ", most_seeds, " seeds together, the limit");
}

SEEDBED_FUNC fault summary::merge(const summary& other) {
    if (seeds.size() == 0) {
        *this = other;
        return {};
    }
    if (other.seeds.size() == 0) return {};
    if (auto wrong = mismatch(other)) return wrong;
    for (const range each : other.seeds.ranges()) seeds.add(each);
    failed += other.failed;
    std::vector<failed_seed> both;
    std::merge(failures.begin(), failures.end(), other.failures.begin(), other.failures.end(), std::back_inserter(both),
               [](const auto& a, const auto& b) { return a.seed < b.seed; });
    both.resize(lesser(both.size(), most_failures));
    failures = std::move(both);
    for (const auto& [path, stage] : other.stages) {
        if (const auto [at, added] = stages.try_emplace(path, stage); !added) at->second.add(stage);
    }
    for (std::size_t i = 0; i < metrics.size(); ++i) metrics[i].values.add(other.metrics[i].values);
    for (const auto& [name, use] : other.uses) {
        use_tally& own = uses[name];
        own = {own.count + use.count, own.seeds + use.seeds};
    }
    return {};
}

} // namespace seedbed::sweep
