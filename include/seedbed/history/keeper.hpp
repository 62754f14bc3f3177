#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/history/fate.hpp>
#include <seedbed/history/records.hpp>
#include <seedbed/history/saga.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/place/cell.hpp>
#include <seedbed/place/workshop.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::history {

/// All that a game does with a saga. It holds the generators and the rules of one content, and no saga: a `const` one
/// may serve many on many threads. A call that gives an error has changed nothing.
class keeper {
public:
    keeper(fate time, seedbed::generator<world::map, world::map> worlds, place::workshop places)
        : time_(std::move(time)), worlds_(std::move(worlds)), places_(std::move(places)) {}

    /// A new world, on its first day.
    result<saga> begin(const root_seed& from) const {
        result<world::map> land = worlds_.run(from);
        return land ? time_.begin(*std::move(land), from) : land.error();
    }

    /// The wayfarer enters a cell. Its place is made at the first visit, and kept in the saga. Later visits bring its
    /// tenants and its buildings up to date.
    result<visited_place> visit(saga& game, int cell) const {
        const result<place::outline> brief = brief_of(game, cell);
        if (!brief) return brief.error();
        const visited_place* old = game.visited(cell);
        result<visited_place> here = old == nullptr ? discover(game, cell, *brief) : revisit(game, *old, *brief);
        if (!here) return here;
        const auto at = game.places.begin() + game.place_index(cell);
        if (old == nullptr) game.places.insert(at, *here);
        else *at = *here;
        game.at = cell;
        return here;
    }

    /// Empties a place that has been visited, and its dungeon. The next visit shows it.
    fault resolve(saga& game, int cell) const {
        if (auto wrong = check_visited(game, cell)) return wrong;
        if (auto wrong = time_.resolve(game, cell)) return wrong;
        place::clear_below(game.places[game.place_index(cell)].scene);
        return {};
    }

    /// These are as in `fate`.
    fault resolve_route(saga& game, int one, int other) const { return time_.resolve_route(game, one, other); }
    fault wait(saga& game, int days) const { return time_.wait(game, days); }
    fault die(saga& game) const { return time_.die(game); }

private:
    static constexpr std::string_view emptied = place::emptied_story;
    // The story of a place that people live in without a faction.
    static constexpr std::string_view settlers = "villagers";

    const place::content& known() const { return places_.parts->source; }
    bool knows_story(std::string_view name) const { return index_named(known().stories, name) >= 0; }
    static seed seed_of(const saga& game, int cell) { return place::seed_of(seed(game.seed), cell); }

    /// What the world and its history say of a place. The seed chooses for a template that the content no longer has.
    result<place::outline> brief_of(const saga& game, int cell) const {
        result<place::outline> brief = place::outline_of(game.world, cell, known());
        if (!brief) return brief;
        const cell_past& past = game.cells[cell];
        place::tenancy& who = brief->encounter;
        const bool stands = brief->state != place::condition::ruined;
        if (stands && past.rebuilt) brief->state = place::condition::rebuilt;
        const bool lived_in = stands && past.turn > 0 && (past.rebuilt || brief->template_name == "village");
        if (past.due) {
            who.story = emptied;
            who.strength = clamped(game.world.cells[cell].difficulty, 1, place::greatest_strength);
        } else if (who.story == emptied && lived_in && knows_story(settlers)) {
            who.story = settlers;
        }
        who.turn = past.turn;
        if (index_named(known().templates, brief->template_name) < 0) brief->template_name.clear();
        return brief;
    }

    /// For a content that has no story of an emptied place.
    static void leave_bare(place::scene& made, const place::tenancy& who) {
        made.brief.encounter = who;
        place::evict(made);
    }

    bool is_bare(const place::tenancy& who) const { return who.story == emptied && !knows_story(emptied); }

    result<visited_place> discover(const saga& game, int cell, const place::outline& brief) const {
        place::outline asked = brief;
        if (is_bare(brief.encounter)) asked.encounter.story.clear();
        result<place::scene> made = places_.stages.run(std::move(asked), seed_of(game, cell));
        if (!made) return made.error();
        if (is_bare(brief.encounter)) leave_bare(*made, brief.encounter);
        return visited_place{cell, *std::move(made)};
    }

    result<visited_place> revisit(const saga& game, visited_place here, const place::outline& brief) const {
        const seed from = seed_of(game, here.cell);
        const bool newcomers = here.scene.brief.encounter.turn != brief.encounter.turn;
        context run;
        if (here.scene.brief.state != brief.state) {
            place::scene changed = here.scene;
            changed.brief.state = brief.state;
            const int upset = game.cells[here.cell].upset.value_or(0);
            // Should a later release be unable to prove the change, the place stays as it was proved.
            if (auto aged = places_.age(std::move(changed), from.child("weather").child(upset), run))
                here.scene = *std::move(aged);
        }
        if (auto wrong = update_tenants(here.scene, brief.encounter, from, run)) return *wrong;
        std::erase_if(here.records, [&](const record& each) {
            if (each.uid == whole_place) return false;
            return (newcomers && place::is_tenant(each.uid)) || here.scene.find(each.uid) == nullptr;
        });
        return here;
    }

    /// Tenants who have neither gone nor grown stay as they are, whatever the content now says of them.
    fault update_tenants(place::scene& made, place::tenancy who, seed from, context& run) const {
        const place::tenancy& old = made.brief.encounter;
        if (old.turn == who.turn) {
            if (old.strength == who.strength || !knows_story(old.story)) return {};
            who.story = old.story;
        }
        if (is_bare(who)) {
            leave_bare(made, who);
            return {};
        }
        made.brief.encounter = who;
        result<place::scene> filled = places_.tenants(std::move(made), from.child("tenants").child(who.turn), run);
        if (!filled) return filled.error();
        made = *std::move(filled);
        return {};
    }

    fate time_;
    seedbed::generator<world::map, world::map> worlds_;
    place::workshop places_;
};

} // namespace seedbed::history
