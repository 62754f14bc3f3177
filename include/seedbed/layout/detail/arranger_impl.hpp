#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/layout/arranger.hpp>
#include <seedbed/layout/detail/diagnose.hpp>
#include <seedbed/layout/detail/network.hpp>
#include <seedbed/layout/detail/piece_index.hpp>
#include <seedbed/layout/detail/quotas.hpp>
#include <seedbed/layout/detail/search.hpp>

#include <algorithm>
#include <memory>
#include <utility>

namespace seedbed::layout {

namespace detail {

/// Writes a full board into an arrangement.
class arrangement_writer {
public:
    arrangement_writer(const network& net, const piece_index& index, board& placed, arrangement& out)
        : net_(net), index_(index), placed_(placed), out_(out) {
        placed.look_round({});
        shift_ = placed.pinned ? point{} : point{} - placed.bounds.corner();
        out.size = point{placed.bounds.right(), placed.bounds.bottom()} + shift_;
    }

    void write(stream& source) {
        out_.placements.reserve(net_.slots());
        out_.doorways.reserve(2 * net_.links.size());
        for (int at = 0; at < count_of(net_.rooms); ++at) add_placement(at, at, source).room = net_.planned(at).name;
        for (int id = 0; id < count_of(net_.links); ++id) {
            const network::link& way = net_.links[id];
            int before = way.from;
            if (way.corridors != nullptr) {
                add_placement(net_.slot_of(id), way.from, source).passage = id;
                before = count_of(out_.placements) - 1;
                add_doorway(way.from, before, placed_.links[id].first, id);
            }
            add_doorway(before, way.to, placed_.links[id].last, id);
        }
    }

private:
    placement& add_placement(int at, int owner, stream& source) {
        const shape& form = *placed_.slots[at].form;
        const piece& drawn = index_.pieces[form.piece];
        placement& made = out_.placements.emplace_back();
        made.node = net_.rooms[owner].node;
        made.bounds = placed_.slots[at].box.moved(shift_);
        // Poses that look alike in tiles may differ in a game's art.
        const int pose = one_of(form.poses, source);
        const rooms::pose& posed = drawn.poses[pose];
        made.doors.reserve(posed.doors.size() + 2);
        for (const rooms::door& each : posed.doors)
            made.doors.push_back({each.glyph, each.area().moved(made.bounds.corner()), each.side});
        if (index_.is_dug(form.piece)) {
            for_each_point(form.box, [&](point tile) {
                if (posed.glyphs[tile] == '.') made.dug.push_back(made.bounds.corner() + tile);
            });
            return made;
        }
        made.name = drawn.name;
        made.data = drawn.data;
        made.piece = form.piece;
        made.pose = pose;
        made.turns = posed.turns;
        made.mirrored = posed.mirrored;
        return made;
    }

    void add_doorway(int a, int b, const opening& way, int link_id) {
        const rect area = way.area.moved(shift_);
        use_door(out_.placements[a].doors, area);
        use_door(out_.placements[b].doors, area);
        out_.doorways.push_back({a, b, area, way.facing, link_id});
    }

    /// What is left of a stretch on either side of the doorway stays in the list, unused.
    void use_door(vector_of<placed_door>& doors, rect area) const {
        const auto found = std::find_if(doors.begin(), doors.end(),
                                        [&](const placed_door& each) { return each.area.contains(area.corner()); });
        const placed_door whole = std::exchange(*found, {found->glyph, area, found->side, count_of(out_.doorways)});
        const point along = is_horizontal(whole.side) ? point{0, 1} : point{1, 0};
        const auto last_of = [](rect run) { return point{run.right() - 1, run.bottom() - 1}; };
        if (area.corner() != whole.area.corner())
            doors.push_back({whole.glyph, spanning(whole.area.corner(), area.corner() - along), whole.side});
        if (last_of(area) != last_of(whole.area))
            doors.push_back({whole.glyph, spanning(last_of(area) + along, last_of(whole.area)), whole.side});
    }

