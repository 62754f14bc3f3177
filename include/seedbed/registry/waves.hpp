#pragma once

#include <seedbed/io/waves.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/waves.hpp>

#include <cstdint>

namespace seedbed::registry {

inline row waves_row() {
    using schedule = waves::schedule<>;
    const auto enemies = [](const schedule& all) {
        std::int64_t count = 0;
        for (const auto& wave : all) count += wave.size();
        return count;
    };
    const auto largest_wave = [](const schedule& all) {
        std::int64_t most = 0;
        for (const auto& wave : all) most = greater<std::int64_t>(most, wave.size());
        return most;
    };
    const auto unspent = [](const schedule& all) {
        std::int64_t points = 0;
        for (const auto& wave : all) points += wave.budget - wave.spent;
        return points;
    };
    return row_from<waves::generator>({
        .name = "waves",
        .summary = "Waves of enemies, bought from growing budgets",
        .sections = {io::section_of<waves::content>("waves")},
        .make = [](const io::content_set& all,
                   int edition) { return waves::make(all.get<waves::content>("waves"), edition); },
        .json = io::write_waves,
        .text = io::print_waves,
        .metrics = {{"enemies", enemies}, {"largest_wave", largest_wave}, {"unspent", unspent}},
    });
}

} // namespace seedbed::registry
