#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/detail/world/ground.hpp>
#include <seedbed/draw/detail/world/label_layer.hpp>
#include <seedbed/draw/detail/world/roads.hpp>
#include <seedbed/draw/detail/world/sheet.hpp>
#include <seedbed/draw/detail/world/sites.hpp>
#include <seedbed/draw/picture.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace seedbed::draw::detail::atlas {

/// Finds room for icons, badges and names, in that order. Nothing that it places touches anything else that it has
/// placed; what has no room is left out.
class label_placer {
public:
    label_placer(sheet& page, label_layer& board)
        : page_(page), land_(page.land), pen_(page.pen), board_(board), out_(board.layer()) {}

    void place_sites() {
        for (const world::site& each : land_.sites) {
            const double size = icon_size(each);
            const xy foot = page_.middle(each.cell) + xy{0, 4 * size};
            const color banner = each.owner < 0 ? color{} : color_of(land_.factions[each.owner]);
            if (!has_icon(each)) {
                out_.add(path{}.box(page_.middle(each.cell) - xy{2, 2}, {4, 4}).snapped(1),
                         {.fill = banner.clear() ? line_color : banner});
                continue;
            }
            page_.keep_dry(foot, lesser(30 * size, page_.cell / 3));
            board_.reserve(box_of(each));
            site_painter(out_, foot, size, each.state == world::site_state::ruined).build(each.icon, banner);
        }
        for (const int id : {land_.start, land_.goal}) {
            if (id < 0 || land_.site_of(id) != nullptr) continue;
            const color fill = id == land_.start ? rgb(0x2e7d5b) : goal_color;
            out_.add(path{}.circle(page_.middle(id), 11 * pen_), {.fill = fill, .stroke = paper, .width = 2});
        }
    }

    void place_badges(const std::vector<track>& tracks) {
        if (!page_.roomy()) return;
        const double radius = badge_radius * pen_;
        for (std::size_t i = 0; i < tracks.size(); ++i) {
            if (land_.routes[i].crossing != world::crossing::none && !land_.routes[i].is_boat())
                board_.reserve(square_at(tracks[i].gate, radius));
        }
        for (int id = 0; id < count_of(land_.cells); ++id) {
            const world::site* own = land_.site_of(id);
            const double aside = own == nullptr ? 0 : box_of(*own).size.x / 2 + radius + 2 * fine_dot;
            const xy at = page_.middle(id);
            place_badge(land_.cells[id].encounter, {at - xy{aside, radius * (own != nullptr)}, at + xy{aside, 0},
                                                    at + xy{0, 2 * radius + 2 * fine_dot}});
        }
        for (std::size_t i = 0; i < tracks.size(); ++i) {
            if (!land_.routes[i].encounter) continue;
            std::vector<xy> places;
            for (const std::size_t part : {10U, 13U, 7U, 15U, 5U, 17U, 3U})
                places.push_back(tracks[i].line[tracks[i].line.size() * part / 20]);
            place_badge(land_.routes[i].encounter, places);
        }
    }

    void name_sites() {
        for (const world::site& each : land_.sites) {
            if (has_icon(each)) name_site(each);
        }
    }

    /// The largest regions choose first.
    void name_regions(const broad_dots& offshore) {
        vector_of<std::vector<int>> members(land_.regions.size());
        for (int id = 0; id < count_of(land_.cells); ++id) {
            if (const int own = land_.cells[id].region; own >= 0) members[own].push_back(id);
        }
        std::erase_if(members,
                      [&](const std::vector<int>& cells) { return count_of(cells) * page_.cell * page_.cell < 5000; });
        std::sort(members.begin(), members.end(),
                  [](const auto& a, const auto& b) { return a.size() != b.size() ? a.size() > b.size() : a < b; });
        for (const std::vector<int>& cells : members) name_region(cells, offshore);
    }

    void name_rivers(const std::vector<channel>& rivers) {
        const label style{.size = 12.5 * pen_, .fill = rgb(0x24566b), .italic = true, .halo = faded(paper, 0.8)};
        for (std::size_t id = 0; id < rivers.size() && page_.roomy(); ++id) {
            const std::vector<std::string> lines{land_.rivers[id].name};
            const xy half = size_of(lines, style) * 0.5 + xy{6, 7};
            const channel& line = rivers[id];
            std::vector<offer> offers;
            for (std::size_t i = line.size() / 8; i < line.size() * 7 / 8; i += 2) {
                for (const xy way : {xy{0, -half.y}, {0, half.y}, {half.x, 0}, {-half.x, 0}}) {
                    offers.push_back(
                        {line[i].at + way, lines,
                         magnitude(way.x) / 8 + 20 * magnitude(1.0 * static_cast<double>(i) / count_of(line) - 0.55)});
                }
            }
            board_.write(offers, style,
                         [&](xy at) { return page_.is_dry(at) && page_.look_at(at) != world::biome_look::peaks; });
        }
    }

private:
    static constexpr color goal_color = rgb(0x8e1f1a);

    bool is_end(const world::site& own) const { return own.cell == land_.start || own.cell == land_.goal; }
    bool has_icon(const world::site& own) const { return page_.roomy() || is_end(own); }
    double icon_size(const world::site& own) const { return pen_ * (is_end(own) ? 1.2 : 1); }

