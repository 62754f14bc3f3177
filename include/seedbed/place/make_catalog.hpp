#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/level/legend.hpp>
#include <seedbed/level/references.hpp>
#include <seedbed/place/catalog.hpp>
#include <seedbed/place/detail/stencil.hpp>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::place {

namespace detail {

inline constexpr std::array<std::string_view, 4> step_names{"approach", "routes", "pattern", "finish"};

inline result<grammar::rulebook<plan_node, plan_link>> read_rules(const content& all, int edition) {
    std::vector<std::string> applied(step_names.begin(), step_names.end());
    for (const variation_kind& each : all.variations) applied.push_back(each.recipe);
    auto book = grammar::rulebook<plan_node, plan_link>::make({.rules = all.rules,
                                                               .recipes = all.recipes,
                                                               .inputs = {"through"},
                                                               .node_labels = {"wild", "yard", "heart", "vault"},
                                                               .edge_labels = {"gap", "river", "wall", "arch", "door"},
                                                               .path = "place",
                                                               .applied = std::move(applied)},
                                                              edition);
    if (!book || book->reshaping_rule().empty()) return book;
    return bad_input(book->reshaping_rule(), ": it adds or removes a node or an edge, which would not fit the land; "
                                             "match a wild cell or an unused edge, and relabel that");
}

/// Looks up every name in the content, and keeps the first fault.
class indexer : public references {
public:
    explicit indexer(catalog& out) : out_(out), all_(out.source) {
        index_tiles();
        for (const biome_style& each : all_.biomes) index_biome(each);
        for (const precinct_kind& each : all_.precincts) index_precinct(each);
        for (const decay_step& each : all_.decay) check_decay(each);
        index_pieces();
        for (const place_template& each : all_.templates) index_template(each);
        index_choices();
        check_stories(all_.bestiary.enemies, "place.bestiary.enemies");
        check_stories(all_.bestiary.traps, "place.bestiary.traps");
    }

private:
    tile_id tile(std::string_view name, const std::string& path, std::optional<bool> walk = {}) {
        return references::tile(all_.tiles, name, path, walk);
    }

    /// The same, for a name that may be a stand-in. Only a mark can do without knowing whether it is walkable.
    tile_ref reference(std::string_view name, const std::string& path, std::optional<bool> walk = {}) {
        for (int i = 0; i < count_of(stand_ins); ++i) {
            const bool suits = !walk || (-1 - i != own_floor && *walk == (i == 0));
            if (name == stand_ins[i] && suits) return -1 - i;
        }
        return tile(name, path, walk);
    }

    tile_ref solid_if_any(std::string_view name, const std::string& path) {
        return name.empty() ? no_tile : reference(name, path, false);
    }

    tile_id decoration(std::string_view name, const std::string& path) {
        return static_cast<tile_id>(1 + found(look_up(all_.decor, name, "decoration", path)));
    }

    void index_tiles() {
        note(check_legend(all_.tiles, "place.tiles"));
        note(check_legend(all_.decor, "place.decor"));
        for (const tile_kind& each : all_.tiles) {
            if (each.needs.empty()) continue;
            note(bad_input(entry_path("place.tiles", each.name), ".needs: a place has no gear; use a lock instead"));
        }
        const auto basic = [&](std::string_view name, bool walk) { return tile(name, "place.tiles", walk); };
        out_.tiles = {basic("road", true),   basic("trail", true), basic("bridge", true), basic("ford", true),
                      basic("water", false), basic("sea", false),  basic("sand", true),   basic("flagstones", true)};
        out_.decor_legend = all_.decor;
        out_.decor_legend.insert(out_.decor_legend.begin(), tile_kind{});
    }

    void index_biome(const biome_style& each) {
        const std::string path = entry_path("place.biomes", each.name);
        land_tiles land{
            tile(each.ground, path + ".ground", true),    tile(each.patch, path + ".patch", true),
            tile(each.barrier, path + ".barrier"),        tile(each.feature, path + ".feature"),
            tile(each.thicket, path + ".thicket", false), tile(each.hazard_ground, path + ".hazard_ground", true)};
        for (const std::string& name : each.growth) land.growth.push_back(tile(name, path + ".growth", false));
        for (const std::string& name : each.decor) land.decor.push_back(decoration(name, path + ".decor"));
        out_.lands.push_back(std::move(land));
    }

    void index_precinct(const precinct_kind& each) {
        const std::string path = entry_path("place.precincts", each.name);
        all_known(all_.templates, each.templates, "template", path + ".templates");
        note(check_bounds(path, "min_side", each.min_side, "max_side", each.max_side));
        out_.precincts.push_back(
            {reference(each.wall, path + ".wall", false), solid_if_any(each.moat, path + ".moat"),
             solid_if_any(each.bastion, path + ".bastion"), reference(each.masonry, path + ".masonry", false),
             reference(each.ground, path + ".ground", true), reference(each.lane, path + ".lane", true)});
    }

    void check_decay(const decay_step& each) {
        const std::string path = entry_path("place.decay", each.name);
        const bool walk = all_.tiles[tile(each.name, path)].walk;
        tile(each.ruined, path + ".ruined", walk);
        tile(each.rebuilt, path + ".rebuilt", walk);
        if (!each.breached.empty()) tile(each.breached, path + ".breached", true);
    }

