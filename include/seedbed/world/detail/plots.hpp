#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/graph.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/grammar/rewriter.hpp>
#include <seedbed/noise/field.hpp>
#include <seedbed/world/detail/catalog.hpp>
#include <seedbed/world/detail/cells.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <utility>

namespace seedbed::world::detail {

/// As `needs` without a catalog, for a stage that looks the map's biomes up in one.
inline fault needs(const map& land, progress wanted, const catalog* all, context& run) {
    if (all == nullptr) return bad_input("the stage has no catalog; give it the result of world::make_catalog");
    if (auto wrong = needs(land, wanted, run)) return wrong;
    for (int id = 0; id < count_of(all->source.biomes); ++id) {
        const std::string& name = all->source.biomes[id].name;
        if (id < count_of(land.biomes) && land.biomes[id].name == name) continue;
        return bad_input("the map's biomes[", id, "] is not \"", name, "\"; give all stages the same catalog");
    }
    return {};
}

/// The content of a cell's biome. One that a game's own stage has added is plain land.
inline const biome_kind& biome_kind_of(const catalog& all, int biome) {
    static const biome_kind plain;
    return biome < count_of(all.source.biomes) ? all.source.biomes[biome] : plain;
}

/// Whether a cell is in the mountains: a peak, or a pass if it is passable.
inline bool is_mountain(const catalog& all, const cell& own) {
    return biome_kind_of(all, own.biome).role == biome_role::range;
}

/// A fault if a stage finds the parts that it would add.
inline fault needs_none(bool none, std::string_view parts) {
    if (none) return {};
    return bad_input("the map has ", parts, " already; run this stage once, and before any stage that adds more");
}

/// The cells as a graph for the rules. Nodes have the cells' ids.
using plots = graph<plot, grammar::plain>;

inline grammar::label label_of(const map& land, int id) {
    const cell& own = land.cells[id];
    if (id == land.start) return "start";
    if (id == land.goal) return "goal";
    if (own.is_water()) return own.lake < 0 ? grammar::label("ocean") : grammar::label("lake");
    if (!own.passable) return "ridge";
    if (own.site >= 0) return "site";
    if (own.biome >= 0) return "pass";
    return "land";
}

inline result<plots> plots_of(const map& land, context& run) {
    plots net;
    step_meter meter(run);
    net.reserve(count_of(land.cells), 3 * count_of(land.cells));
    for (int id = 0; id < count_of(land.cells); ++id) {
        if (!meter.spend(item_steps)) return *meter.stopped();
        const cell& own = land.cells[id];
        net.add_node({.label = label_of(land, id),
                      .x = own.at.x / (land.width / 100 + 1),
                      .y = own.at.y / (land.height / 100 + 1),
                      .rim = on_rim(own) ? 1 : 0,
                      .biome = own.biome});
        land.for_neighbors(id, [&](int other) {
            if (other < id) net.add_edge(other, id);
        });
    }
    return net;
}

/// Applies a recipe, with some of its variables set.
inline fault grow(plots& net, const catalog& all, std::string_view recipe,
                  std::initializer_list<std::pair<std::string_view, int>> inputs, seed from, context& run) {
    grammar::rewriter work(all.book, net, run, grammar::default_step_limit + std::int64_t{2000} * net.node_ids());
    for (const auto& [name, value] : inputs) work.variable(name) = value;
    const result<grammar::application> done = work.apply(recipe, from);
    if (!done) return done.error();
    if (*done) return {};
    return failure("the recipe \"", recipe, "\" does not fit the cells: the rule \"", done->name, "\" has no match");
}

/// The height of a map of 3:2, in the units that shapes are laid out in. So they are the same in a world of any size.
inline constexpr int whole_height = 10'000;

/// A map as shapes see it: turned so that the journey leads east, and of the same area whatever its size and aspect.
class shape_space {
public:
    explicit shape_space(const map& land)
        : side_(land.home_side), box_{land.width, land.height},
          unit_(square_root(static_cast<std::uint64_t>(std::int64_t{land.width} * land.height * 2 / 3))) {}

    /// In the map's own units.
    point turned_size() const { return is_horizontal(side_) ? box_ : point{box_.y, box_.x}; }

    point size() const { return scaled(turned_size()); }

    /// Whether the shore in the west is one of the longer sides, so that the journey runs along it.
    bool is_crosswise() const { return turned_size().y > turned_size().x; }

    point turned(point at) const {
        switch (side_) {
        case direction::north: return {at.y, box_.x - at.x};
        case direction::east: return box_ - at;
        case direction::south: return {box_.y - at.y, at.x};
        default: return at;
        }
    }

    point turned_back(point at) const {
        switch (side_) {
        case direction::north: return {box_.x - at.y, at.x};
        case direction::south: return {at.y, box_.y - at.x};
        default: return turned(at);
        }
    }

    point operator()(point at) const { return scaled(turned(at)); }

private:
    point scaled(point at) const {
        const auto part = [&](std::int64_t units) { return static_cast<int>(units * whole_height / unit_); };
        return {part(at.x), part(at.y)};
    }

    direction side_;
    point box_;
    std::int64_t unit_;
};

/// Noise over the points of a `shape_space`, from -1000 to 1000.
class map_noise {
public:
    map_noise(int period, int octaves, seed from)
        : field_(*noise::field::make({.period = period, .octaves = octaves, .gain = 0.6}, from)) {}

    int operator()(point at) const { return (field_.at<std::uint16_t>(at.x, at.y) * 2000 >> 16) - 1000; }

private:
    noise::field field_;
};

/// Octaves enough to go from about half the map down to one cell.
inline int octaves_for(const catalog& all) {
    return greater(static_cast<int>(std::bit_width(static_cast<unsigned>(all.cells_across()))) - 2, 1);
}

/// How many provinces lie across the map. They grow in number more slowly than the cells, so that a large world has
/// large countries, and not only more of them.
inline int provinces_for(const catalog& all) {
    return static_cast<int>(square_root(static_cast<unsigned>(all.cells_across()))) + 1;
}

/// The `lie` that `count` of the plots are below, or the highest.
inline int lie_above(const plots& net, int count) {
    vector_of<int> lies(net.node_ids());
    for (int id = 0; id < net.node_ids(); ++id) lies[id] = net.node(id).lie;
    const auto found = lies.begin() + lesser(count, count_of(lies) - 1);
    std::nth_element(lies.begin(), found, lies.end());
    return *found;
}

} // namespace seedbed::world::detail
