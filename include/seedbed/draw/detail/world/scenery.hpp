#pragma once

#include <seedbed/draw/detail/world/figures.hpp>
#include <seedbed/draw/detail/world/ground.hpp>
#include <seedbed/draw/detail/world/sheet.hpp>
#include <seedbed/draw/picture.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <tuple>

namespace seedbed::draw::detail::atlas {

/// Scatters each biome's figures over it, clear of the ways and the signs, and paints them from the back to the front.
class scenery {
public:
    scenery(const sheet& page, const broad_dots& offshore)
        : page_(page), offshore_(offshore),
          thickets_(broad_dots::of_noise(page.size, 0.7 * page.cell, 2, page.from_seed)),
          source_(page.from_seed.child("scenery")), zoom_(lesser(page.pen, greater(page.cell / 100, 0.6))),
          treeline_(330 + source_.below(600)), fall_(source_.below(220) - 160) {}

    void paint(picture& out) {
        scatter(27, [&](xy at) { raise_peak(at); });
        if (page_.roomy()) {
            scatter(34, [&](xy at) { raise_ground(at); });
            scatter(12.5, [&](xy at) { plant(at); });
        }
        for (const auto& [key, all] : rows_) paint(out, std::get<1>(key), std::get<2>(key), all);
    }

private:
    enum class sort : std::uint8_t { marks, wave, dune, hill, rock, tree, golden_tree, red_tree, pine, peak };
    using look = world::biome_look;

    /// Calls `place(at)` on a loose triangular lattice.
    template <class Place> void scatter(double spacing, Place place) {
        const double gap = spacing * zoom_;
        for (int row = 0; row * gap * 0.8 < page_.size.y + gap; ++row) {
            for (int column = 0; column * gap < page_.size.x; ++column) {
                const double x = column + (row % 2) / 2.0 + 0.3 * signed_random(source_);
                place(xy{x, (row + 0.35 * signed_random(source_)) * 0.8} * gap);
            }
        }
    }

    /// Whether a figure that is `half` wide each way and `tall` high would hide nothing.
    bool fits(xy at, double half, double tall, use most) const {
        for (const xy part :
             {xy{0, 0}, {-0.9, 0}, {0.9, 0}, {-0.45, 0}, {0.45, 0}, {-0.5, 0.4}, {0.5, 0.4}, {0, 0.45}, {0, 0.9}}) {
            const xy place = at + xy{part.x * half, -part.y * tall};
            if (page_.uses.under(place) > most || (part.y == 0 && !page_.is_dry(place))) return false;
        }
        return true;
    }

    /// Figures of one sort that stand about level share their paths, which keeps the file small.
    void put(sort kind, const figure& drawn, xy at, double size) {
        const bool flat = kind <= sort::dune;
        const int row =
            flat ? -1000 : static_cast<int>(at.y / (kind == sort::peak ? 1 : 5)) * (kind == sort::peak ? 1 : 5);
        rows_[{row, kind, kind == sort::wave ? -1 : page_.biomes.under(at)}].place(drawn, at, {size, 0});
    }

    bool try_put(sort kind, const figure& drawn, xy at, double size, double tallness) {
        if (!fits(at, size * zoom_, size * zoom_ * tallness, kind == sort::peak ? use::name : use::open)) return false;
        put(kind, drawn, at, size * zoom_);
        return true;
    }

    void raise_peak(xy at) {
        const xy heart = at - xy{0, 8 * zoom_};
        if (page_.look_at(heart) != look::peaks || page_.look_at(at) != look::peaks) return;
        const double height = page_.heights.under(heart);
        const double size = clamped(height / 62, 13.0, 38.0) * (1 + 0.27 * signed_random(source_));
        if (size > 24 && source_.chance(2, 5)) return;
        const figure drawn = peak(source_, size > 29);
        if (!try_put(sort::peak, drawn, at, size, 1.2)) try_put(sort::peak, peak(source_, false), at, 13, 1.2);
    }

    void raise_ground(xy at) {
        const double size = 1 + 0.25 * signed_random(source_);
        const double thick = thickets_.under(at) + 0.2 * signed_random(source_);
        if (!page_.is_dry(at)) {
            const bool open_sea = offshore_.under(at) > 45 * zoom_ && page_.uses.under(at) == use::open;
            if (open_sea && source_.chance(1, 6)) put(sort::wave, wave(), at, 7 * zoom_);
        } else if (page_.look_at(at) == look::hills && thick > -0.15) {
            try_put(sort::hill, hill(source_), at, (17 + 10 * thick) * size, 0.6);
        } else if (page_.look_at(at) == look::dunes && thick > -0.2) {
            try_put(sort::dune, dune(source_), at, 16 * size, 0.4);
        } else if (page_.look_at(at) == look::rocks && thick < -0.14) {
            try_put(sort::hill, mesa(source_), at, 16 * size, 0.7);
        } else if (page_.look_at(at) == look::rocks && source_.chance(1, 7)) {
            try_put(sort::marks, crack(source_), at, 12 * size, 0.3);
        } else if (page_.look_at(at) == look::reeds && thick > 0) {
            try_put(sort::marks, pool(source_), at, 9 * size, 0.4);
        }
    }

