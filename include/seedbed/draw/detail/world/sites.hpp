#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/draw/detail/world/sheet.hpp>
#include <seedbed/draw/picture.hpp>

#include <initializer_list>

namespace seedbed::draw::detail::atlas {

/// Paints the icon of a site from walls, roofs and doors. Its foot is at the origin, and it is up to 50 units high.
/// A ruin is built the same way, but has lost its roofs and the tops of its walls.
class site_painter {
public:
    site_painter(picture& out, xy foot, double size, bool ruined)
        : out_(out), foot_(foot), size_(size), ruined_(ruined) {}

    /// With a banner, unless its colour is clear.
    void build(world::site_icon icon, color banner) {
        out_.add(placed(path{}.ellipse({2, 0}, {25, 6.5})), {.fill = faded(line_color, 0.16)});
        const xy staff = raise(icon);
        if (banner.clear()) return;
        const xy top = xy{staff.x, ruined_ ? staff.y * 0.3 : staff.y} - xy{0, 13};
        part(path{}.line(top + xy{0, 13}, top), {});
        part(path{}.polygon({top, top + xy{14, 0}, top + xy{10.5, 4}, top + xy{14, 8}, top + xy{0, 8}}), banner);
    }

private:
    static constexpr color stone = rgb(0xe6dfcf);
    static constexpr color tiles = rgb(0xb8543a);
    static constexpr color slate = rgb(0x55708f);
    static constexpr color thatch = rgb(0xc9964a);

    /// Gives the place for a banner.
    xy raise(world::site_icon icon) {
        using enum world::site_icon;
        switch (icon) {
        case village:
            house({1, -7}, 7, 9, thatch);
            house({-12, 0}, 7, 8, tiles);
            house({12, 2}, 7.5, 8, tiles);
            return {1, -23};
        case town:
            spire({0, -8}, 5, 22, slate);
            house({-13, -6}, 7, 11, tiles);
            house({13, -6}, 7, 10, tiles);
            turret({0, 2}, 20, 9);
            spire({-21, 3}, 4, 14, slate);
            spire({21, 3}, 4, 14, slate);
            door({0, 2}, 3.5, 7);
            return {0, -40};
        case keep:
            turret({0, -4}, 8, 27);
            turret({0, 1}, 14, 13);
            turret({-16, 2}, 5, 21);
            turret({16, 2}, 5, 21);
            door({0, 1}, 3.5, 8);
            return {0, -31};
        case tower:
            spire({0, 1}, 6.5, 29, slate);
            door({0, 1}, 2.5, 7);
            return {0, -40};
        case temple: return colonnade();
        case citadel:
            walls_ = rgb(0x5d5563);
            spire({-10, -5}, 4, 24, tiles);
            spire({10, -5}, 4, 20, tiles);
            spire({0, -3}, 5.5, 32, tiles);
            turret({0, 2}, 18, 12);
            spire({-20, 3}, 4.5, 17, tiles);
            spire({20, 3}, 4.5, 17, tiles);
            part(arch({0, 2}, 4, 9), rgb(0xf2a23a));
            return {0, -44};
        case stones:
            for (const xy at : {xy{-9, -6}, {10, -6}, {-18, 0}, {18, 0}, {-5, 3}, {5, 3}}) wall(at, 2.8, 13);
            if (!ruined_) wall({0, -10}, 9.5, 4.5);
            return {10, -19};
        case camp:
            tent({9, -4}, 10, thatch);
            tent({-5, 2}, 13, stone);
            return {9, -17};
        case inn:
            house({10, 0}, 7, 8, thatch);
            house({-4, 2}, 10, 13, tiles);
            return {-4, -22};
        case mine:
            part(path{}.polygon({{-21, 2}, {-13, -13}, {-2, -22}, {10, -16}, {21, 2}}), rgb(0xa99c88));
            door({0, 2}, 5.5, 12);
            wall({-6.5, 2}, 1.5, 12);
            wall({6.5, 2}, 1.5, 12);
            if (!ruined_) wall({0, -10}, 9.5, 3);
            return {-2, -22};
        }
        return {};
    }

    path placed(const path& figure) const { return path{}.place(figure, foot_, {size_, 0}).snapped(); }
    void part(const path& figure, color fill) {
        out_.add(placed(figure), {.fill = fill, .stroke = line_color, .width = 1.15 * size_});
    }
    void shade(std::initializer_list<xy> corners) {
        out_.add(placed(path{}.polygon(corners)), {.fill = faded(rgb(0x2c2f44), 0.24)});
    }

