#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/place/detail/checks.hpp>
#include <seedbed/place/detail/guest_ground.hpp>
#include <seedbed/place/weather.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <array>
#include <string_view>

namespace seedbed::place {

namespace detail {

/// The content's `decay` in the ids of one level, which may come from another release. -1 is for no change.
class decay_table {
public:
    decay_table(level& map, const catalog& parts) : map_(map), all_(parts.source) {
        ruined.fill(-1);
        breached.fill(-1);
        rebuilt.fill(-1);
        closed.fill(-1);
        for (const decay_step& each : all_.decay) {
            const int whole = index_named(map.legend, each.name);
            if (whole < 0) continue;
            const bool walk = map.legend[whole].walk;
            const int mended = id_of(each.rebuilt, walk);
            ruined[whole] = id_of(each.ruined, walk);
            breached[whole] = walk || !is_listed(parts.index->holes, each.breached) ? -1 : id_of(each.breached, true);
            if (breached[whole] >= 0) closed[breached[whole]] = ruined[whole];
            for (const int fallen : {ruined[whole], breached[whole]}) {
                if (fallen >= 0) rebuilt[fallen] = mended;
            }
        }
    }

    array_of<int, most_tile_kinds> ruined{};
    array_of<int, most_tile_kinds> breached{};
    array_of<int, most_tile_kinds> rebuilt{};
    array_of<int, most_tile_kinds> closed{}; ///< From a hole to a fallen wall.

private:
    /// Adds the kind to the legend if that lacks it and has room for it.
    int id_of(std::string_view name, bool walk) {
        auto& legend = map_.legend;
        if (const int id = index_named(legend, name); id >= 0) return legend[id].walk == walk ? id : -1;
        const int known = index_named(all_.tiles, name);
        if (known < 0 || count_of(legend) == most_tile_kinds) return -1;
        const tile_kind& kind = all_.tiles[known];
        if (kind.walk != walk || std::ranges::count(legend, kind.glyph, &tile_kind::glyph) > 0) return -1;
        legend.push_back(kind);
        return count_of(legend) - 1;
    }

    level& map_;
    const content& all_;
};

/// Whether a hole in a wall would lead straight through it, with whole wall or fallen on either hand.
inline bool can_breach(const level& map, point at) {
    if (!map.tiles.bounds().inset(1).contains(at)) return false;
    const auto walks = [&](direction way) { return map.kind_at(at + step(way)).walk; };
    const auto is_near = [&](const entity& each) {
        return is_fixture(each.role) && steps_between(each.at, at) < 4 && !is_tenant(each.uid) && !is_guest(each.uid);
    };
    return walks(direction::north) == walks(direction::south) && walks(direction::east) == walks(direction::west) &&
           walks(direction::north) != walks(direction::east) && std::ranges::none_of(map.entities, is_near);
}

/// Lets patches of what is built fall. With `breaches`, the worst of them get holes.
inline void ruin(level& map, const decay_table& decay, seed from, bool breaches) {
    // Squares of two grids that overlap, each with its own wear. Few tiles are built, so noise over all would cost
    // more.
    const auto wear_of = [&](int x, int y) {
        return static_cast<int>(from.child(y * longest_level_side + x).bits() >> 57);
    };
    stream source(from);
    const span_of<tile_id> tiles = map.tiles.tiles();
    // Listed without a branch, which could not be predicted.
    vector_of<int> built(tiles.size());
    int count = 0;
    for (int index = 0; const tile_id tile : tiles) {
        built[count] = index++;
        count += int{decay.ruined[tile] >= 0};
    }
    built.resize(count);
    for (const int index : built) {
        const tile_id tile = tiles[index];
        const auto [x, y] = map.tiles.point_at(index);
        const int worn =
            32 + (wear_of(x / 5, y / 5) + wear_of((x + 2) / 4, (y + 2) / 4 + 1024)) * 3 / 4 + source.below(60);
        const auto fallen = static_cast<tile_id>(decay.ruined[tile]);
        tiles[index] = worn > 150 ? fallen : tile;
        if (worn > 185 && breaches && decay.breached[tile] >= 0 && can_breach(map, {x, y}))
            tiles[index] = static_cast<tile_id>(decay.breached[tile]);
    }
}

/// Changes tiles by a column of the table, and says whether there were any.
inline bool change_tiles(level& map, const std::array<int, most_tile_kinds>& changes) {
    bool changed = false;
    for (tile_id& tile : map.tiles.tiles()) {
        if (changes[tile] < 0) continue;
        tile = static_cast<tile_id>(changes[tile]);
        changed = true;
    }
    return changed;
}

} // namespace detail

SEEDBED_FUNC result<scene> weather::operator()(scene made, seed from) const {
    if (auto wrong = detail::check_catalog(parts)) return *wrong;
    if (made.brief.state == condition::standing) return made;
    if (auto wrong = detail::check_tiles(made.map)) return *wrong;
    const detail::decay_table decay(made.map, *parts);
    if (made.brief.state == condition::ruined) {
        detail::ruin(made.map, decay, from, true);
    } else if (!detail::change_tiles(made.map, decay.rebuilt)) {
        detail::ruin(made.map, decay, from, false);
        detail::change_tiles(made.map, decay.rebuilt);
    }
    return made;
}

SEEDBED_FUNC result<scene> prove::operator()(scene made, seed /*from*/, context& run) const {
    if (auto wrong = detail::check_catalog(parts)) return *wrong;
    if (auto wrong = detail::check_tiles(made.map)) return *wrong;
    fault wrong = detail::prove_with_guests(made.map, run);
    if (wrong && wrong->code == error_code::failed && made.brief.state == condition::ruined) {
        const detail::decay_table decay(made.map, *parts);
        run.trace("the holes are closed");
        if (detail::change_tiles(made.map, decay.closed)) wrong = detail::prove_with_guests(made.map, run);
    }
    if (wrong) return *wrong;
    return made;
}

} // namespace seedbed::place
