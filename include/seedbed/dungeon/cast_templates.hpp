#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/plan.hpp>
#include <seedbed/random/stream.hpp>

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace seedbed::dungeon {

namespace detail {

/// Gives templates to the rooms of a plan.
class caster {
public:
    caster(const catalog& parts, plan& layout, seed from)
        : parts_(parts), templates_(parts.source.templates), layout_(layout), seed_(from), placed_(templates_.size()),
          kit_(parts.kits[index_named(parts.source.themes, layout.brief.theme)]) {}

    fault place_required() {
        vector_of<int> wanted(templates_.size());
        for (const std::string& name : layout_.brief.set_pieces) {
            if (const int index = index_named(templates_, name); index >= 0) ++wanted[index];
        }
        for (const int index : kit_.templates.indices()) {
            wanted[index] = greater(wanted[index], templates_[index].min_count);
        }
        // Those with the fewest rooms to choose from go first, so that none takes the only room of another.
        for (int index = scarcest(wanted); index >= 0; index = scarcest(wanted)) {
            if (place_somewhere(index)) continue;
            const room_template& lacking = templates_[index];
            return failure("the template \"", lacking.name, "\" must be placed ", wanted[index],
                           wanted[index] == 1 ? " time" : " times", ", but too few free rooms have the role ",
                           joined(lacking.tags, " or "), "; give it more tags, ask for fewer, or enlarge the grid");
        }
        return {};
    }

    void place_optional() {
        for (int node = 0; node < layout_.cells.node_ids(); ++node) {
            const plan_room& cell = layout_.cells.node(node);
            if (!cell.used() || cell.design >= 0) continue;
            const seed own = seed_.child(node);
            if (!stream(own).chance(chance_for(cell))) continue;
            const doors ways = doors_of(node);
            const auto fits = [&](int i) {
                if (placed_[i] >= templates_[i].max_count.value_or(INT32_MAX) || !suits(i, node)) return false;
                return !parts_.stencils[i].whole_room || (!ways.wide && best_fit(i, ways.sides, own).misses == 0);
            };
            // The winner of those that may fit, which are quick to tell, mostly does, and is then also theirs.
            const std::uint64_t role = role_bit(cell.role());
            int index = kit_.templates.pick(own, [&](int i) { return (parts_.stencils[i].roles & role) != 0; });
            if (index >= 0 && !fits(index)) {
                index =
                    kit_.templates.pick(own, [&](int i) { return (parts_.stencils[i].roles & role) != 0 && fits(i); });
            }
            if (index >= 0) place(index, node, best_fit(index, ways.sides, own).turn);
        }
    }

private:
    struct doors {
        unsigned sides = 0;
        bool wide = false; ///< Whether one needs more than a socket: terrain, or a view.
    };

    struct fit {
        int turn = 0;
        int misses = 4; ///< Doors on a side without a socket, for which a corridor must go round.
    };

    /// Rooms that the hero goes for are the ones worth a set piece.
    decimal chance_for(const plan_room& cell) const {
        const int times = cell.label == "goal" ? 5 : cell.prize > 1 || cell.lock >= 0 ? 2 : 1;
        return decimal::from_millionths(parts_.source.template_chance.millionths() * times);
    }

    SEEDBED_OUTLINE doors doors_of(int node) const {
        doors ways;
        for (const auto link : layout_.cells.links(node)) {
            const plan_link& edge = layout_.cells.edge(link.edge);
            if (!edge.used()) continue;
            ways.sides |= 1U << static_cast<unsigned>(layout_.side(node, link.other));
            const int lock = edge.locked() ? layout_.cells.node(edge.key).lock : -1;
            ways.wide =
                ways.wide || edge.sight != 0 || edge.label == "window" || (lock >= 0 && parts_.lock_tiles[lock] >= 0);
        }
        return ways;
    }

    SEEDBED_OUTLINE fit best_fit(int index, unsigned sides, seed from) const {
        const vector_of<pose>& poses = parts_.stencils[index].poses;
        const int first = stream(from.child("turn")).below(count_of(poses));
        fit best{first, poses[0].sides == 0 ? 0 : 5};
        for (int i = 0; i < count_of(poses) && best.misses > 0; ++i) {
            const int turn = (first + i) % count_of(poses);
            const int misses = std::popcount(sides & ~poses[turn].sides);
            if (misses < best.misses) best = {turn, misses};
        }
        return best;
    }

    SEEDBED_OUTLINE bool suits(int index, int node) const {
        const plan_room& cell = layout_.cells.node(node);
        return cell.used() && cell.design < 0 && is_listed(templates_[index].tags, cell.role());
    }

    int scarcest(const vector_of<int>& wanted) const {
        int best = -1;
        int fewest = INT32_MAX;
        for (int index = 0; index < count_of(wanted); ++index) {
            if (placed_[index] >= wanted[index]) continue;
            int rooms = 0;
            for (int node = 0; node < layout_.cells.node_ids(); ++node) rooms += suits(index, node) ? 1 : 0;
            if (rooms < fewest) best = index;
            fewest = lesser(fewest, rooms);
        }
        return best;
    }

    bool place_somewhere(int index) {
        int best = -1;
        int best_turn = 0;
        std::uint64_t least = UINT64_MAX;
        for (int node = 0; node < layout_.cells.node_ids(); ++node) {
            if (!suits(index, node)) continue;
            const seed own = seed_.child(templates_[index].name).child(node);
            const fit found = best_fit(index, doors_of(node).sides, own);
            const std::uint64_t rank = static_cast<std::uint64_t>(found.misses) << 60 | own.bits() >> 4;
            if (rank >= least) continue;
            least = rank;
            best = node;
            best_turn = found.turn;
        }
        if (best >= 0) place(index, best, best_turn);
        return best >= 0;
    }

    void place(int index, int node, int turn) {
        layout_.cells.node(node).design = index;
        layout_.cells.node(node).turn = turn;
        ++placed_[index];
    }

    const catalog& parts_;
    const std::vector<room_template>& templates_;
    plan& layout_;
    seed seed_;
    vector_of<int> placed_;
    const kit& kit_;
};

} // namespace detail

/// The stage that gives templates to rooms: first those that must be placed, and then others by chance.
struct cast_templates {
    shared_catalog parts;

    result<plan> operator()(plan layout, seed from, context& run) const {
        detail::caster cast(*parts, layout, from);
        if (auto wrong = cast.place_required()) return *wrong;
        cast.place_optional();
        for (int node = 0; run.counting() && node < layout.cells.node_ids(); ++node) {
            const int index = layout.cells.node(node).design;
            if (index >= 0) run.count_use("templates", parts->source.templates[index].name);
        }
        return layout;
    }
};

} // namespace seedbed::dungeon
