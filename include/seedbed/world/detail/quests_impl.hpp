#pragma once

#include <seedbed/random/stream.hpp>
#include <seedbed/world/detail/plots.hpp>
#include <seedbed/world/detail/quest_catalog.hpp>
#include <seedbed/world/detail/quest_sites.hpp>
#include <seedbed/world/quests.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::world {

namespace detail {

/// Writes quests about some of a world's sites, and gives them their givers and targets.
class errand_writer {
public:
    /// With no `sites`, they are about any but the start and the goal, unless there is nowhere else to go.
    errand_writer(const catalog& all, const map& land, vector_of<int> sites)
        : all_(all), land_(land), sites_(std::move(sites)) {
        const bool any = sites_.empty();
        for (int id = 0; id < count_of(land.sites); ++id) {
            const site& own = land.sites[id];
            if (is_friendly(all, land, own)) homes_.push_back(id);
            if (any && ((own.cell != land.start && own.cell != land.goal) || land.sites.size() <= 2))
                sites_.push_back(id);
        }
    }

    bool has_homes() const { return !homes_.empty(); }

    result<quest::writer> bound(const errand_book& book) const {
        std::vector<quest::word> places;
        places.reserve(sites_.size());
        for (const int id : sites_) {
            const site& own = land_.sites[id];
            places.push_back({own.name, in_sentence(own.name)});
            const site_kind* kind = all_.kind_of(own);
            if (kind == nullptr || kind->quest_tag.empty()) continue;
            // Nobody goes to market in a village that has fallen.
            const bool fallen = is_settlement(all_, land_, own) && !is_friendly(all_, land_, own);
            places.back().tags = {fallen ? all_.quests->fallen_tag : kind->quest_tag};
        }
        return book.writer.bind(book.places, places);
    }

    /// `giver` is taken unless it is -1.
    errand finish(const errand_book& book, quest::task given, int giver, stream& source) const {
        errand made{.kind = std::move(given.kind),
                    .title = std::move(given.title),
                    .text = std::move(given.text),
                    .reward = std::move(given.reward),
                    .twist = std::move(given.twist),
                    .data = std::move(given.data)};
        for (const quest::filling& held : given.fields) {
            if (held.list == book.places) made.sites.push_back(sites_[held.number]);
        }
        made.giver = giver >= 0 ? giver : giver_for(made.sites, source);
        if (made.sites.empty()) made.sites.push_back(made.giver);
        const vector_of<target_plan>& plans = given.story ? book.stories : book.templates;
        const target_plan& plan = plans[index_in_sorted(plans, given.name)];
        made.targets.reserve(plan.targets.size());
        for (const planned_target& each : plan.targets) add_target(made, each, given);
        made.script = std::move(given.name);
        return made;
    }

private:
    /// The nearest of a few homes. Nobody is sent to where they stand, if there is another home.
    int giver_for(span_of<const int> named, stream& source) const {
        constexpr int few = 3;
        if (homes_.empty()) return greater(land_.cells[land_.start].site, 0);
        const int first = source.below(count_of(homes_));
        int best = homes_[first];
        std::int64_t least = INT64_MAX;
        for (int i = 0, seen = 0; i < count_of(homes_) && seen < few && !named.empty(); ++i) {
            const int home = homes_[(first + i) % count_of(homes_)];
            if (is_listed(named, home)) continue;
            const std::int64_t distance = geometry::squared_distance(middle_of(home), middle_of(named[0]));
            best = distance < least ? home : best;
            least = lesser(least, distance);
            ++seen;
        }
        return best;
    }

    point middle_of(int site) const { return land_.cells[land_.sites[site].cell].at; }

    void add_target(errand& quest, const planned_target& plan, const quest::task& words) const {
        const site& where = land_.sites[plan.at.empty() ? quest.giver : sites_[words.field(plan.at)->number]];
        target made{where.cell, plan.is_reward_text ? quest.reward : "", plan.count, plan.role, plan.sort};
        plan.name.write(made.name,
                        [&](const phrase::blank& each, std::string& out) { out += words.field(each.name)->text; });
        if (!plan.counter.empty()) made.count = words.field(plan.counter)->number;
        // A place has no room for more, so they are one heap or one swarm.
        if (made.count > most_of_a_target) made.name += concat(" x", std::exchange(made.count, 1));
        const auto is_twin = [&](const target& other) { return other.cell == made.cell && other.name == made.name; };
        if (made.count == 0 || std::ranges::any_of(quest.targets, is_twin)) return;
        const bool is_prize = plan.role == target_role::target && plan.sort == target_sort::item && made.count == 1;
        made.below = (is_prize || plan.role == target_role::boss || plan.role == target_role::twist) &&
                     !plan.at.empty() && !is_friendly(all_, land_, where);
        quest.targets.push_back(std::move(made));
    }

    const catalog& all_;
    const map& land_;
    vector_of<int> sites_;
    vector_of<int> homes_;
};

/// Counts the entities that quests put into each cell's place.
class place_room {
public:
    explicit place_room(const map& land) : counts_(land.cells.size()) {
        for (const errand& each : land.quests) book(each, 1);
    }

    /// Books a quest's targets, unless some place has no room for them.
    bool admit(const errand& quest) {
        book(quest, 1);
        const auto fits = [&](const target& each) { return counts_[each.cell] <= most_targets_in_a_cell; };
        if (std::ranges::all_of(quest.targets, fits)) return true;
        book(quest, -1);
        return false;
    }

private:
    void book(const errand& quest, int sign) {
        for (const target& each : quest.targets) counts_[each.cell] += sign * each.count;
    }

