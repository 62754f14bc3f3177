#pragma once

// Shows that no barrier can be skipped.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/verify/detail/sanity.hpp>
#include <seedbed/verify/play_graph.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

namespace seedbed::verify::detail {

/// For each area of a side view's graph, those of up to 64 keys and levers without which no play gets there.
///
/// It plays a hero who is better off than any real one: who spends no key, needs one copy of each, is never hurt, and
/// finds a gate as wanted once its lever has been touched. What even that hero needs, all do.
class needed_keys {
public:
    using id_set = std::uint64_t;
    static constexpr int most_ids = 64;

    needed_keys(const play_graph& graph, int start, span_of<const std::string_view> ids, step_meter& work)
        : ids_(ids), needed_(graph.areas.size(), all) {
        needed_[start] = 0;
        for (const std::string& id : graph.carried) source(keys_, id) = 0;
        for (changed_ = true; std::exchange(changed_, false) && !work.is_over();) {
            vector_of<id_set> asked;
            work.repeat(count_of(graph.terms), [&](int id) { asked.push_back(needs_of(graph.terms[id])); });
            // Exits are listed from the start outward, so few rounds settle them.
            work.repeat(count_of(graph.exits), [&](int id) {
                const area_exit& way = graph.exits[id];
                const id_set by_this = needed_[way.from] | (way.terms == no_terms ? 0 : asked[way.terms]);
                narrow(needed_[way.to], by_this);
                const entity* lever = way.terms == no_terms ? nullptr : graph.terms[way.terms].flips;
                if (lever != nullptr) narrow(source(levers_, lever->id), by_this | bit_of(lever->id));
                const entity* key = graph.areas[way.to].fixture;
                if (has_role(key, entity_role::key)) narrow(source(keys_, key->id), by_this | bit_of(key->id));
            });
        }
    }

    /// A bit for each of the ids.
    id_set operator[](int area_id) const { return needed_[area_id]; }

private:
    static constexpr id_set all = ~id_set{0};

    /// What it takes to get a key, or to flip a lever.
    using sources = vector_of<std::pair<std::string_view, id_set>>;

    static id_set& source(sources& known, std::string_view id) {
        for (auto& [own, needs] : known) {
            if (own == id) return needs;
        }
        return known.emplace_back(id, all).second;
    }

    id_set bit_of(std::string_view id) const {
        const int index = index_in(ids_, id);
        return index < 0 ? 0 : id_set{1} << index;
    }

    void narrow(id_set& known, id_set to) {
        changed_ = changed_ || (known & ~to) != 0;
        known &= to;
    }

    id_set needs_of(const exit_terms& terms) {
        id_set needs = 0;
        for (const std::string& id : terms.keys) needs |= source(keys_, id);
        for (const entity* barrier : terms.open) {
            for (const std::string& id : barrier->needs) needs |= source(keys_, id);
            if (barrier->role == entity_role::gate && barrier->open_when) needs |= source(levers_, barrier->id);
        }
        return needs;
    }

    span_of<const std::string_view> ids_;
    vector_of<id_set> needed_;
    sources keys_;
    sources levers_;
    bool changed_ = false;
};

} // namespace seedbed::verify::detail
