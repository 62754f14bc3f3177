#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/history/content.hpp>
#include <seedbed/history/detail/catalog.hpp>
#include <seedbed/history/detail/course.hpp>
#include <seedbed/history/detail/encounters.hpp>
#include <seedbed/history/detail/factions.hpp>
#include <seedbed/history/records.hpp>
#include <seedbed/history/saga.hpp>
#include <seedbed/world/soundness.hpp>

#include <memory>
#include <utility>

namespace seedbed::history {

/// The most days in one wait.
inline constexpr int longest_wait = 1'000'000;

/// The rules of time, for any world map. It makes no places: `keeper` adds those. Copies share their content, and a
/// `const` one may serve many sagas on many threads. A call that gives a fault has changed nothing.
class fate {
public:
    static result<fate> make(content rules, int edition = latest_edition) {
        result<detail::catalog> known = detail::make_catalog(std::move(rules), edition);
        if (!known) return known.error();
        return fate(std::make_shared<const detail::catalog>(*std::move(known)));
    }

    const content& source() const { return known_->source; }

    /// The first day of a world. The map stays as it is.
    result<saga> begin(world::map land, const root_seed& from, const context& run = {}) const {
        if (auto wrong = check_seed(from)) return *wrong;
        if (auto wrong = world::check_soundness(land)) return bad_input("the world is not sound: ", wrong->message);
        saga game{.seed = from.text(), .world = std::move(land)};
        game.cells.resize(game.world.cells.size());
        game.routes.resize(game.world.routes.size());
        game.masters.resize(game.world.regions.size());
        const detail::head_count first(game);
        game.usual_bands = first.bands;
        game.usual_lairs = first.lairs;
        detail::course now(game, *known_, run);
        seat_factions(now);
        send_wayfarer(now, 0);
        return game;
    }

    /// Lets days go by: encounters move, grow, end and begin. Two waits equal one of their sum.
    fault wait(saga& game, int days, const context& run = {}) const {
        if (days < 0 || days > longest_wait) return bad_input("cannot wait ", days, " days; use 0 to ", longest_wait);
        if (auto wrong = check_calendar(game, days)) return wrong;
        detail::course now(game, *known_, run);
        pass(now, days, false);
        return {};
    }

    /// Ends the encounter that is met in a cell, if any, and frees the cell of a hostile faction. It lies empty until a
    /// new story comes.
    fault resolve(saga& game, int cell, const context& run = {}) const {
        if (auto wrong = world::check_passable(game.world, cell)) return wrong;
        if (game.cells[cell].due) return {};
        detail::course now(game, *known_, run);
        const int route = game.world.band_at(cell);
        now.scribe.tell(topic::resolved, route < 0 ? now.tenants_news(cell) : now.band_news(route));
        now.vacate(cell);
        if (route >= 0) {
            now.past(cell).former = game.world.routes[route].encounter->kind;
            now.end_band(route);
        }
        // The new story comes on a turn, and in the later two thirds of the time.
        const int last = (game.day + source().empty_days) / days_per_turn;
        const int first = lesser((game.day + source().empty_days / 3) / days_per_turn + 1, last);
        now.past(cell).due = days_per_turn * stream(now.today("due").child(cell)).between(first, last);
        now.next_turn(cell);
        if (now.holder(cell) < 0 || game.world.factions[now.holder(cell)].allied) return {};
        detail::realms lands(now);
        lands.hand_over(cell, -1);
        lands.settle();
        return {};
    }

    /// Ends the encounter on the route between two cells.
    fault resolve_route(saga& game, int one, int other, const context& run = {}) const {
        for (const int cell : {one, other}) {
            if (auto wrong = world::check_passable(game.world, cell)) return wrong;
        }
        const int route = game.world.route_between(one, other);
        if (route < 0)
            return bad_input("no route joins cells ", one, " and ", other, "; give two that the map's routes join");
        if (!game.world.routes[route].encounter) return {};
        detail::course now(game, *known_, run);
        now.scribe.tell(topic::resolved, now.band_news(route));
        now.end_band(route);
        return {};
    }

