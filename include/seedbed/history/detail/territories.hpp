#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/history/detail/simulation.hpp>
#include <seedbed/random/selection.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::history::detail {

/// A new ruler for a faction of some kind.
inline reign begin_reign(const simulation& now, std::string_view kind, int founded, seed from) {
    const faction_kind* entry = now.known.faction_named(kind);
    stream luck(from);
    reign made{now.known.name_from(entry == nullptr ? "" : entry->rulers, from.child("name"))};
    made.vigor = luck.between(1, most_vigor);
    made.began = now.game.day;
    made.ends = made.began + luck.between(8 * days_per_year, 45 * days_per_year);
    made.founded = founded;
    return made;
}

/// The factions' land: who has how much, who may have more, and how it changes hands.
class territories {
public:
    explicit territories(simulation& now) : now_(now), map_(now.map), held_(now.map.factions.size()) {
        for (const int cell : now_.land.passable) tally(cell, 1);
        for (const world::site& each : map_.sites) ruins_ += now_.is_ruin(each.cell) ? 1 : 0;
    }

    int sites_of(int faction) const { return held_[faction]; }
    bool is_allied(int faction) const { return map_.factions[faction].allied; }

    /// How many factions of a side hold a site.
    int living(bool allied) const {
        int count = 0;
        for (int each = 0; each < count_of(held_); ++each)
            count += sites_of(each) > 0 && is_allied(each) == allied ? 1 : 0;
        return count;
    }

    /// Whether a side may gain a cell. The start is never hostile, and the goal never allied.
    bool may_gain(bool allied, int cell) const {
        if (cell == (allied ? map_.goal : map_.start)) return false;
        const int holder = now_.holder(cell);
        if (holder >= 0 && is_allied(holder) == allied) return !allied;
        const auto has_room = [&](const census& held, int whole) {
            return below_share(held.of(allied), whole, now_.rules.side_share) &&
                   (holder >= 0 || below_share(held.allied + held.hostile, whole, now_.rules.held_share));
        };
        // A site may be had beyond the share of cells, or a side that has its fill of wilds could never take one.
        return map_.site_of(cell) != nullptr ? has_room(sites_, count_of(map_.sites))
                                             : has_room(cells_, count_of(now_.land.passable));
    }

    bool may_ruin(int cell) const {
        if (cell == map_.start || cell == map_.goal || now_.is_ruin(cell)) return false;
        return below_share(ruins_, count_of(map_.sites), now_.rules.ruined_share);
    }

    /// Gives a cell to a faction, or with -1 to nobody. At a site, the tenants go, and enemies bring a garrison.
    void hand_over(int cell, int faction) {
        const int loser = now_.holder(cell);
        tally(cell, -1);
        now_.set_holder(cell, faction);
        tally(cell, 1);
        if (map_.site_of(cell) == nullptr) return;
        now_.vacate(cell);
        now_.next_turn(cell);
        if (faction >= 0) now_.past(cell).due.reset();
        if (faction >= 0 && !is_allied(faction)) {
            if (auto troops = now_.troops_of(faction, map_.cells[cell].difficulty))
                now_.install(cell, *std::move(troops));
        }
        if (loser >= 0 && sites_of(loser) == 0) fallen_.emplace_back(loser, cell);
    }

    /// Ruins a standing site, which nobody then holds.
    void ruin(int cell) {
        hand_over(cell, -1);
        map_.sites[map_.cells[cell].site].state = world::site_state::ruined;
        ++ruins_;
    }

    /// Rebuilds a ruin, for a faction or for nobody.
    void rebuild(int cell, int faction) {
        hand_over(cell, faction);
        map_.sites[map_.cells[cell].site].state = world::site_state::standing;
        now_.past(cell).rebuilt = true;
        --ruins_;
    }

