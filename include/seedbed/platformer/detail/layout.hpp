#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/platformer/detail/catalog.hpp>
#include <seedbed/platformer/plan_path.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/rooms/dealer.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace seedbed::platformer::detail {

/// A template in its place.
struct placed_room {
    const rooms::room_set<tile_id>* set = nullptr;
    int variant = 0;
    point cell{};    ///< Its top left one.
    int before = -1; ///< The index of the room that it is entered from.
    direction way = direction::south;

    const rooms::variant& shape() const { return (*set)[variant]; }
};

/// Chooses a template for each cell: along the path, and then outward from it on each floor. So each room has one
/// neighbor before it, whose openings it should meet.
class layout {
public:
    static vector_of<placed_room> choose(const catalog& from, const outline& shape, span_of<const path_room> path,
                                         int theme, seed own) {
        layout made(from, shape, path, theme, own);
        made.lay_path();
        const int length = count_of(path);
        for (int i = 0; i < length; ++i) {
            // From the top down, which leaves space for the rooms that reach into the floor below.
            const int room = shape.direction == course::up ? length - 1 - i : i;
            for (const direction way : {direction::west, direction::east}) made.lay_branch(room, way);
        }
        return std::move(made.rooms_);
    }

private:
    /// A special kind appears at most once for so many cells.
    static constexpr int cells_per_special = 16;

    layout(const catalog& from, const outline& shape, span_of<const path_room> path, int theme, seed own)
        : rules_(from.source), set_(from.templates), climbs_(from.climbs), theme_(from.themes[theme]), path_(path),
          deck_(set_, theme), source_(own), taken_(shape.columns, shape.rows) {
        if (shape.direction != course::down) climb_deck_.emplace(climbs_, theme);
        rooms_.reserve(taken_.tiles().size());
        for (const path_room& each : path_) taken_[each.cell] = 1;
        const int quota = (count_of(taken_.tiles()) + cells_per_special - 1) / cells_per_special;
        quotas_.assign(set_.kinds().size(), quota);
    }

    rooms::side_set if_inside(point cell, direction way) const {
        return taken_.contains(cell + step(way)) ? rooms::side_bit(way) : 0;
    }

    /// Whether the path goes from its room `i` to the next in some direction.
    bool leaves(int i, direction way) const {
        return i + 1 < count_of(path_) && path_[i + 1].cell == path_[i].cell + step(way);
    }

    void lay_path() {
        for (int i = 0; i < count_of(path_); ++i) {
            const point cell = path_[i].cell;
            const bool drops = leaves(i, direction::south);
            const direction way = i > 0 ? heading(path_[i - 1].cell, cell) : direction::east;
            rooms::socket place{if_inside(cell, direction::west) | if_inside(cell, direction::east) |
                                (drops ? rooms::side_bit(direction::south) : 0)};
            if (i > 0) place = rooms::socket::beside(rooms_.back().shape(), way, place.sides);
            if (way == direction::north || leaves(i, direction::north)) {
                rooms_.push_back({&climbs_, climbed(i, way == direction::north, place), cell, i - 1, way});
                continue;
            }
            const int kind = drops ? drop_kind : way == direction::south ? landing_kind : hall_kind;
            rooms_.push_back({&set_, ordinary(kind, place), cell, i - 1, way});
        }
    }

    /// For the path's room `i`, which a climb enters or leaves. A fit comes before a new template here, since a repair
    /// between floors is a long ladder.
    int climbed(int i, bool from_below, const rooms::socket& place) {
        const bool climbs = leaves(i, direction::north);
        const std::uint64_t above = leaves(i + 1, direction::north) ? theme_.into_shafts : theme_.into_drops;
        const auto leads_on = [&](const rooms::variant& each) {
            return !climbs || (each.open[direction::north] & above) != 0;
        };
        const rooms::socket underneath{0, place.back, from_below ? place.meets : 0};
        // Each pair of rounds asks for less: a whole floor, the sides, and the way in. `can_build` found one that leads
        // on.
        for (int round = 0;; ++round) {
            const auto fits = [&](const rooms::variant& each) {
                if (round >= 6) return leads_on(each);
                const bool has_hole = !from_below && each.open.gaps[static_cast<std::size_t>(direction::south)] != 0;
                return leads_on(each) && (round < 4 ? place : underneath).takes(each) && (round >= 2 || !has_hole);
            };
            for (const int kind : climbed_kinds) {
                if (!climbs && kind != drop_kind) continue;
                if (round % 2 == 1) climb_deck_->start_again(kind);
                if (const int id = climb_deck_->deal(kind, seed::from_bits(source_()), fits); id >= 0) return id;
            }
        }
    }

