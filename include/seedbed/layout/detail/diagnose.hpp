#pragma once

// Why a plan has no layout, in words for its designer.

#include <seedbed/core/path.hpp>
#include <seedbed/layout/detail/network.hpp>
#include <seedbed/layout/detail/planarity.hpp>
#include <seedbed/layout/detail/ports.hpp>
#include <seedbed/layout/detail/quotas.hpp>
#include <seedbed/layout/detail/room_order.hpp>

#include <string>

namespace seedbed::layout::detail {

inline fault check_connected(const network& net) {
    const path_tree<int> ways = net.ways_from({0});
    vector_of<int> apart;
    for (int at = 0; at < count_of(net.rooms); ++at) {
        if (!ways.reached(at)) apart.push_back(at);
    }
    if (apart.empty()) return {};
    return bad_input("it is not connected: no passages lead from ", net.named(0), " to ", net.named(apart),
                     "; add a passage");
}

inline fault check_planar(const network& net) {
    vector_of<node_pair> pairs;
    for (const network::link& each : net.links) pairs.emplace_back(each.from, each.to);
    vector_of<int> degrees(net.rooms.size());
    for (const auto& [a, b] : crossing_edges(count_of(net.rooms), std::move(pairs))) {
        ++degrees[a];
        ++degrees[b];
    }
    vector_of<int> forks;
    for (int at = 0; at < count_of(degrees); ++at) {
        if (degrees[at] > 2) forks.push_back(at);
    }
    if (forks.empty()) return {};
    return bad_input("it is not planar: the ways between the rooms ", net.named(forks),
                     " cannot be drawn without a crossing; remove a passage on one, or add a room where two cross");
}

inline fault check_doors(const network& net) {
    for (int at = 0; at < count_of(net.rooms); ++at) {
        const network::place& each = net.rooms[at];
        if (each.degree <= each.group->most_doorways) continue;
        return bad_input("the room ", net.named(at), " has ", each.degree, " passages, but no template with the tag \"",
                         each.group->name, "\" has doors for more than ", each.group->most_doorways, "; draw one with ",
                         each.degree, " doors, or with a stretch of %");
    }
    return {};
}

/// Checks that each pin lies in the bounding box, and that the box has space for the smallest floors.
inline fault check_box(const network& net, const piece_index& index) {
    const rect box{0, 0, index.wanted.max_width, index.wanted.max_height};
    std::int64_t floor = 0;
    for (int at = 0; at < count_of(net.rooms); ++at) {
        const point corner = net.planned(at).pin.value_or(point{});
        int least = INT32_MAX;
        for (const int piece : net.rooms[at].group->pieces) {
            for (const shape& form : index.shapes[piece]) {
                const rect area = form.box.moved(corner);
                if (area.clipped(box) == area) least = lesser(least, form.inner_tiles);
            }
        }
        floor += least;
        if (least < INT32_MAX) continue;
        return bad_input("no template of the room ", net.named(at), " fits the box of ", box.width, 'x', box.height,
                         net.planned(at).pin ? concat(" at its pin, ", corner.x, ',', corner.y) : "",
                         "; raise max_width or max_height");
    }
    if (floor <= std::int64_t{box.width} * box.height) return {};
    return bad_input("its rooms need at least ", floor, " tiles, and the box of ", box.width, 'x', box.height,
                     " has fewer; raise max_width or max_height");
}

/// Checks that each room has a shape with enough doors for the passages that arrive, and for those that leave.
inline fault check_ways(const network& net, const piece_index& index) {
    for (int at = 0; at < count_of(net.rooms); ++at) {
        const std::int64_t in = sum_over(net.links_of(at), [&](int id) { return net.links[id].to == at; });
        const std::int64_t out = net.rooms[at].degree - in;
        bool served = false;
        for (const int piece : net.rooms[at].group->pieces) {
            for (const shape& form : index.shapes[piece])
                served = served || (form.most_doorways - form.most_exits >= in &&
                                    form.most_doorways - form.most_entrances >= out);
        }
        if (served) continue;
        return bad_input("the room ", net.named(at), " has ", in, " passages in and ", out,
                         " out, but no template with the tag \"", net.rooms[at].group->name,
                         "\" has that many entrances and exits; draw one, or turn a passage round");
    }
    return {};
}

/// One of each sort of door that the pieces of a room have, wherever it lies.
inline vector_of<socket> door_sorts(const network& net, const piece_index& index, int at) {
    vector_of<socket> sorts;
    for (const int piece : net.rooms[at].group->pieces) {
        for (const shape& form : index.shapes[piece]) {
            if (form.most_doorways < net.rooms[at].degree) continue;
            for (const vector_of<socket>& side : form.sockets) {
                for (socket each : side) {
                    each.places = {};
                    each.door = 0;
                    add_once(sorts, each);
                }
            }
        }
    }
    return sorts;
}

inline bool can_join(const network::link& way, const piece_index& index, span_of<const socket> starts,
                     span_of<const socket> ends) {
    const door_matcher matcher{way, true, index.wanted.door_width};
    const auto arrives = [&](const port& from) {
        return std::any_of(ends.begin(), ends.end(), [&](const socket& door) {
            return door.side == opposite(from.end.side) && from.takes(door, matcher);
        });
    };
    const bool dug = way.corridors == &index.dug;
    return std::any_of(starts.begin(), starts.end(), [&](const socket& start) {
        if (way.corridors == nullptr) return arrives(port_at(start, {}));
        const vector_of<crossing>& all = way.corridors->crossings[static_cast<int>(opposite(start.side))];
        return std::any_of(all.begin(), all.end(), [&](const crossing& over) {
            return fits_corridor(start, over, dug, matcher) && arrives(port_beyond(start, {}, over, dug));
        });
    });
}

inline fault check_joins(const network& net, const piece_index& index) {
    vector_of<vector_of<socket>> sorts;
    for (int at = 0; at < count_of(net.rooms); ++at) sorts.push_back(door_sorts(net, index, at));
    for (const network::link& way : net.links) {
        if (can_join(way, index, sorts[way.from], sorts[way.to])) continue;
        const bool drawn = way.corridors != nullptr && way.corridors != &index.dug;
        constexpr array_of<std::string_view, 3> for_hero{{", which the hero can take both ways",
                                                          ", which the hero can take one way only, as by a drop",
                                                          ", in a side wall and level with the floor, for the lock"}};
        return bad_input("no door of the room ", net.named(way.from), " (tag \"", net.rooms[way.from].group->name,
                         "\") meets one of ", net.named(way.to), " (tag \"", net.rooms[way.to].group->name, "\")",
                         drawn ? concat(" through a corridor with the tag \"", way.corridors->name, '"') : "",
                         "; draw doors that face each other, of one width and type, from an exit to an entrance",
                         index.wanted.hero ? for_hero[static_cast<int>(way.kind)] : "");
    }
    return {};
}

/// The rooms of the shortest loop through a room that has an ear, in their order round it.
inline vector_of<int> loop_through(const network& net, const room_order& order, int at) {
    vector_of<int> best;
    for (const int left_out : net.links_of(at)) {
        const path_tree<int> ways = fewest_steps(count_of(net.rooms), at, [&](int here, auto visit) {
            for (const int id : net.links_of(here)) {
                const int next = net.links[id].other(here);
                const turn& own = order.turns[next];
                const bool same_ear =
                    own.ear_start == order.turns[at].ear_start && own.ear_end == order.turns[at].ear_end;
                if (id != left_out && (same_ear || order.is_before(next, at))) visit(next);
            }
        });
        const vector_of<int> loop = ways.path_to(net.links[left_out].other(at));
        if (!loop.empty() && (best.empty() || loop.size() < best.size())) best = loop;
    }
    return best;
}

/// What to say when the search gave up, and `at` was the room that failed most.
inline error no_place_for(const network& net, const piece_index& index, const room_order& order, int at) {
    const settings& wanted = index.wanted;
    std::string eased;
    if (wanted.max_width < longest_side || wanted.max_height < longest_side) eased += ", raise max_width or max_height";
    if (wanted.gap > 0) eased += ", lower the gap";
    if (wanted.repeats != repeats::anywhere) eased += ", allow repeats";
    if (net.planned(order.rooms[0]).pin) eased += ", move a pin";
    const turn& own = order.turns[at];
    const vector_of<int> loop = own.ear_end < 0 ? vector_of<int>{} : loop_through(net, order, at);
    if (!loop.empty()) {
        return failure("no prefabs were found that close the loop of the rooms ", net.named(loop),
                       "; for them, draw templates with doors on more sides or with stretches of %, draw corridors of "
                       "more lengths, or dig a passage of the loop",
                       eased, eased.empty() ? "" : ", or raise effort");
    }
    vector_of<int> neighbors;
    for (const int id : net.links_of(at)) neighbors.push_back(net.links[id].other(at));
    return failure("no place was found for the room ", net.named(at), neighbors.empty() ? "" : " beside ",
                   net.named(neighbors), "; draw a smaller template with the tag \"", net.rooms[at].group->name,
                   "\", give its neighbors doors that lie further apart, or give its passages corridors", eased,
                   eased.empty() ? "" : ", or raise effort");
}

} // namespace seedbed::layout::detail