    /// Adds a faction that holds nothing yet, and returns it; -1 if the content has no kind for that side, or no free
    /// name.
    int found(bool allied, seed from) {
        const auto& kinds = now_.rules.faction_kinds;
        const int chosen = pick_unused(now_.known.faction_odds, from.child("kind"), &world::faction::kind, kinds,
                                       [&](const faction_kind& each) { return each.allied == allied; });
        if (chosen < 0) return -1;
        const faction_kind& kind = kinds[chosen];
        const int color = pick_unused(now_.known.banner_odds, from.child("banner"), &world::faction::color,
                                      now_.rules.banners, [](const banner&) { return true; });
        world::faction made;
        made.kind = kind.name;
        made.color = now_.rules.banners[color].name;
        made.allied = allied;
        made.data = kind.data;
        for (int tries = 0; tries < 8 && (tries == 0 || in_use(&world::faction::name, made.name)); ++tries) {
            made.name = now_.known.name_from(kind.names, from.child(tries));
        }
        if (in_use(&world::faction::name, made.name)) return -1;
        now_.run.count_use("faction_kinds", kind.name);
        now_.run.count_use("banners", made.color);
        map_.factions.push_back(std::move(made));
        now_.game.reigns.push_back(begin_reign(now_, kind.name, now_.game.day, from.child("reign")));
        held_.emplace_back();
        return count_of(held_) - 1;
    }

    /// Frees all that a faction holds, with no word of its end.
    void dissolve(int faction) {
        for (const int cell : now_.land.passable) {
            if (now_.holder(cell) == faction) hand_over(cell, -1);
        }
        std::erase_if(fallen_, [&](const auto& each) { return each.first == faction; });
    }

    /// Ends the work: land that is cut off from its holder's sites goes free, and factions without a site are gone.
    void settle() {
        for (const auto& [faction, cell] : fallen_) {
            if (sites_of(faction) == 0)
                now_.chronicle.tell(topic::vanished, {.cell = cell, .faction = faction, .days = age_of(faction)});
        }
        const path_tree<int> ties = reach();
        for (const int cell : now_.land.passable) {
            if (now_.holder(cell) >= 0 && !ties.reached(cell)) hand_over(cell, -1);
        }
        for (int faction = count_of(held_) - 1; faction >= 0; --faction) {
            if (sites_of(faction) == 0) forget(faction);
        }
    }

    /// How far each held cell is from a site of its holder, through that holder's land.
    path_tree<int> reach() const {
        std::vector<int> seats;
        for (const world::site& each : map_.sites) {
            if (each.owner >= 0) seats.push_back(each.cell);
        }
        return now_.land.spread_from(seats, [&](int from, int to) { return now_.holder(from) == now_.holder(to); });
    }

    /// In days, or 0 for a faction that is older than the chronicle.
    int age_of(int faction) const {
        const int founded = now_.game.reigns[faction].founded;
        return founded == 0 ? 0 : now_.game.day - founded;
    }

private:
    static bool below_share(int count, int whole, decimal share) { return count < share.of(whole); }

    void tally(int cell, int amount) {
        const int holder = now_.holder(cell);
        if (holder < 0) return;
        cells_.of(is_allied(holder)) += amount;
        if (map_.site_of(cell) == nullptr) return;
        held_[holder] += amount;
        sites_.of(is_allied(holder)) += amount;
    }

    bool in_use(std::string world::faction::* member, std::string_view value) const {
        return std::any_of(map_.factions.begin(), map_.factions.end(),
                           [&](const world::faction& each) { return each.*member == value; });
    }

    /// An allowed entry whose name no faction has as its `member`, or else any that is allowed.
    template <class Entry, class Allowed>
    int pick_unused(const selection& odds, seed from, std::string world::faction::* member,
                    const vector_of<Entry>& entries, Allowed allowed) const {
        const int fresh =
            odds.pick(from, [&](int i) { return allowed(entries[i]) && !in_use(member, entries[i].name); });
        return fresh >= 0 ? fresh : odds.pick(from, [&](int i) { return allowed(entries[i]); });
    }

    /// Takes a faction out of the lists. Those who served it go on as their own masters.
    void forget(int faction) {
        const auto renumber = [&](int& id) { id = id == faction ? -1 : id > faction ? id - 1 : id; };
        for (cell_past& each : now_.game.cells) renumber(each.holder);
        for (world::site& each : map_.sites) renumber(each.owner);
        for (world::cell& each : map_.cells) {
            if (each.encounter) renumber(each.encounter->faction);
        }
        for (world::route& each : map_.routes) {
            if (each.encounter) renumber(each.encounter->faction);
        }
        map_.factions.erase(map_.factions.begin() + faction);
        now_.game.reigns.erase(now_.game.reigns.begin() + faction);
        held_.erase(held_.begin() + faction);
    }

    simulation& now_;
    world::map& map_;
    vector_of<int> held_; ///< For each faction, how many sites it has.
    census cells_;
    census sites_;
    int ruins_ = 0;
    vector_of<std::pair<int, int>> fallen_; ///< Factions that have lost their last site, with its cell.
};

} // namespace seedbed::history::detail
