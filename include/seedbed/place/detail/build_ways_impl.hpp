#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/place/build_ways.hpp>
#include <seedbed/place/detail/anchors.hpp>
#include <seedbed/place/detail/checks.hpp>
#include <seedbed/place/detail/roads.hpp>
#include <seedbed/place/detail/stamp.hpp>
#include <seedbed/place/detail/survey.hpp>

#include <algorithm>

namespace seedbed::place {

namespace detail {

class way_builder {
public:
    way_builder(draft& work, const setting& with, seed from, context& run)
        : work_(work), plan_(work.plan), with_(with), seed_(from), source_(from), run_(run),
          roads_(work, with, from.child("roads")), pieces_(pieces_of(work, with, piece_use::landmark)) {}

    void build() {
        if (work_.is_ring()) loosen_anchors(work_, survey::is_astride(with_), seed_.child("anchors"));
        for (int node = work_.first_outdoors(); node < plan_.node_ids(); ++node) {
            if (plan_.node(node).label == "glade") open_glade(node);
            if (plan_.node(node).holds != 0 || plan_.node(node).prize > 0) work_.taken[plan_.node(node).anchor] = 1;
        }
        for (int id = 0; id < plan_.edge_ids(); ++id) {
            if (plan_.edge(id).is_entrance()) open_entrance(id);
        }
        for (int id = 0; id < plan_.edge_ids(); ++id) {
            const plan_link& link = plan_.edge(id);
            if (link.used() && !link.is_entrance()) roads_.build_link(id);
            if (link.way == way_kind::road && link.cycle == 0 && with_.own.avenue != no_tile) roads_.note_verge();
        }
        for (std::size_t i = 0; i < work_.entries.size(); ++i) {
            const direction side = work_.brief.routes[i];
            work_.add({.role = i == 0 ? entity_role::start : entity_role::arrival,
                       .at = roads_.lead_out(work_.entries[i], side, i == 0),
                       .kind = concat(name_of(side), ' ',
                                      work_.brief.landing == side ? with_.all.roles.landing : with_.all.roles.route),
                       .facing = opposite(side)});
        }
        roads_.add_patrols();
        if (with_.own.avenue != no_tile) roads_.add_avenue(with_.land(with_.own.avenue));
    }

private:
    /// Most glades get a landmark, which moves their anchor to its prize.
    void open_glade(int node) {
        plan_node& glade = plan_.node(node);
        const point middle = glade.anchor;
        const auto is_new = [&](int each) { return !is_listed(landmarks_, each); };
        const int index = pieces_.pick(seed_.child("landmark").child(node), is_new);
        const direction facing = toward_trail(node);
        const bool mirrored = source_.coin();
        if (index >= 0 && source_.chance(4, 5)) {
            const footprint& shape = with_.index.pieces[index].facing(facing, mirrored);
            const point corner = middle - shape.bounds.center();
            if (lies_on(work_, shape.apron, corner, zone::wild, zone::clear) && is_vacant(shape.bounds.moved(corner))) {
                const std::size_t before = work_.prize_spots.size();
                stamp(work_, with_, index, shape, corner, facing, source_, run_);
                landmarks_.push_back(index);
                glade.anchor = work_.prize_spots[before];
                work_.prize_spots.resize(before);
                return work_.open_up(middle, 4);
            }
        }
        work_.open_up(glade.anchor, 3);
        // A sketch's waters lie close, and must not part a glade.
        const auto is_water = [&](zone each) { return each == zone::river && !work_.is_ring(); };
        each_row_of_disc(glade.anchor, 2,
                         [&](rect row) { work_.paint(row, with_.land.ground, zone::clear, is_water); });
        work_.mark({.at = glade.anchor + step(turned(facing, 1)) * 2,
                    .facing = facing,
                    .encounters = with_.all.roles.outdoor_sorts});
        work_.mark({.at = glade.anchor - step(turned(facing, 1)) * 2, .holds = entity_role::prop});
    }

    /// Whether an area has no marker, and only one anchor in or next to it.
    bool is_vacant(rect area) const {
        int anchors = 0;
        for (int id = work_.first_outdoors(); id < plan_.node_ids(); ++id)
            anchors += plan_.node(id).used() && area.inset(-1).contains(plan_.node(id).anchor) ? 1 : 0;
        return anchors == 1 &&
               std::ranges::none_of(work_.map.markers, [&](const marker& spot) { return area.contains(spot.at); });
    }

    direction toward_trail(int node) const {
        for (const auto link : plan_.links(node)) {
            if (plan_.edge(link.edge).used()) return heading(plan_.node(node).anchor, plan_.node(link.other).anchor);
        }
        return direction::south;
    }

