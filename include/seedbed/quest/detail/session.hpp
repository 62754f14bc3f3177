#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/quest/detail/script_index.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::quest::detail {

using word_lists = span_of<const std::shared_ptr<const ready_words>>;

/// Writes quests one after another, and remembers when it last used each script and word.
class session {
public:
    session(const script_index& index, word_lists words, context& run)
        : index_(index), words_(words), run_(run), meter_(run), templates_used_(index.templates.size(), never),
          stories_used_(index.stories.size(), never) {
        words_used_.reserve(words.size());
        for (const auto& list : words) words_used_.emplace_back(list->size(), never);
    }

    /// Takes note of a quest that was offered. What the content no longer has is passed over.
    void remember(const task& offered) {
        if (!meter_.spend(20)) return;
        const int at = index_in_sorted(offered.story ? index_.stories : index_.templates, offered.name);
        if (at >= 0) note_use(at, offered.story);
        for (const filling& each : offered.fields) {
            const int list = index_in_sorted(index_.lists, each.list);
            const int held = list < 0 ? -1 : index_in_sorted(*words_[list], each.name);
            if (held >= 0) words_used_[list][held] = now_;
        }
        after_story_ = offered.story;
        ++now_;
    }

    result<task> next(seed whole) {
        const seed from = whole.child(now_);
        const bool story_due = !after_story_ && stream(from).chance(index_.story_chance);
        const int story = story_due ? choose(index_.stories, stories_used_, from.child("story")) : -1;
        const int at = story >= 0 ? story : choose(index_.templates, templates_used_, from.child("template"));
        if (at < 0 || !meter_.spend(0)) return meter_.stopped().value_or(too_few_words());
        after_story_ = story >= 0;
        note_use(at, after_story_);
        task made = written((after_story_ ? index_.stories : index_.templates)[at]);
        ++now_;
        return made;
    }

    /// A fault if no template can be filled, whatever the seed.
    fault check_templates() {
        for (const ready_script& each : index_.templates) {
            if (each.odds.weight > 0 && fill(each, seed::from_bits(0))) return {};
        }
        return too_few_words();
    }

    /// Books the last of the work.
    fault finish() { return meter_.stopped(); }

private:
    static constexpr int never = -1'000'000'000;

    error too_few_words() const {
        return bad_input(index_.section, ".templates: the lists have too few words to fill any template; add "
                                         "words, or a template with fewer slots");
    }

    /// To the player, a story in disguise is one more use of its template.
    void note_use(int at, bool story) {
        if (story) stories_used_[at] = now_;
        const int seen_as = story ? index_.stories[at].disguise : at;
        if (seen_as >= 0) templates_used_[seen_as] = now_;
    }

    bool may_tell(int story) const {
        const int seen_as = index_.stories[story].disguise;
        return stories_used_[story] == never && (seen_as < 0 || templates_used_[seen_as] < now_ - index_.gap);
    }

    /// Races the `allowed` entries that have rested for the gap. If none has, it races the half that has rested
    /// longest, so that a short list neither repeats at once nor goes round in one order.
    template <class Entry, class Allowed>
    int pick(const vector_of<Entry>& entries, const vector_of<int>& used, seed from, Allowed allowed) {
        const auto among = [&](int before) {
            race contest(from);
            for (int i = 0; i < count_of(entries); ++i) {
                if (used[i] < before && allowed(i)) contest.enter(i, entries[i].odds);
            }
            return contest.winner();
        };
        if (!meter_.spend(count_of(entries))) return -1;
        if (const int rested = among(now_ - index_.gap); rested >= 0) return rested;
        std::vector<int> times;
        for (int i = 0; i < count_of(entries); ++i) {
            if (entries[i].odds.weight > 0 && allowed(i)) times.push_back(used[i]);
        }
        std::sort(times.begin(), times.end());
        return times.empty() ? -1 : among(times[(times.size() - 1) / 2] + 1);
    }

    /// The index of a script whose slots could be filled, or -1.
    int choose(const vector_of<ready_script>& scripts, const vector_of<int>& used, seed from) {
        vector_of<std::uint8_t> failed(scripts.size());
        for (;;) {
            const int at =
                pick(scripts, used, from, [&](int i) { return failed[i] == 0 && (!scripts[i].story || may_tell(i)); });
            if (at < 0 || fill(scripts[at], from.child(scripts[at].odds.name))) return at;
            failed[at] = 1;
        }
    }

