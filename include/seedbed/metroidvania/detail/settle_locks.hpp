#pragma once

// Decides what each planned lock is, by what the rooms can be drawn as.

#include <seedbed/core/lookup.hpp>
#include <seedbed/metroidvania/detail/room_fitter.hpp>
#include <seedbed/mission/resolve_locks.hpp>

#include <algorithm>

namespace seedbed::metroidvania::detail {

class lock_settler {
public:
    lock_settler(const catalog& content, plan& drawn, room_fitter& fitter, const progress& played)
        : content_(content), plan_(drawn), cells_(drawn.cells), fitter_(fitter), played_(played) {}

    fault settle(seed from, context& run) {
        for (int edge = 0; edge < cells_.edge_ids(); ++edge) {
            if (!cells_.is_passage(edge) || !is_locked(cells_.edge(edge).kind())) continue;
            locks_.push_back(edge);
            cells_.node(cells_.edge(edge).key).held_key = 0; // so that no room covers two keys
        }
        for (int edge = 0; edge < cells_.edge_ids(); ++edge) {
            // Nothing keeps a hero from going back down.
            if (cells_.is_passage(edge) && cells_.edge(edge).label == "valve" && is_hatch(edge) &&
                cells_.to(edge) < cells_.from(edge))
                make_shortcut(edge);
        }
        const result<vector_of<int>> granted = grant_abilities(from.child("abilities"));
        if (!granted) return granted.error();
        const vector_of<int>& holders = *granted;
        for (int edge = 0; edge < cells_.edge_ids(); ++edge) {
            if (!cells_.is_passage(edge) || cells_.edge(edge).label != "valve" || fitter_.bar({edge, one_way}))
                continue;
            if (is_listed(holders, cells_.from(edge))) return failure("no room fits with a one-way doorway; draw one");
            make_shortcut(edge);
        }
        settle_hatches(holders);
        const int first_name = stream(from.child("names")).below(count_of(content_.source.key_names));
        const mission::lock_choices choices{.kinds = content_.locks,
                                            .key_names = content_.source.key_names,
                                            .among = &content_.doors_and_gates,
                                            .first_name = first_name,
                                            .only_gates_have_levers = true};
        if (auto wrong = mission::resolve_locks(cells_, choices, from.child("kinds"), run)) return wrong;
        if (count_of(cells_.keys) > most_keys) return failure("the plan has over ", most_keys, " keys; lower max_keys");
        for (int ability = 0; ability < count_of(holders); ++ability) {
            if (holders[ability] < 0) continue;
            const int lock = count_of(content_.source.locks) + ability;
            mission::key& held = cells_.keys[cells_.node(holders[ability]).held_key];
            run.count_use("locks", content_.locks[held.lock].name, -1); // it is no door after all
            held = {lock, mission::lock_type::terrain, content_.locks[lock].name};
        }
        return {};
    }

private:
    bool is_hatch(int edge) const { return plan_.cell_of(cells_.from(edge)).x == plan_.cell_of(cells_.to(edge)).x; }

    /// Whether `test(edge)` holds for a lock whose key is in a cell.
    template <class Test> bool has_lock(int node, Test test) const {
        return std::any_of(locks_.begin(), locks_.end(),
                           [&](int edge) { return cells_.edge(edge).key == node && test(edge); });
    }

    /// A door opens only for a hero who stands beside it, so a lock in a floor needs a lever. Rather than lose a key
    /// that way, a treasure lies open, unless it is the last that is locked.
    void settle_hatches(const vector_of<int>& holders) {
        const auto is_optional = [&](int edge) { return cells_.edge(edge).optional != 0; };
        auto vaults = std::count_if(locks_.begin(), locks_.end(), is_optional);
        for (const int edge : locks_) {
            mission::passage& way = cells_.edge(edge);
            if (is_listed(holders, way.key) || !is_hatch(edge) || way.label == "gate") continue;
            const auto keeps_door = [&](int other) { return !is_optional(other) && !is_hatch(other); };
            const auto needs_lever = [&](int other) { return !is_optional(other) && is_hatch(other); };
            const bool opens = vaults > 1 && has_lock(way.key, keeps_door) && !has_lock(way.key, needs_lever);
            vaults -= opens ? 1 : 0;
            way.label = opens ? grammar::label("path") : grammar::label("gate");
        }
    }

