#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/history/detail/atlas.hpp>
#include <seedbed/history/detail/catalog.hpp>
#include <seedbed/history/saga.hpp>
#include <seedbed/random/race.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::history::detail {

/// What is known of an event. Whatever is left out fills no blank.
struct tidings {
    int cell = -1;
    int route = -1;
    const world::encounter* who = nullptr;
    std::string leader{};
    std::string foes{};
    int faction = -1;
    int rival = -1;
    std::string former{}; ///< An earlier ruler or wayfarer. If there is a rival, its ruler.
    int days = 0;         ///< How long something lasted.
    bool emptied = false; ///< Whether a wayfarer had emptied the place.
};

/// Writes the chronicle.
class teller {
public:
    teller(saga& game, const catalog& known, const atlas& land, const context& run)
        : game_(game), known_(known), land_(land), run_(run), seed_(seed(game.seed).child("chronicle")) {}

    /// Adds a line, unless no phrase fits.
    void tell(topic about, const tidings& news) {
        const int cell = news.route >= 0 ? game_.world.routes[news.route].a : news.cell;
        const fillings words = fillings_of(news, cell);
        const std::vector<std::string_view> marks = marks_of(news, cell);
        // A reader who has met a leader is told what becomes of that leader.
        const ready_phrase* chosen = news.leader.empty() ? nullptr : choose(about, words, marks, true);
        if (chosen == nullptr) chosen = choose(about, words, marks, false);
        if (chosen == nullptr) return;
        run_.count_use("phrases", known_.source.phrases[chosen->entry].name);
        event line{game_.day, about, cell < 0 ? game_.world.start : cell};
        if (news.faction >= 0) line.faction = game_.world.factions[news.faction].name;
        chosen->text.write(line.text, [&](const phrase::blank& gap, std::string& out) { out += words[gap.target]; });
        game_.chronicle.push_back(std::move(line));
    }

    /// What the chronicle calls a kind of encounter.
    std::string called(std::string_view kind) const {
        const story* told = known_.story_named(kind);
        return std::string(told == nullptr || told->who.empty() ? kind : told->who);
    }

    std::string called(const world::encounter& who) const {
        if (who.faction < 0) return called(who.kind);
        const faction_kind* lord = known_.faction_named(game_.world.factions[who.faction].kind);
        return worded(wording_part::serving,
                      {lord == nullptr || lord->who.empty() ? called(who.kind) : lord->who, faction_name(who.faction)});
    }

private:
    using fillings = std::array<std::string, names_of(blank{}).size()>;

    /// How many phrases are passed over for having been used.
    static constexpr std::size_t remembered = 100;

    static constexpr std::size_t slot_of(blank gap) { return static_cast<std::size_t>(gap); }
    static std::uint32_t mark_of(const ready_phrase& each) { return static_cast<std::uint32_t>(each.odds.name); }

    std::string worded(wording_part part, const std::array<std::string_view, 3>& words) const {
        std::string text;
        known_.wording[static_cast<std::size_t>(part)].write(
            text, [&](const phrase::blank& gap, std::string& out) { out += words[gap.target]; });
        return text;
    }

    static bool has_article(std::string_view name) { return name.starts_with("The ") || name.starts_with("the "); }

    std::string titled(std::string_view name) const {
        return name.empty() ? "" : worded(wording_part::titled, {name.substr(has_article(name) ? 4 : 0)});
    }

    std::string number(int value) const {
        const auto& words = known_.source.wording.numbers;
        return value <= count_of(words) ? words[value - 1] : concat(value);
    }

    std::string faction_name(int faction) const { return titled(game_.world.factions[faction].name); }

    static wording_part part_for(const world::route& way) {
        if (way.crossing == world::crossing::ford) return wording_part::at_ford;
        if (way.crossing == world::crossing::bridge) return wording_part::at_bridge;
        return way.road ? wording_part::on_road : wording_part::on_trail;
    }

    void locate(fillings& words, int cell, int route) const {
        const world::map& map = game_.world;
        const world::cell& here = map.cells[cell];
        const world::route* way = route < 0 ? nullptr : &map.routes[route];
        if (here.region >= 0) words[slot_of(blank::region)] = titled(map.regions[here.region].name);
        for (const world::border& side : here.borders) {
            if (side.river < 0 || (way != nullptr && side.neighbor != way->b)) continue;
            words[slot_of(blank::river)] = titled(map.rivers[side.river].name);
        }
        const int nearest = land_.landmark[way != nullptr && map.site_of(way->b) ? way->b : cell];
        if (nearest < 0) return;
        const world::site& landmark = map.sites[nearest];
        const std::string name = has_article(landmark.name) ? titled(landmark.name) : landmark.name;
        const wording_part part = way              ? part_for(*way)
                                  : here.site >= 0 ? wording_part::at_site
                                                   : wording_part::in_wilds;
        const direction side = map.side_toward(landmark.cell, way ? way->at : here.at);
        words[slot_of(blank::where)] = worded(
            part, {name, known_.source.wording.sides[static_cast<std::size_t>(side)], words[slot_of(blank::region)]});
        if (part == wording_part::at_site) words[slot_of(blank::place)] = name;
    }