    void open_entrance(int id) {
        plan_link& link = plan_.edge(id);
        const int inner = lesser(plan_.from(id), plan_.to(id));
        const int outer = greater(plan_.from(id), plan_.to(id));
        if (outer == heart_node) return;
        if (!work_.is_ring()) {
            link.at = work_.heart_entry + step(link.side);
            roads_.lead(outer, link.at, link);
            if (work_.brief.purpose != purpose::wild) post_guards(link.at, link.side);
            return;
        }
        if (outer == vault_node || inner == vault_node) {
            link.at = first_wall(plan_.node(vault_node).anchor, link.side);
            const point mouth = pierce(link.at, link.side, 0, outer == vault_node);
            if (outer != vault_node) roads_.lead(outer, mouth, link);
            return;
        }
        // From the heart outward, the first wall is the yard's.
        link.at = first_wall(plan_.node(yard_node).anchor, link.side);
        const int spread = link.way == way_kind::arch ? 1 : 0;
        if (link.main != 0 && with_.walls.bastion != no_tile)
            add_gatehouse(link.at + step(link.side), link.side, spread);
        const point mouth = pierce(link.at, link.side, spread, false);
        roads_.lead(outer, mouth, link);
        if (link.main != 0) post_guards(mouth, link.side);
    }

    point first_wall(point from, direction way) const {
        while (work_.zones[from] != zone::wall && work_.zones.contains(from + step(way))) from = from + step(way);
        return from;
    }

    void add_gatehouse(point at, direction way, int spread) {
        for (const int hand : {1, 3}) {
            const point middle = at + step(turned(way, hand)) * (spread + 2);
            work_.paint(around(middle), with_.land(with_.walls.bastion), zone::wall);
        }
    }

    /// Cuts a passage from its doorway to the far side of the walls, or to the yard, and returns the tile beyond. It
    /// walls up what is open on either side, so that the doorway is the only way through.
    point pierce(point doorway, direction way, int spread, bool to_yard) {
        const auto goes_on = [&](point at) {
            const auto ahead = [&](int by) { return work_.zone_at(at + step(way) * by); };
            if (to_yard) return !is_open_yard(ahead(0)) && work_.zones.contains(at);
            // A lumpy ring may have a hollow in it.
            return ahead(0) == zone::wall || ahead(1) == zone::wall || ahead(2) == zone::wall || ahead(3) == zone::wall;
        };
        const point aside = step(turned(way, 1));
        const tile_id span =
            survey::is_astride(with_) ? crossing_tile(work_, with_.index.tiles) : with_.index.tiles.bridge;
        point at = doorway;
        for (; goes_on(at); at = at + step(way)) {
            const bool hollow = work_.map.kind_at(at).look >= tile_look::liquid;
            const tile_id floor = hollow ? span : with_.land(with_.walls.lane);
            for (int by = -spread - 1; by <= spread + 1; ++by) {
                const point here = at + aside * by;
                if (!work_.zones.contains(here)) continue;
                const bool open = work_.map.kind_at(here).walk;
                const bool is_post = at == doorway && work_.map.kind_at(here).look > tile_look::wall;
                if (magnitude(by) <= spread) work_.paint(here, floor, zone::built);
                else if (is_post || (open && (to_yard || work_.zones[here] >= zone::yard)))
                    work_.paint(here, with_.land(with_.walls.masonry), zone::wall);
            }
        }
        const point porch = doorway - step(way);
        work_.rezone(around(porch), zone::yard, zone::lane);
        if (!to_yard) work_.open_up(at, 2);
        return at;
    }

    void post_guards(point mouth, direction way) {
        const point front = mouth + step(way);
        const point aside = step(turned(way, 1));
        work_.open_up(front, 3);
        for (const point at : {front + aside * 2, front + aside, front, mouth}) {
            if (work_.mark({.at = at,
                            .required = true,
                            .tag = with_.all.roles.guard_tag,
                            .facing = way,
                            .encounters = with_.all.roles.sorts}))
                break;
        }
        work_.mark({.at = front - aside * 2,
                    .tag = with_.all.roles.guard_tag,
                    .facing = way,
                    .encounters = with_.all.roles.sorts});
        for (const point at : {front - aside * 3, mouth - aside * 2, front - aside, mouth - aside}) {
            if (work_.mark({.at = at, .holds = entity_role::prop, .tag = "banner", .facing = way})) break;
        }
    }

    draft& work_;
    plan_graph& plan_;
    const setting& with_;
    seed seed_;
    stream source_;
    context& run_;
    road_builder roads_;
    const selection& pieces_;
    vector_of<int> landmarks_;
};

} // namespace detail

SEEDBED_FUNC result<draft> build_ways::operator()(draft work, seed from, context& run) const {
    if (auto wrong = detail::check_draft(parts, work)) return *wrong;
    const detail::setting with(*parts, work);
    detail::way_builder(work, with, work.varied(from), run).build();
    return work;
}

} // namespace seedbed::place
