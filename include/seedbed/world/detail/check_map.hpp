#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/world/detail/check_quest.hpp>
#include <seedbed/world/map.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace seedbed::world::detail {

/// Checks a map, which may come from anywhere. Each check relies on those before it. Of one that is not finished it
/// checks only what keeps a stage safe: that its indices and places are in range.
class map_checker {
public:
    map_checker(const map& land, bool finished, context& run) : land_(land), finished_(finished), run_(run) {}

    fault first_fault() const {
        if (!has_fitting_size()) return failure("the width and the height do not fit the number of cells");
        if (!will_have(land_.cells, land_.start) || !will_have(land_.cells, land_.goal)) {
            return failure("the start or the goal is no cell");
        }
        fault wrong = each_of(land_.cells, "cells");
        if (!wrong) wrong = each_of(land_.regions, "regions");
        if (!wrong) wrong = each_of(land_.sites, "sites");
        if (!wrong) wrong = each_of(land_.routes, "routes");
        if (!wrong) wrong = each_of(land_.rivers, "rivers");
        if (!wrong) wrong = each_of(land_.lakes, "lakes");
        if (!finished_) return wrong;
        if (!wrong) wrong = each_of(land_.quests, "quests");
        if (!wrong) wrong = each_of(land_.detail, "detail");
        if (!wrong) wrong = reach_fault();
        return wrong;
    }

private:
    /// What is wrong with one part. Empty if nothing is.
    using flaw = std::string_view;

    template <class List> static bool may_have(const List& list, int id) { return id == -1 || has_index(list, id); }

    template <class List> bool will_have(const List& list, int id) const {
        return has_index(list, id) || (id == -1 && !finished_);
    }

    /// Whether the box is about as large as its cells need, and not too narrow.
    bool has_fitting_size() const {
        if (count_of(land_.cells) < fewest_cells || count_of(land_.cells) > most_cells) return false;
        const std::int64_t shorter = lesser(land_.width, land_.height);
        if (shorter <= 0 || greater(land_.width, land_.height) > (shorter + 1) * most_aspect) return false;
        const std::int64_t room = std::int64_t{land_.width} * land_.height / cell_span / cell_span;
        return 2 * room >= count_of(land_.cells) && room <= std::int64_t{2} * count_of(land_.cells);
    }

    /// Whether a number is from 0 to `most`, which is not negative.
    static bool is_up_to(int number, int most) { return static_cast<unsigned>(number) <= static_cast<unsigned>(most); }

    bool on_map(point at) const { return is_up_to(at.x, land_.width) && is_up_to(at.y, land_.height); }
    static bool is_height(int elevation) { return elevation >= -highest && elevation <= highest; }

    template <class Part> fault each_of(const vector_of<Part>& parts, std::string_view list) const {
        for (int id = 0; id < count_of(parts); ++id) {
            if (auto wrong = id % 4096 == 4095 ? run_.spend(0) : fault{}) return wrong;
            if (const flaw found = flaw_of(parts[id], id); !found.empty()) {
                return failure(list, '[', id, "] ", found);
            }
        }
        return {};
    }

    const border* border_between(int own, int other) const {
        const int index = land_.cells[own].border_with(other);
        return index < 0 ? nullptr : &land_.cells[own].borders[index];
    }

    flaw flaw_of(const std::optional<encounter>& met) const {
        if (met && !may_have(land_.factions, met->faction)) return "has an encounter of an unknown faction";
        return met && met->difficulty < 1 ? "has an encounter with a difficulty below 1" : "";
    }

    /// Each stage asks this of every border, so the lists are measured once.
    bool is_in_range(const border& side) const {
        return on_map(side.corner) && side.neighbor >= -1 && side.neighbor < cells_ && side.river >= -1 &&
               side.river < rivers_;
    }

    flaw flaw_of(const cell& own, int id) const {
        if (!on_map(own.at) || !is_height(own.elevation)) return "is off the map";
        if (own.difficulty < 1 || own.difficulty > hardest) return "has a difficulty that is out of range";
        if (!will_have(land_.biomes, own.biome) || !will_have(land_.regions, own.region))
            return "has no biome or no region";
        if (!may_have(land_.sites, own.site)) return "has an unknown site";
        if (own.site >= 0 && land_.sites[own.site].cell != id) return "has the site of another cell";
        if (own.lake != -1 && (!has_index(land_.lakes, own.lake) || !own.is_water()))
            return "is dry or in an unknown lake";
        for (const int other : own.sails_to) {
            if (!has_index(land_.cells, other) || own.border_with(other) >= 0)
                return "sails to no cell, or to a neighbor";
        }
        if (own.borders.size() < 3 || own.borders.size() > 64) return "has too few or too many borders";
        for (const border& each : own.borders) {
            if (!is_in_range(each)) return "has a border that is out of range";
        }
        if (!finished_) return flaw_of(own.encounter);
        for (const border& each : own.borders) {
            if (each.neighbor < 0) continue;
            const border* back = border_between(each.neighbor, id);
            if (back == nullptr || back->river != each.river) return "has a border that its neighbor has not";
        }
        return flaw_of(own.encounter);
    }

