#pragma once

#include <seedbed/core/assert.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>

#include <initializer_list>
#include <utility>

namespace seedbed {

/// The data of a node or an edge that has none.
struct nothing {
    friend constexpr bool operator==(nothing, nothing) = default;
};

/// Nodes and directed edges with the game's data on them, in flat arrays.
///
/// Ids count from 0 and never change: what is removed leaves a gap, and can be restored.
template <class Node, class Edge = nothing> class graph {
    // Each edge has two ends, numbered 2 * id and 2 * id + 1, which are chained into their nodes' lists.
    struct edge_end {
        int node = -1;
        int next = -1;
        int previous = -1;
    };

public:
    /// An edge as one of its nodes sees it.
    struct link {
        int edge = 0;
        int other = 0;         ///< The node at the far end.
        bool outgoing = false; ///< Whether the edge points away from the node that was asked.
    };

    /// Iterates over the edges at one node, the newest first.
    class link_range {
    public:
        link_range(const edge_end* ends, int at) : ends_(ends), at_(at) {}
        link_range begin() const { return *this; }
        link_range end() const { return {ends_, -1}; }
        link operator*() const { return {at_ >> 1, ends_[at_ ^ 1].node, (at_ & 1) == 0}; }
        void operator++() { at_ = ends_[at_].next; }
        bool operator==(const link_range&) const = default;

    private:
        const edge_end* ends_;
        int at_;
    };

    /// One more than the highest id, gaps included.
    int node_ids() const { return count_of(nodes_); }
    int edge_ids() const { return count_of(edges_); }

    bool has_node(int id) const { return id >= 0 && id < node_ids() && nodes_[id].present; }
    bool has_edge(int id) const { return id >= 0 && id < edge_ids() && edges_[id].present; }

    Node& node(int id) { return nodes_[id].data; }
    const Node& node(int id) const { return nodes_[id].data; }
    Edge& edge(int id) { return edges_[id].data; }
    const Edge& edge(int id) const { return edges_[id].data; }

    int from(int edge_id) const { return ends_[2 * edge_id].node; }
    int to(int edge_id) const { return ends_[2 * edge_id + 1].node; }

    /// The edges into and out of a node.
    link_range links(int id) const { return {ends_.data(), nodes_[id].first}; }

    void reserve(int nodes, int edges) {
        nodes_.reserve(nodes);
        edges_.reserve(edges);
        ends_.reserve(2 * edges);
    }

    int add_node(Node data = {}) {
        nodes_.push_back({std::move(data)});
        return node_ids() - 1;
    }

    int add_edge(int from_id, int to_id, Edge data = {}) {
        edges_.push_back({std::move(data)});
        ends_.push_back({from_id});
        ends_.push_back({to_id});
        restore_edge(edge_ids() - 1);
        return edge_ids() - 1;
    }

    void remove_edge(int id) {
        SEEDBED_ASSERT(has_edge(id), "there is no such edge");
        edges_[id].present = false;
        for (const int at : {2 * id, 2 * id + 1}) {
            const edge_end end = ends_[at];
            (end.previous < 0 ? nodes_[end.node].first : ends_[end.previous].next) = end.next;
            if (end.next >= 0) ends_[end.next].previous = end.previous;
        }
    }

    /// Removes a node with its edges.
    void remove_node(int id) {
        SEEDBED_ASSERT(has_node(id), "there is no such node");
        while (nodes_[id].first >= 0) remove_edge(nodes_[id].first >> 1);
        nodes_[id].present = false;
    }

    /// Brings back a removed node, without its edges.
    void restore_node(int id) { nodes_[id].present = true; }

    /// Brings back a removed edge.
    void restore_edge(int id) {
        SEEDBED_ASSERT(!has_edge(id) && has_node(from(id)) && has_node(to(id)), "an edge needs both its nodes");
        edges_[id].present = true;
        for (const int at : {2 * id, 2 * id + 1}) {
            edge_end& end = ends_[at];
            end.previous = -1;
            end.next = std::exchange(nodes_[end.node].first, at);
            if (end.next >= 0) ends_[end.next].previous = at;
        }
    }

    /// Turns an edge around.
    void reverse_edge(int id) {
        remove_edge(id);
        std::swap(ends_[2 * id].node, ends_[2 * id + 1].node);
        restore_edge(id);
    }

    /// Takes back the newest node or edge, so that its id is free again.
    void pop_node() {
        SEEDBED_ASSERT(nodes_.back().first < 0, "the node still has edges");
        nodes_.pop_back();
    }
    void pop_edge() {
        if (edges_.back().present) remove_edge(edge_ids() - 1);
        edges_.pop_back();
        ends_.resize(2 * edges_.size());
    }

private:
    struct node_slot {
        Node data;
        int first = -1;
        bool present = true;
    };
    struct edge_slot {
        Edge data;
        bool present = false;
    };

    vector_of<node_slot> nodes_;
    vector_of<edge_slot> edges_;
    vector_of<edge_end> ends_;
};

} // namespace seedbed
