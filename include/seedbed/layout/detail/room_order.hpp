#pragma once

// The order in which rooms are placed. Loops go first, the shortest first, each as an ear: a row of rooms between
// two that are placed. What hangs on them follows.

#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/layout/detail/network.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>

namespace seedbed::layout::detail {

/// When a room is placed, and what is still to come after it.
struct turn {
    int rank = -1;
    int load = 0;       ///< How many rooms hang on it.
    int depth = 0;      ///< The longest row of them.
    int ear_start = -1; ///< In an ear: the placed rooms at its two ends.
    int ear_end = -1;
    int behind = 0;    ///< The usual length of the ear from its start to this room...
    int ahead = 0;     ///< ...and on to its end.
    int last_step = 0; ///< The part of that from its last room.
    int farthest = 0;  ///< The widest gap that the rest of the ear can span.
};

class room_order {
public:
    room_order(const network& net, stream& source) : turns(net.rooms.size()), net_(net), on_loop_(net.links.size()) {
        rooms.reserve(net.rooms.size());
        vector_of<int> roots;
        for (int at = 0; at < count_of(net.rooms); ++at) {
            if (net.planned(at).pin) roots.push_back(at);
        }
        mark_loops(net.ways_from(roots.empty() ? vector_of<int>{0} : roots));
        if (roots.empty()) roots.push_back(best_root(source));
        weigh(net.ways_from(roots));
        for (const int root : roots) add(root);
        vector_of<int> waiting;
        vector_of<int> block = roots;
        for (int next = 0;; block.assign(1, waiting[next++])) {
            while (add_shortest_ear(block)) {
            }
            add_neighbors(block, waiting);
            if (next == count_of(waiting)) break;
        }
    }

    vector_of<int> rooms; ///< Those that a root leads to, in their order.
    vector_of<turn> turns;

    bool is_before(int a, int b) const { return turns[a].rank < turns[b].rank; }

private:
    /// Each link outside a spanning tree makes a loop with the ways up from its ends. All roots count as one room.
    void mark_loops(const path_tree<int>& tree) {
        vector_of<int> way_up(net_.rooms.size(), -1);
        for (int id = 0; id < count_of(net_.links); ++id) {
            const network::link& each = net_.links[id];
            const int lower = tree.cost[each.from] > tree.cost[each.to] ? each.from : each.to;
            if (way_up[lower] < 0 && tree.previous[lower] == each.other(lower)) way_up[lower] = id;
            else on_loop_[id] = 1;
        }
        for (int id = 0; id < count_of(net_.links); ++id) {
            int a = net_.links[id].from;
            int b = net_.links[id].to;
            if (way_up[a] == id || way_up[b] == id) continue;
            while (a != b && greater(tree.cost[a], tree.cost[b]) > 0) {
                int& lower = tree.cost[a] > tree.cost[b] ? a : b;
                on_loop_[way_up[lower]] = 1;
                lower = tree.previous[lower];
            }
        }
    }

    int loop_degree(int at) const {
        return static_cast<int>(sum_over(net_.links_of(at), [&](int id) { return on_loop_[id]; }));
    }

    /// The busiest room of the largest knot of loops.
    int best_root(stream& source) const {
        disjoint_sets knots(count_of(net_.rooms));
        for (int id = 0; id < count_of(net_.links); ++id) {
            if (on_loop_[id] != 0) knots.join(net_.links[id].from, net_.links[id].to);
        }
        vector_of<int> loops(net_.rooms.size());
        for (int at = 0; at < count_of(net_.rooms); ++at) loops[knots.root_of(at)] += loop_degree(at);
        int best = 0;
        int most = -1;
        for (int at = 0; at < count_of(net_.rooms); ++at) {
            const int merit =
                64 * loops[knots.root_of(at)] + 16 * loop_degree(at) + 8 * net_.rooms[at].degree + source.below(16);
            if (merit > most) best = at;
            most = greater(most, merit);
        }
        return best;
    }

