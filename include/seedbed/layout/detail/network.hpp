#pragma once

// A plan with its rooms and passages numbered without gaps, and its tags looked up.

#include <seedbed/core/lookup.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/layout/detail/piece_index.hpp>
#include <seedbed/layout/detail/quoted_names.hpp>
#include <seedbed/layout/plan.hpp>

#include <cstdint>
#include <string>

namespace seedbed::layout::detail {

/// What a passage asks of the hero's moves. From above it asks nothing.
enum class way_kind : std::uint8_t { both_ways, one_way, locked };

struct network {
    struct place {
        int node = 0;
        const tag_group* group = nullptr;
        int first_link = 0;
        int degree = 0;
    };

    struct link {
        int from = 0;
        int to = 0;
        const tag_group* corridors = nullptr;
        way_kind kind = way_kind::both_ways;

        int other(int end) const { return from + to - end; }
        int longest() const { return corridors == nullptr ? 0 : corridors->longest; }
    };

    const layout::plan* source = nullptr;
    vector_of<place> rooms{};
    vector_of<link> links{};
    vector_of<int> ends{}; ///< The links of each room in turn.

    span_of<const int> links_of(int at) const { return {ends.data() + rooms[at].first_link, rooms[at].degree}; }
    const layout::room& planned(int at) const { return source->node(rooms[at].node); }

    /// The shortest ways from some rooms to all others.
    path_tree<int> ways_from(const vector_of<int>& roots) const {
        return fewest_steps(count_of(rooms), roots, [&](int at, auto visit) {
            for (const int id : links_of(at)) visit(links[id].other(at));
        });
    }

    /// Rooms, and then a corridor for each link, are counted together as slots.
    int slots() const { return count_of(rooms) + count_of(links); }
    int slot_of(int link_id) const { return count_of(rooms) + link_id; }
    bool is_room(int at) const { return at < count_of(rooms); }
    const tag_group* group_of(int at) const {
        return is_room(at) ? rooms[at].group : links[at - count_of(rooms)].corridors;
    }
    int doorways_of(int at) const { return is_room(at) ? rooms[at].degree : 2; }

    /// The names of some rooms, for a message.
    std::string named(span_of<const int> some) const {
        return quoted_names(some, [&](int at) -> const std::string& { return planned(at).name; });
    }
    std::string named(int at) const { return named(vector_of<int>{at}); }
};

inline error no_template(const piece_index& index, std::string_view what, std::string_view tag) {
    return bad_input(what, " needs a template with the tag \"", tag, "\" and a weight above 0, and there is none; ",
                     index.tags.empty() ? "draw one" : suggestion(tag, names_in(index.tags)));
}

inline fault add_link(network& net, const piece_index& index, int from, int to, const passage& way) {
    network::link made{from, to};
    const auto what = [&] { return concat("the passage from ", net.named(from), " to ", net.named(to)); };
    if (from == to) return bad_input(what(), " leads from a room to itself; remove it");
    if (way.dig) {
        if (index.dug.pieces.empty()) return bad_input(what(), " is to be dug, but longest_dig is 0; raise it");
        made.corridors = &index.dug;
    } else if (!way.via.empty()) {
        const int tag = index_in_sorted(index.tags, way.via);
        if (tag < 0) return no_template(index, what(), way.via);
        made.corridors = &index.tags[tag];
    }
    if (index.wanted.hero) {
        const mission::link_kind kind = way.kind();
        if (kind == mission::link_kind::secret || kind == mission::link_kind::window)
            return bad_input(what(), " is a ", name_of(kind), ", which has no rules from the side; change its kind");
        if (kind == mission::link_kind::valve) made.kind = way_kind::one_way;
        if (mission::is_locked(kind)) made.kind = way_kind::locked;
    }
    net.links.push_back(made);
    ++net.rooms[from].degree;
    ++net.rooms[to].degree;
    return {};
}

inline result<network> network_of(const plan& source, const piece_index& index) {
    network net{&source};
    net.rooms.reserve(source.node_ids());
    net.links.reserve(source.edge_ids());
    vector_of<int> number(source.node_ids(), -1);
    for (int node = 0; node < source.node_ids(); ++node) {
        if (!source.is_room(node)) continue;
        const room& each = source.node(node);
        const int tag = index_in_sorted(index.tags, each.tag);
        if (tag < 0) return no_template(index, concat("the room \"", each.name, '"'), each.tag);
        number[node] = count_of(net.rooms);
        net.rooms.push_back({node, &index.tags[tag]});
    }
    for (int edge = 0; edge < source.edge_ids(); ++edge) {
        if (!source.is_passage(edge)) continue;
        const int from = number[source.from(edge)];
        const int to = number[source.to(edge)];
        if (from < 0 || to < 0) return bad_input("a passage leads to a node that is no room; give the node a label");
        if (auto wrong = add_link(net, index, from, to, source.edge(edge))) return *wrong;
    }
    if (net.rooms.empty() || count_of(net.rooms) > most_rooms || count_of(net.links) > most_passages) {
        return bad_input("it has ", net.rooms.size(), " rooms and ", net.links.size(), " passages; give it 1 to ",
                         most_rooms, " rooms, and at most ", most_passages, " passages");
    }
    int end = 0;
    for (network::place& each : net.rooms) each.first_link = end += each.degree;
    net.ends.resize(end);
    for (int id = count_of(net.links) - 1; id >= 0; --id) {
        for (const int at : {net.links[id].from, net.links[id].to}) net.ends[--net.rooms[at].first_link] = id;
    }
    return net;
}

} // namespace seedbed::layout::detail