    flaw flaw_of(const region& own, int /*id*/) const {
        return has_index(land_.biomes, own.biome) ? "" : "has no biome";
    }

    flaw flaw_of(const site& own, int id) const {
        if (!can_stand(land_, own.cell) || land_.cells[own.cell].site != id) return "is not in a passable cell";
        return may_have(land_.factions, own.owner) ? "" : "has an unknown owner";
    }

    flaw flaw_of_waters(const route& own) const {
        if (own.waters.empty()) return own.is_boat() ? "is by boat, but has no waters" : "";
        if (!own.is_boat()) return "has waters, but no boat";
        int last = own.a;
        for (const int id : own.waters) {
            if (!has_index(land_.cells, id) || !land_.cells[id].is_water()) return "sails over land";
            if (border_between(last, id) == nullptr) return "has a gap in its waters";
            last = id;
        }
        return border_between(own.b, last) == nullptr ? "has a gap in its waters" : "";
    }

    flaw flaw_of_harbors(const route& own) const {
        const bool known =
            is_listed(land_.cells[own.a].sails_to, own.b) && is_listed(land_.cells[own.b].sails_to, own.a);
        return known ? "" : "is a boat that its harbors do not list in sails_to";
    }

    flaw flaw_of_border(const route& own) const {
        const border* between = border_between(own.a, own.b);
        if (between == nullptr) return "does not join two neighbors";
        if (between->river >= 0 && own.crossing == crossing::none) return "crosses a river with no ford or bridge";
        return between->river < 0 && own.crossing != crossing::none ? "has a ford or a bridge, but no river" : "";
    }

    flaw flaw_of(const route& own, int id) const {
        if (!can_stand(land_, own.a) || !can_stand(land_, own.b)) return "does not join two passable cells";
        if (!on_map(own.at) || own.days < 1 || own.days > 1000) return "is off the map, or its days are out of range";
        if (const flaw found = flaw_of_waters(own); !found.empty()) return found;
        if (!finished_) return flaw_of(own.encounter);
        if (const flaw found = own.is_boat() ? flaw_of_harbors(own) : flaw_of_border(own); !found.empty()) return found;
        const route& before = land_.routes[greater(id - 1, 0)];
        if (own.a >= own.b || (id > 0 && (before.a != own.a ? before.a > own.a : before.b >= own.b))) {
            return "is out of order";
        }
        return flaw_of(own.encounter);
    }

    flaw flaw_of(const river& own, int id) const {
        if (own.course.size() < 2 || own.joins < -1 || own.joins >= id) return "has no course or no mouth";
        if (!may_have(land_.lakes, own.from_lake) || !may_have(land_.lakes, own.into_lake))
            return "has an unknown lake";
        int above = highest;
        for (const river_point& each : own.course) {
            if (!on_map(each.at) || !is_height(each.elevation) || each.flow < 0) return "is off the map";
            if (each.elevation > above && finished_) return "runs uphill";
            above = each.elevation;
        }
        return "";
    }

    static flaw flaw_of(const lake& own, int /*id*/) { return is_up_to(own.level, highest) ? "" : "is off the map"; }

    flaw flaw_of(const errand& own, int id) const { return flaw_in_quest(land_, own, id); }

    flaw flaw_of(const fine_cell& own, int /*id*/) const {
        if (!on_map(own.at) || !is_height(own.elevation)) return "is off the map";
        return has_index(land_.cells, own.cell) && has_index(land_.biomes, own.biome) ? "" : "has no cell or no biome";
    }

    fault reach_fault() const {
        if (!can_stand(land_, land_.start) || !can_stand(land_, land_.goal))
            return failure("the start or the goal is impassable");
        disjoint_sets joined(count_of(land_.cells));
        for (const route& each : land_.routes) joined.join(each.a, each.b);
        for (int id = 0; id < count_of(land_.cells); ++id) {
            if (can_stand(land_, id) && joined.join(id, land_.start)) return failure("no route leads to cell ", id);
        }
        return {};
    }

    const map& land_;
    bool finished_;
    context& run_;
    int cells_ = count_of(land_.cells);
    int rivers_ = count_of(land_.rivers);
};

} // namespace seedbed::world::detail