    fillings fillings_of(const tidings& news, int cell) const {
        fillings words;
        if (cell >= 0) locate(words, cell, news.route);
        words[slot_of(blank::wayfarer)] = game_.wayfarer;
        words[slot_of(blank::leader)] = news.leader;
        words[slot_of(blank::foes)] = news.foes;
        words[slot_of(blank::former)] = news.rival < 0 ? news.former : game_.reigns[news.rival].ruler;
        if (news.who != nullptr) words[slot_of(blank::who)] = called(*news.who);
        words[slot_of(blank::the_who)] = titled(words[slot_of(blank::who)]);
        words[slot_of(blank::the_foes)] = titled(news.foes);
        if (news.rival >= 0) words[slot_of(blank::rival)] = faction_name(news.rival);
        if (news.days >= 2 * days_per_year)
            words[slot_of(blank::years)] = number(year_of(game_.day) - year_of(game_.day - news.days));
        if (news.faction < 0) return words;
        words[slot_of(blank::faction)] = faction_name(news.faction);
        words[slot_of(blank::ruler)] = game_.reigns[news.faction].ruler;
        return words;
    }

    /// The words of `when` that hold.
    std::vector<std::string_view> marks_of(const tidings& news, int cell) const {
        const world::map& map = game_.world;
        std::vector<std::string_view> marks;
        if (news.who != nullptr) marks = {news.who->kind, news.who->allied ? "allied" : "hostile"};
        if (news.faction >= 0) {
            const world::faction& actor = map.factions[news.faction];
            marks = {actor.kind, actor.allied ? "allied" : "hostile"};
            const int vigor = game_.reigns[news.faction].vigor;
            if (vigor != 3) marks.emplace_back(vigor > 3 ? "bold" : "timid");
        }
        if (cell < 0) return {"nowhere"};
        if (news.emptied) marks.emplace_back("emptied");
        if (news.who == nullptr) marks.emplace_back("nobody");
        if (news.faction < 0 && news.rival < 0) marks.emplace_back("unheld");
        marks.emplace_back(map.biome_of(cell).name);
        if (news.route >= 0) marks.emplace_back("route");
        else if (const world::site* own = map.site_of(cell)) {
            marks.emplace_back(own->state == world::site_state::ruined ? "ruin" : std::string_view(own->template_name));
        } else marks.emplace_back("wilds");
        if (news.foes.empty()) marks.emplace_back("unopposed");
        for (const world::border& side : map.cells[cell].borders) {
            if (side.neighbor >= 0 && map.biome_of(side.neighbor).look == world::biome_look::water)
                marks.emplace_back("coast");
        }
        return marks;
    }

    bool fits(const ready_phrase& each, const fillings& words, const std::vector<std::string_view>& marks) const {
        for (const phrase::blank& gap : each.text.blanks()) {
            if (words[gap.target].empty()) return false;
        }
        for (const std::string& condition : known_.source.phrases[each.entry].when) {
            const std::vector<std::string_view> either = split(condition, '|');
            if (std::find_first_of(either.begin(), either.end(), marks.begin(), marks.end()) == either.end())
                return false;
        }
        return each.odds.weight > 0;
    }

    static bool names_leader(const ready_phrase& each) {
        return std::ranges::count(each.text.blanks(), static_cast<int>(blank::leader), &phrase::blank::target) > 0;
    }

    /// A phrase that has not been used of late, or else the one that was used longest ago.
    const ready_phrase* choose(topic about, const fillings& words, const std::vector<std::string_view>& marks,
                               bool with_leader) {
        const auto& all = known_.phrases[static_cast<std::size_t>(about)];
        std::vector<std::uint32_t>& used = game_.phrases_used;
        race fresh(seed_.child(game_.chronicle.size()));
        const ready_phrase* chosen = nullptr;
        auto oldest = used.end();
        for (int i = 0; i < count_of(all); ++i) {
            if (!fits(all[i], words, marks) || (with_leader && !names_leader(all[i]))) continue;
            const auto use = std::find(used.begin(), used.end(), mark_of(all[i]));
            if (use == used.end()) fresh.enter(i, all[i].odds);
            if (use < oldest) chosen = &all[i];
            oldest = lesser(oldest, use);
        }
        if (fresh.winner() >= 0) chosen = &all[fresh.winner()];
        if (chosen == nullptr) return nullptr;
        std::erase(used, mark_of(*chosen));
        if (used.size() >= remembered) used.erase(used.begin());
        used.push_back(mark_of(*chosen));
        return chosen;
    }

    saga& game_;
    const catalog& known_;
    const atlas& land_;
    const context& run_;
    seed seed_;
};

} // namespace seedbed::history::detail
