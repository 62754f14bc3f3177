#pragma once

#include <seedbed/campaign.hpp>
#include <seedbed/draw/campaign.hpp>
#include <seedbed/io/campaign.hpp>
#include <seedbed/registry/dungeon.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/spawn/measures.hpp>

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::registry {

namespace detail {

inline result<std::vector<finding>> check_campaign(const io::json_value& document, std::string_view file,
                                                   const verify::options& proof) {
    const io::json_value* levels = document.find("levels");
    if (levels == nullptr || levels->kind != io::json_kind::list || levels->items.empty()) {
        return bad_input(io::place_in(file, document.line),
                         "a campaign needs \"levels\", a list of one or more dungeons");
    }
    std::vector<finding> all;
    for (const io::json_value& each : levels->items) {
        result<std::vector<finding>> found = check_top_down(each, file, proof);
        if (!found) return bad_input(found.error().message, " (in levels[", all.size(), "])");
        all.push_back(std::move(found->front()));
    }
    return all;
}

inline std::vector<io::tiled::map> campaign_maps(const campaign::adventure& story, std::string_view /*seed_text*/) {
    std::vector<io::tiled::map> maps;
    maps.reserve(story.levels.size());
    for (const campaign::chapter& each : story.levels) {
        for (io::tiled::map& floor : io::tiled::level_maps(each.map, "dungeon", each.seed)) {
            floor.part = concat(each.number);
            floor.properties.add("number", each.number);
            maps.push_back(std::move(floor));
        }
    }
    return maps;
}

inline void write_pruned_campaign(io::json_writer& out, const campaign::adventure& story) {
    campaign::adventure copy = story;
    for (campaign::chapter& each : copy.levels) each.map = pruned(std::move(each.map));
    io::write_campaign(out, copy);
}

template <std::int64_t (*Measure)(const level&)> std::int64_t sum_over_levels(const campaign::adventure& story) {
    return sum_over(story.levels, [](const campaign::chapter& each) { return Measure(each.map); });
}

inline io::setting_hints campaign_hints() {
    return {.main_settings = "levels first_side last_side first_difficulty last_difficulty levels_per_theme",
            .choices = {{"fixed.theme", "dungeon.themes"},
                        {"fixed.pattern", "dungeon.patterns"},
                        {"fixed.monsters", "dungeon.bestiary.enemies"},
                        {"fixed.loot", "dungeon.treasures"},
                        {"fixed.set_pieces", "dungeon.templates"}}};
}

} // namespace detail

inline row campaign_row() {
    return row_from<campaign::generator>({
        .name = "campaign",
        .summary = "Dungeons that start small and grow, from one outline",
        .sections = {io::section_of<campaign::content>("campaign"), io::section_of<dungeon::content>("dungeon")},
        .hints = detail::campaign_hints,
        .make =
            [](const io::content_set& all, int edition) {
                return campaign::make(all.get<campaign::content>("campaign"), all.get<dungeon::content>("dungeon"),
                                      edition);
            },
        .json = io::write_campaign,
        .text = io::print_campaign,
        .picture = draw::campaign_picture,
        .dot = io::campaign_to_dot,
        .metrics = {{"levels", [](const campaign::adventure& story) -> std::int64_t { return count_of(story.levels); }},
                    {"rooms", detail::sum_over_levels<count_rooms>},
                    {"enemies", detail::sum_over_levels<count_entities<entity_role::enemy>>},
                    {"traps", detail::sum_over_levels<count_entities<entity_role::trap>>},
                    {"threat", detail::sum_over_levels<spawn::threat_of>}},
        .check = detail::check_campaign,
        .tiled = detail::campaign_maps,
        .views = dungeon_views,
        .entries = dungeon_entries,
        .compared = detail::write_pruned_campaign,
    });
}

} // namespace seedbed::registry