    void weigh(const path_tree<int>& tree) {
        for (int i = count_of(tree.order) - 1; i >= 0; --i) {
            const int at = tree.order[i];
            turns[at].load += loop_degree(at) / 2;
            if (tree.previous[at] < 0) continue;
            turn& above = turns[tree.previous[at]];
            above.load += 1 + turns[at].load;
            above.depth = greater(above.depth, 1 + turns[at].depth);
        }
    }

    void add(int at) {
        turns[at].rank = count_of(rooms);
        rooms.push_back(at);
    }

    /// A room's neighbors follow it at once, so that nothing else takes the space before its doors.
    void add_neighbors(span_of<const int> block, vector_of<int>& waiting) {
        const auto first = static_cast<std::ptrdiff_t>(waiting.size());
        for (const int at : block) {
            for (const int id : net_.links_of(at)) {
                if (turns[net_.links[id].other(at)].rank < 0) waiting.push_back(net_.links[id].other(at));
            }
        }
        std::sort(waiting.begin() + first, waiting.end(),
                  [&](int a, int b) { return turns[a].load != turns[b].load ? turns[a].load > turns[b].load : a < b; });
        for (auto next = waiting.begin() + first; next != waiting.end(); ++next) add(*next);
    }

    /// How a search from the placed rooms came to one that is not.
    struct trail {
        int first_link = -1;
        int last_link = -1;
        int length = 0;
    };

    /// Searches from all the links that leave a block. Where two searches meet, there is an ear.
    bool add_shortest_ear(vector_of<int>& block) {
        if (count_of(block) == 1 && loop_degree(block[0]) == 0) return false;
        trails_.assign(net_.rooms.size(), {});
        vector_of<int> open = block;
        int best = -1;
        int shortest = INT32_MAX;
        for (int i = 0; i < count_of(open) && 2 * trails_[open[i]].length < shortest; ++i) {
            const trail here = trails_[open[i]];
            for (const int id : net_.links_of(open[i])) {
                const int next = net_.links[id].other(open[i]);
                if (on_loop_[id] == 0 || turns[next].rank >= 0) continue;
                const int first_link = here.length == 0 ? id : here.first_link;
                trail& there = trails_[next];
                if (there.length == 0) {
                    there = {first_link, id, here.length + 1};
                    open.push_back(next);
                } else if (there.first_link != first_link && here.length + there.length < shortest) {
                    shortest = here.length + there.length;
                    best = id;
                }
            }
        }
        if (best >= 0) add_ear(best, block);
        return best >= 0;
    }

    void add_ear(int middle, vector_of<int>& block) {
        vector_of<int> links{middle};
        array_of<int, 2> ends{{net_.links[middle].from, net_.links[middle].to}};
        for (int& at : ends) {
            std::reverse(links.begin(), links.end());
            for (; trails_[at].length > 0; at = net_.links[links.back()].other(at))
                links.push_back(trails_[at].last_link);
        }
        // It starts at the later room, so that going back along it comes to the earlier one in the end.
        if (is_before(ends[0], ends[1])) {
            std::reverse(links.begin(), links.end());
            std::swap(ends[0], ends[1]);
        }
        const auto usual = [&](int id) {
            const network::link& each = net_.links[id];
            return (net_.rooms[each.from].group->usual + net_.rooms[each.to].group->usual) / 2 +
                   (each.corridors == nullptr ? 0 : each.corridors->usual);
        };
        turn next{.ear_start = ends[0], .ear_end = ends[1], .ahead = static_cast<int>(sum_over(links, usual))};
        next.last_step = usual(links.back());
        for (int i = 0, at = ends[0]; i + 1 < count_of(links); ++i) {
            at = net_.links[links[i]].other(at);
            next.behind += usual(links[i]);
            next.ahead -= usual(links[i]);
            next.load = turns[at].load;
            next.depth = turns[at].depth;
            turns[at] = next;
            add(at);
            block.push_back(at);
        }
        for (int i = count_of(links) - 1, at = ends[1], span = 0; i > 0; --i) {
            at = net_.links[links[i]].other(at);
            turns[at].farthest = span += net_.links[links[i]].longest();
            span += net_.rooms[at].group->longest;
        }
    }

    const network& net_;
    vector_of<std::uint8_t> on_loop_;
    vector_of<trail> trails_;
};

} // namespace seedbed::layout::detail
