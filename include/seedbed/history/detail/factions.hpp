#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/history/detail/simulation.hpp>
#include <seedbed/history/detail/territories.hpp>
#include <seedbed/random/shuffle.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace seedbed::history::detail {

/// One season of the years between wayfarers: rulers die, factions spread, fight, rise and end, and sites are ruined
/// and rebuilt.
class faction_season {
public:
    explicit faction_season(simulation& now) : now_(now), game_(now.game), map_(now.map), lands_(now) {}

    void play() {
        const seed rulers = now_.today("rulers");
        for (int faction = 0; faction < count_of(map_.factions); ++faction) {
            if (game_.day >= game_.reigns[faction].ends) end_reign(faction, rulers.child(faction));
        }
        march();
        const seed sites = now_.today("sites");
        for (const world::site& each : map_.sites) {
            stream luck(sites.child(each.cell));
            if (is_calm(each.cell)) decay_or_rebuild(each.cell, luck);
        }
        for (const bool allied : {false, true}) arise(allied, now_.today(allied ? "allies" : "enemies"));
        lands_.settle();
    }

private:
    /// A site is left in peace for this long after an upset, so that it does not go back and forth.
    static constexpr int calm_days = 9 * days_per_year;
    /// How many steps from its sites a faction can hold land.
    static constexpr int farthest_reach = 4;
    static constexpr int most_factions = 64;
    /// A larger realm outlives any ruler, or its end would leave a large world empty.
    static constexpr int most_sites_to_collapse = 6;

    int vigor_of(int faction) const { return game_.reigns[faction].vigor; }

    bool is_calm(int cell) const {
        const std::optional<int> upset = now_.past(cell).upset;
        return !upset || game_.day - *upset >= calm_days;
    }

    int seat_of(int faction) const {
        for (const world::site& each : map_.sites) {
            if (each.owner == faction) return each.cell;
        }
        return -1;
    }

    /// Whether an encounter stands in the way of a faction, or with -1 of settlers.
    bool resists(const world::encounter& who, int faction) const {
        if (faction < 0) return !who.allied;
        return who.faction != faction && !(who.allied && lands_.is_allied(faction));
    }

    /// 0 for a ruin that is older than the chronicle. A fight over a ruin is an upset too, so only the chronicle knows.
    int days_in_ruins(int cell) const {
        for (int at = count_of(game_.chronicle) - 1; at >= 0; --at) {
            const auto& each = game_.chronicle[at];
            if (each.cell != cell) continue;
            if (each.topic == topic::ruined || each.topic == topic::sacked) return game_.day - each.day;
            if (each.topic == topic::rebuilt) break;
        }
        return 0;
    }

    /// Tells of an upset at a site before it is made, while its old tenants and state can still be named.
    void upset(topic about, int cell, int faction) {
        event_facts facts{.cell = cell, .faction = faction, .days = about == topic::rebuilt ? days_in_ruins(cell) : 0};
        if (now_.holder(cell) != faction) facts.rival = now_.holder(cell);
        if (const auto& who = now_.tenants(cell); who && now_.holder(cell) < 0 && resists(*who, faction)) {
            facts.foes = now_.chronicle.called(*who);
            facts.leader = now_.past(cell).tenants.leader;
        }
        now_.chronicle.tell(about, facts);
        now_.past(cell).upset = game_.day;
        if (about == topic::ruined || about == topic::sacked) now_.news.push_back({cell, occasion::ruined});
        else if (about == topic::held) return;
        else if (faction >= 0 && !lands_.is_allied(faction)) now_.news.push_back({cell, occasion::taken});
        else if (about == topic::rebuilt) now_.news.push_back({cell, occasion::rebuilt});
    }

    void end_reign(int faction, seed from) {
        const int seat = seat_of(faction);
        if (seat < 0) return;
        stream luck(from);
        const reign old = game_.reigns[faction];
        if (lands_.sites_of(faction) <= most_sites_to_collapse && luck.below(7) == 0) {
            now_.chronicle.tell(topic::collapsed, {.cell = seat, .faction = faction, .days = lands_.age_of(faction)});
            return lands_.dissolve(faction);
        }
        game_.reigns[faction] = begin_reign(now_, map_.factions[faction].kind, old.founded, from.child("heir"));
        if (game_.reigns[faction].ruler == old.ruler) return; // with few names, it reads as one long reign
        const int reigned = old.began == 0 ? 0 : game_.day - old.began;
        now_.chronicle.tell(topic::succeeded, {.cell = seat, .faction = faction, .former = old.ruler, .days = reigned});
    }

