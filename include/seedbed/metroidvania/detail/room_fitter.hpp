#pragma once

#include <seedbed/metroidvania/detail/catalog.hpp>
#include <seedbed/metroidvania/detail/progress.hpp>
#include <seedbed/metroidvania/plan.hpp>
#include <seedbed/random/stream.hpp>

#include <optional>
#include <string_view>

namespace seedbed::metroidvania::detail {

/// A room on the grid.
struct fitted_room {
    rect cells{};
    int node = 0; ///< The cell that gives it its role.
    const variant* drawn = nullptr;
};

/// A passage that a room's tiles are to bar.
struct barrier {
    int edge = -1;
    int number = 0; ///< An ability, or `one_way`.
};

/// Covers the cells of a plan with rooms whose doorways suit its passages.
class room_fitter {
public:
    room_fitter(const catalog& content, const plan& drawn, const progress& played, const vector_of<int>& themes,
                seed from)
        : content_(content), plan_(drawn), cells_(drawn.cells), played_(played), themes_(themes), from_(from),
          room_of_(cells_.node_ids(), -1), last_use_(content.templates.size(), -1) {
        rooms_.reserve(played.order.size());
    }

    const vector_of<fitted_room>& rooms() const { return rooms_; }
    int room_of(int node) const { return room_of_[node]; }
    int theme_of(int node) const { return themes_[played_.region[node]]; }

    /// Puts a room that has a barrier at one end of a passage. False if none fits.
    bool bar(barrier wanted) {
        // A barrier is best seen from the side that the hero comes from.
        return place(cells_.from(wanted.edge), wanted) || place(cells_.to(wanted.edge), wanted);
    }

    /// Takes back all rooms but the first so many.
    void keep_only(int count) {
        for (; count_of(rooms_) > count; rooms_.pop_back()) {
            claim(rooms_.back().cells, -1);
            last_use_[rooms_.back().drawn->entry] = -1;
        }
    }

    /// Gives a room to each cell that has none.
    void fill() {
        for (const int node : played_.order) {
            [[maybe_unused]] const bool has_room = room_of_[node] >= 0 || place(node, {});
            SEEDBED_ASSERT(has_room, "loading makes sure that a room fits any cell");
        }
    }

private:
    /// What some cells ask of a room that is to cover them.
    struct demand {
        door_set free = 0;
        door_set barred = 0;
        bool outward = false;
        int number = 0;
        int node = 0;
        std::string_view role{};
    };

    /// No template comes again within so many rooms, if another fits.
    static constexpr int rest = 24;

    void claim(rect area, int room) {
        for_each_point(area, [&](point cell) { room_of_[plan_.node_at(cell)] = room; });
    }

    bool place(int node, barrier wanted) {
        if (room_of_[node] >= 0) return false;
        stream source(from_.child(node));
        const bool large_first = source.chance(content_.source.large_rooms);
        const point cell = plan_.cell_of(node);
        if (!large_first && try_area(spanning(cell, cell), 0, node, wanted)) return true;
        // Where a large room fits at all it should be used, as there are few such places.
        const int turn = source.below(12);
        for (const int size : {3, 6 + turn % 2, 7 - turn % 2, 4 + turn % 2, 5 - turn % 2, 1 + turn % 2, 2 - turn % 2}) {
            const point span = room_sizes[size];
            for (int i = 0; i < span.x * span.y; ++i) {
                const int own = (i + turn) % (span.x * span.y);
                const point corner = cell - point{own % span.x, own / span.x};
                if (try_area({corner.x, corner.y, span.x, span.y}, size, node, wanted)) return true;
            }
        }
        return large_first && try_area(spanning(cell, cell), 0, node, wanted);
    }

