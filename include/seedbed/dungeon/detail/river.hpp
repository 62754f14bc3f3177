#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/detail/blueprint.hpp>
#include <seedbed/dungeon/detail/tile_mask.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>

namespace seedbed::dungeon::detail {

/// A river or a chasm that winds across the map, through rooms and rock alike, and pools in void cells.
class river {
public:
    /// One with no tiles.
    river() = default;

    river(const blueprint& draft, seed from) {
        stream source(from);
        flow_ = source.coin() ? direction::east : direction::south;
        const vector_of<bend> bends = course(draft, source);

        for (std::size_t i = 1; i < bends.size(); ++i) add_reach(bends[i - 1], bends[i], source);
        for (const site& place : draft.sites) {
            if (place.drawing != nullptr) go_under(place.land);
        }
    }

    /// Calls `visit(rect)` for each of its cross-sections, which may stick out of the map.
    template <class Visit> void for_each_slice(extent part, Visit visit) const {
        part = part.shared_with({0, count_of(slices_) - 1});
        for (int at = part.low; at <= part.high; ++at) {
            const extent slice = slices_[at];
            if (slice.length() > 0) visit(area_of({at, at}, slice, flow_));
        }
    }

    direction flow() const { return flow_; }

    /// Whether any of it may lie in an area.
    bool enters(rect area) const {
        const extent part = along(area, flow_).shared_with({0, count_of(slices_) - 1});
        extent reach{INT32_MAX, -1};
        for (int at = part.low; at <= part.high; ++at) {
            reach = {lesser(reach.low, slices_[at].low), greater(reach.high, slices_[at].high)};
        }
        return reach.low <= across(area, flow_).high && reach.high >= across(area, flow_).low;
    }

    tile_mask within(rect frame) const {
        tile_mask water(frame);
        for_each_slice(along(frame, flow_), [&](rect slice) { water.add(slice); });
        return water;
    }

private:
    /// In quarter tiles across, so that its banks move smoothly.
    struct bend {
        int along = 0;
        int across = 0;
        int half_width = 0;
    };

    /// Steps from cell to cell, and ends early where templates bar the way.
    vector_of<bend> course(const blueprint& draft, stream& source) const {
        const rect cells{0, 0, draft.layout.brief.columns, draft.layout.brief.rows};
        const extent lanes = across(cells, flow_);
        const auto site_at = [&](int index, int lane) -> const site& {
            const rect cell = area_of({index, index}, {lane, lane}, flow_);
            return draft.sites[cell.y * cells.width + cell.x];
        };
        const auto is_barred = [&](int index, int lane) { return site_at(index, lane).drawing != nullptr; };
        vector_of<bend> bends;
        int rooms = 0;
        const extent inner = lanes.inset(1);
        int lane = source.between(inner.low, inner.high);
        for (int index = 0; index <= along(cells, flow_).high; ++index) {
            int next = -1;
            int best = -1;
            for (int other = greater(lane - 1, lanes.low); other <= lesser(lane + 1, lanes.high); ++other) {
                const bool turns = other != lane && index > 0;
                if (is_barred(index, other) || (turns && (is_barred(index, lane) || is_barred(index - 1, other))))
                    continue;
                // It is there to be seen, so it keeps to the rooms, and off the map's edge.
                const int appeal = source.below(8) + (site_at(index, other).room >= 0 ? 5 : 0) +
                                   (other >= inner.low && other <= inner.high ? 3 : 0);
                if (appeal > best) next = other;
                best = greater(best, appeal);
            }
            if (next < 0) break;
            const site& place = site_at(index, lane = next);
            rooms += place.room >= 0 ? 1 : 0;
            const extent width = across(place.land, flow_).inset(3);
            const extent length = along(place.land, flow_);
            const int at = 4 * source.between(width.low, width.high);
            if (index == 0) bends.push_back({0, at + source.between(-8, 8), 6});
            bends.push_back(
                {(length.low + length.high) / 2, at, place.room < 0 ? source.between(10, 17) : source.between(4, 7)});
            if (index == along(cells, flow_).high)
                bends.push_back(
                    {along({0, 0, draft.size.x, draft.size.y}, flow_).length(), at + source.between(-8, 8), 6});
        }
        if (rooms < greater(2, count_of(bends) / 2)) return {};
        if (count_of(bends) < along(cells, flow_).length() + 2) {
            bends.push_back({bends.back().along + 4, bends.back().across, 2});
        }
        return bends;
    }

    void add_reach(bend from, bend to, stream& source) {
        const int length = to.along - from.along;
        const auto eased = [&](int start, int end, int i) {
            return start + (end - start) * (length * length * i + i * i * (3 * length - 2 * i)) /
                               (2 * length * length * length);
        };
        for (int i = 0; i < length; ++i) {
            const int here = eased(from.across, to.across, i);
            const int next = eased(from.across, to.across, i + 1);
            const int half = eased(from.half_width, to.half_width, i);
            const int low = lesser(here, next) - half + source.below(3);
            slices_.push_back({low / 4, (greater(here, next) + half - source.below(3)) / 4});
        }
    }

    void go_under(rect land) {
        const extent banks = across(land, flow_);
        const extent part = along(land, flow_).shared_with({0, count_of(slices_) - 1});
        for (int at = part.low; at <= part.high; ++at) {
            extent& slice = slices_[at];
            if (slice.shared_with(banks).length() <= 0) continue;
            if (slice.low < banks.low) slice.high = banks.low - 1;
            else slice.low = banks.high + 1;
        }
    }

    direction flow_ = direction::east;
    vector_of<extent> slices_;
};

} // namespace seedbed::dungeon::detail
