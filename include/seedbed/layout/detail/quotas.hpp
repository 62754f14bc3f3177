#pragma once

// Matches pieces with rooms and corridors, to meet the least counts and to see that the greatest ones leave enough.

#include <seedbed/layout/detail/network.hpp>
#include <seedbed/random/shuffle.hpp>

#include <cstdint>

namespace seedbed::layout::detail {

inline bool suits(const network& net, const piece_index& index, int at, int piece) {
    const tag_group* group = net.group_of(at);
    return group != nullptr && index.most_doorways[piece] >= net.doorways_of(at) && is_listed(group->pieces, piece);
}

/// A matching of seekers with places that hold one or more, which grows by augmenting paths.
class matching {
public:
    explicit matching(vector_of<int> capacities) : holders(capacities.size()), capacities_(std::move(capacities)) {}

    vector_of<vector_of<int>> holders; ///< The seekers in each place.
    vector_of<std::uint8_t> tried;     ///< After a failure: the places that are too few.

    /// `places_of(seeker)` lists where it can go, the best first.
    template <class Places> bool add(int seeker, const Places& places_of) {
        tried.assign(holders.size(), 0);
        return move(seeker, places_of);
    }

private:
    // NOLINTNEXTLINE(misc-no-recursion): no deeper than there are places
    template <class Places> bool move(int seeker, const Places& places_of) {
        for (const int place : places_of(seeker)) {
            if (count_of(holders[place]) >= capacities_[place]) continue;
            holders[place].push_back(seeker);
            return true;
        }
        for (const int place : places_of(seeker)) {
            if (std::exchange(tried[place], 1) != 0) continue;
            for (int& other : holders[place]) {
                if (!move(other, places_of)) continue;
                other = seeker;
                return true;
            }
        }
        return false;
    }

    vector_of<int> capacities_;
};

/// For each slot, the piece that it must take for the least counts to be met, or -1. A piece that no room or corridor
/// of this plan has the tag of is not asked for, since it may be meant for another plan.
inline result<vector_of<int>> required_pieces(const network& net, const piece_index& index, stream& source) {
    vector_of<int> required(net.slots(), -1);
    vector_of<int> wanted;
    for (const tag_group& group : index.tags) {
        for (const int piece : group.pieces) {
            if (index.pieces[piece].min_count > 0) add_once(wanted, piece);
        }
    }
    if (wanted.empty()) return required;
    vector_of<vector_of<int>> slots_of(index.drawn);
    matching taken(vector_of<int>(net.slots(), 1));
    for (const int piece : wanted) {
        bool tagged = false;
        for (int at = 0; at < net.slots(); ++at) {
            tagged = tagged || (net.group_of(at) != nullptr && is_listed(net.group_of(at)->pieces, piece));
            if (suits(net, index, at, piece)) slots_of[piece].push_back(at);
        }
        shuffle(slots_of[piece], source);
        const int count = tagged ? index.pieces[piece].min_count : 0;
        for (int i = 0; i < count; ++i) {
            if (taken.add(piece, [&](int seeker) -> const vector_of<int>& { return slots_of[seeker]; })) continue;
            return bad_input("the template \"", index.pieces[piece].name, "\" has a min_count of ", count,
                             ", but only ", i,
                             " rooms or corridors are left that have its tag and few enough passages for its "
                             "doors; add some, or lower the count");
        }
    }
    for (int at = 0; at < net.slots(); ++at) required[at] = taken.holders[at].empty() ? -1 : taken.holders[at][0];
    return required;
}

/// Checks that the greatest counts leave a piece for every room and corridor.
inline fault check_supply(const network& net, const piece_index& index) {
    vector_of<vector_of<int>> pieces_of(net.slots());
    vector_of<int> capacities(index.drawn);
    for (int piece = 0; piece < index.drawn; ++piece)
        capacities[piece] = index.pieces[piece].max_count.value_or(INT32_MAX);
    matching taken(capacities);
    for (int& each : capacities) each = index.wanted.repeats == repeats::never ? lesser(each, 1) : each;
    matching by_rooms(capacities);
    const auto places_of = [&](int seeker) -> const vector_of<int>& { return pieces_of[seeker]; };
    for (int at = 0; at < net.slots(); ++at) {
        const tag_group* group = net.group_of(at);
        if (group == nullptr || group == &index.dug) continue;
        for (const int piece : group->pieces) {
            if (index.most_doorways[piece] >= net.doorways_of(at)) pieces_of[at].push_back(piece);
        }
        if (taken.add(at, places_of) && (!net.is_room(at) || by_rooms.add(at, places_of))) continue;
        const std::string what = net.is_room(at) ? concat("the room ", net.named(at)) : "a corridor";
        return bad_input("no template with the tag \"", group->name, "\" and ", net.doorways_of(at),
                         " or more doors is left for ", what, "; draw another, raise a max_count, or allow repeats");
    }
    return {};
}

} // namespace seedbed::layout::detail
