#pragma once

// The left-right planarity test of de Fraysseix and Rosenstiehl, as Brandes describes it. The edges that lead back up a
// depth-first tree must go to the left or the right of it so that none cross.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>

#include <algorithm>
#include <utility>

namespace seedbed::layout::detail {

using node_pair = std::pair<int, int>;

class planarity_test {
public:
    /// No two edges may join the same nodes, and none a node to itself.
    planarity_test(int nodes, span_of<const node_pair> pairs)
        : edges_(pairs.size()), height_(nodes, -1), parent_(nodes, -1), around_(nodes), outgoing_(nodes) {
        for (int id = 0; id < count_of(pairs); ++id) {
            around_[pairs[id].first].emplace_back(id, pairs[id].second);
            around_[pairs[id].second].emplace_back(id, pairs[id].first);
        }
    }

    bool holds() {
        for (int root = 0; root < count_of(height_); ++root) {
            if (height_[root] >= 0) continue;
            height_[root] = 0;
            orient(root);
            if (!test(root)) return false;
        }
        return true;
    }

private:
    struct edge {
        int from = -1;
        int to = -1;
        int low = 0; ///< The lowest and the second lowest height that it leads back to.
        int second_low = 0;
        int below = -1; ///< The next lower back edge on its side.
    };

    /// Back edges that must lie on one side.
    struct interval {
        int low = -1;
        int high = -1;

        bool empty() const { return high < 0; }
    };

    struct conflict {
        interval left;
        interval right;
    };

    // NOLINTBEGIN(misc-no-recursion): no deeper than a plan has rooms
    void orient(int node) {
        for (const auto& [id, next] : around_[node]) {
            edge& own = edges_[id];
            if (own.from >= 0) continue;
            own = {node, next, height_[node], height_[node]};
            outgoing_[node].push_back(id);
            if (height_[next] < 0) {
                parent_[next] = id;
                height_[next] = height_[node] + 1;
                orient(next);
            } else {
                own.low = height_[next];
            }
            if (parent_[node] < 0) continue;
            edge& up = edges_[parent_[node]];
            if (own.low < up.low) up.second_low = lesser(up.low, own.second_low);
            else up.second_low = lesser(up.second_low, own.low > up.low ? own.low : own.second_low);
            up.low = lesser(up.low, own.low);
        }
        const auto depth = [&](int id) {
            return node_pair{2 * edges_[id].low + (edges_[id].second_low < height_[node] ? 1 : 0), id};
        };
        std::sort(outgoing_[node].begin(), outgoing_[node].end(), [&](int a, int b) { return depth(a) < depth(b); });
    }

    bool test(int node) {
        const int up = parent_[node];
        for (const int id : outgoing_[node]) {
            const int bottom = count_of(stack_);
            if (parent_[edges_[id].to] != id) stack_.push_back({{}, {id, id}});
            else if (!test(edges_[id].to)) return false;
            if (edges_[id].low < height_[node] && id != outgoing_[node][0] && !constrain(id, up, bottom)) return false;
        }
        if (up >= 0) drop_edges_to(edges_[up].from);
        return true;
    }
    // NOLINTEND(misc-no-recursion)

    conflict pop() {
        const conflict top = stack_.back();
        stack_.pop_back();
        return top;
    }

    void append(interval& to, interval lower) {
        if (lower.empty()) return;
        (to.empty() ? to.high : edges_[to.low].below) = lower.high;
        to.low = lower.low;
    }

    bool constrain(int id, int up, int bottom) {
        const auto crosses = [&](interval side) { return !side.empty() && edges_[side.high].low > edges_[id].low; };
        conflict merged;
        while (count_of(stack_) > bottom) {
            conflict top = pop();
            if (!top.left.empty()) std::swap(top.left, top.right);
            if (!top.left.empty()) return false;
            if (edges_[top.right.low].low > edges_[up].low) append(merged.right, top.right);
        }
        while (!stack_.empty() && (crosses(stack_.back().left) || crosses(stack_.back().right))) {
            conflict top = pop();
            if (crosses(top.right)) std::swap(top.left, top.right);
            if (crosses(top.right)) return false;
            append(merged.right, top.right);
            append(merged.left, top.left);
        }
        if (!merged.left.empty() || !merged.right.empty()) stack_.push_back(merged);
        return true;
    }

    void drop_edges_to(int node) {
        for (; !stack_.empty(); stack_.pop_back()) {
            conflict& top = stack_.back();
            for (interval* side : {&top.left, &top.right}) {
                while (!side->empty() && edges_[side->high].to == node) side->high = edges_[side->high].below;
            }
            if (!top.left.empty() || !top.right.empty()) return;
        }
    }

    vector_of<edge> edges_;
    vector_of<int> height_;
    vector_of<int> parent_; ///< The edge of the tree that leads to each node.
    vector_of<vector_of<node_pair>> around_;
    vector_of<vector_of<int>> outgoing_;
    vector_of<conflict> stack_;
};

/// Some edges that cannot be drawn without a crossing, and can if any one is left out. Empty for a planar graph.
inline vector_of<node_pair> crossing_edges(int nodes, vector_of<node_pair> pairs) {
    for (node_pair& each : pairs) each = {lesser(each.first, each.second), greater(each.first, each.second)};
    std::sort(pairs.begin(), pairs.end());
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    if (planarity_test(nodes, pairs).holds()) return {};
    // Whole stretches go first, so that a large graph takes few tests.
    for (int stretch = count_of(pairs) / 2; stretch > 0; stretch /= 2) {
        for (int first = 0; first < count_of(pairs);) {
            vector_of<node_pair> fewer = pairs;
            fewer.erase(fewer.begin() + first, fewer.begin() + lesser(first + stretch, count_of(fewer)));
            if (planarity_test(nodes, fewer).holds()) first += stretch;
            else pairs = std::move(fewer);
        }
    }
    return pairs;
}

} // namespace seedbed::layout::detail