    bool fill(const ready_script& own, seed from) {
        held_.assign(own.slots.size(), -1);
        for (const int turn : own.turns) {
            const ready_slot& each = own.slots[turn];
            if (each.list < 0) {
                const int least = *each.rule.min_value;
                held_[turn] = stream(from.child(each.name)).between(least, each.rule.max_value.value_or(least));
            } else if (vector_of<int> moved; !give_word(own, turn, from, moved)) {
                return false;
            }
        }
        return true;
    }

    /// If other slots hold all the words that suit one, they try for others. So whether a script can be filled does
    /// not depend on the seed. `moved` has the slots that this search has been through.
    bool give_word(const ready_script& own, int turn, seed from, vector_of<int>& moved) {
        const ready_slot& wanted = own.slots[turn];
        held_[turn] = word_for(own, wanted, from.child(wanted.name));
        if (held_[turn] >= 0 || !wanted.rule.word.empty()) return held_[turn] >= 0;
        moved.push_back(turn);
        for (int other = 0; other < count_of(held_); ++other) {
            const ready_slot& holder = own.slots[other];
            if (holder.list != wanted.list || held_[other] < 0 || !holder.rule.word.empty()) continue;
            if (is_listed(moved, other) || !word_in(own, other).suits(wanted.rule)) continue;
            held_[turn] = std::exchange(held_[other], -1);
            if (give_word(own, other, from, moved)) return true;
            held_[other] = std::exchange(held_[turn], -1);
        }
        return false;
    }

    int word_for(const ready_script& own, const ready_slot& wanted, seed from) {
        const ready_words& words = *words_[wanted.list];
        const auto& used = words_used_[wanted.list];
        if (!wanted.rule.word.empty()) {
            // A story can wait until its word has rested. A template may be all there is.
            const int at = index_in_sorted(words, wanted.rule.word);
            return at >= 0 && own.story && used[at] >= now_ - index_.gap ? -1 : at;
        }
        return pick(words, used, from, [&](int i) {
            for (std::size_t other = 0; other < held_.size(); ++other) {
                if (held_[other] == i && own.slots[other].list == wanted.list) return false;
            }
            return words[i].suits(wanted.rule);
        });
    }

    const ready_word& word_in(const ready_script& own, int at) const {
        return (*words_[own.slots[at].list])[held_[at]];
    }

    std::string spelled(const ready_script& own, const ready_text& pattern) const {
        std::string text;
        std::size_t number = 0;
        pattern.text.write(text, [&](const phrase::blank& each, std::string& out) {
            const ready_slot& source = own.slots[each.target];
            const int form = pattern.forms[number++];
            const bool several = form == 0 && source.counter >= 0 && held_[source.counter] != 1;
            if (source.list < 0) out += std::to_string(held_[each.target]);
            else out += word_in(own, each.target).forms[several ? source.plural : form];
        });
        return text;
    }

    task written(const ready_script& own) {
        task made{.name = own.name, .kind = own.kind, .story = own.story, .data = own.data};
        made.title = spelled(own, own.texts[0]);
        made.text = spelled(own, own.texts[1]);
        made.reward = spelled(own, own.texts[2]);
        made.twist = spelled(own, own.texts[3]);
        for (const std::string* text : {&made.title, &made.text, &made.reward, &made.twist}) {
            meter_.spend(count_of(*text));
        }
        run_.count_use(own.story ? "stories" : "templates", own.name);
        made.fields.reserve(own.slots.size());
        for (int i = 0; i < count_of(own.slots); ++i) {
            const ready_slot& each = own.slots[i];
            if (each.list < 0) {
                made.fields.push_back({each.name, {}, {}, std::to_string(held_[i]), held_[i]});
                continue;
            }
            const ready_word& held = word_in(own, i);
            const std::string& list = index_.lists[each.list].name;
            made.fields.push_back({each.name, list, held.name, held.forms[0], held.bound, held.data});
            words_used_[each.list][held_[i]] = now_;
            if (run_.counting()) run_.count_use("lists/" + list, held.name);
        }
        return made;
    }

    const script_index& index_;
    word_lists words_;
    context& run_;
    step_meter meter_;
    vector_of<int> templates_used_;
    vector_of<int> stories_used_;
    vector_of<vector_of<int>> words_used_;
    vector_of<int> held_; ///< For each slot of the script in hand, its number or the index of its word.
    int now_ = 0;
    bool after_story_ = false;
};

} // namespace seedbed::quest::detail
