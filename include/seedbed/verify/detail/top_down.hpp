#pragma once

// The proof of a level seen from above.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/verify/detail/floor_plan.hpp>
#include <seedbed/verify/detail/rule_book.hpp>
#include <seedbed/verify/detail/sanity.hpp>
#include <seedbed/verify/detail/solver.hpp>
#include <seedbed/verify/detail/walker.hpp>
#include <seedbed/verify/report.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace seedbed::verify::detail {

/// A level as the top-down proof reads it. It borrows all its parts.
struct top_down_map {
    const grid<tile_id>& tiles;
    span_of<const tile_kind> legend;
    span_of<const entity> entities;
    bool round_trip = false;
};

/// The grounds of a legend.
struct ground_list {
    explicit ground_list(std::span<const tile_kind> legend) : needs(plain_ground + 1) {
        table.fill(unknown_ground);
        for (std::size_t id = 0; id < lesser(legend.size(), table.size()); ++id) {
            const std::vector<std::string>& keys = legend[id].needs;
            const auto differs = [&](std::span<const std::string> other) {
                return other.size() != keys.size() || !std::equal(keys.data(), keys.data() + keys.size(), other.data());
            };
            int ground = plain_ground;
            while (ground < count_of(needs) && differs(needs[ground])) ++ground;
            table[id] = static_cast<std::int16_t>(legend[id].walk ? ground : solid_ground);
            if (legend[id].walk && ground == count_of(needs)) needs.push_back(keys);
        }
    }

    ground_table table{};
    ground_needs needs;
};

/// Plays a level from one start or another, within one allowance.
class top_down_proof {
public:
    /// The games from one start. The second is played only if the first is safe and there are secrets.
    struct trial {
        solver plain;
        std::optional<solver> finder{};

        /// The game that the verdict comes from.
        const solver& decisive() const { return finder && finder->outcome() != verdict::safe ? *finder : plain; }
    };

    top_down_proof(const top_down_map& map, const cast& roles, const options& settings)
        : map_(map), cast_(roles), max_states_(settings.max_states), work_(settings.max_states), grounds_(map.legend),
          floor_(map.tiles, grounds_.table, roles.fixtures), rules_(floor_, grounds_.needs, true) {}

    // Trials point into it.
    top_down_proof(const top_down_proof&) = delete;
    top_down_proof& operator=(const top_down_proof&) = delete;

    const cast& roles() const { return cast_; }
    const floor_plan& floor() const { return floor_; }
    const ground_needs& needs() const { return grounds_.needs; }
    const allowance& work() const { return work_; }

    /// What is wrong with the tiles, if the level cannot be played.
    fault unplayable() const {
        if (floor_.runs().has_unknown_ground()) return unknown_tile(map_.tiles, count_of(map_.legend));
        for (const entity* end : {cast_.start, cast_.goal}) {
            if (floor_.place_at(end->at) >= 0) continue;
            return misplaced(*end, map_.entities.data(),
                             {" is on a tile that cannot be walked on; move it, or change the tile"});
        }
        return {};
    }

    /// Swaps a rough rule book for an exact one. False if it was exact already.
    bool sharpen() {
        if (rules_.is_exact()) return false;
        rules_ = rule_book(floor_, grounds_.needs, false);
        return true;
    }

    /// Plays from a tile that has a place to itself. Empty if the level has too many facts.
    SEEDBED_OUTLINE std::optional<trial> play_from(point start) {
        if (!rules_.fits()) return std::nullopt;
        game played{&floor_, &rules_, floor_.place_at(start), 0, rules_.initial()};
        played.finish = map_.round_trip ? played.start : floor_.place_at(cast_.goal->at);
        trial games{solver(played, work_)};
        bool has_secrets = false;
        for (const entity* each : cast_.fixtures) has_secrets |= each->role == entity_role::secret;
        if (games.plain.outcome() == verdict::safe && has_secrets) {
            played.initial |= finds_secrets;
            games.finder.emplace(played, work_);
        }
        return games;
    }

    SEEDBED_OUTLINE report report_on(const std::optional<trial>& games) const {
        if (!games) {
            return {.reason = concat("the proof can follow ", facts::capacity - fixed_facts,
                                     " keys, lever states and doors that share spent keys, and this level has more; "
                                     "use fewer")};
        }
        const solver& decisive = games->decisive();
        report out{decisive.outcome()};
        if (out.verdict == verdict::safe || out.verdict == verdict::losable) {
            const walker walk(decisive.played(), decisive.plan(), out);
        }
        switch (out.verdict) {
        case verdict::safe: out.reason = "it can be won, and no play leads to a dead end"; break;
        case verdict::unwinnable: out.reason = why_unwinnable(decisive); break;
        case verdict::losable: out.reason = why_losable(decisive, out.path.back()); break;
        case verdict::undecided: out.reason = why_undecided(); break;
        }
        return out;
    }

    std::string why_undecided() const {
        return concat("the proof stopped at its limit of ", max_states_,
                      " states; give spent keys ids of their own, use fewer levers, or raise max_states");
    }

private:
    std::string why_unwinnable(const solver& lost) const {
        const vector_of<std::uint8_t> live = lost.live_places();
        const bool meets_goal = live[floor_.place_at(cast_.goal->at)] != 0;
        std::string reason = map_.round_trip && meets_goal
                                 ? concat("no play gets to ", text_of(*cast_.goal), " and back")
                                 : concat("no play gets to ", text_of(*cast_.goal));
        for (int from = 0; from < count_of(live); ++from) {
            for (const int to : floor_.exits(from)) {
                if (live[from] == 0 || live[to] != 0 || rules_[rules_.rule_of(to)].gains == goal_met) continue;
                return concat(reason, "; the hero never gets past ", text_of_place(to));
            }
        }
        return reason;
    }

    std::string why_losable(const solver& lost, point end) const {
        return concat(lost.played().initial.meets(finds_secrets) ? "a hero who finds secrets and" : "a hero who",
                      " takes this walk to ",
                      floor_.places()[floor_.place_at(end)].fixture == nullptr ? text_of(end)
                                                                               : text_of_place(floor_.place_at(end)),
                      " can no longer win");
    }

    std::string text_of_place(int id) const {
        const place& named = floor_.places()[id];
        return named.fixture != nullptr ? text_of(*named.fixture) : concat("the ground at ", text_of(named.at));
    }

    top_down_map map_;
    const cast& cast_;
    int max_states_;
    allowance work_;
    ground_list grounds_;
    floor_plan floor_;
    rule_book rules_;
};

/// Sets up the proof of a map, and returns what `use(proof)` makes of it, or what is wrong with the map.
template <class Use> result<report> with_proof(const top_down_map& map, const options& settings, Use use) {
    const result<cast> roles = cast_of(map.tiles.bounds(), map.entities);
    if (!roles) return roles.error();
    top_down_proof proof(map, *roles, settings);
    if (auto wrong = proof.unplayable()) return *wrong;
    while (true) {
        result<report> found = use(proof);
        if ((found && found->verdict == verdict::safe) || !proof.sharpen()) return found;
    }
}

inline result<report> judge_top_down(const top_down_map& map, const options& settings) {
    return with_proof(map, settings,
                      [](top_down_proof& proof) { return proof.report_on(proof.play_from(proof.roles().start->at)); });
}

} // namespace seedbed::verify::detail
