#pragma once

#include <seedbed/core/lookup.hpp>
#include <seedbed/history/detail/simulation.hpp>
#include <seedbed/place/outline.hpp>
#include <seedbed/random/shuffle.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/world/quests.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace seedbed::history::detail {

/// The side quests through time: they are finished, lapse, or move with their givers, and new ones arise. Their number
/// stays about what the world began with.
class quest_board {
public:
    explicit quest_board(simulation& now) : now_(now), game_(now.game), map_(now.map) {}

    /// Brings the quests up to date with the `news`.
    void review() {
        game_.quests.resize(map_.quests.size());
        for (int at = count_of(now_.open_quests) - 1; at >= 0; --at) review(now_.open_quests[at]);
        for (const happening& each : std::exchange(now_.news, {})) {
            stream luck(now_.today("quests").child(each.cell));
            const bool has_room = count_of(now_.open_quests) < now_.usual_quests + now_.usual_quests / 2;
            if (has_room && luck.chance(now_.rules.quest_chance)) offer(each, luck.state());
        }
    }

    /// For a new wayfarer: quests that have waited too long end, and others make up for them.
    void renew() {
        review();
        for (int at = count_of(now_.open_quests) - 1; at >= 0; --at) {
            const int quest = now_.open_quests[at];
            if (game_.day - game_.quests[quest].since > now_.rules.quest_years * days_per_year)
                close(quest, world::quest_state::lapsed);
        }
        std::vector<int> cells;
        for (const world::site& each : map_.sites) cells.push_back(each.cell);
        stream luck(now_.today("renewal"));
        shuffle(cells, luck);
        for (const int cell : cells) {
            if (2 * count_of(now_.open_quests) > now_.usual_quests || now_.usual_quests == 0) break;
            offer({cell, occasion_at(cell)}, now_.today("renewal").child(cell));
        }
    }

    void finish(int quest) {
        now_.chronicle.tell(topic::finished, facts_of(quest));
        close(quest, world::quest_state::done);
    }

private:
    /// No quest arises after so many. A map can hold four times as many.
    static constexpr int most_ever = 1'000'000;

    int home_of(int quest) const { return map_.sites[map_.quests[quest].giver].cell; }
    bool has_fallen(int cell) const { return now_.is_ruin(cell) || now_.has_enemy(cell) || now_.is_enemy_land(cell); }
    bool leads_to(int quest, int cell) const { return is_listed(map_.quests[quest].sites, map_.cells[cell].site); }

    occasion occasion_at(int cell) const {
        if (now_.has_enemy(cell)) return now_.is_enemy_land(cell) ? occasion::taken : occasion::lair;
        return now_.is_ruin(cell) ? occasion::ruined : occasion::none;
    }

    event_facts facts_of(int quest) const {
        const world::errand& own = map_.quests[quest];
        const int aim = own.sites.empty() || own.sites[0] == own.giver ? -1 : map_.sites[own.sites[0]].cell;
        return {.cell = home_of(quest), .quest = quest, .aim = aim};
    }

    void close(int quest, world::quest_state how) {
        map_.quests[quest].state = how;
        map_.quests[quest].targets.clear();
        std::erase(now_.open_quests, quest);
    }

    void lapse(int quest, event_facts facts, std::string_view cause) {
        facts.word = cause;
        now_.chronicle.tell(topic::lapsed, facts);
        close(quest, world::quest_state::lapsed);
    }

    void review(int quest) {
        if (has_fallen(home_of(quest)) && !move_giver(quest)) return lapse(quest, facts_of(quest), "homeless");
        for (const happening& each : now_.news) {
            if (each.what == occasion::lair || !leads_to(quest, each.cell)) continue;
            event_facts facts = facts_of(quest);
            facts.aim = each.cell == facts.cell ? -1 : each.cell;
            return lapse(quest, facts, name_of(each.what));
        }
        // The chronicle has told of enemies who went, so the quest against them needs no line of its own.
        const quest_past& past = game_.quests[quest];
        if (past.lair >= 0 && (!now_.has_enemy(past.lair) || now_.past(past.lair).tenants.since > past.since))
            close(quest, world::quest_state::lapsed);
    }

    /// Whether a place could hold one more quest's targets with ease.
    bool has_room(int cell) const {
        int guests = 0;
        for (const int quest : now_.open_quests) {
            for (const world::target& each : map_.quests[quest].targets) guests += each.cell == cell ? each.count : 0;
        }
        return guests < place::most_guests / 2;
    }

    bool can_offer(int site) const {
        const int cell = map_.sites[site].cell;
        if (has_fallen(cell) || !has_room(cell)) return false;
        return now_.known.quests ? world::can_offer_quests(now_.known.quests, map_, site) : cell == map_.start;
    }

    /// The nearest site that can offer a quest and is not `named` in it, with no closed pass on the way. Else -1.
    int giver_near(int cell, span_of<const int> named) const {
        for (const int each : now_.open_ways_from(cell).order) {
            const int site = map_.cells[each].site;
            if (site >= 0 && !is_listed(named, site) && can_offer(site)) return site;
        }
        return -1;
    }

    /// A giver flees from enemies, and may outlive a ruin. A quest about the giver's own site cannot move.
    bool move_giver(int quest) {
        world::errand& own = map_.quests[quest];
        const int old = home_of(quest);
        if (leads_to(quest, old) || (now_.is_ruin(old) && stream(now_.today("flight").child(quest)).coin()))
            return false;
        const int refuge = giver_near(old, own.sites);
        if (refuge < 0) return false;
        own.giver = refuge;
        for (world::target& each : own.targets) {
            if (each.cell == old) each.cell = home_of(quest);
        }
        event_facts facts = facts_of(quest);
        facts.former = now_.chronicle.site_name(old);
        facts.word = name_of(occasion_at(old));
        now_.chronicle.tell(topic::moved, facts);
        return true;
    }

    void offer(happening cause, seed from) {
        const int cell = cause.cell;
        if (!now_.known.quests || cell == map_.start || cell == map_.goal || count_of(map_.quests) >= most_ever) return;
        if (std::ranges::any_of(now_.open_quests, [&](int quest) { return leads_to(quest, cell); })) return;
        world::quest_wish wish{.sites = {map_.cells[cell].site}, .occasion = std::string(name_of(cause.what))};
        wish.giver = giver_near(cell, wish.sites);
        wish.leader = now_.past(cell).tenants.leader;
        if (wish.giver < 0) return;
        result<world::errand> made = world::write_quest(now_.known.quests, map_, wish, from);
        if (!made) return;
        const int quest = count_of(map_.quests);
        map_.quests.push_back(*std::move(made));
        now_.open_quests.push_back(quest);
        const bool is_about_it = leads_to(quest, cell);
        game_.quests.push_back({game_.day, is_about_it && now_.has_enemy(cell) ? cell : -1});
        if (!is_about_it || cause.what == occasion::none) return;
        event_facts facts = facts_of(quest);
        facts.word = name_of(cause.what);
        if (now_.has_enemy(cell)) facts.who = &*now_.tenants(cell);
        facts.leader = wish.leader;
        now_.chronicle.tell(topic::offered, facts);
    }

    simulation& now_;
    saga& game_;
    world::map& map_;
};

} // namespace seedbed::history::detail
