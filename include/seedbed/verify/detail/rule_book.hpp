#pragma once

// Turns the keys, doors, levers and gates of a play graph into facts, and its fixtures and terms into rules over them.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/verify/detail/facts.hpp>
#include <seedbed/verify/detail/purse.hpp>
#include <seedbed/verify/play_graph.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::verify::detail {

inline constexpr facts impossible = facts::only(0); ///< Wanted by a lock that nothing opens.
inline constexpr facts goal_met = facts::only(1);
inline constexpr facts finds_secrets = facts::only(2);
inline constexpr int fixed_facts = 3;

/// What a move takes and does.
struct rule {
    facts wants{};
    facts gains{};
    facts loses{};
    int first_toll = 0;
    int last_toll = 0;     ///< One past the last.
    int flips = 0;         ///< For a lever's area: the rule that turns it on. The next turns it off.
    int payments = 0;      ///< For a pooled door: the two ways to open it are this rule and the next.
    bool is_guess = false; ///< Whether a hero who has all it wants may still be unable to do it.

    facts after(const facts& held) const { return (held - loses) | gains; }
};

/// The rule of every move that takes and does nothing.
inline constexpr int free_rule = 0;

/// The rules of a level. `purse.hpp` tells a rough book from an exact one.
class rule_book {
public:
    rule_book(const play_graph& graph, bool rough, step_meter& work) {
        purses_.reserve(8);
        work.repeat(count_of(graph.areas), [&](int id) { note_lock(graph.areas[id].fixture); });
        work.repeat(count_of(graph.terms), [&](int id) { note_terms(graph.terms[id]); });
        work.repeat(count_of(graph.areas), [&](int id) { note_key(graph.areas[id].fixture); });
        for (const std::string_view id : graph.carried) {
            if (purse* keys = find_id(purses_, id)) ++keys->carried;
        }
        for (purse& each : purses_) give_facts(each, rough);
        rules_.reserve(lesser(count_of(graph.areas), 256));
        rules_.emplace_back();
        work.append(area_rules_, count_of(graph.areas), free_rule);
        work.repeat(count_of(graph.areas), [&](int id) {
            if (graph.areas[id].fixture != nullptr && fits()) area_rules_[id] = rule_for(*graph.areas[id].fixture);
        });
        work.repeat(count_of(graph.terms), [&](int id) {
            if (fits()) terms_rules_.push_back(rule_for(graph.terms[id]));
        });
    }

    /// Whether the facts fit in a `facts`. If not, nothing else here is of use.
    bool fits() const {
        return used_ <= facts::capacity && count_of(purses_) <= facts::capacity && count_of(doors_) <= facts::capacity;
    }

    bool is_exact() const { return is_exact_; }
    int fact_count() const { return used_; }
    const rule& operator[](int id) const { return rules_[id]; }

    /// The rule of an area's fixture.
    const rule& of_area(int id) const { return rules_[area_rules_[id]]; }

    /// The rule of an exit: that of its terms, with that of the area that it enters.
    int add_exit(const area_exit& way) {
        return way.terms == no_terms ? area_rules_[way.to] : both(terms_rules_[way.terms], area_rules_[way.to]);
    }

    /// What holds at first: every lever is off, and every door shut.
    const facts& initial() const { return initial_; }

    /// The facts that can cease to hold.
    const facts& changeable() const { return changeable_; }

    /// The facts that a search must track one by one, since more of them is not always better.
    const facts& counted() const { return counted_; }

    /// The fact that the player takes exits that hurt. Empty if none does.
    const facts& bears_hurt() const { return bears_hurt_; }

    bool can_pay(const rule& entry, const facts& held) const {
        for (int i = entry.first_toll; i < entry.last_toll; ++i) {
            const toll& due = tolls_[i];
            if (!held.meets(due.waiver) && purses_[due.purse].balance(held) < due.count) return false;
        }
        return true;
    }

private:
    /// The levers of one id. A state that nothing asks for has no fact.
    struct lever {
        std::string_view id;
        facts on{};
        facts off{};
    };

