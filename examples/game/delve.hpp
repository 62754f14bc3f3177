#pragma once

// One visit to one dungeon. The library plays the locks; treasure, monsters, sight and words are the game's own.

#include <seedbed/verify/playthrough.hpp>

#include <cstdint>
#include <set>
#include <string>
#include <utility>

namespace game {

using namespace seedbed;

class delve {
public:
    static constexpr int sight_range = 10;

    delve(verify::playthrough begun, std::string from) : rules(std::move(begun)), seed_text(std::move(from)) {
        for (int number = 0; number < map().floor_count(); ++number)
            seen_.emplace_back(map().floor(number).tiles.width(), map().floor(number).tiles.height());
        news = concat("Find the ", prize(), map().floor_count() > 1 ? " on the lowest floor" : "",
                      map().round_trip ? ", and bring it back here." : ".");
        look();
    }

    verify::playthrough rules;
    std::string seed_text;
    std::string news;          ///< What happened last.
    std::set<entity_uid> gone; ///< Treasure that was taken, monsters that were slain, traps that were sprung.
    int turn = 0;
    int steps = 0;
    int treasures = 0;
    int secrets = 0;

    const level& map() const { return rules.map(); }
    const level& floor() const { return map().floor(rules.floor()); }
    const std::string& prize() const { return map().floor(map().floor_count() - 1).find(entity_role::goal)->kind; }

    /// The last turn on which each tile of the hero's floor was in sight, or 0.
    const grid<int>& seen() const { return seen_[rules.floor()]; }

    /// A secret door looks like wall until it is found.
    bool is_hidden(point at) const {
        const entity* door = rules.fixture_at(at);
        return door != nullptr && door->role == entity_role::secret && !rules.is_cleared(*door);
    }

    /// "blue iron key", but not "boots boots". Keys of one kind differ only by their id, which doors ask for.
    std::string key_name(const std::string& id) const {
        for (int number = 0; number < map().floor_count(); ++number) {
            for (const entity& thing : map().floor(number).entities) {
                if (thing.role != entity_role::key || thing.id != id) continue;
                return thing.kind.find(id) == std::string::npos ? concat(id, ' ', thing.kind) : thing.kind;
            }
        }
        return id;
    }

    void walk(direction way) {
        const point to = rules.hero() + step(way);
        const entity* ahead = rules.fixture_at(to);
        const bool is_new = ahead != nullptr && !rules.is_cleared(*ahead);
        if (const verify::obstacle stop = rules.walk(way); stop != verify::obstacle::none) return bump(stop, to);
        ++steps;
        for (const entity& thing : floor().entities) {
            if (thing.at == to && (is_fixture(thing.role) ? is_new : !gone.contains(thing.uid))) meet(thing);
        }
        if (rules.is_won()) news = concat("You win in ", steps, " steps! Press Enter for the next dungeon.");
        look();
    }

    /// Takes the stairs or the chute underfoot, or pulls the lever, or else searches the walls around.
    void act() {
        if (rules.is_won()) return;
        if (rules.take_portal() == verify::obstacle::none) {
            ++steps;
            const bool fell = rules.fixture_at(rules.hero())->to.empty();
            news = concat(fell ? "You drop to floor " : "You climb to floor ", rules.floor(),
                          fell ? ". There is no way up here." : ".");
            return look();
        }
        if (rules.flip()) {
            news = concat("You pull the ", rules.fixture_at(rules.hero())->kind, ". Somewhere a gate moves.");
            return;
        }
        news = "You search the walls, and find nothing.";
        for_each_point(spanning(rules.hero(), rules.hero()).inset(-2), [&](point at) {
            if (!rules.uncover(at)) return;
            news = concat("You find a secret door: a ", rules.fixture_at(at)->kind, '.');
            ++secrets;
        });
        look();
    }

private:
    void bump(verify::obstacle stop, point at) {
        const entity* thing = rules.fixture_at(at);
        switch (stop) {
        case verify::obstacle::door:
            news = concat("The ", thing->kind, " needs a key: ", joined(thing->needs, " and "), '.');
            break;
        case verify::obstacle::gate: news = concat("The ", thing->kind, " is shut. A lever works it."); break;
        case verify::obstacle::valve: news = "That leads one way only."; break;
        case verify::obstacle::secret: news = "This wall sounds hollow. Press Space to search."; break;
        case verify::obstacle::gear:
            news = concat("You cannot cross the ", floor().kind_at(at).name, " without the ",
                          joined(floor().kind_at(at).needs), '.');
            break;
        default: break;
        }
    }

    void meet(const entity& thing) {
        const auto tell = [&](const char* before, const char* after) { news = concat(before, thing.kind, after); };
        switch (thing.role) {
        case entity_role::goal: return tell("You have the ", "! Now get out.");
        case entity_role::key: news = concat("You take the ", key_name(thing.id), '.'); return;
        case entity_role::door: return tell("You unlock the ", thing.consumes ? ", and the key is spent." : ".");
        case entity_role::lever: return tell("Press Space to pull the ", ".");
        case entity_role::portal: return thing.to.empty() ? void() : tell("Press Space to take the ", ".");
        case entity_role::valve: return tell("You pass the ", ". There is no way back here.");
        case entity_role::hint: return tell("You notice the ", ". Press Space to search the walls.");
        case entity_role::enemy: tell("You slay the ", "."); break;
        case entity_role::trap: tell("You dodge the ", "."); break;
        case entity_role::treasure:
            tell("You pocket the ", ".");
            ++treasures;
            break;
        default: return;
        }
        gone.insert(thing.uid);
    }

    bool is_opaque(point at) const {
        if (!seen().contains(at)) return true;
        const tile_look look = floor().kind_at(at).look;
        return look == tile_look::rock || look == tile_look::wall || is_hidden(at);
    }

    /// Casts a ray to each tile in range. What lies round the tiles that it crosses is seen as well.
    void look() {
        ++turn;
        for_each_point(rect{0, 0, 1, 1}.inset(-sight_range), [&](point reach) {
            if (reach.x * reach.x + reach.y * reach.y > sight_range * (sight_range + 1)) return;
            for (int i = 0; i <= sight_range; ++i) {
                const auto along = [&](int whole) {
                    return (2 * whole * i + (whole < 0 ? -sight_range : sight_range)) / (2 * sight_range);
                };
                const point at = rules.hero() + point{along(reach.x), along(reach.y)};
                if (is_opaque(at)) return;
                for_each_point(spanning(at, at).inset(-1).clipped(seen().bounds()),
                               [&](point next) { seen_[rules.floor()][next] = turn; });
            }
        });
    }

    vector_of<grid<int>> seen_;
};

} // namespace game
