#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/draw/campaign.hpp>
#include <seedbed/draw/detail/map/whole.hpp>
#include <seedbed/draw/level_picture.hpp>

#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::draw {

namespace detail {

/// One level on a campaign's sheet. Lengths are in tiles.
struct panel {
    static constexpr double line_height = 2.3;

    const level* built = nullptr;
    std::optional<map::floor_panels> floors{};
    vector_of<label> caption{};
    xy size{};
    xy corner{};

    panel(const campaign::line& wanted, const level* made) : built(made) {
        const dungeon::outline& brief = wanted.brief;
        add(concat(wanted.number, ". ", brief.theme, ", ", brief.pattern), true);
        add(joined(wanted.orders.monsters), false);
        add(joined(brief.loot), false);
        add(joined(brief.set_pieces), false);
        if (built == nullptr) return;
        const rect area = floors.emplace(*built, false).area();
        size = {greater<double>(size.x, area.width), size.y + area.height + 2};
    }

    void add(std::string text, bool heading) {
        size.y += line_height;
        caption.push_back({.at = {0, size.y},
                           .text = std::move(text),
                           .size = heading ? 1.9 : 1.6,
                           .fill = heading ? map::line_color : lighter(map::line_color, 0.25),
                           .align = anchor::middle,
                           .face = typeface::serif,
                           .bold = heading});
        size.x = greater(size.x, caption.back().width());
    }

    void paint(const map::sheet& page) const {
        for (const label& each : caption) page.moved(corner + xy{size.x / 2, 0}).add(each);
        if (!floors) return;
        const rect area = floors->area();
        const xy origin = corner + xy{(size.x - area.width) / 2, size.y - area.bottom()};
        floors->paint(page.moved(origin), lock_marks(*built), {.solution = false});
    }
};

/// Sets panels in centred rows, like words on a page. Gives the size of the whole.
inline xy flow(std::vector<panel>& panels, double least_width) {
    constexpr double gap = 5;
    double area = 0;
    double width = least_width;
    for (const panel& each : panels) {
        area += (each.size.x + gap) * (each.size.y + gap);
        width = greater(width, each.size.x);
    }
    width = greater(width, std::sqrt(1.45 * area));
    double y = 0;
    for (std::size_t first = 0, end = 0; first < panels.size(); first = end) {
        xy row{-gap, 0};
        for (; end < panels.size() && (end == first || row.x + gap + panels[end].size.x <= width); ++end) {
            panels[end].corner = {row.x + gap, y};
            row = {row.x + gap + panels[end].size.x, greater(row.y, panels[end].size.y)};
        }
        for (std::size_t i = first; i < end; ++i) panels[i].corner.x += (width - row.x) / 2;
        y += row.y + gap;
    }
    return {width, y};
}

} // namespace detail

SEEDBED_FUNC picture campaign_picture(const campaign::adventure& story, std::string_view seed_text) {
    if (story.levels.size() == 1) {
        const campaign::chapter& only = story.levels.front();
        return level_picture(only.map, {.title = concat("level ", only.number), .seed_text = std::string(seed_text)});
    }
    std::vector<detail::panel> panels;
    panels.reserve(story.outline.size());
    for (const campaign::chapter& each : story.levels) panels.emplace_back(story.outline[each.number - 1], &each.map);
    if (story.levels.empty()) {
        for (const campaign::line& each : story.outline) panels.emplace_back(each, nullptr);
    }
    picture out{.background = detail::map::paper, .title = concat("Campaign, seed ", seed_text)};
    label title{.text = out.title,
                .size = 5,
                .fill = detail::map::line_color,
                .align = anchor::middle,
                .face = typeface::serif,
                .bold = true};
    constexpr xy margin{6, 14};
    constexpr double tile_size = 8;
    const xy size = detail::flow(panels, title.width()) + xy{2 * margin.x, margin.y + 1};
    const detail::map::sheet page(out, {}, tile_size);
    title.at = {size.x / 2, 9.5};
    page.add(title);
    for (const detail::panel& each : panels) each.paint(page.moved(margin));
    detail::map::paint_frame(page, size);
    out.width = std::ceil(size.x * tile_size);
    out.height = std::ceil(size.y * tile_size);
    return out;
}

} // namespace seedbed::draw
