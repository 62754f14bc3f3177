#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/detail/world/ground.hpp>
#include <seedbed/draw/detail/world/label_layer.hpp>
#include <seedbed/draw/detail/world/rivers.hpp>
#include <seedbed/draw/detail/world/roads.hpp>
#include <seedbed/draw/detail/world/sheet.hpp>
#include <seedbed/draw/picture.hpp>

#include <set>
#include <utility>

namespace seedbed::draw::detail::atlas {

/// Points about `gap` apart along some corners.
inline vector_of<xy> resampled_line(const vector_of<xy>& corners, double gap) {
    vector_of<xy> line{corners[0]};
    for (int i = 1; i < count_of(corners); ++i) {
        const int steps = greater(static_cast<int>(length_of(corners[i] - corners[i - 1]) / gap), 1);
        for (int step = 1; step <= steps; ++step)
            line.push_back(draw::between(corners[i - 1], corners[i], 1.0 * step / steps));
    }
    return line;
}

/// The middles of the cells that a boat sails through, and of the borders between them.
inline vector_of<xy> fairway_of(const sheet& page, const world::route& boat) {
    vector_of<xy> corners;
    for (int i = 0; i < count_of(boat.waters); ++i) {
        if (i > 0) corners.push_back(page.place_of(page.land.cells[boat.waters[i - 1]].middle_toward(boat.waters[i])));
        corners.push_back(page.middle(boat.waters[i]));
    }
    return corners;
}

/// Keeps the drawn shore off the way of each boat.
inline void clear_fairways(sheet& page) {
    for (const world::route& each : page.land.routes) {
        if (!each.is_boat()) continue;
        vector_of<xy> corners = fairway_of(page, each);
        const auto off_landing = [&](int end, xy toward) {
            return draw::between(page.place_of(page.land.gate_of(each, end)), toward, 0.35);
        };
        corners.insert(corners.begin(), off_landing(each.a, corners.front()));
        corners.push_back(off_landing(each.b, corners.back()));
        for (const xy at : resampled_line(corners, 5)) page.keep_wet(at, page.cell / 9);
    }
}

inline constexpr color sail_color = rgb(0xfffaea);

inline void paint_lanes(picture& out, const path& lanes, color water, double pen) {
    out.add(
        lanes.snapped(),
        {.stroke = faded(blend(water, rgb(0x10222e), 0.5), 0.45), .width = 4.6 * pen, .dashes = {6 * pen, 6.5 * pen}});
    out.add(lanes.snapped(), {.stroke = sail_color, .width = 2.2 * pen, .dashes = {6 * pen, 6.5 * pen}});
}

/// A jetty of planks on posts, from the shore at `at` out along `way`.
inline void paint_pier(picture& out, xy at, xy way, double pen) {
    const auto placed = [&](const path& figure) { return path{}.place(figure, at, way * pen).snapped(); };
    path deck;
    deck.polygon({{-5, -3.4}, {11, -3.4}, {11, -8.5}, {17, -8.5}, {17, 8.5}, {11, 8.5}, {11, 3.4}, {-5, 3.4}});
    path planks;
    for (const double x : {-1.5, 2.0, 5.5, 9.0}) planks.line({x, -3.4}, {x, 3.4});
    for (const double y : {-5.0, -1.7, 1.7, 5.0}) planks.line({11, y}, {17, y});
    path posts;
    for (const xy each : {xy{17, -8.5}, {17, 8.5}, {11, -8.5}, {11, 8.5}}) posts.circle(each, 1.5);
    out.add(placed(deck), {.fill = rgb(0xcfa268), .stroke = line_color, .width = 1.1 * pen});
    out.add(placed(planks), {.stroke = faded(line_color, 0.55), .width = 0.7 * pen});
    out.add(placed(posts), {.fill = line_color});
}

/// A ship on its waterline at `at`. It faces right if `facing` is 1, and left if that is -1.
inline void paint_ship(picture& out, xy at, double facing, double size, bool two_masts) {
    const auto spot = [&](double x, double y) { return at + xy{x * facing, y} * size; };
    const auto part = [&](const path& figure, color fill) {
        out.add(figure.snapped(), {.fill = fill, .stroke = line_color, .width = 1.1 * size});
    };
    const auto mast = [&](double x, double top, double half) {
        part(path{}.line(spot(x, -3), spot(x, top - 5)), {});
        path sail;
        sail.move_to(spot(x - half, top))
            .line_to(spot(x + half, top))
            .bend_to(spot(x + half + 5, top / 2 - 4), spot(x + half, -9));
        part(sail.bend_to(spot(x, -11), spot(x - half, -9))
                 .bend_to(spot(x - half + 4, top / 2 - 4), spot(x - half, top))
                 .close(),
             sail_color);
        part(path{}.polygon({spot(x, top - 6), spot(x + 8, top - 4), spot(x, top - 2)}), rgb(0xb8543a));
    };
    out.add(path{}.ellipse(spot(0, 2), xy{18, 3} * size).snapped(), {.fill = faded(sail_color, 0.45)});
    if (two_masts) mast(-7, -21, 4);
    mast(two_masts ? 4 : 0, two_masts ? -26 : -23, two_masts ? 5.5 : 7);
    path hull;
    hull.move_to(spot(-15, -8)).bend_to(spot(0, -3), spot(17, -8)).bend_to(spot(14, 0), spot(9, 2));
    part(hull.line_to(spot(-10, 2)).bend_to(spot(-14, -1), spot(-15, -8)).close(), rgb(0x8a5a33));
}

/// Lays out the boats' lanes, and paints them with their harbors and ships.
class harbor_painter {
public:
    /// Gives each boat its track, from one pier to the other.
    harbor_painter(sheet& page, const broad_dots& offshore, span_of<track> tracks)
        : page_(page), land_(page.land), offshore_(offshore), tracks_(tracks), pen_(page.way_pen()) {
        for (int id = 0; id < count_of(land_.routes); ++id) {
            if (land_.routes[id].is_boat()) lay(land_.routes[id], tracks[id]);
        }
    }

