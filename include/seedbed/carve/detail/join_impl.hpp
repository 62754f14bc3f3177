#pragma once

#include <seedbed/carve/detail/unseen_places.hpp>
#include <seedbed/carve/join.hpp>
#include <seedbed/carve/regions.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace seedbed::carve {

namespace detail {

/// Digs until no two open tiles meet only at a corner, unless both walls there are pinned.
inline void mend_corners(canvas& ground, step_meter& meter) {
    bit_grid& open = ground.open;
    const int pitch = open.pitch();
    for (int index = open.first_word(); index < open.end_word() - open.stride() && meter.spend(4); ++index) {
        // The top left tiles of the two-by-two blocks that look like a chessboard.
        const bit_row own = open.word(index);
        const bit_row blocks =
            (own ^ open.east(index)) & (own ^ open.south(index)) & ~(own ^ open.east(index + open.stride()));
        for (const int column : blocks) {
            const int corner = index * bit_row::width + column;
            const int top = own.has(column) ? corner + 1 : corner;
            const int wall = ground.free.has(top) ? top : 2 * corner + 1 + pitch - top;
            if (!ground.free.has(wall)) continue;
            open.add(wall);
            index = greater(index - open.stride() - 1, open.first_word()) - 1; // the new tile may meet one before it
            break;
        }
    }
}

/// Fills in the small regions, and takes their runs out of the list.
inline void drop_small(canvas& ground, regions& found, int min_size, step_meter& meter) {
    vector_of<std::uint8_t> kept(found.sizes.size());
    for (int region = 0; region < count_of(kept); ++region) kept[region] = found.sizes[region] >= min_size;
    kept[found.largest()] = 1;
    meter.repeat(count_of(found.runs), 4, [&](int index) {
        const tile_run& run = found.runs[index];
        for (int place = run.first; place < run.end && kept[run.region] == 0; ++place)
            kept[run.region] = !ground.free.has(place);
    });
    if (meter.is_over()) return; // some pinned regions may not be marked
    std::erase_if(found.runs, [&](const tile_run& run) {
        if (kept[run.region] == 0) ground.open.set_run(run.first, run.end, false);
        return kept[run.region] == 0;
    });
}

/// All regions but the largest spread into the rock at once. Where two meet that are still apart, a tunnel is dug back
/// to each.
class tunneler {
public:
    tunneler(canvas& ground, const regions& found, seed from, step_meter& meter)
        : ground_(ground), found_(found), source_(from), meter_(meter), sets_(count_of(found.sizes)) {}

    fault dig() {
        find_samples();
        if (apart_ <= 0 || !list_rims()) return {};
        spread();
        return apart_ > 0 && !meter_.is_over() ? refusal() : fault{};
    }

private:
    void find_samples() {
        const bit_grid& free = ground_.free;
        samples_.assign(found_.sizes.size(), -1);
        meter_.repeat(count_of(found_.runs), 4, [&](int index) {
            const tile_run& run = found_.runs[index];
            for (int place = run.first; place < run.end && samples_[run.region] < 0; ++place) {
                if (!(free.word(place >> 6) | free.any_side(place >> 6)).has(place & 63)) continue;
                samples_[run.region] = place;
                ++apart_;
            }
        });
    }

    /// Begins the front with the rock beside each region but the largest. False if the run is over.
    bool list_rims() {
        const bit_grid& open = ground_.open;
        bit_grid rock = ground_.free - open;
        const int most = rock.count() + unseen_places::slack;
        owners_ = found_.by_place(open.places(), meter_);
        if (!meter_.grow_to(depths_, open.places(), depth::unknown) || !meter_.grow_to(front_, most) ||
            !meter_.grow_to(front_owners_, most))
            return false;
        const bit_grid others = all_but_largest();
        const array_of<int, 4> steps = open.steps();
        for (int index = open.first_word(); index < open.end_word() && meter_.spend(32); ++index) {
            const bit_row rim = rock.word(index) & others.any_side(index);
            rock.word(index) -= rim;
            // The two bits of a direction in which such a region lies.
            const bit_row odd = others.east(index) | others.west(index);
            const bit_row high = (others.west(index) | (others.south(index) - odd));
            for (const int column : rim) {
                const int place = index * bit_row::width + column;
                front_owners_[rims_] = owners_[place + steps[int{odd.has(column)} + 2 * int{high.has(column)}]];
                front_[rims_++] = place;
            }
        }
        return rock_.reset(rock, meter_);
    }