    const network& net_;
    const piece_index& index_;
    const board& placed_;
    arrangement& out_;
    point shift_;
};

/// Searches in rounds, each from scratch and with more steps than the last.
inline fault arrange(const network& net, const piece_index& index, arrangement& out, seed from, context& run) {
    step_meter meter(run);
    const std::int64_t slots = net.slots();
    std::int64_t left =
        index.wanted.effort * lesser<std::int64_t>(1'000'000 + slots * (24'000 + 32 * slots), 50'000'000);
    std::int64_t round_steps = slots * (1'200 + 20 * slots);
    for (int round = 0;; ++round, round_steps += round_steps / 4) {
        stream source(from.child(round));
        const room_order order(net, source);
        result<vector_of<int>> required = required_pieces(net, index, source);
        if (!required) return failure(required.error().message);
        search finder(net, index, order, *std::move(required), source);
        std::int64_t steps = lesser(round_steps, left);
        left -= steps;
        const bool found = finder.run(steps, meter);
        if (meter.stopped()) return meter.stopped();
        if (found) {
            arrangement_writer(net, index, finder.placed, out).write(source);
            return {};
        }
        if (left > round_steps) continue;
        const int hardest = *std::max_element(order.rooms.begin(), order.rooms.end(), [&](int a, int b) {
            return finder.failures_of(a) < finder.failures_of(b);
        });
        return no_place_for(net, index, order, hardest);
    }
}

} // namespace detail

SEEDBED_FUNC result<arranger> arranger::make(vector_of<piece> pieces, const settings& wanted, std::string_view path) {
    if (auto wrong = validate(wanted, path)) return *wrong;
    const auto index =
        std::make_shared<detail::piece_index>(detail::piece_index{wanted, std::string(path), std::move(pieces)});
    if (auto wrong = detail::index_pieces(*index)) return *wrong;
    return arranger(index);
}

SEEDBED_FUNC fault arranger::check_plan(const plan& rooms) const {
    const result<detail::network> net = detail::network_of(rooms, *index_);
    if (!net) return net.error();
    if (auto wrong = detail::check_connected(*net)) return wrong;
    if (auto wrong = detail::check_planar(*net)) return wrong;
    if (auto wrong = detail::check_doors(*net)) return wrong;
    if (auto wrong = detail::check_ways(*net, *index_)) return wrong;
    if (auto wrong = detail::check_box(*net, *index_)) return wrong;
    if (auto wrong = detail::check_joins(*net, *index_)) return wrong;
    if (auto wrong = detail::check_supply(*net, *index_)) return wrong;
    stream source(seed::from_bits(0));
    const result<vector_of<int>> required = detail::required_pieces(*net, *index_, source);
    return required ? fault{} : required.error();
}

SEEDBED_FUNC result<arrangement> arranger::operator()(plan rooms, seed from, context& run) const {
    arrangement made{std::move(rooms)};
    const result<detail::network> net = detail::network_of(made.plan, *index_);
    if (!net) return net.error();
    if (auto wrong = detail::check_connected(*net)) return *wrong;
    if (const fault wrong = detail::check_doors(*net)) return failure(wrong->message);
    if (const fault wrong = detail::arrange(*net, *index_, made, from.child(made.plan.attempt), run)) {
        const fault cause = wrong->code == error_code::failed ? check_plan(made.plan) : fault{};
        return cause ? failure(cause->message) : *wrong;
    }
    for (const placement& each : made.placements) {
        if (each.piece >= 0) run.count_use("templates", each.name);
    }
    return made;
}

SEEDBED_FUNC bool arranger::has_tag(std::string_view tag) const { return index_in_sorted(index_->tags, tag) >= 0; }

SEEDBED_FUNC span_of<const point> arranger::footholds(int piece, int pose) const {
    for (const detail::shape& each : index_->shapes[piece]) {
        if (is_listed(each.poses, pose)) return each.footholds;
    }
    return {};
}

} // namespace seedbed::layout
