#pragma once

// Turns keys, doors, levers and gates into facts, and each place into a rule over them.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/verify/detail/facts.hpp>
#include <seedbed/verify/detail/floor_plan.hpp>

#include <span>
#include <string>
#include <string_view>

namespace seedbed::verify::detail {

inline constexpr facts impossible = facts::only(0); ///< Wanted by a lock that nothing opens.
inline constexpr facts goal_met = facts::only(1);
inline constexpr facts finds_secrets = facts::only(2);
inline constexpr int fixed_facts = 3;

/// The keys that each ground needs, by the numbers in a `ground_table`.
using ground_needs = vector_of<std::span<const std::string>>;

/// A demand for some number of keys of one id, where it matters how many the hero has left.
struct toll {
    int purse = 0;
    int count = 0;
    facts waiver{}; ///< That the door is open already. Empty for ground.
};

/// What entering a place, or flipping a lever, takes and does.
struct rule {
    facts wants{};
    facts gains{};
    facts loses{};
    int first_toll = 0;
    int last_toll = 0; ///< One past the last.
    int flips = 0;     ///< For a lever's place: its two flips are this rule and the next.
    int payments = 0;  ///< For a pooled door: the two ways to open it are this rule and the next.
    bool is_flip = false;
    bool is_guess = false; ///< Whether a hero who has all it wants may still be unable to do it.

    facts after(const facts& held) const { return (held - loses) | gains; }
};

/// The rule of every place that takes and does nothing.
inline constexpr int free_rule = 0;

/// The rules of a level.
///
/// A key that no lock needs has no fact. Where one key of an id is all that any lock asks, its copies share a fact.
/// A key that only one door needs is as good as kept, since that door stays open. Other keys must be counted.
///
/// Counting multiplies the states. So where the keys of an id are enough for all their doors, a *rough* book pools
/// them: any hero may get through those doors, but only one who has found every key can count on it. What is safe or in
/// reach by a rough book truly is. Any other answer must be checked against an exact book.
class rule_book {
public:
    SEEDBED_OUTLINE rule_book(const floor_plan& floor, const ground_needs& grounds, bool rough)
        : rule_of_(floor.places().size(), free_rule) {
        const vector_of<place>& places = floor.places();
        purses_.reserve(8);
        for (const place& each : places) note_locks(each, grounds);
        if (!fits()) return;
        for (const place& each : places) note_key(each);
        for (purse& each : purses_) give_facts(each, rough);
        rules_.reserve(places.size() + 1);
        rules_.emplace_back();
        for (std::size_t i = 0; i < places.size() && fits(); ++i) rule_of_[i] = add_rule(places[i], grounds);
    }

    /// Whether the facts fit in a `facts`. If not, nothing else here is of use.
    bool fits() const { return used_ <= facts::capacity && count_of(purses_) <= facts::capacity; }

    bool is_exact() const { return is_exact_; }

    int fact_count() const { return used_; }
    int rule_of(int place_id) const { return rule_of_[place_id]; }
    const rule& operator[](int id) const { return rules_[id]; }

    /// What holds at first: every lever is off.
    const facts& initial() const { return initial_; }

    /// The facts that can cease to hold: the states of levers.
    const facts& changeable() const { return changeable_; }

    /// The facts that a search must track one by one, since more of them is not always better.
    const facts& counted() const { return counted_; }

    bool can_pay(const rule& entry, const facts& held) const {
        return entry.first_toll == entry.last_toll || can_pay_tolls(entry, held);
    }

private:
    SEEDBED_OUTLINE bool can_pay_tolls(const rule& entry, const facts& held) const {
        for (int i = entry.first_toll; i < entry.last_toll; ++i) {
            const toll& due = tolls_[i];
            if (!held.meets(due.waiver) && purses_[due.purse].balance(held) < due.count) return false;
        }
        return true;
    }

    /// The keys of one id.
    struct purse {
        std::string_view id;
        int copies = 0;
        int locks = 0;
        int plain_doors = 0; ///< Locks that are doors and need no other id.
        int all_asked = 0;
        int least_asked = 0;
        int most_asked = 0;
        bool spent = false;
        bool is_counted = false;
        bool is_pooled = false;
        facts all{};                ///< Of its copies.
        int next_copy = 0;          ///< The fact that the next one placed gets.
        vector_of<toll> spenders{}; ///< Those of the doors that spend its keys.

        bool shares_a_fact() const { return !is_counted && !is_pooled && most_asked == 1; }

        int balance(const facts& held) const {
            int left = (held & all).size();
            for (const toll& paid : spenders) left -= held.meets(paid.waiver) ? paid.count : 0;
            return left;
        }
    };

    /// The levers of one id. A state that no gate asks for has no fact.
    struct lever {
        std::string_view id;
        facts on{};
        facts off{};
    };

    template <class Item> SEEDBED_OUTLINE static Item* find_id(vector_of<Item>& items, std::string_view id) {
        for (Item& each : items) {
            if (each.id == id) return &each;
        }
        return nullptr;
    }

    template <class Item> static Item& find_or_add(vector_of<Item>& items, std::string_view id) {
        Item* found = find_id(items, id);
        return found != nullptr ? *found : items.emplace_back(Item{id});
    }

    struct need {
        std::string_view id;
        int count = 0;
    };

    /// Each id in a list of needs, once. It stops after too many to fit. The result lasts until the next call.
    const vector_of<need>& tally(std::span<const std::string> needs) {
        tally_.clear();
        for (const std::string& id : needs) {
            if (count_of(tally_) <= facts::capacity) ++find_or_add(tally_, id).count;
        }
        return tally_;
    }

    SEEDBED_OUTLINE facts new_fact() { return facts::only(lesser(used_++, facts::capacity - 1)); }