    void wall(xy at, double half, double tall) {
        if (ruined_) {
            const double flip = at.x > 0 ? -1 : 1;
            path broken;
            broken.move_to(at - xy{half * flip, 0});
            for (const xy each :
                 {xy{-1, 0.85}, {-0.5, 0.92}, {-0.25, 0.62}, {0.2, 0.7}, {0.5, 0.4}, {1, 0.48}, {1, 0}}) {
                broken.line_to(at + xy{each.x * half * flip, -each.y * tall});
            }
            part(broken.close(), blend(walls_, rgb(0x7d7f72), 0.55));
            return;
        }
        part(path{}.box(at - xy{half, tall}, {2 * half, tall}), walls_);
        const double dark = half - lesser(half * 0.6, 4.0);
        shade({at + xy{dark, 0}, at + xy{half, 0}, at + xy{half, -tall}, at + xy{dark, -tall}});
    }

    void roof(xy at, double half, double tall, color paint) {
        if (ruined_) return;
        part(path{}.polygon({at - xy{half, 0}, at - xy{0, tall}, at + xy{half, 0}}), paint);
        shade({at - xy{0, tall}, at + xy{half, 0}, at + xy{half / 4, 0}});
    }

    static path arch(xy at, double half, double tall) {
        path made;
        made.move_to(at - xy{half, 0})
            .curve_to(at - xy{half, 1.33 * tall}, at + xy{half, -1.33 * tall}, at + xy{half, 0});
        return made.close();
    }

    void door(xy at, double half, double tall) {
        out_.add(placed(arch(at, half, ruined_ ? 0.6 * tall : tall)), {.fill = line_color});
    }

    void house(xy at, double half, double tall, color paint) {
        wall(at, half, tall);
        roof(at - xy{0, tall}, half + 2, half + 1, paint);
        door(at - xy{1.5, 0}, 1.8, 5);
    }

    void spire(xy at, double half, double tall, color paint) {
        wall(at, half, tall);
        roof(at - xy{0, tall}, half + 1.8, 2.1 * half, paint);
        if (!ruined_) door(at - xy{0.5, tall - 8}, 1.2, 4.5);
    }

    void turret(xy at, double half, double tall) {
        const int merlons = greater(static_cast<int>(half / 2.6), 2);
        for (int i = 0; i < merlons && !ruined_; ++i) {
            part(path{}.box(at + xy{-half + i * (2 * half - 3.2) / (merlons - 1), -tall - 3}, {3.2, 3}), walls_);
        }
        wall(at, half, tall);
    }

    void tent(xy at, double half, color paint) {
        if (ruined_) {
            part(path{}.line(at - xy{half, 0}, at + xy{2, -half}).line(at + xy{half, 0}, at - xy{2, half}), {});
            return;
        }
        roof(at, half, 1.35 * half, paint);
        out_.add(placed(path{}.polygon({at - xy{3.5, 0}, at - xy{0, 0.8 * half}, at + xy{2.5, 0}})),
                 {.fill = line_color});
    }

    xy colonnade() {
        if (!ruined_) {
            part(arch({0, -22}, 9, 14), rgb(0xe0b341));
            part(path{}.box({-13, -19}, {26, 17}), rgb(0x6d6355));
        }
        for (const double x : {-13.0, -4.4, 4.4, 13.0}) wall({x, -2}, 2.2, ruined_ && x > 0 ? 23 - x : 17);
        part(path{}.box({-19, -2}, {38, 4}), stone);
        roof({0, -19}, 19, 9, stone);
        return {0, -36};
    }

    picture& out_;
    xy foot_;
    double size_;
    bool ruined_;
    color walls_ = stone;
};

/// The radius of an encounter's badge, at a pen of 1.
inline constexpr double badge_radius = 10;

/// A red diamond for enemies or a green disc for allies, with the difficulty of enemies on it.
inline void paint_badge(picture& out, xy at, bool allied, int difficulty, double pen) {
    const double reach = badge_radius * pen;
    if (allied) {
        out.add(path{}.circle(at, 0.72 * reach).snapped(),
                {.fill = rgb(0x2e7d5b), .stroke = paper, .width = 1.3 * pen});
        const path cross = path{}.line({-0.33, 0}, {0.33, 0}).line({0, -0.33}, {0, 0.33});
        out.add(path{}.place(cross, at, {reach, 0}).snapped(), {.stroke = paper, .width = 1.8 * pen});
        return;
    }
    const path diamond = path{}.polygon({{0, -1}, {1, 0}, {0, 1}, {-1, 0}});
    out.add(path{}.place(diamond, at, {reach, 0}).snapped(),
            {.fill = rgb(0xa32f26), .stroke = paper, .width = 1.3 * pen});
    const double size = (difficulty < 10 ? 10 : 8) * pen;
    out.add({.at = at + xy{0, 0.36 * size},
             .text = concat(lesser(difficulty, 99)),
             .size = size,
             .fill = paper,
             .align = anchor::middle,
             .bold = true});
}

} // namespace seedbed::draw::detail::atlas