    void lay_branch(int before, direction way) {
        const point onward{way == direction::east ? 1 : -1, 0};
        for (point cell = rooms_[before].cell + onward; taken_.get(cell, 1) == 0; cell = cell + onward) {
            const auto place = rooms::socket::beside(rooms_[before].shape(), way, if_inside(cell, way));
            // A trapped room beside the entrance would have to lose its trap.
            int id = before > 0 && source_.chance(rules_.special_chance) ? special(cell, way, place) : -1;
            if (id < 0 && source_.chance(3, 4)) id = fitting(side_kind, place);
            if (id < 0) id = ordinary(hall_kind, place);
            const rect cells = footprint(set_[id], cell, way);
            taken_.fill(cells, 1);
            rooms_.push_back({&set_, id, cells.corner(), before, way});
            before = count_of(rooms_) - 1;
            cell.x += onward.x * (cells.width - 1);
        }
    }

    /// Past the size at which each template can be new, those off the path need not wait for their turn.
    void refresh(int kind) {
        if (count_of(taken_.tiles()) > cells_per_special && source_.chance(1, 4)) deck_.start_again(kind);
    }

    int fitting(int kind, const rooms::socket& place) {
        if (kind == side_kind) refresh(kind);
        return deck_.deal(kind, seed::from_bits(source_()),
                          [&](const rooms::variant& each) { return place.takes(each); });
    }

    /// Prefers a new template to one whose openings fit, since the digger joins rooms that do not meet.
    int ordinary(int kind, const rooms::socket& place) {
        for (;; deck_.start_again(kind)) {
            int id = fitting(kind, place);
            if (id < 0 && climb_deck_ && place.back == direction::north) {
                // Going right, few drops are open at the top, and a level may need many.
                deck_.start_again(kind);
                id = fitting(kind, place);
            }
            if (id < 0) id = fitting(kind, {});
            if (id >= 0) return id;
        }
    }

    rect footprint(const rooms::variant& room, point cell, direction way) const {
        const int width = room.size.x / set_.cell().x;
        return {way == direction::east ? cell.x : cell.x - width + 1, cell.y, width, room.size.y / set_.cell().y};
    }

    int special(point cell, direction way, rooms::socket place) {
        const auto fits = [&](const rooms::variant& each) {
            const rect cells = footprint(each, cell, way);
            if (cells.clipped(taken_.bounds()) != cells) return false;
            for (int y = cells.y; y < cells.bottom(); ++y) {
                for (int x = cells.x; x < cells.right(); ++x) {
                    if (taken_[{x, y}] != 0) return false;
                }
            }
            // Rooms beyond it must not be cut off, on its own floor or on those that it reaches down into.
            const rooms::side_set onward = if_inside(cell + step(way) * (cells.width - 1), way);
            const bool needs_tools = set_.templates()[each.entry].needs_tools;
            if (needs_tools ? !rules_.tools || onward != 0 : cells.height > 1 && onward != 0) return false;
            place.sides = onward | rooms::side_bit(place.back);
            return place.takes(each);
        };
        const int kinds = count_of(set_.kinds()) - first_special_kind;
        const int kind = kinds == 0 ? 0 : first_special_kind + source_.below(kinds);
        if (kinds == 0 || quotas_[kind] == 0) return -1;
        refresh(kind);
        const int id = deck_.deal(kind, seed::from_bits(source_()), fits);
        if (id >= 0) --quotas_[kind];
        return id;
    }

    const content& rules_;
    const rooms::room_set<tile_id>& set_;
    const rooms::room_set<tile_id>& climbs_;
    const indexed_theme& theme_;
    span_of<const path_room> path_;
    rooms::dealer<tile_id> deck_;
    std::optional<rooms::dealer<tile_id>> climb_deck_;
    stream source_;
    grid<std::uint8_t> taken_;
    vector_of<int> quotas_; ///< For each kind, how many more rooms of it there may be.
    vector_of<placed_room> rooms_;
};

} // namespace seedbed::platformer::detail
