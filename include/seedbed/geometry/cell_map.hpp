#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/graph.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/geometry/cell_graph.hpp>
#include <seedbed/geometry/diagram.hpp>
#include <seedbed/geometry/side.hpp>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace seedbed::geometry {

/// The cost of a step that cannot be taken. Any cost below 0 means the same.
inline constexpr int blocked = -1;

/// An edge as one of its corners sees it.
struct corner_link {
    int edge = 0;
    int other = 0; ///< The corner at its far end.
};

namespace detail {

/// A diagram, with the edges at each corner.
struct linked_diagram {
    explicit linked_diagram(diagram from)
        : shape(std::move(from)), firsts(shape.corner_count() + 1), links(2 * shape.edge_count()) {
        for (int id = 0; id < shape.edge_count(); ++id) {
            ++firsts[shape.edge(id).from];
            ++firsts[shape.edge(id).to];
        }
        int total = 0;
        for (int& end : firsts) end = total += end;
        for (int id = shape.edge_count() - 1; id >= 0; --id) {
            const side edge = shape.edge(id);
            links[--firsts[edge.from]] = {id, edge.to};
            links[--firsts[edge.to]] = {id, edge.from};
        }
    }

    diagram shape;
    vector_of<int> firsts;
    vector_of<corner_link> links;
};

/// A list of cells or corners to search from: one id, some in braces, or a vector or span of them.
class start_list {
public:
    start_list(int id) : ids_{id} {}
    start_list(std::initializer_list<int> ids) : ids_(ids) {}
    template <std::convertible_to<std::span<const int>> Ids>
    start_list(const Ids& ids) : ids_(ids.begin(), ids.end()) {}

    const vector_of<int>& ids() const { return ids_; }

private:
    vector_of<int> ids_;
};

} // namespace detail