    /// A door that terms name. A state that nothing asks for has no fact.
    struct named_door {
        const entity* id = nullptr;
        facts open{};
        facts shut{};
        bool is_noted = false; ///< Whether its purses know of it.
        int opening = -1;      ///< Its rule, once it has one.
    };

    facts new_fact() { return facts::only(lesser(used_++, facts::capacity - 1)); }

    /// The fact that a door or a gate is open, or is shut.
    facts state_of(const entity& barrier, bool open) {
        if (barrier.role == entity_role::door) {
            named_door& door = find_or_add(doors_, &barrier);
            return claim(open ? door.open : door.shut, !open, !open);
        }
        lever& asked = find_or_add(levers_, std::string_view(barrier.id));
        const bool on = open == barrier.open_when;
        return claim(on ? asked.on : asked.off, !on, !on);
    }

    facts claim(facts& state, bool is_initial, bool can_cease) {
        if (state.empty()) state = new_fact();
        if (is_initial) initial_ |= state;
        if (can_cease) changeable_ |= state;
        return state;
    }

    void note_needs(span_of<const std::string> needs, const entity* door) {
        tally(needs, tally_);
        for (const auto& [id, count] : tally_) find_or_add(purses_, id).add_lock(count, count_of(needs), door);
    }

    void note_lock(const entity* thing) {
        if (thing == nullptr || !fits()) return;
        if (thing->role == entity_role::gate) state_of(*thing, true);
        if (thing->role != entity_role::door) return;
        note_needs(thing->needs, thing);
        area_doors_.push_back(thing);
    }

    void note_terms(const exit_terms& terms) {
        if (!fits()) return;
        note_needs(terms.keys, nullptr);
        for (const entity* each : terms.open) state_of(*each, true);
        for (const entity* each : terms.shut) state_of(*each, false);
        if (terms.hurts) counted_ |= claim(bears_hurt_, false, false);
        if (terms.opens == nullptr || std::exchange(find_or_add(doors_, terms.opens).is_noted, true)) return;
        if (std::count(area_doors_.begin(), area_doors_.end(), terms.opens) == 0) {
            note_needs(terms.opens->needs, terms.opens);
        }
    }

    void note_key(const entity* thing) {
        if (thing == nullptr || thing->role != entity_role::key) return;
        if (purse* keys = find_id(purses_, std::string_view(thing->id))) ++keys->copies;
    }

    void give_facts(purse& keys, bool rough) {
        keys.next_copy = used_;
        for (int left = keys.choose_facts(rough); left > 0; --left) keys.all |= new_fact();
        is_exact_ = is_exact_ && !keys.is_pooled;
        if (keys.is_counted) counted_ |= keys.all;
    }

    /// Makes a rule ask for some keys. For a `door`, the rule gains the fact that it is open, if it has or needs one.
    void demand(rule& entry, span_of<const std::string> needs, const entity* door) {
        const int first_toll = count_of(tolls_);
        tally(needs, tally_);
        for (const auto& [id, count] : tally_) {
            purse& keys = *find_id(purses_, id);
            if (count > keys.copies + keys.carried) entry.wants |= impossible;
            else if (keys.is_pooled) pool(entry, keys);
            else if (keys.is_counted) add_toll(entry, keys, count, door);
            else if (count > keys.carried) entry.wants |= keys.all;
        }
        entry.first_toll = first_toll;
        entry.last_toll = count_of(tolls_);
    }

    void add_toll(rule& entry, purse& keys, int count, const entity* door) {
        // Only where keys can be lost again does it matter that a door has been opened.
        const facts waiver = door != nullptr && keys.spent ? claim(entry.gains, false, false) : facts{};
        counted_ |= waiver;
        tolls_.push_back({static_cast<int>(&keys - purses_.data()), count, waiver});
        if (door != nullptr && door->consumes && keys.locks > 1) keys.spenders.push_back(tolls_.back());
    }

    /// Makes a door's rule want it open, and adds the two rules that open it.
    void pool(rule& entry, const purse& keys) {
        const facts open = claim(entry.gains, false, false);
        const int first = add({.wants = keys.all, .gains = open, .loses = entry.loses});
        add({.gains = open, .loses = entry.loses, .is_guess = true});
        entry = {.wants = open, .payments = first};
    }