    /// `door` is null for ground.
    void note_needs(std::span<const std::string> needs, const entity* door) {
        for (const auto& [id, count] : tally(needs)) {
            purse& keys = find_or_add(purses_, id);
            keys.least_asked = keys.locks++ == 0 ? count : lesser(keys.least_asked, count);
            keys.most_asked = greater(keys.most_asked, count);
            keys.all_asked += count;
            keys.spent |= door != nullptr && door->consumes;
            keys.plain_doors += door != nullptr && count == count_of(needs) ? 1 : 0;
        }
    }

    void note_locks(const place& here, const ground_needs& grounds) {
        if (!fits()) return;
        if (here.ground != plain_ground) note_needs(grounds[here.ground], nullptr);
        if (here.fixture == nullptr) return;
        if (here.fixture->role == entity_role::door) note_needs(here.fixture->needs, here.fixture);
        if (here.fixture->role != entity_role::gate) return;
        lever& asked = find_or_add(levers_, here.fixture->id);
        facts& state = here.fixture->open_when ? asked.on : asked.off;
        if (state.empty()) state = new_fact();
        changeable_ |= state;
        initial_ |= asked.off;
    }

    void note_key(const place& here) {
        if (here.fixture == nullptr || here.fixture->role != entity_role::key) return;
        if (purse* keys = find_id(purses_, here.fixture->id)) ++keys->copies;
    }

    void give_facts(purse& keys, bool rough) {
        const bool some_of_many = keys.most_asked > 1 && keys.least_asked < keys.copies;
        const bool count_matters = (keys.spent && keys.locks > 1) || some_of_many;
        const bool pay_for_all = keys.copies >= (keys.spent ? keys.all_asked : keys.most_asked);
        keys.is_pooled = rough && count_matters && pay_for_all && keys.plain_doors == keys.locks;
        is_exact_ = is_exact_ && !keys.is_pooled;
        keys.is_counted = count_matters && !keys.is_pooled;
        keys.next_copy = used_;
        for (int i = keys.shares_a_fact() ? lesser(keys.copies, 1) : keys.copies; i > 0; --i) keys.all |= new_fact();
        if (keys.is_counted) counted_ |= keys.all;
    }

    /// Makes a door's rule, with what its ground asks, want it open, and adds the rules that open it.
    void pool(rule& entry, const purse& keys) {
        const facts open = new_fact();
        rule payment = entry;
        payment.wants |= keys.all;
        payment.gains = open;
        entry.payments = count_of(rules_);
        entry.wants |= open;
        rules_.push_back(payment);
        payment.wants = entry.wants - open;
        payment.is_guess = true;
        rules_.push_back(payment);
    }

    /// Makes a rule ask for some keys. `door` is null for ground.
    void demand(rule& entry, std::span<const std::string> needs, const entity* door) {
        facts open;
        for (const auto& [id, count] : tally(needs)) {
            purse& keys = *find_id(purses_, id);
            if (count > keys.copies) entry.wants |= impossible;
            else if (keys.is_pooled) pool(entry, keys);
            else if (!keys.is_counted) entry.wants |= keys.all;
            if (count > keys.copies || !keys.is_counted) continue;
            // Only where keys can be lost again does it matter that a door has been opened.
            if (door != nullptr && keys.spent && open.empty()) open = new_fact();
            tolls_.push_back({static_cast<int>(&keys - purses_.data()), count, open});
            if (door != nullptr && door->consumes && keys.locks > 1) keys.spenders.push_back(tolls_.back());
            entry.last_toll = count_of(tolls_);
        }
        entry.gains |= open;
        counted_ |= open;
    }

    void describe(rule& entry, const entity& thing) {
        switch (thing.role) {
        case entity_role::goal: entry.gains = goal_met; break;
        case entity_role::secret: entry.wants |= finds_secrets; break;
        case entity_role::door: demand(entry, thing.needs, &thing); break;
        case entity_role::key:
            if (purse* keys = find_id(purses_, thing.id)) {
                entry.gains = keys->shares_a_fact() ? keys->all : facts::only(keys->next_copy++);
            }
            break;
        case entity_role::gate: {
            const lever& asked = *find_id(levers_, thing.id);
            entry.wants |= thing.open_when ? asked.on : asked.off;
            break;
        }
        case entity_role::lever:
            if (const lever* flipped = find_id(levers_, thing.id)) {
                entry.flips = count_of(rules_);
                rules_.push_back({.gains = flipped->on, .loses = flipped->off, .is_flip = true});
                rules_.push_back({.gains = flipped->off, .loses = flipped->on, .is_flip = true});
            }
            break;
        default: break;
        }
    }

    int add_rule(const place& here, const ground_needs& grounds) {
        if (here.ground == plain_ground && here.fixture == nullptr) return free_rule;
        rule entry{.first_toll = count_of(tolls_), .last_toll = count_of(tolls_)};
        if (here.ground != plain_ground) demand(entry, grounds[here.ground], nullptr);
        if (here.fixture != nullptr) describe(entry, *here.fixture);
        if ((entry.wants | entry.gains).empty() && entry.first_toll == entry.last_toll && entry.flips == 0) {
            return free_rule;
        }
        rules_.push_back(entry);
        return count_of(rules_) - 1;
    }

    vector_of<int> rule_of_;
    vector_of<rule> rules_;
    vector_of<toll> tolls_;
    vector_of<purse> purses_;
    vector_of<lever> levers_;
    vector_of<need> tally_;
    facts initial_;
    facts changeable_;
    facts counted_ = impossible | goal_met | finds_secrets;
    int used_ = fixed_facts;
    bool is_exact_ = true;
};

} // namespace seedbed::verify::detail