/// A diagram with the game's data on each cell, edge and corner, and searches over it. Copies share the diagram.
///
/// A search takes one start or a list of them, and a function of each step. Between cells a step is a `side`, from its
/// `cell` to its `neighbor`.
template <class Cell, class Edge = nothing, class Corner = nothing> class cell_map {
    static_assert(!std::is_same_v<Cell, bool> && !std::is_same_v<Edge, bool> && !std::is_same_v<Corner, bool>,
                  "std::vector<bool> has no items to lend; use std::uint8_t");

public:
    cell_map() : cell_map(diagram()) {}

    explicit cell_map(diagram from, const Cell& cell = {}, const Edge& edge = {}, const Corner& corner = {})
        : linked_(std::make_shared<const detail::linked_diagram>(std::move(from))), cells_(shape().cell_count(), cell),
          edges_(shape().edge_count(), edge), corners_(shape().corner_count(), corner) {}

    const diagram& shape() const { return linked_->shape; }

    /// The number of cells.
    int size() const { return count_of(cells_); }

    Cell& operator[](int cell) { return cells_[cell]; }
    const Cell& operator[](int cell) const { return cells_[cell]; }
    Edge& edge(int id) { return edges_[id]; }
    const Edge& edge(int id) const { return edges_[id]; }
    Corner& corner(int id) { return corners_[id]; }
    const Corner& corner(int id) const { return corners_[id]; }

    std::span<Cell> cells() { return cells_; }
    std::span<const Cell> cells() const { return cells_; }

    /// The edges that meet at a corner, those on the border included.
    std::span<const corner_link> links(int corner) const {
        const int first = linked_->firsts[corner];
        return span_of<const corner_link>(linked_->links).subspan(first, linked_->firsts[corner + 1] - first);
    }

    /// Searches from cell to cell by fewest steps, over the sides for which `passable(side)` holds.
    template <std::predicate<side> Passable>
    path_tree<int> fewest_steps(const detail::start_list& starts, Passable passable) const {
        return seedbed::fewest_steps(size(), starts.ids(), [&](int cell, auto visit) {
            for (const side step : shape().sides(cell)) {
                if (step.neighbor != outside && passable(step)) visit(step.neighbor);
            }
        });
    }

    /// Searches from cell to cell by least cost. `cost(side)` is a whole number, or `blocked`.
    template <std::invocable<side> Cost>
    path_tree<std::int64_t> least_cost(const detail::start_list& starts, Cost cost) const {
        return seedbed::least_cost(size(), starts.ids(), [&](int cell, auto visit) { offer_steps(cell, cost, visit); });
    }

    /// Searches from corner to corner along the edges, as a river runs. `cost(corner, link)` is a whole number, or
    /// `blocked`.
    template <std::invocable<int, corner_link> Cost>
    path_tree<std::int64_t> least_cost_along_edges(const detail::start_list& starts, Cost cost) const {
        return seedbed::least_cost(count_of(corners_), starts.ids(), [&](int corner, auto visit) {
            for (const corner_link link : links(corner)) {
                if (const std::int64_t price = cost(corner, link); price >= 0) visit(link.other, price);
            }
        });
    }

    /// Grows a region from each start, all at once and with ragged borders, until they meet. `cost(side)` slows a step,
    /// from 1 to 10^6, or is `blocked`. Gives each cell's region, an index into `starts`, or -1 if none reached it.
    template <std::invocable<side> Cost>
    std::vector<int> grow_regions(const detail::start_list& starts, seed from, Cost cost) const {
        const path_tree<std::int64_t> tree = least_cost(starts, roughened(cost, from));
        vector_of<int> regions(cells_.size(), -1);
        for (int i = count_of(starts.ids()) - 1; i >= 0; --i) regions[starts.ids()[i]] = i;
        for (const int cell : tree.order) {
            if (const int before = tree.previous[cell]; before >= 0) regions[cell] = regions[before];
        }
        return regions;
    }

    std::vector<int> grow_regions(const detail::start_list& starts, seed from) const {
        return grow_regions(starts, from, [](side) { return 1; });
    }

    /// Grows one region in the same way, until it has `count` cells or no more room. Gives them in the order of growth.
    template <std::invocable<side> Cost>
    std::vector<int> grow_region(const detail::start_list& starts, int count, seed from, Cost cost) const {
        auto rough = roughened(cost, from);
        int taken = 0;
        vector_of<int> region = seedbed::least_cost(size(), starts.ids(), [&](int cell, auto visit) {
                                    if (++taken < count) offer_steps(cell, rough, visit);
                                }).order;
        region.resize(clamped(count, 0, count_of(region)));
        return region;
    }

    /// The cells as a graph, for the grammar engine. Nodes keep the cells' ids and data, and one edge joins each two
    /// neighbors. `Link` is any struct with a `label`; if it has an `id`, that is the id of their edge here.
    template <class Link = cell_edge> graph<Cell, Link> to_graph(graph_label edge_label = "border") const {
        graph<Cell, Link> joined;
        joined.reserve(size(), shape().edge_count());
        for (const Cell& cell : cells_) joined.add_node(cell);
        for (int id = 0; id < shape().edge_count(); ++id) join_cells(joined, shape().edge(id), edge_label);
        return joined;
    }

private:
    template <class Cost, class Visit> void offer_steps(int cell, Cost& cost, Visit& visit) const {
        for (const side step : shape().sides(cell)) {
            if (step.neighbor == outside) continue;
            if (const std::int64_t price = cost(step); price >= 0) visit(step.neighbor, price);
        }
    }

    /// Gives each cell a resistance of its own. That is squared, so that some give way much sooner than most.
    template <class Cost> static auto roughened(Cost& cost, seed from) {
        return [&cost, from](side step) {
            const auto luck = static_cast<std::int64_t>(from.child(step.neighbor).bits() >> 58);
            return (256 + luck * luck) * cost(step);
        };
    }

    std::shared_ptr<const detail::linked_diagram> linked_;
    vector_of<Cell> cells_;
    vector_of<Edge> edges_;
    vector_of<Corner> corners_;
};

} // namespace seedbed::geometry