    /// Stands in for a one-way passage that no room has. The key in the room that it leaves bars the way back, and if
    /// there is none it is left out.
    void make_shortcut(int edge) {
        const int node = cells_.from(edge);
        mission::passage& way = cells_.edge(edge);
        way.label = "gap";
        if (cells_.node(node).held_key < 0) return;
        way.label = "lock";
        way.key = node;
        cells_.reverse_edge(edge);
        locks_.push_back(edge);
    }

    /// The cells whose keys can be abilities, as the hero comes to them.
    vector_of<int> candidates() const {
        vector_of<int> nodes;
        for (const int node : played_.order) {
            if (cells_.node(node).held_key >= 0 &&
                has_lock(node, [&](int edge) { return cells_.edge(edge).optional == 0; }) &&
                !has_lock(node, [&](int edge) { return cells_.edge(edge).label == "gate"; })) {
                nodes.push_back(node);
            }
        }
        return nodes;
    }

    /// Leaves out spare candidates whose locks can all be doors, so that they stay keys.
    vector_of<int> without_doors(vector_of<int> nodes) const {
        const auto needs_lever = [&](int edge) { return cells_.edge(edge).optional == 0 && is_hatch(edge); };
        for (int i = count_of(nodes) - 1; i > 0 && count_of(nodes) > content_.ability_count(); --i) {
            if (!has_lock(nodes[i], needs_lever)) nodes.erase(nodes.begin() + i);
        }
        return nodes;
    }

    /// For each ability, the cell that holds it, or -1. Its barriers are drawn.
    result<vector_of<int>> grant_abilities(seed from) {
        const vector_of<int> offered = candidates();
        const int count = content_.ability_count();
        const int wanted = lesser(content_.source.min_abilities, lesser(count, greater(count_of(offered), 1)));
        const int turn = stream(from).below(greater(count, 1));
        int missing = 0;
        // What the first key becomes may leave the others nothing that fits.
        for (int attempt = 0; attempt < 2; ++attempt) {
            fitter_.keep_only(0);
            vector_of<int> holders = deal(attempt == 0 ? without_doors(offered) : offered, turn + attempt);
            missing = index_in(holders, -1);
            if (count - std::count(holders.begin(), holders.end(), -1) < wanted) continue;
            draw_vaults(holders);
            return holders;
        }
        return failure("no barrier for \"", content_.source.hero.abilities[missing].key,
                       "\" fits its locks; draw one before a side doorway and one before a ceiling doorway, in rooms "
                       "whose other three doorways are free, or lower min_abilities");
    }

    /// Gives each of some cells the first ability, from `turn` on, whose barriers can be drawn.
    vector_of<int> deal(const vector_of<int>& nodes, int turn) {
        const int count = content_.ability_count();
        vector_of<int> holders(count, -1);
        rooms::ability_set left = (1U << count) - 1;
        for (const int node : nodes) {
            for (int i = 0; i < count; ++i) {
                const int ability = (i + turn) % count;
                // An ability would open the locks of a lesser one, so that comes first.
                if ((left >> ability & 1U) == 0 || (left & content_.lesser_abilities[ability]) != 0) continue;
                if (!draw_locks(node, ability)) continue;
                holders[ability] = node;
                left &= ~(1U << ability);
                break;
            }
        }
        return holders;
    }

    /// Draws a barrier for each lock of a key that is not optional, or for none.
    bool draw_locks(int node, int ability) {
        const int before = count_of(fitter_.rooms());
        const bool fails =
            has_lock(node, [&](int edge) { return cells_.edge(edge).optional == 0 && !fitter_.bar({edge, ability}); });
        if (fails) fitter_.keep_only(before);
        return !fails;
    }

    /// A treasure whose barrier does not fit lies open.
    void draw_vaults(const vector_of<int>& holders) {
        for (const int edge : locks_) {
            mission::passage& way = cells_.edge(edge);
            const int ability = index_in(holders, way.key);
            if (ability >= 0 && way.optional != 0 && !fitter_.bar({edge, ability})) way.label = "path";
        }
        std::erase_if(locks_, [&](int edge) { return cells_.edge(edge).label == "path"; });
    }

    const catalog& content_;
    const plan& plan_;
    mission::plan<>& cells_;
    room_fitter& fitter_;
    const progress& played_;
    vector_of<int> locks_; ///< The edges.
};

} // namespace seedbed::metroidvania::detail