    vector_of<int> counts_;
};

/// A writer for an occasion, whose words are those of the wish's first site.
inline result<quest::writer> bind_occasion(const errand_writer& pen, const errand_book& book, const map& land,
                                           const quest_wish& wanted) {
    std::vector<quest::word> foes;
    std::vector<quest::word> leaders;
    const std::optional<encounter>& met = land.cells[land.sites[wanted.sites[0]].cell].encounter;
    if (met && !met->allied) foes.push_back({met->kind});
    if (!foes.empty() && !trimmed(wanted.leader).empty()) leaders.push_back({wanted.leader});
    result<quest::writer> writer = pen.bound(book);
    if (writer) writer = writer->bind("foes", foes);
    return writer ? writer->bind("leader", leaders) : writer;
}

/// What a writer needs to know of a world's quests: the last ones, and the stories, which never come again.
inline quest::board offered_before(const errand_book& book, const map& land) {
    constexpr int recent = 64;
    quest::board found;
    for (int id = 0; id < count_of(land.quests); ++id) {
        const errand& own = land.quests[id];
        const bool story = index_in_sorted(book.stories, own.script) >= 0;
        if (!own.is_main_story() && (story || id + recent >= count_of(land.quests)))
            found.push_back({.name = own.script, .story = story});
    }
    return found;
}

/// The next quest of a book that leads to one of the sites.
inline result<errand> next_errand(const errand_writer& pen, const errand_book& book,
                                  const result<quest::writer>& writer, const map& land, const quest_wish& wanted,
                                  seed from) {
    constexpr int attempts = 8;
    if (!writer) return writer.error();
    const quest::request asked{1, offered_before(book, land)};
    for (int attempt = 0; attempt < attempts; ++attempt) {
        result<quest::board> board = writer->write(asked, from.child(attempt));
        if (!board) break;
        const auto& fields = board->front().fields;
        if (!wanted.sites.empty() && std::ranges::count(fields, book.places, &quest::filling::list) == 0) continue;
        stream source(from.child("giver"));
        return pen.finish(book, std::move(board->front()), wanted.giver, source);
    }
    return failure("no script fits the sites");
}

} // namespace detail

SEEDBED_FUNC bool can_offer_quests(const shared_catalog& all, const map& land, int site) {
    return all && detail::has_index(land.sites, site) && detail::is_friendly(*all, land, land.sites[site]);
}

SEEDBED_FUNC result<errand> write_quest(const shared_catalog& all, const map& land, const quest_wish& wanted,
                                        seed from) {
    if (!all) return bad_input("there is no catalog; give the result of world::make_catalog");
    for (const int id : wanted.sites) {
        if (!detail::has_index(land.sites, id))
            return bad_input("site ", id, " is out of range; use 0 to ", count_of(land.sites) - 1);
    }
    if (wanted.giver != -1 && !can_offer_quests(all, land, wanted.giver))
        return failure("site ", wanted.giver, " cannot offer a quest; name one that stands, and where friends live");
    const quest_catalog& books = *all->quests;
    const detail::errand_writer pen(*all, land, wanted.sites);
    if (!pen.has_homes()) return failure("no site can offer a quest");
    result<errand> made = failure("the quests section has no templates");
    if (const int at = wanted.sites.empty() ? -1 : index_named(books.occasions, wanted.occasion); at >= 0) {
        const detail::errand_book& book = books.occasions[at];
        const detail::errand_writer local(*all, land, {wanted.sites[0]});
        made = detail::next_errand(local, book, detail::bind_occasion(local, book, land, wanted), land, wanted, from);
    }
    if (!made && books.errands)
        made = detail::next_errand(pen, *books.errands, pen.bound(*books.errands), land, wanted, from);
    if (made && !detail::place_room(land).admit(*made)) return failure("its places have no room for another quest");
    return made;
}

SEEDBED_FUNC result<map> write_quests::operator()(map land, seed from, context& run) const {
    if (auto wrong = detail::needs(land, detail::progress::ends, all.get(), run)) return *wrong;
    const std::optional<detail::errand_book>& errands = all->quests->errands;
    if (all->source.quests == 0 || !errands) return land;
    if (land.sites.empty()) return detail::too_early("sites", "sites");
    for (int id = 0; id < count_of(land.quests); ++id) {
        const std::string_view flaw = detail::flaw_in_quest(land, land.quests[id], id);
        if (!flaw.empty()) return bad_input("the map is damaged: quests[", id, "] ", flaw);
    }
    if (auto wrong = run.spend(2 * detail::item_steps * count_of(land.sites))) return *wrong;
    const detail::errand_book& book = *errands;
    const detail::errand_writer pen(*all, land, {});
    const result<quest::writer> writer = pen.bound(book);
    if (!writer) return writer.error();
    result<quest::board> board = (*writer)({all->source.quests}, from, run);
    // Another world may have the sites that the templates ask for.
    if (!board && board.error().code == error_code::bad_input) return failure(board.error().message);
    if (!board) return board.error();
    stream source(from.child("givers"));
    // The hero finds work at home.
    int giver = can_offer_quests(all, land, land.cells[land.start].site) ? land.cells[land.start].site : -1;
    land.quests.reserve(land.quests.size() + board->size());
    detail::place_room room(land);
    for (quest::task& each : *board) {
        errand made = pen.finish(book, std::move(each), std::exchange(giver, -1), source);
        if (room.admit(made)) land.quests.push_back(std::move(made));
    }
    return land;
}

} // namespace seedbed::world