    bool is_vacant(rect area, int region) const {
        if (area.clipped({0, 0, plan_.columns, plan_.rows}) != area) return false;
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int node = plan_.node_at({area.x, y}), end = node + area.width; node < end; ++node) {
                if (room_of_[node] >= 0 || played_.region[node] != region) return false;
            }
        }
        return true;
    }

    /// Cells can be one room if open passages join them and no other passage does, and at most one holds something.
    std::optional<demand> demand_of(rect area, int first, barrier wanted) const {
        demand asked{.number = wanted.number, .node = first};
        const int count = area.width * area.height;
        int joins = 0;
        int holders = 0;
        for (int i = 0; i < count; ++i) {
            const point own{i % area.width, i / area.width};
            const int node = plan_.node_at(area.corner() + own);
            const mission::room& planned = cells_.node(node);
            if (planned.label == "save" && count > 1) return std::nullopt;
            if (planned.held_key >= 0 || planned.prize > 0 || (planned.role() != "room" && planned.label != "hall")) {
                asked.node = node;
                ++holders;
            }
            for (const auto link : cells_.links(node)) {
                const mission::passage& way = cells_.edge(link.edge);
                if (!way.used()) continue;
                const point other = plan_.cell_of(link.other);
                if (area.contains(other)) {
                    if (way.label != "path") return std::nullopt;
                    joins += link.outgoing ? 1 : 0;
                    continue;
                }
                const door_set bit = door_bit(own, area.width, heading(area.corner() + own, other));
                (link.edge == wanted.edge ? asked.barred : asked.free) |= bit;
                if (link.edge == wanted.edge) asked.outward = link.outgoing;
            }
        }
        asked.role = cells_.node(asked.node).role();
        return holders <= 1 && joins >= count - 1 ? std::optional(asked) : std::nullopt;
    }

    static bool suits(const variant& room, const demand& asked) {
        const barrier_doors& bars = room.bars[asked.number];
        return (asked.free & ~room.free) == 0 && (room.drain & ~asked.barred) == 0 &&
               (asked.barred & ~(asked.outward ? bars.outward : bars.inward)) == 0;
    }

    /// The first variant of a template that suits, from a place in their list that `luck` gives. Or null.
    const variant* variant_for(int entry, const demand& asked, int luck) const {
        const indexed_template& drawn = content_.templates[entry];
        if (((asked.free | asked.barred) & ~drawn.doors) != 0 || (drawn.themes >> theme_of(asked.node) & 1U) == 0)
            return nullptr;
        const int count = count_of(drawn.variants);
        for (int i = 0, at = luck * count / 256; i < count; ++i, at = at + 1 == count ? 0 : at + 1) {
            if (suits(drawn.variants[at], asked)) return &drawn.variants[at];
        }
        return nullptr;
    }

    // What speaks for a room, the least first.
    static constexpr int fits = 1;
    static constexpr int has_no_pit = 2; ///< A walled-up doorway in the floor leaves one. Half the picks mind.
    static constexpr int is_for_role = 4;
    static constexpr int is_fresh = 8;     ///< It has not been seen lately.
    static constexpr int has_no_lure = 16; ///< A barrier that is not in use would lure the player to a wall.

    int merit(const variant& room, const demand& asked, bool minds_pits) const {
        constexpr door_set in_floors = door_bit({}, 1, direction::south) * 0x1111U;
        const door_set unused = room.all & ~asked.free & ~asked.barred;
        const int last = last_use_[room.entry];
        return fits | (minds_pits && (unused & in_floors) == 0 ? has_no_pit : 0) |
               (last < 0 || count_of(rooms_) - last > rest ? is_fresh : 0) |
               (content_.source.templates[room.entry].kind.empty() ? 0 : is_for_role) |
               ((unused & ~room.free) == 0 ? has_no_lure : 0);
    }

    bool try_area(rect area, int size, int node, barrier wanted) {
        const vector_of<int>& entries = content_.candidates[size][wanted.edge < 0 ? one_way + 1 : wanted.number];
        if (entries.empty() || !is_vacant(area, played_.region[node])) return false;
        const std::optional<demand> asked = demand_of(area, node, wanted);
        if (!asked) return false;
        const seed own = from_.child(node, size);
        const int luck = stream(own).below(256);
        int best = 0;
        merits_.assign(content_.templates.size(), 0);
        for (const int entry : entries) {
            const std::string& kind = content_.source.templates[entry].kind;
            const variant* room = kind.empty() || kind == asked->role ? variant_for(entry, *asked, luck) : nullptr;
            best = greater(best, merits_[entry] = room != nullptr ? merit(*room, *asked, luck % 2 == 0) : 0);
        }
        // A large room is memorable, so a small one is better than seeing it twice.
        constexpr int memorable = is_fresh | has_no_lure;
        if (best == 0 || (size > 0 && wanted.edge < 0 && (best & memorable) != memorable)) return false;
        const int entry = content_.by_size[size].pick(own, [&](int each) { return merits_[each] == best; });
        last_use_[entry] = count_of(rooms_);
        claim(area, count_of(rooms_));
        rooms_.push_back({area, asked->node, variant_for(entry, *asked, luck)});
        return true;
    }

    const catalog& content_;
    const plan& plan_;
    const mission::plan<>& cells_;
    const progress& played_;
    const vector_of<int>& themes_; ///< For each region.
    seed from_;
    vector_of<fitted_room> rooms_;
    vector_of<int> room_of_;  ///< For each cell, or -1.
    vector_of<int> last_use_; ///< For each template, the last room that it was picked for.
    vector_of<int> merits_;   ///< For each template, during a pick.
};

} // namespace seedbed::metroidvania::detail
