#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/detail/world/rivers.hpp>
#include <seedbed/draw/detail/world/sheet.hpp>
#include <seedbed/draw/picture.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace seedbed::draw::detail::atlas {

/// A route as it is drawn.
struct track {
    vector_of<xy> line{};
    xy gate{};       ///< Where it crosses the border, or the river.
    xy way{};        ///< Its direction there.
    double span = 0; ///< The river's width.
};

/// Lays routes over land out as curves that run on smoothly through the cells, and cross rivers squarely.
class road_builder {
public:
    road_builder(sheet& page, span_of<const channel> rivers) : page_(page), land_(page.land), rivers_(rivers) {}

    std::vector<track> trace() {
        for (const world::route& each : land_.routes) tracks_.push_back(gate_of(each));
        for (int id = 0; id < count_of(tracks_); ++id) {
            const world::route& own = land_.routes[id];
            if (own.is_boat() || (!own.road && !page_.roomy())) continue;
            track& made = tracks_[id];
            made.line = half_of(id, own.a);
            const std::vector<xy> rest = half_of(id, own.b);
            made.line.insert(made.line.end(), rest.rbegin() + 1, rest.rend());
            for (const xy at : made.line) {
                page_.keep_dry(at, page_.cell / 12);
                page_.take(at, (own.road ? 7 : 5) * page_.pen, use::way);
            }
        }
        return std::move(tracks_);
    }

private:
    track gate_of(const world::route& own) const {
        track made{.gate = page_.place_of(own.at), .way = unit(page_.middle(own.b) - page_.middle(own.a))};
        for (const world::border& each : land_.cells[own.a].borders) {
            if (each.neighbor != own.b || each.river < 0) continue;
            const channel& line = rivers_[each.river];
            const std::size_t i = squarest_reach(line, made);
            const xy normal = across(heading_at(line, i));
            made = {{}, line[i].at, normal * (dot_product(normal, made.way) < 0 ? -1 : 1), line[i].width};
        }
        return made;
    }

    /// A point of the river close to the gate, where it runs across the route.
    std::size_t squarest_reach(const channel& line, const track& own) const {
        const auto cost = [&](std::size_t i) {
            return length_of(line[i].at - own.gate) +
                   page_.cell / 4 * magnitude(dot_product(heading_at(line, i), own.way));
        };
        std::size_t best = 0;
        for (std::size_t i = 1; i < line.size(); ++i) best = cost(i) < cost(best) ? i : best;
        return best;
    }

    /// The way that a route leaves a cell: in line with the route that is most nearly opposite.
    xy departure(int id, int from) const {
        const auto toward = [&](int route) { return unit(tracks_[route].gate - page_.middle(from)); };
        xy behind = toward(id) * -1;
        double least = 0.1;
        for (const int other : land_.routes_at(from)) {
            const double fit = dot_product(toward(id), toward(other));
            if (fit >= least || land_.routes[other].is_boat() || (land_.routes[id].road && !land_.routes[other].road))
                continue;
            least = fit;
            behind = toward(other);
        }
        return unit(toward(id) - behind);
    }

    /// From the middle of a cell to the gate.
    std::vector<xy> half_of(int id, int from) const {
        const track& own = tracks_[id];
        const xy start = page_.middle(from);
        const double length = length_of(own.gate - start);
        const xy first = start + departure(id, from) * (length / 3);
        const xy second = own.gate - own.way * (length / (from == land_.routes[id].a ? 3 : -3));
        stream source(page_.from_seed.child(id, from));
        const double wide = signed_random(source) * length / 9;
        const double quick = signed_random(source) * length / 16;
        const int steps = greater(static_cast<int>(length / 4), 2);
        std::vector<xy> line;
        for (int step = 0; step <= steps; ++step) {
            const double t = 1.0 * step / steps;
            const double u = 1 - t;
            const xy on_curve =
                start * (u * u * u) + first * (3 * u * u * t) + second * (3 * u * t * t) + own.gate * (t * t * t);
            const double wobble = 16 * t * t * u * u * (wide + quick * 6 * (t - 0.5));
            line.push_back(on_curve + across(unit(own.gate - start)) * wobble);
        }
        return line;
    }

    sheet& page_;
    const world::map& land_;
    span_of<const channel> rivers_;
    vector_of<track> tracks_;
};

inline constexpr color road_color = rgb(0x6b4a2b);

inline void paint_ways(picture& out, const path& roads, const path& trails, double pen) {
    out.add(trails.snapped(), {.stroke = faded(paper, 0.3), .width = 5 * pen});
    out.add(trails.snapped(), {.stroke = road_color, .width = 1.6 * pen, .dashes = {3 * pen, 4.5 * pen}});
    out.add(roads.snapped(), {.stroke = road_color, .width = 4.6 * pen});
    out.add(roads.snapped(), {.stroke = rgb(0xf0dcaa), .width = 2.6 * pen});
}

/// A bridge with flared parapets, or the stepping stones of a ford.
inline void paint_crossing(picture& out, world::crossing kind, const track& own, double pen) {
    const double half = own.span / pen / 2 + 4.5;
    const auto placed = [&](const path& figure) { return path{}.place(figure, own.gate, own.way * pen).snapped(); };
    if (kind == world::crossing::ford) {
        path stones;
        for (const double x : {-4.6, 0.0, 4.6}) stones.circle({x, 0}, 2);
        out.add(placed(stones), {.fill = paper, .stroke = line_color, .width = 0.9 * pen});
        return;
    }
    path parapets;
    for (const double side : {-1.0, 1.0}) {
        parapets.polyline(
            {{-half - 2.5, 6.5 * side}, {-half, 3.8 * side}, {half, 3.8 * side}, {half + 2.5, 6.5 * side}});
    }
    out.add(placed(path{}.box({-half, -3.8}, {2 * half, 7.6})), {.fill = rgb(0xe9e0cb)});
    out.add(placed(parapets), {.stroke = line_color, .width = 1.9 * pen});
}

inline void paint_routes(picture& out, const sheet& page, const std::vector<track>& tracks) {
    path roads;
    path trails;
    for (std::size_t i = 0; i < tracks.size(); ++i) {
        if (page.land.routes[i].is_boat()) continue;
        (page.land.routes[i].road ? roads : trails).polyline(simplified(tracks[i].line, 0.2));
    }
    paint_ways(out, roads, trails, page.way_pen());
    if (!page.roomy() || tracks.empty()) return;
    path halts;
    for (int id = 0; id < count_of(page.land.cells); ++id) {
        const world::cell& own = page.land.cells[id];
        if (own.passable && own.site < 0) halts.circle(page.middle(id), 3 * page.pen);
    }
    out.add(halts.snapped(), {.fill = paper, .stroke = road_color, .width = 1.3 * page.pen});
    for (std::size_t i = 0; i < tracks.size(); ++i) {
        const world::crossing kind = page.land.routes[i].crossing;
        if (kind == world::crossing::ford || kind == world::crossing::bridge)
            paint_crossing(out, kind, tracks[i], page.pen);
    }
}

} // namespace seedbed::draw::detail::atlas
