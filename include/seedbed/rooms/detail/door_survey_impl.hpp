#pragma once

#include <seedbed/rooms/detail/door_trial.hpp>
#include <seedbed/rooms/door_survey.hpp>
#include <seedbed/rooms/drawing.hpp>
#include <seedbed/rooms/openings.hpp>

#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::rooms {

SEEDBED_FUNC bool is_better(const hero_moves& hero, int ability, int than) {
    const vector_of<int> own = detail::hero_with(hero, 1U << ability).jumps;
    return own == detail::hero_with(hero, 1U << ability | 1U << than).jumps &&
           own != detail::hero_with(hero, 1U << than).jumps;
}

namespace detail {

/// Adds the runs of tiles in one side of a room that are not solid.
inline fault add_doors(const grid<tile_physics>& tiles, direction side, vector_of<side_door>& doors,
                       std::string_view path) {
    const int length = side_length(tiles.bounds(), side);
    bool runs_on = false;
    for (int along = 0; along < length; ++along) {
        const point at = on_side(tiles.bounds(), side, along);
        const bool was_open = std::exchange(runs_on, tiles[at] != tile_physics::solid);
        if (!runs_on) continue;
        if (along == 0 || along == length - 1) return wrong_at(path, at, "a corner is not solid; make it so");
        const bool holds = tiles[at] == tile_physics::ladder || tiles[at] == tile_physics::platform;
        if (is_horizontal(side) ? tiles[at] != tile_physics::open : !holds) {
            return wrong_at(path, at,
                            concat("a doorway in the ", side_name(side), " side must be made of ",
                                   is_horizontal(side) ? "open tiles" : "platforms or ladders", "; redraw it"));
        }
        if (was_open) doors.back().tiles = reaching(doors.back().tiles, at);
        else doors.push_back({side, spanning(at, at)});
    }
    return {};
}

/// The tile of a part that is nearest to the middle of the room's floor, and on solid ground if any is.
inline point middle_of(const grid<tile_physics>& tiles, const vector_of<point>& part) {
    const auto cost = [&](point at) {
        const bool is_firm = tiles[at] == tile_physics::open && tiles[at + point{0, 1}] == tile_physics::solid;
        return steps_between(at, {tiles.width() / 2, tiles.height() * 2 / 3}) + (is_firm ? 0 : 1000);
    };
    point best = part.front();
    for (const point at : part) best = cost(at) < cost(best) ? at : best;
    return best;
}

/// Plays a room as each hero who matters: the plain one, and those with one ability, with all but one, and with all.
class door_surveyor {
public:
    door_surveyor(const sealed_room& room, const hero_moves& hero, point hub) : room_(room), hero_(hero), hub_(hub) {}

    /// Fills in what a doorway needs, and gives a dead end that the room has with it open. Null for no doorway.
    std::optional<point> survey(side_door* door) {
        door_ = door;
        played_.clear();
        const int count = count_of(hero_.abilities);
        const door_trial plain = trial(0);
        const door_trial best = trial((1U << count) - 1);
        crossing leave{plain.leaves, best.may_leave};
        crossing enter{plain.enters, best.may_enter};
        for (int i = 0; i < count; ++i) {
            ability_set others = 0;
            for (int other = 0; other < count; ++other) {
                others |= other != i && !is_better(hero_, other, i) ? 1U << other : 0;
            }
            note(leave, i, trial(1U << i).leaves, trial(others).may_leave);
            note(enter, i, trial(1U << i).enters, trial(others).may_enter);
        }
        if (door != nullptr) *door = {door->side, door->tiles, leave, enter};
        for (const auto& [jumps, each] : played_) {
            if (each.dead_end) return each.dead_end;
        }
        return std::nullopt;
    }

private:
    static void note(crossing& way, int ability, bool with_it, bool without_it) {
        way.opened_by |= with_it ? 1U << ability : 0;
        way.locked_by |= with_it && !without_it ? 1U << ability : 0;
    }

    door_trial trial(ability_set held) {
        const hero_moves hero = hero_with(hero_, held);
        const auto [known, is_new] = played_.try_emplace(hero.jumps);
        if (is_new) known->second = room_.play(hero, hub_, door_);
        return known->second;
    }

    const sealed_room& room_;
    const hero_moves& hero_;
    point hub_;
    const side_door* door_ = nullptr;
    std::map<std::vector<int>, door_trial> played_; ///< By the hero's jumps.
};

inline fault survey_each_door(door_survey& found, door_surveyor surveyor, std::string_view path) {
    const auto strands = [&](point at) {
        return wrong_at(path, at, "a hero can get here and not get away; draw a way out, or fill it in");
    };
    const std::optional<point> pit = surveyor.survey(nullptr);
    for (int i = 0; i < count_of(found.doors); ++i) {
        side_door& door = found.doors[i];
        const std::optional<point> dead_end = surveyor.survey(&door);
        if (!door.leave.is_possible && !door.enter.is_possible) {
            return wrong_at(path, door.tiles.corner(),
                            "the hero can neither come nor go by this doorway; draw a way to it that the hero's "
                            "height and jumps allow, or wall it up");
        }
        if (dead_end && !pit) return strands(*dead_end);
        if (!dead_end && pit && found.drain < 0) found.drain = i;
    }
    return pit && found.drain < 0 ? strands(*pit) : fault{};
}

} // namespace detail

SEEDBED_FUNC result<door_survey> survey_doors(const grid<tile_physics>& tiles, const hero_moves& hero,
                                              std::optional<point> hub, std::string_view path) {
    if (count_of(hero.abilities) > most_abilities) {
        return bad_input(path, ": the hero has ", hero.abilities.size(), " abilities; keep to ", most_abilities);
    }
    door_survey found;
    for (const direction side : directions) {
        if (auto wrong = detail::add_doors(tiles, side, found.doors, path)) return *wrong;
    }
    const detail::sealed_room room(tiles, hero.height);
    const hero_moves plain = detail::hero_with(hero, 0);
    const vector_of<point> part = hub ? room.part_around(plain, *hub) : room.main_part(plain);
    if (part.empty() && hub) return wrong_at(path, *hub, "the hero cannot stand on this mark; move it onto a floor");
    if (part.empty()) return bad_input(path, ": the hero can stand nowhere in it; draw a floor with room above");
    found.hub = hub ? *hub : detail::middle_of(tiles, part);
    for (const point at : part) {
        if (tiles[at] == tile_physics::open && tiles[at + point{0, 1}] == tile_physics::solid)
            found.floors.push_back(at);
    }
    if (auto wrong = detail::survey_each_door(found, {room, hero, found.hub}, path)) return *wrong;
    return found;
}

} // namespace seedbed::rooms
