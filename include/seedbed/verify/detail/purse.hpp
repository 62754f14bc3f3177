#pragma once

// How the keys of a level become facts.
//
// A key that no lock needs has no fact. Where one key of an id is all that any lock asks, its copies share a fact.
// A key that only one door needs is as good as kept, since that door stays open. Other keys must be counted.
//
// Counting multiplies the states. So where the keys of an id are enough for all their doors, a *rough* book pools
// them: any hero may get through those doors, but only one who has found every key can count on it. What is safe or in
// reach by a rough book truly is. Any other answer must be checked against an exact book.

#include <seedbed/core/containers.hpp>
#include <seedbed/level/entity.hpp>
#include <seedbed/verify/detail/facts.hpp>

#include <string>
#include <string_view>

namespace seedbed::verify::detail {

template <class Item, class Id> Item* find_id(vector_of<Item>& items, Id id) {
    for (Item& each : items) {
        if (each.id == id) return &each;
    }
    return nullptr;
}

template <class Item, class Id> Item& find_or_add(vector_of<Item>& items, Id id) {
    Item* found = find_id(items, id);
    return found != nullptr ? *found : items.emplace_back(Item{id});
}

/// A demand for some number of keys of one id, where it matters how many the hero has left.
struct toll {
    int purse = 0;
    int count = 0;
    facts waiver{}; ///< That the door is open already. Empty for an exit's own keys.
};

/// The keys of one id.
struct purse {
    std::string_view id;
    int copies = 0; ///< To be found.
    int carried = 0;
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

    /// Notes a lock that asks for `count` of them, among `needs` keys in all. `door` is null for an exit's own keys.
    void add_lock(int count, int needs, const entity* door) {
        least_asked = locks++ == 0 ? count : lesser(least_asked, count);
        most_asked = greater(most_asked, count);
        all_asked += count;
        spent |= door != nullptr && door->consumes;
        plain_doors += door != nullptr && count == needs ? 1 : 0;
    }

    /// Decides how they are followed, once all locks and keys are noted. Returns how many facts they need.
    int choose_facts(bool rough) {
        const bool some_of_many = most_asked - carried > 1 && least_asked - carried < copies;
        const bool count_matters = (spent && locks > 1 && carried < all_asked) || some_of_many;
        const bool pay_for_all = copies + carried >= (spent ? all_asked : most_asked);
        is_pooled = rough && count_matters && pay_for_all && plain_doors == locks;
        is_counted = count_matters && !is_pooled;
        return shares_a_fact() ? lesser(copies, 1) : copies;
    }

    bool shares_a_fact() const { return !is_counted && !is_pooled && most_asked - carried <= 1; }

    int balance(const facts& held) const {
        int left = carried + (held & all).size();
        for (const toll& paid : spenders) left -= held.meets(paid.waiver) ? paid.count : 0;
        return left;
    }
};

/// How often a list of needs has an id.
struct need {
    std::string_view id;
    int count = 0;
};

/// Writes each id of a list of needs, once. It stops after too many to fit in a `facts`.
inline void tally(span_of<const std::string> needs, vector_of<need>& out) {
    out.clear();
    for (const std::string_view id : needs) {
        if (count_of(out) <= facts::capacity) ++find_or_add(out, id).count;
    }
}

} // namespace seedbed::verify::detail
