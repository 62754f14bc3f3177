#pragma once

// Several pictures on one sheet.

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/contact_sheet.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/registry/steps.hpp>
#include <seedbed/sweep/range.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace seedbed::registry {

/// The most seeds on a contact sheet, and about the most corners and pixels in all their pictures.
inline constexpr std::uint64_t most_sheet_seeds = 400;
inline constexpr std::size_t most_sheet_points = 12'000'000;

/// The picture of each step, over the entries that it used or else what it said.
inline draw::picture steps_sheet(std::vector<step> steps, std::string_view generator, const origin& from) {
    std::vector<draw::frame> frames;
    frames.reserve(steps.size());
    for (step& each : steps) {
        frames.push_back({concat(frames.size() + 1, ". ", each.heading()),
                          std::move(each.picture).value_or(draw::picture{}),
                          each.used.empty() ? std::move(each.rules) : each.used_lines()});
    }
    return draw::contact_sheet(frames, {concat(generator, ", seed ", from.text(), ", stage by stage"), 720, false});
}

/// A contact sheet, and why some of its frames are empty.
struct seed_sheet {
    draw::picture picture{};
    vector_of<error> failures{};
};

namespace detail {

inline constexpr std::size_t sampled_points = most_sheet_points / 12;

inline std::size_t points_in(const draw::picture& whole) {
    std::size_t points = 0;
    for (const auto& item : whole.items) {
        if (const auto* figure = std::get_if<draw::shape>(&item)) points += figure->outline.points().size();
        if (const auto* raster = std::get_if<draw::image>(&item)) points += raster->pixels.tiles().size() / 4;
    }
    return points;
}

} // namespace detail

/// The picture of each seed, at one scale. The generator must have pictures.
inline result<seed_sheet> seeds_sheet(const ready_row& ready, std::string_view generator, sweep::range seeds,
                                      const run_options& options = {}) {
    if (seeds.first <= seeds.last && seeds.last - seeds.first >= most_sheet_seeds)
        return bad_input("the seeds ", seeds.text(), " are too many for one picture; the limit is ", most_sheet_seeds);
    if (auto wrong = seeds.check_size()) return *wrong;
    seed_sheet sheet;
    std::vector<draw::frame> frames;
    std::size_t points = 0;
    for (std::uint64_t done = 0; done < seeds.size(); ++done) {
        const auto made = ready(seeds.first + done, options);
        draw::frame& next = frames.emplace_back(draw::frame{concat("seed ", seeds.first + done)});
        if (made) next.shown = (*made)->picture();
        else next.notes = {sheet.failures.emplace_back(made.error()).text()};
        const bool was_judged = points >= detail::sampled_points;
        points += detail::points_in(next.shown);
        if (points < detail::sampled_points) continue;
        // The first few pictures decide, so that a refusal comes soon. The second limit is for when they mislead.
        const std::uint64_t fitting = greater<std::uint64_t>((done + 1) * most_sheet_points / points, 1);
        if (was_judged ? points > 2 * most_sheet_points : seeds.size() > fitting)
            return bad_input("the pictures are too large for one sheet; ask for ", fitting, " seeds at most");
    }
    if (sheet.failures.size() == frames.size()) return sheet.failures.front();
    sheet.picture =
        draw::contact_sheet(frames, {concat(generator, ", seeds ", origin(seeds.text(), options.reroll).text())});
    return sheet;
}

} // namespace seedbed::registry