    bit_grid all_but_largest() {
        bit_grid tiles(ground_.open.width(), ground_.open.height());
        const int largest = found_.largest();
        meter_.repeat(count_of(found_.runs), 4, [&](int index) {
            const tile_run& run = found_.runs[index];
            if (run.region != largest) tiles.set_run(run.first, run.end, true);
        });
        return tiles;
    }

    void spread() {
        const int pitch = ground_.open.pitch();
        int* const first = front_.data();
        int* next = first;
        int* end = next + rims_;
        for (depth layer = depth::first; next != end; layer = after(layer)) {
            for (const int* const layer_end = end; next != layer_end; ++next) {
                if (!meter_.spend(8)) return;
                const int here = *next;
                const int owner = front_owners_[next - first];
                int* const own = &owners_[here];
                // Above 0 beside another region, since both are negative.
                const int meets =
                    greater(greater(own[-pitch] ^ owner, own[1] ^ owner), greater(own[pitch] ^ owner, own[-1] ^ owner));
                int* const new_owners = &front_owners_[end - first];
                end = rock_.take_beside(here, end);
                std::fill_n(new_owners, unseen_places::slack, owner);
                *own = owner;
                depths_[here] = layer;
                if (meets <= 0) continue;
                connect(here);
                if (apart_ == 0) return;
            }
        }
    }

    void connect(int here) {
        const array_of<int, 4> steps = ground_.open.steps();
        bit_row foreign{};
        for (int side = 0; side < 4; ++side)
            foreign |= bit_row::only(side, (owners_[here + steps[side]] ^ owners_[here]) > 0);
        for (const int side : foreign) {
            const int step = steps[side];
            if (!sets_.join(~owners_[here], ~owners_[here + step])) continue;
            dig_back(here);
            dig_back(here + step);
            --apart_;
        }
    }

    /// By any of the shortest ways, so that tunnels are not all straight.
    void dig_back(int place) {
        const array_of<int, 4> steps = ground_.open.steps();
        while (!ground_.open.has(place)) {
            ground_.open.add(place);
            const auto leads_back = [&](int next) {
                return owners_[next] == owners_[place] &&
                       (depths_[next] == depth::unknown || after(depths_[next]) == depths_[place]);
            };
            int way = source_.below(4);
            while (!leads_back(place + steps[way])) way = (way + 1) % 4;
            place += steps[way];
        }
    }

    error refusal() {
        vector_of<point> ends;
        for (int region = 0, first = -1; count_of(ends) < 2; ++region) {
            if (samples_[region] < 0 || sets_.root_of(region) == first) continue;
            first = sets_.root_of(region);
            ends.push_back(ground_.open.point_at(samples_[region]));
        }
        return bad_input("join: no tunnel can lead from ", ends[0].x, ',', ends[0].y, " to ", ends[1].x, ',', ends[1].y,
                         ", since tiles that may not change part them; widen the mask, or free a pinned tile");
    }

    canvas& ground_;
    const regions& found_;
    stream source_;
    step_meter& meter_;
    disjoint_sets sets_;
    unseen_places rock_;
    vector_of<int> owners_;   ///< For each place: `~region`, or 0 where none has spread to.
    vector_of<depth> depths_; ///< For each place of the rock, from the region that owns it.
    vector_of<int> front_;
    vector_of<int> front_owners_;
    int rims_ = 0;
    vector_of<int> samples_; ///< A place of each region that is to be joined, or -1.
    int apart_ = -1;         ///< The tunnels that are still to be dug.
};

} // namespace detail

SEEDBED_FUNC fault join::apply(canvas& ground, seed from, context& run) const {
    if (auto wrong = validate(*this, "join")) return wrong;
    if (auto wrong = check_canvas(ground)) return wrong;
    step_meter meter(run);
    if (!diagonals) detail::mend_corners(ground, meter);
    regions found = regions_of(ground.open, diagonals, meter);
    if (meter.is_over() || found.sizes.empty()) return meter.stopped();
    detail::drop_small(ground, found, min_size, meter);
    if (!tunnels || meter.is_over()) return meter.stopped();
    if (auto wrong = detail::tunneler(ground, found, from, meter).dig()) return wrong;
    if (!diagonals) detail::mend_corners(ground, meter);
    return meter.stopped();
}

} // namespace seedbed::carve
