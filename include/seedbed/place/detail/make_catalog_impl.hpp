#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/level/legend.hpp>
#include <seedbed/place/detail/outlines.hpp>
#include <seedbed/place/detail/read_piece.hpp>
#include <seedbed/place/detail/tile_names.hpp>
#include <seedbed/place/detail/works.hpp>
#include <seedbed/place/make_catalog.hpp>

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::place {

namespace detail {

inline vector_of<std::string> step_names(const role_names& roles) {
    return {roles.approach_step, roles.routes_step, roles.pattern_step, roles.finish_step};
}

inline result<grammar::rulebook<plan_node, plan_link>> read_rules(const content& all, int edition) {
    std::vector<std::string> applied = step_names(all.roles);
    for (const structure_kind& each : all.structures) applied.push_back(each.recipe);
    for (const variation_kind& each : all.variations) applied.push_back(each.recipe);
    auto book = grammar::rulebook<plan_node, plan_link>::make(
        {.rules = all.rules,
         .recipes = all.recipes,
         .inputs = {"through"},
         .node_labels = {"wild", "yard", "heart", "vault", "road", "trail", "glade"},
         .edge_labels = {"gap", "river", "wall", "arch", "door", "road", "trail", "lock", "gate"},
         .path = "place",
         .applied = std::move(applied)},
        edition);
    if (!book || book->reshaping_rule().empty()) return book;
    return bad_input(book->reshaping_rule(), ": it adds or removes a node or an edge, which would not fit the land; "
                                             "match a wild cell or an unused edge, and relabel that");
}

/// Looks up every name in the content, and keeps the first fault.
class indexer : public tile_names {
public:
    indexer(tables& out, const content& all) : tile_names(all), out_(out) {
        index_tiles();
        index_roles();
        for (const biome_style& each : all_.biomes) index_biome(each);
        for (const precinct_kind& each : all_.precincts) index_precinct(each);
        for (const decay_step& each : all_.decay) check_decay(each);
        index_pieces();
        for (const place_template& each : all_.templates) index_template(each);
        for (const decay_step& each : all_.decay) index_hole(each);
        index_choices();
        index_locks();
        index_steps();
        index_structures();
        check_stories();
        check_themes(all_.bestiary.enemies, "place.bestiary.enemies");
        check_themes(all_.bestiary.traps, "place.bestiary.traps");
    }

private:
    void index_tiles() {
        note(check_legend(all_.tiles, "place.tiles"));
        note(check_legend(all_.decor, "place.decor"));
        for (const tile_kind& each : all_.tiles) {
            if (each.needs.empty()) continue;
            note(bad_input(entry_path("place.tiles", each.name), ".needs: a place has no gear; use a lock instead"));
        }
        out_.icons = all_.icons;
        // Pictures know a boss by the usual tag of its marker.
        for (const spawn::creature& each : all_.bestiary.enemies) {
            if (all_.roles.boss_tag == name_of(picture_icon::boss) || !is_listed(each.tags, all_.roles.boss_tag))
                continue;
            if (index_named(all_.icons, each.name) < 0) out_.icons.push_back({each.name, picture_icon::boss});
        }
        out_.decor_legend = all_.decor;
        out_.decor_legend.insert(out_.decor_legend.begin(), tile_kind{});
    }

    void index_roles() {
        const role_names& roles = all_.roles;
        vector_of<std::string> missing;
        const auto role = [&](std::string_view key, const std::string& name, bool walk) {
            if (index_named(all_.tiles, name) >= 0) return tile(name, concat("place.roles.", key), walk);
            missing.push_back(concat(key, " (\"", name, "\")"));
            return tile_id{};
        };
        out_.tiles = {role("road", roles.road, true),     role("trail", roles.trail, true),
                      role("bridge", roles.bridge, true), role("ford", roles.ford, true),
                      role("river", roles.river, false),  role("sea", roles.sea, false),
                      role("beach", roles.beach, true),   role("vault_floor", roles.vault_floor, true)};
        out_.no_walls = {.ground = own_ground, .lane = out_.tiles.trail};
        if (missing.empty()) return;
        note(bad_input("place.tiles: there is no tile for ", joined(missing),
                       "; add each, or name another in place.roles"));
    }

    void index_biome(const biome_style& each) {
        const std::string path = entry_path("place.biomes", each.name);
        land_tiles land{
            tile(each.ground, path + ".ground", true),    tile(each.patch, path + ".patch", true),
            tile(each.barrier, path + ".barrier"),        tile(each.feature, path + ".feature"),
            tile(each.thicket, path + ".thicket", false), tile(each.hazard_ground, path + ".hazard_ground", true)};
        land.rock = each.rock.empty() ? land.thicket : tile(each.rock, path + ".rock", false);
        check_structures(each.structures, path);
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
    }

    /// Rebuilding turns every hole into wall, so a tile that is also laid as ground cannot be one.
    void index_hole(const decay_step& each) {
        if (each.breached.empty()) return;
        const std::string path = entry_path("place.decay", each.name) + ".breached";
        if (!is_used_[references::tile(all_.tiles, each.breached, path, true)]) out_.holes.push_back(each.breached);
    }

    void index_pieces() {
        const rooms::palette<piece_tile> meanings = read_marks(out_.spots);
        for (const piece& each : all_.pieces) {
            const std::string path = entry_path("place.pieces", each.name);
            all_known(all_.templates, each.templates, "template", path + ".templates");
            check_structures(each.structures, path);
            result<piece_layout> read = read_piece(out_, meanings, each, reference(each.floor, path + ".floor", true));
            if (!read) return note(read.error());
            out_.pieces.push_back(*std::move(read));
        }
    }

    void check_structures(const vector_of<std::string>& names, const std::string& path) {
        all_known(all_.structures, names, "structure", path + ".structures");
    }

    /// The pieces of a template, and of a structure if one is named.
    piece_choices pieces_for(const place_template& style, std::string_view structure) const {
        piece_choices out;
        for (int use = 0; use < count_of(out); ++use) {
            out[use] = {all_.pieces, [&](const piece& each) {
                            return each.use == static_cast<piece_use>(use) &&
                                   ((each.templates.empty() && each.structures.empty()) ||
                                    is_listed(each.templates, style.name) || is_listed(each.structures, structure));
                        }};
        }
        return out;
    }

    void index_structures() {
        for (const sketch& each : all_.sketches) {
            const std::string path = entry_path("place.sketches", each.name) + ".structure";
            const result<int> owner = look_up(all_.structures, each.structure, "structure", path);
            if (!owner) return note(owner.error());
            if (is_ring(each.structure, all_)) return note(bad_input(path, ": the ring has no sketches; name another"));
            result<grid<char>> cells = read_sketch(each, all_.structures[*owner].water);
            if (!cells) return note(cells.error());
            out_.sketches.push_back(*std::move(cells));
        }
        for (const structure_kind& kind : all_.structures) {
            const std::string path = entry_path("place.structures", kind.name);
            structure_choices& own = out_.structures.emplace_back();
            if (is_ring(kind.name, all_)) continue;
            own.sketches = {all_.sketches, [&](const sketch& each) { return each.structure == kind.name; }};
            if (own.sketches.pick(seed::from_bits(0)) < 0)
                note(bad_input(path, ": no sketch with a weight above 0 belongs to it; add one"));
            own.hearts = {all_.pieces, [&](const piece& each) {
                              return each.use == piece_use::heart && is_listed(each.structures, kind.name);
                          }};
            for (const place_template& style : all_.templates) own.pieces.push_back(pieces_for(style, kind.name));
            // A stand-in comes first here, so that the built-in structures suit any legend.
            const auto mass = [&](const std::string& name, std::string_view key) {
                return name == stand_ins.back() ? own_rock : reference(name, concat(path, key), false);
            };
            own.mass = mass(kind.mass, ".mass");
            own.second_mass = mass(kind.second_mass, ".second_mass");
            if (!kind.recipe.empty()) own.step = step_called(kind.recipe, path + ".recipe");
        }
    }

    void check_stories() {
        const role_names& roles = all_.roles;
        const auto check_sort = [&](const std::string& name, std::string_view path) {
            if (is_listed(roles.sorts, name)) return;
            note(bad_input(path, ": \"", name, "\" is not one of place.roles.sorts; use ", joined(roles.sorts)));
        };
        for (const std::string& name : roles.indoor_sorts) check_sort(name, "place.roles.indoor_sorts");
        for (const std::string& name : roles.outdoor_sorts) check_sort(name, "place.roles.outdoor_sorts");
        for (const story_kind& each : all_.stories) {
            check_sort(each.sort, entry_path("place.stories", each.name) + ".sort");
            note(check_works(each));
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
        template_choices own{.precincts = {all_.precincts, belongs},
                             .locks = {all_.locks, suits},
                             .stories = {all_.stories, is_told},
                             .avenue = solid_if_any(style.avenue, path + ".avenue")};
        own.pieces = pieces_for(style, {});
        own.can_be_ring = own.precincts.pick(seed::from_bits(0)) >= 0;
        check_structures(style.structures, path);
        for (int i = 0; i < count_of(all_.structures); ++i) {
            const structure_kind& kind = all_.structures[i];
            if (!is_listed(style.structures, kind.name)) continue;
            own.structures.push_back(i);
            if (is_ring(kind.name, all_) || agree_on_river(kind, style)) continue;
            note(bad_input(path, ".structures: only one of the template and \"", kind.name,
                           "\" has a river through its middle; list another"));
        }
        const auto needs = [&](const selection& list, std::string_view what) {
            if (list.pick(seed::from_bits(0)) < 0)
                note(bad_input(path, ": no ", what, " with a weight above 0 belongs to it; add one"));
        };
        if (lists_ring(style, all_)) needs(own.precincts, "precinct");
        needs(own.pieces_for(piece_use::heart), "piece with the use \"heart\"");
        needs(own.stories, "story");
        out_.templates.push_back(std::move(own));
    }

    /// The themes of a creature are its stories.
    void check_themes(const std::vector<spawn::creature>& list, std::string_view path) {
        for (const spawn::creature& each : list)
            all_known(all_.stories, each.themes, "story", entry_path(path, each.name) + ".themes");
    }

    void index_choices() {
        note(check_weights(all_.templates, "place.templates"));
        note(check_weights(all_.biomes, "place.biomes"));
        note(check_weights(all_.variations, "place.variations"));
        out_.any_template = selection(all_.templates);
        out_.any_biome = selection(all_.biomes);
        out_.any_variation = selection(all_.variations);
        out_.any_story = selection(all_.stories);
    }

    void index_locks() {
        note(check_weights(all_.locks, "place.locks"));
        for (const lock_kind& each : all_.locks) {
            all_known(all_.templates, each.templates, "template", entry_path("place.locks", each.name) + ".templates");
            out_.locks.push_back({.name = each.name,
                                  .type = each.lever ? mission::lock_type::lever : mission::lock_type::kept,
                                  .key = each.key,
                                  .weight = each.weight,
                                  .data = each.data});
            if (each.weight > decimal{}) (each.lever ? out_.has_levers : out_.has_keys) = true;
        }
        for (const std::string& name : all_.key_names) {
            if (trimmed(name).empty()) note(bad_input("place.key_names: a name is blank; give it some text"));
        }
    }

    int step_called(std::string_view name, std::string_view path) {
        const result<int> number = out_.book.find(name);
        return found(number ? number : bad_input(path, ": ", number.error().message));
    }

    void index_steps() {
        const vector_of<std::string> steps = step_names(all_.roles);
        const std::string path = concat("place.recipes (place.roles asks for \"", joined(steps, "\", \""), "\")");
        // Only rings are planned by rules.
        const bool has_rings = std::ranges::any_of(out_.templates, &template_choices::can_be_ring);
        for (std::size_t i = 0; has_rings && i < steps.size(); ++i) out_.steps[i] = step_called(steps[i], path);
        for (const variation_kind& each : all_.variations) {
            out_.variation_steps.push_back(
                each.recipe.empty() ? -1
                                    : step_called(each.recipe, entry_path("place.variations", each.name) + ".recipe"));
        }
    }

    tables& out_;
};

} // namespace detail

SEEDBED_FUNC result<shared_catalog> make_catalog(content given, int edition) {
    result<content> all = for_edition(std::move(given), "place", edition);
    if (!all) return all.error();
    sort_by_name(all->tiles);
    sort_by_name(all->decor);
    sort_by_name(all->decay);
    sort_by_name(all->templates);
    sort_by_name(all->biomes);
    sort_by_name(all->variations);
    // The ring needs no entry of the game's, but takes part in the race of the structures like any other.
    if (index_named(all->structures, all->roles.ring) < 0) all->structures.push_back({all->roles.ring});
    sort_by_name(all->structures);
    sort_by_name(all->stories);
    for (story_kind& each : all->stories) {
        if (each.sort.empty()) each.sort = all->roles.sorts.front();
    }
    sort_by_name(all->bestiary.enemies);
    auto book = detail::read_rules(*all, edition);
    if (!book) return book.error();
    auto creatures = spawn::populate::make(all->bestiary, edition, "place.bestiary");
    if (!creatures) return creatures.error();
    auto index = std::make_shared<detail::tables>(detail::tables{*std::move(book), *std::move(creatures)});
    if (auto wrong = detail::indexer(*index, *all).wrong) return *wrong;
    return std::make_shared<const catalog>(catalog{*std::move(all), std::move(index)});
}

} // namespace seedbed::place
