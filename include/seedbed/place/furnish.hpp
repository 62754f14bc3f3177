#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/place/draft.hpp>
#include <seedbed/random/shuffle.hpp>

#include <optional>
#include <string>
#include <vector>

namespace seedbed::place {

namespace detail {

class furnisher {
public:
    furnisher(draft& work, const setting& with, seed from, context& run)
        : work_(work), plan_(work.plan), with_(with), seed_(from), source_(from), run_(run),
          first_name_(source_.below(with.parts.source.key_names.size())) {}

    fault build() {
        shuffle(work_.prize_spots, source_);
        for (int id = 0; id < plan_.edge_ids(); ++id) {
            if (plan_.edge(id).kind < link_kind::door) continue;
            if (auto wrong = add_door(id)) return wrong;
        }
        for (int node = vault_node; node < plan_.node_ids(); ++node) {
            if (plan_.node(node).used()) fill_node(plan_.node(node), node == vault_node);
        }
        for (std::size_t i = 0; i < work_.prize_spots.size() && i < 3; ++i)
            add_treasure(work_.prize_spots[i], i == 0 ? 2 : 1);
        return {};
    }

private:
    fault add_door(int id) {
        const plan_link& link = plan_.edge(id);
        const int from = plan_.from(id);
        // `side` points out of the heart, the vault or the yard, and an edge mostly points in.
        const bool leaves =
            from == vault_node || from == heart_node || (from == yard_node && plan_.to(id) >= first_cell);
        entity door{.at = link.at, .facing = leaves ? link.side : opposite(link.side)};
        switch (link.kind) {
        case link_kind::valve:
            door.role = entity_role::valve;
            door.kind = link.main != 0 ? "falling gate" : "sally port";
            break;
        case link_kind::secret:
            door.role = entity_role::secret;
            door.kind = "hidden door";
            add_hint(door);
            break;
        case link_kind::door: door.kind = "door"; break;
        default:
            if (auto wrong = lock(door, link)) return wrong;
        }
        work_.add(std::move(door));
        return {};
    }

    void add_hint(entity& secret) {
        for (int by = 1; by <= 2; ++by) {
            const point at = secret.at - step(secret.facing) * by;
            if (!work_.claim(at)) continue;
            secret.links = {work_
                                .add({.role = entity_role::hint,
                                      .at = at,
                                      .kind = "footprints",
                                      .facing = secret.facing,
                                      .links = {uid_for(secret.role, secret.at)}})
                                .uid};
            return;
        }
    }

    fault lock(entity& door, const plan_link& link) {
        const content& all = with_.parts.source;
        const bool lever = link.kind == link_kind::gate;
        const int index =
            with_.own.locks.pick(seed_.child("lock").child(keys_), [&](int i) { return all.locks[i].lever == lever; });
        if (index < 0) {
            return bad_input("place.locks: none ", lever ? "with" : "without",
                             " a lever has a weight above 0; add one");
        }
        const lock_kind& kind = all.locks[index];
        run_.count_use("locks", kind.name);
        door.role = lever ? entity_role::gate : entity_role::door;
        door.kind = kind.name;
        door.data = kind.data;
        for (const int holder : {link.key, lever ? -1 : link.second_key}) {
            if (holder < 0) continue;
            const std::optional<point> at = key_spot(holder);
            if (!at) return failure("the yard has no room for a key");
            const std::size_t number = keys_++;
            std::string id = all.key_names[(first_name_ + number) % all.key_names.size()];
            if (number >= all.key_names.size()) id += concat(' ', number);
            door.links.push_back(work_
                                     .add({.role = lever ? entity_role::lever : entity_role::key,
                                           .at = *at,
                                           .kind = kind.key,
                                           .id = id,
                                           .links = {uid_for(door.role, door.at)}})
                                     .uid);
            if (lever) door.id = std::move(id);
            else door.needs.push_back(std::move(id));
        }
        return {};
    }

    /// In the yard a key lies in a building other than the heart, or else in the open, away from the gate.
    std::optional<point> key_spot(int holder) {
        if (holder != yard_node) return plan_.node(holder).anchor + point{holder < first_cell ? 1 : 0, 0};
        std::vector<point>& spots = work_.prize_spots;
        for (auto each = spots.begin(); each != spots.end(); ++each) {
            if (plan_.node(heart_node).bounds.contains(*each)) continue;
            const point at = *each;
            spots.erase(each);
            return at;
        }
        const rect yard = plan_.node(yard_node).bounds;
        for (int tries = 0; tries < 64; ++tries) {
            const int x = source_.between(yard.x, yard.right() - 1);
            const point at{x, source_.between(yard.y, yard.bottom() - 1)};
            if (work_.zones[at] == zone::yard && work_.claim(at)) return at;
        }
        return std::nullopt;
    }

    void add_treasure(point at, int tier) {
        work_.add(
            {.role = entity_role::treasure, .at = at, .kind = with_.parts.source.treasures[clamped(tier, 1, 3) - 1]});
    }

    void fill_node(const plan_node& node, bool is_vault) {
        if (node.prize > 0 && (is_vault || node.holds == 0)) add_treasure(node.anchor, node.prize);
        if (is_vault) {
            add_treasure(node.anchor + point{-1, source_.coin() ? 1 : -1}, 1);
            work_.mark({.at = node.anchor + step(work_.gate), .holds = entity_role::trap, .required = true});
            work_.mark(
                {.at = node.anchor + point{1, 1}, .tag = "guard", .facing = work_.gate, .encounters = indoor_sorts()});
            return;
        }
        const direction side = one_of(directions, source_);
        if (node.traps > 0) return add_hazard(node.anchor + step(side) * 2);
        if (node.label == "glade" || node.entry != 0) return;
        if (work_.zone_at(node.anchor + step(side)) > zone::way) return;
        work_.mark({.at = node.anchor + step(side),
                    .facing = opposite(side),
                    .encounters = node.label == "road" ? all_sorts() : outdoor_sorts()});
    }

    /// A hazard lies beside the way, in ground that gives it away.
    void add_hazard(point at) {
        if (work_.zone_at(at) > zone::way) return;
        each_row_of_disc(at, 1 + source_.below(2), [&](rect row) {
            work_.paint(row, with_.land.hazard, zone::way, [](zone each) { return each <= zone::clear; });
        });
        if (work_.claim(at)) work_.add({.role = entity_role::trap, .at = at, .kind = with_.biome.hazard});
    }

    draft& work_;
    plan_graph& plan_;
    const setting& with_;
    seed seed_;
    stream source_;
    context& run_;
    std::size_t first_name_;
    std::size_t keys_ = 0;
};

} // namespace detail

/// The stage that turns the plan's locks into doors and keys, and puts out treasure, hazards and the last markers.
struct furnish {
    shared_catalog parts;

    result<draft> operator()(draft work, seed from, context& run) const {
        const detail::setting with(*parts, work);
        if (auto wrong = detail::furnisher(work, with, from, run).build()) return *wrong;
        return work;
    }
};

} // namespace seedbed::place