    /// Each border is a chance to gain the cell beyond it, or to lose the one before it.
    void march() {
        const path_tree<int> reach = lands_.reach();
        const seed from = now_.today("march");
        vector_of<bool> changed(map_.cells.size());
        for (const int cell : reach.order) {
            const int faction = now_.holder(cell);
            if (changed[cell]) continue;
            stream luck(from.child(cell));
            const int vigor = vigor_of(faction);
            const std::int64_t push = now_.rules.ambition.millionths() * vigor * vigor;
            for (const auto way : now_.land.ways.links(cell)) {
                if (now_.holder(way.other) == faction || changed[way.other]) continue;
                if (luck.below((map_.site_of(way.other) == nullptr ? 400 : 150) * decimal::unit) < push) {
                    changed[way.other] = press(faction, way.other, reach.cost[cell] + 1, luck);
                } else if (map_.site_of(cell) == nullptr && luck.chance(most_vigor + 1 - vigor, 500)) {
                    lands_.hand_over(cell, -1);
                    break;
                }
            }
        }
    }

    /// True if the cell has changed hands.
    bool press(int faction, int cell, int steps, stream& luck) {
        const int rival = now_.holder(cell);
        if (!lands_.may_gain(lands_.is_allied(faction), cell)) return false;
        if (map_.site_of(cell) != nullptr) {
            if (!is_calm(cell)) return false;
            if (rival >= 0) besiege(faction, cell, luck);
            else claim(faction, cell);
        } else if (steps <= farthest_reach && (rival < 0 || luck.coin())) {
            lands_.hand_over(cell, faction);
        }
        if (now_.holder(cell) == faction) note_mastery(faction, cell);
        return now_.holder(cell) != rival;
    }

    void claim(int faction, int cell) {
        const bool rebuilds = now_.is_ruin(cell);
        upset(rebuilds ? topic::rebuilt : topic::claimed, cell, faction);
        if (rebuilds) lands_.rebuild(cell, faction);
        else lands_.hand_over(cell, faction);
    }

    void besiege(int faction, int cell, stream& luck) {
        const int lead = vigor_of(faction) - vigor_of(now_.holder(cell));
        if (lead + luck.between(-4, 4) < 0) return upset(topic::held, cell, faction);
        const bool sacks = !lands_.is_allied(faction) && luck.coin() && lands_.may_ruin(cell);
        upset(sacks ? topic::sacked : topic::taken, cell, faction);
        if (sacks) lands_.ruin(cell);
        else lands_.hand_over(cell, faction);
    }

    void note_mastery(int faction, int cell) {
        const int region = map_.cells[cell].region;
        const auto& cells = now_.land.region_cells[region];
        const std::string& name = map_.factions[faction].name;
        if (cells.size() < 3 || game_.masters[region] == name) return;
        if (std::any_of(cells.begin(), cells.end(), [&](int each) { return now_.holder(each) != faction; })) return;
        game_.masters[region] = name;
        now_.chronicle.tell(topic::spread, {.cell = cell, .faction = faction});
    }

    /// What may happen to a site without a war.
    void decay_or_rebuild(int cell, stream& luck) {
        if (now_.is_ruin(cell)) {
            if (luck.below(100) != 0) return;
            upset(topic::rebuilt, cell, now_.holder(cell));
            lands_.rebuild(cell, now_.holder(cell));
        } else if (luck.below(600) == 0 && lands_.may_ruin(cell)) {
            upset(topic::ruined, cell, -1);
            lands_.ruin(cell);
        }
    }

    /// A side that has fewer factions than at first soon gets one. Beyond that, new ones are rare.
    void arise(bool allied, seed from) {
        stream luck(from);
        const int usual = greater(game_.usual_factions.of(allied), 1) + count_of(map_.sites) / 16;
        const int living = lands_.living(allied);
        if (living > usual || count_of(map_.factions) >= most_factions) return;
        if (!luck.chance(living == 0 ? 100 : 1 + 7 * (usual - living), 400)) return;
        std::vector<int> seats;
        for (const world::site& each : map_.sites) {
            // A revolt splits a side, so that side need have no room.
            const bool splits = each.owner >= 0 && lands_.is_allied(each.owner) == allied;
            const bool may_lose = each.owner < 0 || (lands_.sites_of(each.owner) > 1 && each.cell != map_.start);
            if (may_lose && is_calm(each.cell) && (splits || lands_.may_gain(allied, each.cell)))
                seats.push_back(each.cell);
        }
        const int faction = seats.empty() ? -1 : lands_.found(allied, from.child("faction"));
        if (faction < 0) return;
        const int seat = one_of(seats, luck);
        const int rival = now_.holder(seat);
        upset(rival < 0 ? topic::rose : topic::revolted, seat, faction);
        lands_.hand_over(seat, faction);
        for (const auto way : now_.land.ways.links(seat)) {
            const bool follows = map_.site_of(way.other) == nullptr && now_.holder(way.other) == rival;
            const bool splits = rival >= 0 && lands_.is_allied(rival) == allied;
            if (follows && (splits || lands_.may_gain(allied, way.other))) lands_.hand_over(way.other, faction);
        }
    }

    simulation& now_;
    saga& game_;
    world::map& map_;
    territories lands_;
};

} // namespace seedbed::history::detail
