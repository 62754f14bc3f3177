#pragma once

#include <seedbed/draw/history.hpp>
#include <seedbed/history.hpp>
#include <seedbed/io/history.hpp>
#include <seedbed/registry/place.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/registry/save_tools.hpp>
#include <seedbed/registry/world.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::registry {

namespace detail {

inline result<history::generator> make_histories(const io::content_set& all, int edition) {
    return history::make(all.get<history::content>("history"), all.get<world::content>("world"),
                         all.get<quest::content>("quests").material, edition);
}

inline history::game_content game_content_of(const io::content_set& all) {
    return {all.get<history::content>("history"), all.get<world::content>("world"),
            all.get<quest::content>("quests").material, all.get<place::content>("place"),
            all.get<dungeon::content>("dungeon")};
}

inline std::string saga_dot(const history::saga& game) { return io::world_to_dot(game.world); }

template <class Generator>
std::shared_ptr<const product> product_of(typed_row<Generator> formats, typename Generator::output_type made,
                                          std::string_view seed_text) {
    return std::make_shared<typed_product<Generator>>(std::make_shared<const typed_row<Generator>>(std::move(formats)),
                                                      std::move(made), seed_text, std::vector<stage_reroll>{});
}

inline std::shared_ptr<const product> saved_world(history::saga game) {
    const std::string seed_text = game.seed; // a copy, since `game` is moved
    return product_of<history::generator>({.name = "world",
                                           .json = io::write_saga,
                                           .text = io::print_saga,
                                           .picture = draw::saga_picture,
                                           .dot = saga_dot},
                                          std::move(game), seed_text);
}

/// A place, and how far the story is from leading there.
struct saved_visit {
    history::visited_place here;
    fault out_of_reach;
    std::vector<std::string> lacks;
};

inline std::shared_ptr<const product> saved_place(const history::saga& game, int cell) {
    return product_of<generator<int, saved_visit>>(
        {.name = "place",
         .json =
             [](io::json_writer& out, const saved_visit& own) {
                 io::write_place(out, own.here.scene);
                 io::write_records(out, own.here);
                 out.member("in_reach", !own.out_of_reach).member("lacks", own.lacks);
             },
         .text =
             [](io::text_writer& out, const saved_visit& own) {
                 io::print_place(out, own.here.scene);
                 io::print_records(out, own.here);
                 if (!own.lacks.empty()) out.line("The wayfarer still lacks: " + joined(own.lacks));
                 if (own.out_of_reach) out.line("Out of reach: " + own.out_of_reach->message);
             },
         .picture = [](const saved_visit& own,
                       std::string_view seed) { return draw::place_picture(own.here.scene, seed); },
         .dot = [](const saved_visit& own) { return io::place_to_dot(own.here.scene); },
         .tiled = [](const saved_visit& own, std::string_view seed) { return place_maps(own.here.scene, seed); }},
        saved_visit{*game.visited(cell), history::check_in_reach(game, cell), history::keys_lacking(game, cell)},
        game.seed);
}

inline constexpr save_tools built_in_saves{game_content_of, history::make_keeper, history::keeper_for, saved_world,
                                           saved_place};

template <bool Allied> std::int64_t cells_held(const history::saga& game) {
    return std::ranges::count_if(game.cells, [&](const history::cell_past& each) {
        return each.holder >= 0 && game.world.factions[each.holder].allied == Allied;
    });
}

template <world::quest_state State> std::int64_t quests_that_are(const history::saga& game) {
    return std::ranges::count(game.world.quests, State, &world::errand::state);
}

inline std::vector<metric<history::saga>> history_metrics() {
    using history::saga;
    const auto ruins = [](const saga& game) -> std::int64_t {
        return std::ranges::count(game.world.sites, world::site_state::ruined, &world::site::state);
    };
    return {{"years", [](const saga& game) -> std::int64_t { return game.day / history::days_per_year; }},
            {"events", [](const saga& game) -> std::int64_t { return count_of(game.chronicle); }},
            {"factions", [](const saga& game) -> std::int64_t { return count_of(game.reigns); }},
            {"hostile_cells", cells_held<false>},
            {"allied_cells", cells_held<true>},
            {"ruins", ruins},
            {"quests", quests_that_are<world::quest_state::open>},
            {"quests_done", quests_that_are<world::quest_state::done>},
            {"quests_lapsed", quests_that_are<world::quest_state::lapsed>},
            {"enemies", [](const saga& game) { return world_encounters<false>(game.world); }},
            {"allies", [](const saga& game) { return world_encounters<true>(game.world); }}};
}

inline std::vector<stage_view> history_views(const io::content_set& all, int edition) {
    return world_row().views(all, edition);
}

inline void history_entries(sweep::entry_list& out, const io::content_set& all) {
    const auto own = all.get<history::content>("history");
    out.add("stories", own.stories)
        .add("faction_kinds", own.faction_kinds)
        .add("banners", own.banners)
        .add("phrases", own.phrases);
    world_entries(out, all);
}

inline io::setting_hints history_hints() {
    return {
        .main_settings = "deaths min_years max_years ambition",
        .choices = {{"roles.wayfarer_names roles.person_names stories.leaders faction_kinds.names faction_kinds.rulers",
                     "history.names"},
                    {"faction_kinds.troops", "history.stories"},
                    {"stories.biomes", "world.biomes history.other_words"}}};
}

} // namespace detail

inline row history_row() {
    row made = row_from<history::generator>({
        .name = "history",
        .summary = "A world after some wayfarers have died in it, with its chronicle",
        .sections = {io::section_of<history::content>("history"), io::section_of<world::content>("world"),
                     io::section_of<quest::content>("quests")},
        .hints = detail::history_hints,
        .make = detail::make_histories,
        .json = io::write_saga,
        .text =
            [](io::text_writer& out, const history::saga& game) {
                io::print_saga(out, game);
                io::print_chronicle(out.end_line(), game);
            },
        .picture = draw::saga_picture,
        .dot = detail::saga_dot,
        .metrics = detail::history_metrics(),
        .shortcuts = {{"deaths", "history.deaths", "How many wayfarers live and die"}},
        .views = detail::history_views,
        .entries = detail::history_entries,
    });
    made.saves = &detail::built_in_saves;
    return made;
}

} // namespace seedbed::registry