    /// Ships go where they hide nothing.
    void place_ships(label_layer& board) const {
        for (int id = 0; id < count_of(land_.routes) && page_.roomy(); ++id) {
            if (!land_.routes[id].is_boat()) continue;
            const vector_of<xy>& line = tracks_[id].line;
            const bool large = count_of(land_.routes[id].waters) > 1;
            const double size = pen_ * (large ? 1 : 0.8);
            for (const int part : {10, 12, 8, 14, 16}) {
                const xy at = line[count_of(line) * part / 20];
                const area room{at - xy{17, 31} * size, xy{34, 35} * size};
                if (offshore_.under(at) < 12 * size || !board.clutter_in(room)) continue;
                board.reserve(room);
                paint_ship(board.layer(), at, id % 2 == 0 ? 1 : -1, size, large);
                break;
            }
        }
    }

    /// The lanes, and the ways down to the piers. They lie under the roads.
    void paint_ways_to_sea(picture& out) const {
        paint_lanes(out, lanes_, sea_color(land_), pen_);
        paint_ways(out, roads_, trails_, pen_);
        if (!page_.roomy()) return;
        for (const pier& each : piers_) paint_pier(out, each.at, each.way, pen_);
    }

private:
    struct pier {
        xy at{};
        xy way{};
    };

    /// Where the way from the middle of a harbor over its landing comes to the drawn shore.
    pier pier_of(const world::route& boat, int end) {
        const int water = end == boat.a ? boat.waters.front() : boat.waters.back();
        const xy landing = page_.place_of(land_.gate_of(boat, end));
        const xy bend = draw::between(page_.middle(end), landing, 0.6);
        vector_of<xy> way = resampled_line(
            {page_.middle(end), bend, draw::between(landing, page_.middle(water), 0.35), page_.middle(water)}, 2);
        // From the sea inward, so that it is not fooled by a pool behind the shore.
        int last = count_of(way) - 1;
        while (last > 1 && !page_.is_dry(way[last])) --last;
        const pier made{way[last], unit(way[last] - way[last - 1])};
        way.resize(last + 1);
        (boat.road ? roads_ : trails_).polyline(simplified(way, 0.3));
        for (const xy at : way) page_.take(at, 7 * pen_, use::way);
        page_.take(made.at + made.way * (8 * pen_), 14 * pen_, use::way);
        if (built_.emplace(end, water).second) piers_.push_back(made);
        return made;
    }

    void lay(const world::route& boat, track& made) {
        const pier first = pier_of(boat, boat.a);
        const pier last = pier_of(boat, boat.b);
        vector_of<xy> corners = fairway_of(page_, boat);
        corners.insert(corners.begin(), first.at + first.way * (17 * pen_));
        corners.push_back(last.at + last.way * (17 * pen_));
        made.line = resampled_line(corners, greater(page_.cell / 16, 3.0));
        ease(made.line);
        for (const xy at : made.line) page_.take(at, 7 * pen_, use::way);
        const int quarter = count_of(made.line) / 4;
        made.gate = made.line[quarter];
        made.way = unit(made.line[quarter + 1] - made.gate);
        lanes_.polyline(simplified(made.line, 0.2));
    }

    /// Pulls a line into a curve, but not toward a shore that is close.
    void ease(vector_of<xy>& line) const {
        for (int round = 0; round < 30; ++round) {
            for (int i = 1; i + 1 < count_of(line); ++i) {
                const xy next = (line[i - 1] + line[i] + line[i + 1]) * (1.0 / 3);
                if (round > 26 || offshore_.under(next) >= lesser<double>(offshore_.under(line[i]), page_.cell / 7))
                    line[i] = next;
            }
        }
    }

    sheet& page_;
    const world::map& land_;
    const broad_dots& offshore_;
    span_of<track> tracks_;
    double pen_;
    vector_of<pier> piers_;
    std::set<std::pair<int, int>> built_; ///< Harbors, each with the water that its pier is in.
    path lanes_;
    path roads_;
    path trails_;
};

} // namespace seedbed::draw::detail::atlas