    area box_of(const world::site& own) const {
        using enum world::site_icon;
        const bool low = own.icon == village || own.icon >= stones;
        const double flag = own.owner >= 0 ? 13 : 0;
        const double tall = own.state == world::site_state::ruined ? 28
                                                                   : flag + (low                ? 23
                                                                             : own.icon == keep ? 33
                                                                                                : 42);
        const double half = own.icon == tower ? 14 : own.icon == town || own.icon == citadel ? 26 : 21;
        const double size = icon_size(own);
        return {page_.middle(own.cell) + xy{-half, 4 - tall} * size, xy{2 * half, tall + 3} * size};
    }

    void place_badge(const std::optional<world::encounter>& met, const std::vector<xy>& places) {
        if (!met) return;
        for (const xy at : places) {
            const area room = square_at(at, 0.85 * badge_radius * pen_);
            if (!board_.clutter_in(room)) continue;
            board_.reserve(room);
            paint_badge(out_, at, met->allied, met->difficulty, pen_);
            return;
        }
    }

    void name_site(const world::site& own) {
        constexpr std::array<xy, 15> ways{{{0, 1},
                                           {0.5, 1},
                                           {-0.5, 1},
                                           {1, 0.2},
                                           {-1, 0.2},
                                           {0, -1},
                                           {1, -0.6},
                                           {-1, -0.6},
                                           {0.9, 1},
                                           {-0.9, 1},
                                           {0.6, -1},
                                           {-0.6, -1},
                                           {0, 1.5},
                                           {1.4, 0},
                                           {-1.4, 0}}};
        const color fill = own.state == world::site_state::ruined ? rgb(0x5c574d)
                           : own.cell == land_.goal               ? goal_color
                                                                  : line_color;
        const area icon = box_of(own);
        for (const double shrink : {1.0, 0.75}) {
            const label style{.size = (is_end(own) ? 17 : 14) * pen_ * shrink,
                              .fill = fill,
                              .bold = true,
                              .halo = faded(paper, 0.85)};
            std::vector<offer> offers;
            for (const std::vector<std::string>& lines : breaks_of(own.name)) {
                const xy away = (icon.size + size_of(lines, style)) * 0.5 + xy{fine_dot, fine_dot} * 1.05;
                double cost = 14.0 * count_of(lines);
                for (const xy way : ways) {
                    offers.push_back(
                        {icon.corner + icon.size * 0.5 + xy{way.x * away.x, way.y * away.y}, lines, cost += 7});
                }
            }
            if (board_.write(offers, style, [](xy) { return true; })) return;
        }
    }

    void name_region(const std::vector<int>& cells, const broad_dots& offshore) {
        const world::cell& first = land_.cells[cells[0]];
        const bool sea = first.is_water();
        const bool large = count_of(cells) * page_.cell * page_.cell > 70'000;
        label style{.size = (large ? 21 : 15) * pen_,
                    .fill = blend(color_of(land_, first.biome), rgb(0x20160c), 0.8),
                    .italic = true};
        style.halo = faded(blend(color_of(land_, first.biome), paper, 0.55), 0.8);
        const bool on_peaks = first.biome >= 0 && land_.biomes[first.biome].look == world::biome_look::peaks;
        if (on_peaks) style = {.size = 0.9 * style.size, .fill = line_color, .italic = true};
        if (first.lake >= 0)
            style = {.size = (large ? 18 : 14) * pen_,
                     .fill = rgb(0x1d4c61),
                     .italic = true,
                     .halo = faded(shallows_color(land_), 0.7)};
        if (first.is_sea())
            style = {.size = 1.25 * style.size,
                     .fill = rgb(0xf1f6ee),
                     .italic = true,
                     .halo = faded(shore_color(land_), 0.35)};
        xy heart;
        for (const int id : cells) heart = heart + page_.middle(id) * (1.0 / count_of(cells));
        std::vector<offer> offers;
        const std::size_t stride = cells.size() / 40 + 1;
        for (const std::vector<std::string>& lines : breaks_of(land_.regions[first.region].name)) {
            for (std::size_t i = 0; i < cells.size(); i += stride) {
                for_each_point({-2, -2, 5, 5}, [&](point shift) {
                    const xy at = page_.middle(cells[i]) + to_xy(shift) * (page_.cell / 5.5);
                    const double by_land = sea ? greater(4 * style.size - offshore.under(at), 0.0) : 0;
                    offers.push_back({at, lines, length_of(at - heart) / 3 + 8.0 * count_of(lines) + 2 * by_land});
                });
            }
        }
        int hint = cells[0];
        const auto at_home = [&](xy at) {
            hint = land_.cell_at(page_.point_of(at), hint);
            return land_.cells[hint].region == first.region && page_.is_dry(at) != sea;
        };
        if (board_.write(offers, style, at_home)) return;
        style.size *= 0.8;
        board_.write(offers, style, at_home);
    }

    sheet& page_;
    const world::map& land_;
    double pen_;
    label_layer& board_;
    picture& out_;
};

} // namespace seedbed::draw::detail::atlas