    int door_rule(const entity& door) {
        named_door unnamed;
        named_door* named = find_id(doors_, &door);
        named_door& own = named != nullptr ? *named : unnamed;
        if (own.opening >= 0) return own.opening;
        rule entry{.gains = own.open, .loses = own.shut};
        demand(entry, door.needs, &door);
        return own.opening = add(entry);
    }

    /// The rule that turns a lever on, which the one that turns it off follows. `free_rule` if it works nothing.
    int flip_rules(const entity& thing) {
        const lever* flipped = find_id(levers_, std::string_view(thing.id));
        if (flipped == nullptr) return free_rule;
        // That a lever is on lasts if it flips only once. Knowing so spares the solver most of its doubts.
        if (!thing.once) changeable_ |= flipped->on;
        const int first = add({.gains = flipped->on, .loses = flipped->off});
        add({.gains = flipped->off, .loses = flipped->on});
        return first;
    }

    int rule_for(const entity& thing) {
        switch (thing.role) {
        case entity_role::goal: return add({.gains = goal_met});
        case entity_role::secret: return add({.wants = finds_secrets});
        case entity_role::door: return door_rule(thing);
        case entity_role::gate: return add({.wants = state_of(thing, true)});
        case entity_role::lever: return add({.flips = flip_rules(thing)});
        case entity_role::key: {
            purse* keys = find_id(purses_, std::string_view(thing.id));
            if (keys == nullptr) return free_rule;
            return add({.gains = keys->shares_a_fact() ? keys->all : facts::only(keys->next_copy++)});
        }
        default: return free_rule;
        }
    }

    int rule_for(const exit_terms& terms) {
        rule entry{.wants = terms.hurts ? bears_hurt_ : facts{}};
        demand(entry, terms.keys, nullptr);
        for (const entity* each : terms.open) entry.wants |= state_of(*each, true);
        for (const entity* each : terms.shut) entry.wants |= state_of(*each, false);
        int id = add(entry);
        if (terms.opens != nullptr) id = both(id, door_rule(*terms.opens));
        const int flips = terms.flips != nullptr ? flip_rules(*terms.flips) : free_rule;
        return flips == free_rule ? id : both(id, flips + (terms.turns_on ? 0 : 1));
    }

    int add(const rule& entry) {
        rules_.push_back(entry);
        return count_of(rules_) - 1;
    }

    /// The rule that takes and does all that two others do. At most one of them opens a door.
    int both(int first, int second) {
        if (first == free_rule || second == free_rule) return first + second;
        rule whole = merged(first, second);
        const bool first_pays = rules_[first].payments != 0;
        if (const int payments = rules_[first_pays ? first : second].payments; payments != 0) {
            whole.payments = add(merged(payments, first_pays ? second : first));
            add(merged(payments + 1, first_pays ? second : first));
        }
        return add(whole);
    }

    rule merged(int first, int second) {
        const rule& a = rules_[first];
        const rule& b = rules_[second];
        const int first_toll = count_of(tolls_);
        for (const rule* each : {&a, &b}) {
            for (int i = each->first_toll; i < each->last_toll; ++i) tolls_.push_back(tolls_[i]);
        }
        return {a.wants | b.wants,       a.gains | b.gains, a.loses | b.loses, first_toll, count_of(tolls_), 0, 0,
                a.is_guess || b.is_guess};
    }

    vector_of<int> area_rules_;
    vector_of<int> terms_rules_;
    vector_of<rule> rules_;
    vector_of<toll> tolls_;
    vector_of<purse> purses_;
    vector_of<lever> levers_;
    vector_of<named_door> doors_;
    vector_of<const entity*> area_doors_;
    vector_of<need> tally_;
    facts initial_;
    facts changeable_;
    facts counted_ = impossible | goal_met | finds_secrets;
    facts bears_hurt_;
    int used_ = fixed_facts;
    bool is_exact_ = true;
};

} // namespace seedbed::verify::detail