    /// Leaves turn first at the edge of a wood.
    sort foliage(double thick) {
        const double turned = fall_ - source_.below(40) - 70 * thick;
        return turned < 0 ? sort::tree : turned < 25 ? sort::golden_tree : sort::red_tree;
    }

    static color leaves_of(sort kind) {
        constexpr std::array colors{rgb(0x4f8340), rgb(0xd8a630), rgb(0xc8602a), rgb(0x2f6048)};
        return colors[static_cast<std::size_t>(kind) - static_cast<std::size_t>(sort::tree)];
    }

    void plant(xy at) {
        const double size = 1 + 0.16 * signed_random(source_);
        const double thick = thickets_.under(at) + 0.08 * signed_random(source_);
        const int roll = source_.below(100);
        const auto grow = [&](bool evergreen, double big) {
            const figure drawn = evergreen ? pine(source_) : tree(source_);
            try_put(evergreen ? sort::pine : foliage(thick), drawn, at, big * size, evergreen ? 2.5 : 2);
        };
        switch (page_.look_at(at)) {
        case look::trees:
            if (thick > -0.17 || roll < 6) grow(page_.heights.under(at) + 2.0 * roll > treeline_, 7.4);
            break;
        case look::pines:
            if (thick > -0.17 || roll < 6) grow(true, 7.4);
            break;
        case look::hills:
            if (thick < -0.22 && roll < 40) grow(false, 5.6);
            else if (roll < 3) try_put(sort::marks, tuft(source_), at, 5, 1);
            break;
        case look::reeds:
            if (roll < 15) try_put(sort::marks, reeds(source_), at, 6.5 * size, 1);
            else if (thick < -0.2 && roll < 35) grow(false, 5.6);
            break;
        case look::rocks:
            if (roll < (thick > 0.12 ? 22 : 2)) try_put(sort::rock, boulder(source_), at, 6.5 * size * size * size, 1);
            else if (roll > 96) try_put(sort::marks, dead_tree(source_), at, 7 * size, 2);
            else if (roll > 92) try_put(sort::marks, tuft(source_), at, 5, 1);
            break;
        case look::dunes:
            if (thick < -0.3 && roll < 10) try_put(sort::rock, boulder(source_), at, 5 * size * size, 1);
            break;
        default: break;
        }
    }

    void paint(picture& out, sort kind, int biome, const figure& all) const {
        const color ground = color_of(page_.land, biome);
        const color line = blend(ground, line_color, kind <= sort::dune ? 0.55 : kind == sort::hill ? 0.7 : 0.9);
        const bool leafy = kind >= sort::tree && kind <= sort::pine;
        const color body =
            leafy ? blend(ground, leaves_of(kind), 0.68) : blend(ground, paper, kind == sort::peak ? 0.45 : 0.15);
        const color edge = leafy || kind == sort::rock ? blend(body, rgb(0x1e2418), 0.72) : color{};
        constexpr double step = 0.5;
        out.add(all.body.snapped(step), {.fill = body, .stroke = edge, .width = 0.9 * zoom_});
        out.add(all.solid.snapped(step),
                {.fill = faded(kind == sort::dune ? rgb(0x9c5f22) : rgb(0x2c2f44), kind == sort::peak ? 0.46 : 0.24)});
        out.add(all.pale.snapped(step),
                {.fill = kind == sort::peak ? rgb(0xfffdf6) : blend(shallows_color(page_.land), ground, 0.25)});
        out.add(all.lines.snapped(step), {.stroke = kind == sort::wave ? faded(paper, 0.5) : line,
                                          .width = (kind == sort::peak ? 1.35 : 1.05) * zoom_});
    }

    const sheet& page_;
    const broad_dots& offshore_;
    broad_dots thickets_;
    stream source_;
    double zoom_;
    int treeline_; ///< The height above which this world's woods are of pines.
    int fall_;     ///< Above 0, this world is shown in autumn, and the later the higher it is.
    std::map<std::tuple<int, sort, int>, figure> rows_; ///< By row, sort and biome.
};

} // namespace seedbed::draw::detail::atlas
