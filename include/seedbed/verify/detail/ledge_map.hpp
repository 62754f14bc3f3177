#pragma once

// Cuts the tiles on which a hero may come to rest into ledges, along which it walks freely.

#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/verify/detail/sanity.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

namespace seedbed::verify::detail {

/// A run of tiles in one row. A tile with a fixture, or by a door or a gate, is a ledge by itself.
struct ledge {
    point left{};
    int width = 1;
};

class ledge_map {
public:
    /// No ledge crosses a multiple of this many columns.
    static constexpr int widest = 32;

    /// What doors and gates mean for 64 tiles of a row, and where its ledges are.
    struct row {
        bit_row barred = 0; ///< The hero's body would be in a door or a gate.
        bit_row tops = 0;   ///< The hero falls, unless the door or gate below is shut.
        bit_row fixtures = 0;
        bit_row tiles = 0;  ///< Of all ledges.
        bit_row starts = 0; ///< The left ends.
    };

    ledge_map(const roster& roles, const side_terrain& ground, const pit_tiles& pits, step_meter& work)
        : ground_(ground), rows_(filled_list<row>(&work, ground.row_count())) {
        for (const placed each : roles.fixtures) {
            if (each->role != entity_role::block && each->role != entity_role::arrival) note(*each.thing, work);
        }
        constexpr bit_row cuts = std::uint64_t{1} | std::uint64_t{1} << widest;
        work.repeat(ground.row_count(), [&](int index) {
            row& own = rows_[index];
            own.tops &= ground[index].air;
            const bit_row alone = own.fixtures | own.tops | (own.barred & ground[index].rests);
            const bit_row plain = ground[index].rests - alone;
            own.tiles = plain | alone;
            own.starts = alone | (plain & (~plain.moved_right() | cuts | (pits[index] ^ pits[index].moved_right())));
        });
    }

    const row& operator[](int index) const { return rows_[index]; }

    bool has(bit_row row::* what, point at) const {
        return ground_.bounds().contains(at) && (rows_[ground_.index_of(at)].*what).has(column_of(at));
    }

    /// The ledge that a tile is on, which must be on one.
    ledge ledge_at(point at) const {
        const row& own = rows_[ground_.index_of(at)];
        const bit_row so_far = bit_row::between(0, column_of(at) + 1);
        const int left = (own.starts & so_far).last();
        return {{band_start(at.x) + left, at.y}, ((own.starts | ~own.tiles) - so_far).first() - left};
    }

private:
    void note(const entity& thing, step_meter& work) {
        rows_[ground_.index_of(thing.at)].fixtures |= bit_of(thing.at);
        if (!is_door_or_gate(&thing)) return;
        const int above = thing.at.y - thing.height;
        if (above >= 0) rows_[ground_.index_of({thing.at.x, above})].tops |= bit_of(thing.at);
        const int end = lesser(thing.at.y + ground_.hero_height(), ground_.bounds().height);
        for (int y = greater(above + 1, 0); y < end; ++y)
            rows_[ground_.index_of({thing.at.x, y})].barred |= bit_of(thing.at);
        work.spend(thing.height);
    }

    const side_terrain& ground_;
    vector_of<row> rows_;
};

} // namespace seedbed::verify::detail