    void index_pieces() {
        std::string glyphs = " ";
        for (const piece_mark& each : all_.marks) {
            const std::string path = entry_path("place.marks", each.name);
            if (each.name.size() != 1 || each.name[0] <= ' ' || each.name[0] >= '\x7f') {
                return note(bad_input(path, ": a mark's name is one ASCII character, and no space"));
            }
            glyphs += each.name;
            out_.inks[static_cast<unsigned char>(each.name[0])] = {
                {reference(each.tiles.front(), path + ".tiles"), reference(each.tiles.back(), path + ".tiles")},
                each.decor.empty() ? tile_id{} : decoration(each.decor, path + ".decor"),
                each.spot};
        }
        for (const piece& each : all_.pieces) {
            const std::string path = entry_path("place.pieces", each.name);
            all_known(all_.templates, each.templates, "template", path + ".templates");
            result<stencil> read = read_stencil(out_, each, glyphs, reference(each.floor, path + ".floor", true));
            if (!read) return note(read.error());
            out_.stencils.push_back(*std::move(read));
        }
    }

    void index_template(const place_template& style) {
        const std::string path = entry_path("place.templates", style.name);
        const auto belongs = [&](const auto& each) {
            return each.templates.empty() || is_listed(each.templates, style.name);
        };
        all_known(all_.stories, style.stories, "story", path + ".stories");
        // A template with no lock of its own, or none with a lever, takes any.
        const auto suits = [&](const lock_kind& lock) {
            return belongs(lock) || std::ranges::none_of(all_.locks, [&](const lock_kind& each) {
                       return each.lever == lock.lever && each.weight > decimal{} && belongs(each);
                   });
        };
        const auto is_told = [&](const story_kind& each) {
            return style.stories.empty() || is_listed(style.stories, each.name);
        };
        kit own{.precincts = {all_.precincts, belongs},
                .locks = {all_.locks, suits},
                .stories = {all_.stories, is_told},
                .avenue = solid_if_any(style.avenue, path + ".avenue")};
        for (std::size_t use = 0; use < own.pieces.size(); ++use) {
            own.pieces[use] = {all_.pieces, [&](const piece& each) {
                                   return each.use == static_cast<piece_use>(use) && belongs(each);
                               }};
        }
        const auto needs = [&](const selection& list, std::string_view what) {
            if (list.pick(seed::from_bits(0)) < 0)
                note(bad_input(path, ": no ", what, " with a weight above 0 belongs to it; add one"));
        };
        needs(own.precincts, "precinct");
        needs(own.pieces_for(piece_use::heart), "piece with the use \"heart\"");
        needs(own.stories, "story");
        out_.kits.push_back(std::move(own));
    }

    void check_stories(const std::vector<spawn::creature>& list, std::string_view path) {
        for (const spawn::creature& each : list)
            all_known(all_.stories, each.themes, "story", entry_path(path, each.name) + ".themes");
    }

    void index_choices() {
        note(check_weights(all_.templates, "place.templates"));
        note(check_weights(all_.biomes, "place.biomes"));
        note(check_weights(all_.variations, "place.variations"));
        for (const lock_kind& each : all_.locks) {
            all_known(all_.templates, each.templates, "template", entry_path("place.locks", each.name) + ".templates");
        }
        out_.template_runners = runners_of(all_.templates);
        out_.biome_runners = runners_of(all_.biomes);
        out_.variation_runners = runners_of(all_.variations);
        out_.story_runners = runners_of(all_.stories);
        const auto step_called = [&](std::string_view name, std::string_view path) {
            const result<int> number = out_.book.find(name);
            return found(number ? number : bad_input(path, ": ", number.error().message));
        };
        for (std::size_t i = 0; i < step_names.size(); ++i) out_.steps[i] = step_called(step_names[i], "place.recipes");
        for (const variation_kind& each : all_.variations) {
            out_.variation_steps.push_back(
                each.recipe.empty() ? -1
                                    : step_called(each.recipe, entry_path("place.variations", each.name) + ".recipe"));
        }
    }

    catalog& out_;
    const content& all_;
};

} // namespace detail

/// Checks and indexes one edition of some content.
inline result<shared_catalog> make_catalog(content given, int edition = latest_edition) {
    result<content> all = for_edition(std::move(given), "place", edition);
    if (!all) return all.error();
    sort_by_name(all->tiles);
    sort_by_name(all->decor);
    sort_by_name(all->decay);
    sort_by_name(all->templates);
    sort_by_name(all->biomes);
    sort_by_name(all->variations);
    sort_by_name(all->stories);
    sort_by_name(all->bestiary.enemies);
    auto book = detail::read_rules(*all, edition);
    if (!book) return book.error();
    auto creatures = spawn::populate::make(all->bestiary, edition, "place.bestiary");
    if (!creatures) return creatures.error();
    auto made = std::make_shared<catalog>(catalog{*std::move(all), *std::move(book), *std::move(creatures)});
    if (auto wrong = detail::indexer(*made).wrong) return *wrong;
    return shared_catalog(std::move(made));
}

} // namespace seedbed::place