    /// The wayfarer dies at `game.at`. Years go by, in which factions act too, and the next one sets out.
    fault die(saga& game, const context& run = {}) const {
        stream luck(seed(game.seed).child("deaths").child(game.deaths));
        const int days = luck.between(source().min_years * days_per_year, source().max_years * days_per_year);
        if (auto wrong = check_calendar(game, days)) return wrong;
        detail::course now(game, *known_, run);
        detail::tidings news = game.at < 0 ? detail::tidings{} : now.tenants_news(game.at);
        if (news.who != nullptr && news.who->allied) news = {.cell = game.at};
        now.scribe.tell(topic::fell, news);
        const int died = game.day;
        pass(now, days, true);
        ++game.deaths;
        detail::fade_records(game, died);
        ready_ends(now, luck);
        send_wayfarer(now, days);
        return {};
    }

private:
    explicit fate(std::shared_ptr<const detail::catalog> known) : known_(std::move(known)) {}

    static fault check_calendar(const saga& game, int days) {
        if (days <= last_day - game.day) return {};
        return bad_input("the calendar ends on day ", last_day, ", and this is day ", game.day, "; start a new world");
    }

    static void pass(detail::course& now, int days, bool between_lives) {
        int& day = now.game.day;
        const int end = day + days;
        for (day = (day / days_per_turn + 1) * days_per_turn; day <= end; day += days_per_turn) {
            if (between_lives && day % days_per_season == 0) detail::faction_season(now).play();
            detail::encounter_turn(now).play();
        }
        day = end;
    }

    /// Gives each faction a ruler, its sites, and the land next to them.
    static void seat_factions(detail::course& now) {
        for (const world::site& each : now.map.sites) now.past(each.cell).holder = each.owner;
        for (int faction = 0; faction < count_of(now.map.factions); ++faction) {
            const world::faction& own = now.map.factions[faction];
            ++now.game.usual_factions.of(own.allied);
            now.game.reigns.push_back(detail::begin_reign(now, own.kind, 0, now.today("first rulers").child(faction)));
        }
        detail::realms lands(now);
        vector_of<bool> told(now.map.factions.size());
        for (const world::site& each : now.map.sites) {
            if (each.owner < 0) continue;
            if (!told[each.owner]) now.scribe.tell(topic::ruled, {.cell = each.cell, .faction = each.owner});
            told[each.owner] = true;
            for (const auto way : now.land.ways.links(each.cell)) {
                const bool is_free = now.holder(way.other) < 0 && now.map.site_of(way.other) == nullptr;
                if (is_free && lands.may_gain(lands.is_allied(each.owner), way.other))
                    lands.hand_over(way.other, each.owner);
            }
        }
    }

    /// Each wayfarer finds the start safe, and the goal guarded.
    static void ready_ends(detail::course& now, stream& luck) {
        const int start = now.map.start;
        if (now.tenants(start) && !now.tenants(start)->allied) {
            now.scribe.tell(topic::left, now.tenants_news(start));
            now.vacate(start);
        }
        if (std::exchange(now.past(start).due, {})) now.next_turn(start);
        if (!now.tenants(now.map.goal)) detail::encounter_turn(now).begin_story(now.map.goal, false, luck);
    }

    static void send_wayfarer(detail::course& now, int days_between) {
        saga& game = now.game;
        const std::string former = std::move(game.wayfarer);
        game.wayfarer = now.known.name_from("wayfarer", now.root.child("wayfarers").child(game.deaths));
        game.at = -1;
        now.scribe.tell(topic::set_out, {.cell = now.map.start, .former = former, .days = days_between});
    }

    std::shared_ptr<const detail::catalog> known_;
};

} // namespace seedbed::history
